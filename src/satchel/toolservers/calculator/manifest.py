"""The calculator and its graphs. They store nothing and call no service."""

from satchel.common.feature import Feature, Server

FEATURE = Feature(package=__package__, hosts=lambda settings: {}, servers=[Server("calculator")])
