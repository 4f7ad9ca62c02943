"""What can be set for the briefing."""

from typing import Literal, get_args

from pydantic import Field

from satchel.common.config.setting_types import Section

Part = Literal["weather", "timetable", "way", "exams", "homework", "calendar", "news"]
PARTS: tuple[Part, ...] = get_args(Part)


class BriefingSettings(Section):
    parts: list[Part] = Field(list(PARTS), min_length=1, description="What the morning briefing and `/today` hold.")
