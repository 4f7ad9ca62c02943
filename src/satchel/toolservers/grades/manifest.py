"""His grade book. It talks to no host, and exists in his private chat only."""

from typing import Literal

from pydantic import Field

from satchel.common.config.setting_types import Section
from satchel.common.feature import Feature, Server
from satchel.toolservers.grades.tables import TABLES

ScaleName = Literal["marks", "swiss", "points", "percent", "letters", "gcse", "a_level"]


class GradeSettings(Section):
    scale: ScaleName = Field(
        "marks",
        description="How new marks are read: `marks` (1 to 6), `swiss` (6 to 1), `points` (15 to 0), `percent`, "
        "`letters` (A to F), `gcse` (9 to 1) or `a_level` (A* to E).",
    )
    first_month: int = Field(8, ge=1, le=12, description="The month in which the grade book begins a new school year.")


FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {},
    settings={"grades": GradeSettings},
    tables=TABLES,
    servers=[Server("grades")],
    commands={"school": ["grades"]},
    german_names={"noten": "grades"},
)
