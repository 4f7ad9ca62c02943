"""Reading iCalendar, whoever wrote it. Importing this loads the calendar libraries, which raise all kinds of error."""

import math
from datetime import UTC, datetime, time
from typing import Any

import recurring_ical_events
from icalendar import Calendar

MAX_PER_DAY = 24
TIMES = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")


def read_calendars(data: bytes) -> list[Any]:
    """A file may hold several. Raises for one that is not whole."""
    if not data.rstrip().upper().endswith(b"END:VCALENDAR"):
        raise ValueError("not a whole calendar")
    found: list[Any] = Calendar.from_ical(data, multiple=True)
    if not found or any(calendar.name != "VCALENDAR" for calendar in found):
        raise ValueError("not a calendar")
    return found


def events_between(calendar: Any, start: datetime, end: datetime) -> list[Any]:
    """Each occurrence of a series is an event of its own. Raises if a time or a rule cannot be followed."""
    for part in calendar.events:
        if any(name in (*TIMES, "DURATION", "RRULE") for name, _ in part.errors):
            raise ValueError("a time that cannot be read")
        for rule in every(part, "RRULE"):
            _check_rule(rule)
            _include_last_day(rule, part["DTSTART"].dt)
    return list(recurring_ical_events.of(calendar).between(start, end))


def every(part: Any, name: str) -> list[Any]:
    """The lines of a property, of which there may be none, one or many."""
    value = part.get(name, [])
    return value if isinstance(value, list) else [value]


def times(part: Any, name: str) -> list[Any]:
    return [value.dt for line in every(part, name) for value in getattr(line, "dts", [line])]


def text(part: Any, name: str) -> str:
    """On one line."""
    return " ".join(" ".join(map(str, every(part, name))).split())


def _check_rule(rule: Any) -> None:
    per_day = math.prod(len(rule.get(name, [0])) for name in ("BYHOUR", "BYMINUTE", "BYSECOND"))
    often = rule["FREQ"][0] in ("SECONDLY", "MINUTELY", "HOURLY")
    never = rule.get("BYMONTH") == [2] and min(rule.get("BYMONTHDAY", [1])) > 29
    if often or never or per_day > MAX_PER_DAY or rule.get("INTERVAL", [1])[0] < 1:
        raise ValueError("a rule that would take too long to follow")


def _include_last_day(rule: Any, start: object) -> None:
    """Some programs end a timed series with a bare date, which the library takes for that day's first second."""
    until = rule.get("UNTIL", [None])[0]
    if isinstance(start, datetime) and until and not isinstance(until, datetime):
        end = datetime.combine(until, time(23, 59, 59), start.tzinfo)
        rule["UNTIL"] = [end.astimezone(UTC) if end.tzinfo else end]
