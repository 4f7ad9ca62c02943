"""What the calendar's tools return."""

from pydantic import AwareDatetime, BaseModel


class Event(BaseModel):
    """One occurrence, in his zone. The end is exclusive: a whole day ends at the next midnight."""

    title: str
    start: AwareDatetime
    end: AwareDatetime
    all_day: bool = False
    location: str = ""
    lesson: bool = False  # written by the timetable's sync
    repeats: bool = False


class Events(BaseModel):
    events: list[Event]  # soonest first
    unreadable: list[str] = []  # the titles of entries that could not be read, and may be missing above


class Synced(BaseModel):
    written: int
    removed: int
    unchanged: int
