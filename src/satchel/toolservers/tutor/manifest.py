"""Lessons on any topic."""

from satchel.common.feature import Feature, Server
from satchel.toolservers.tutor.tables import TABLES

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {},
    tables=TABLES,
    servers=[Server("tutor", needs=["school"])],
    commands={"learning": ["learn", "chapter"]},
    german_names={"lernen": "learn"},
)
