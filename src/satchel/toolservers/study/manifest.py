"""Homework, vocabulary and maths problems."""

from satchel.common.feature import Feature, Server
from satchel.toolservers.study.tables import TABLES

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {},
    tables=TABLES,
    servers=[Server("study", needs=["school", "brawlstars", "steam"])],
    commands={"school": ["homework"], "learning": ["vocab", "words", "maths"]},
    german_names={"hausaufgaben": "homework", "vokabeln": "vocab", "mathe": "maths"},
)
