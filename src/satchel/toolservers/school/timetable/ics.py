"""From the bytes of an iCalendar file to lessons. Importing this loads the calendar libraries."""

from datetime import date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import icalendar
import recurring_ical_events

from satchel.common.text.markdown import shorten
from satchel.toolservers.school.timetable.types import Entry

MAX_LESSONS = 5000
LONGEST_LESSON = timedelta(hours=14)


def read_lessons(data: bytes, first: date, last: date, zone: ZoneInfo, untitled: str) -> list[Entry]:
    """Raises ValueError for a damaged file. One bad event fails all, since leaving it out would look cancelled."""
    try:
        calendar = icalendar.Calendar.from_ical(data)
        for event in calendar.walk("VEVENT"):
            _check_rules(event)
        repeating = {" ".join(str(event.get("UID")).split()) for event in calendar.walk("VEVENT") if "RRULE" in event}
        span = (datetime.combine(day, time(), zone) for day in (first, last + timedelta(days=1)))
        found: dict[tuple[date, str], Entry] = {}
        for event in recurring_ical_events.of(calendar).between(*span):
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


def _check_rules(event: Any) -> None:
    """No lesson repeats by the hour, and expanding such a rule can take minutes."""
    for rule in event.rrules:
        often = {"SECONDLY", "MINUTELY", "HOURLY"}.intersection(rule.get("FREQ", []))
        if often or any(len(rule.get(part, [])) > 1 for part in ("BYMINUTE", "BYSECOND")):
            raise ValueError("repeats too often")


def _entry(event: Any, zone: ZoneInfo, untitled: str) -> Entry | None:
    if not isinstance(event.start, datetime):
        return None  # a whole day is no lesson
    start, end = (at.astimezone(zone) if at.tzinfo else at.replace(tzinfo=zone) for at in (event.start, event.end))
    if end - start > LONGEST_LESSON:
        return None
    subject, room, uid, status = (
        " ".join(str(event.get(name, "")).split()) for name in ("SUMMARY", "LOCATION", "UID", "STATUS")
    )
    return Entry(
        id=uid or f"{start:%H%M}-{subject}",
        start=start,
        end=end,
        subject=shorten(subject or untitled, 60),
        room=shorten(room, 60),
        status="cancelled" if status.upper() == "CANCELLED" else "normal",
    )
