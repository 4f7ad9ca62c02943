"""Reading iCalendar, whoever wrote it."""

import hashlib
import math
from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from typing import Any
from zoneinfo import ZoneInfo

import recurring_ical_events
from icalendar import Calendar

from satchel.common.text.markdown import shorten
from satchel.toolservers.calendar.dates import DAY, moment
from satchel.toolservers.calendar.store import LESSON_UID, MAX_BYTES
from satchel.toolservers.calendar.types import Event, Occurrence

MAX_TEXT = 120
MAX_PER_DAY = 24
TIMES = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")
WORDS = ("SUMMARY", "LOCATION", "DESCRIPTION", "STATUS", "TRANSP")

# An entry is a calendar that holds the components of one UID: an event, or a series with its exceptions.
Entry = Any


def entries(data: bytes) -> dict[str, Entry]:
    """By UID. Raises for a file that is not whole."""
    return {uid: entry for calendar in calendars(data) for uid, entry in _split(calendar)}


def calendars(data: bytes) -> list[Any]:
    if len(data) > MAX_BYTES or not data.rstrip().upper().endswith(b"END:VCALENDAR"):
        raise ValueError("not a whole calendar")
    found: list[Any] = Calendar.from_ical(data, multiple=True)
    if not found or any(calendar.name != "VCALENDAR" for calendar in found):
        raise ValueError("not a calendar")
    for part in (part for calendar in found for part in calendar.events if "UID" not in part):
        part.add("UID", digest(part.to_ical().decode()))
    return found


def _split(calendar: Any) -> Iterator[tuple[str, Entry]]:
    parts: dict[str, list[Any]] = {}
    for part in calendar.events:
        parts.setdefault(str(part["UID"]), []).append(part)
    zones = calendar.timezones
    for uid, own in parts.items():
        entry = Calendar(calendar)
        entry.subcomponents = [*zones, *own]
        yield uid, entry


def occurrences(entry: Entry, ref: str, first: date, last: date, zone: ZoneInfo) -> list[Occurrence]:
    """Those that touch these days. Raises for an entry whose times cannot be trusted."""
    for part in entry.events:
        _check(part)
        _include_last_day(part)
    start, end = moment(first, zone), moment(last + DAY, zone)
    repeats = any(name in part for part in entry.events for name in ("RRULE", "RDATE", "RECURRENCE-ID"))
    found = []
    for part in recurring_ical_events.of(entry).between(start - DAY, end + DAY):
        uid, begins = str(part["UID"]), part["DTSTART"].dt
        event = Event(
            title=text(part, "SUMMARY") or "?",
            start=moment(begins, zone),
            end=moment(part["DTEND"].dt, zone),
            all_day=not isinstance(begins, datetime),
            location=text(part, "LOCATION"),
            lesson=bool(LESSON_UID.fullmatch(uid)),
            repeats=repeats,
        )
        if event.all_day and event.end <= event.start:  # some programs end a whole day on the day itself
            event.end = moment(begins + DAY, zone)
        if text(part, "STATUS").upper() != "CANCELLED" and event.overlaps(start, end):
            slot = part["RECURRENCE-ID"].dt if "RECURRENCE-ID" in part else begins
            found.append(Occurrence(event, ref, uid, slot, busy=text(part, "TRANSP").upper() != "TRANSPARENT"))
    return found


def _check(part: Any) -> None:
    if any(name in (*TIMES, "DURATION", "RRULE") for name, _ in part.errors):
        raise ValueError("a time that cannot be read")
    for name in TIMES:
        zoned = any("TZID" in line.params for line in every(part, name))
        if zoned and all(isinstance(value, datetime) and not value.tzinfo for value in times(part, name)):
            raise ValueError("an unknown time zone")
    for rule in every(part, "RRULE"):
        per_day = math.prod(len(rule.get(name, [0])) for name in ("BYHOUR", "BYMINUTE", "BYSECOND"))
        often = rule["FREQ"][0] in ("SECONDLY", "MINUTELY", "HOURLY")
        never = rule.get("BYMONTH") == [2] and min(rule.get("BYMONTHDAY", [1])) > 29
        if often or never or per_day > MAX_PER_DAY or rule.get("INTERVAL", [1])[0] < 1:
            raise ValueError("a rule that would take too long to follow")


def _include_last_day(part: Any) -> None:
    """Some programs end a timed series with a bare date, which the library takes for that day's first second."""
    for rule in every(part, "RRULE"):
        start, until = part["DTSTART"].dt, rule.get("UNTIL", [None])[0]
        if isinstance(start, datetime) and until and not isinstance(until, datetime):
            end = datetime.combine(until, time(23, 59, 59), start.tzinfo)
            rule["UNTIL"] = [end.astimezone(UTC) if end.tzinfo else end]


def meaning(entry: Entry | None) -> list[str]:
    """Equal for two entries that say the same, however a server has rewritten them."""
    return sorted(
        repr(
            (
                [" ".join(str(part.get(name, "")).split()) for name in WORDS],
                [sorted(map(_canonical, times(part, name))) for name in TIMES],
                [sorted(rule.to_ical().split(b";")) for rule in every(part, "RRULE")],
            )
        )
        for part in (entry.events if entry is not None else [])
    )


def _canonical(value: object) -> str:
    return str(value.astimezone(UTC) if isinstance(value, datetime) and value.tzinfo else value)


def every(part: Any, name: str) -> list[Any]:
    """The lines of a property, of which there may be none, one or many."""
    value = part.get(name, [])
    return value if isinstance(value, list) else [value]


def times(part: Any, name: str) -> list[Any]:
    return [value.dt for line in every(part, name) for value in getattr(line, "dts", [line])]


def text(part: Any, name: str) -> str:
    return shorten(" ".join(" ".join(map(str, every(part, name))).split()), MAX_TEXT)


def digest(words: str) -> str:
    return hashlib.sha256(words.encode()).hexdigest()[:20]
