"""The weekly look back at what went wrong."""

from satchel.common.feature import Feature, Server
from satchel.toolservers.review.tables import TABLES

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {},
    tables=TABLES,
    servers=[Server("review")],
    commands={"satchel": ["wrong", "review"]},
)
