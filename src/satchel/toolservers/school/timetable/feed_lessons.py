"""From the bytes of an iCalendar file to lessons. Importing this loads the calendar libraries."""

from datetime import date, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from satchel.common.language.times import in_zone
from satchel.common.media.ics import events_between, read_calendars, text
from satchel.common.text.markdown import shorten
from satchel.toolservers.school.timetable.types import Entry

MAX_LESSONS = 5000
LONGEST_LESSON = timedelta(hours=14)


def read_lessons(data: bytes, first: date, last: date, zone: ZoneInfo, untitled: str) -> list[Entry]:
    """Raises ValueError for a damaged file. One bad event fails all, since leaving it out would look cancelled."""
    try:
        calendars, span = read_calendars(data), (in_zone(first, zone), in_zone(last + timedelta(days=1), zone))
        repeating = {text(event, "UID") for calendar in calendars for event in calendar.events if "RRULE" in event}
        found: dict[tuple[date, str], Entry] = {}
        for event in (event for calendar in calendars for event in events_between(calendar, *span)):
            if entry := _entry(event, zone, untitled):
                entry.by_rule = entry.id in repeating
                if found.get((entry.start.date(), entry.id), entry) != entry:
                    entry.id += f"@{entry.start:%H%M}"
                found[entry.start.date(), entry.id] = entry
    except Exception as error:  # the libraries raise all kinds on a damaged file
        raise ValueError(type(error).__name__) from None
    if len(found) > MAX_LESSONS:
        raise ValueError("too many lessons")
    return list(found.values())


def _entry(event: Any, zone: ZoneInfo, untitled: str) -> Entry | None:
    if not isinstance(event.start, datetime):
        return None  # a whole day is no lesson
    start, end = in_zone(event.start, zone), in_zone(event.end, zone)  # a zone that is unknown is the school's, so his
    if not timedelta() < end - start <= LONGEST_LESSON:
        return None  # a deadline, or a trip
    subject, room, uid, status = (text(event, name) for name in ("SUMMARY", "LOCATION", "UID", "STATUS"))
    return Entry(
        id=uid or f"{start:%H%M}-{subject}",
        start=start,
        end=end,
        subject=shorten(subject or untitled, 60),
        room=shorten(room, 60),
        status="cancelled" if status.upper() == "CANCELLED" else "normal",
    )
