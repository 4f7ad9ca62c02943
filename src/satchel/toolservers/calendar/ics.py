"""The entries of an iCalendar file: when they take place, and what they mean."""

import hashlib
from datetime import UTC, date, datetime
from typing import Any
from zoneinfo import ZoneInfo

from icalendar import Calendar

from satchel.common.language.days import DAY
from satchel.common.language.times import in_zone
from satchel.common.media.ics import TIMES, events_between, every, read_calendars, text, times
from satchel.common.text.markdown import shorten
from satchel.toolservers.calendar.store import LESSON_UID, MAX_BYTES
from satchel.toolservers.calendar.types import Event, Occurrence

MAX_TEXT = 120
WORDS = ("SUMMARY", "LOCATION", "DESCRIPTION", "STATUS", "TRANSP")

# An entry is a calendar that holds the components of one UID: an event, or a series with its exceptions.
Entry = Any


def entries(data: bytes) -> dict[str, Entry]:
    """By UID. Raises for a file that is not whole."""
    found: dict[str, Entry] = {}
    for calendar in calendars(data):
        zones = calendar.timezones
        for part in calendar.events:
            if (uid := str(part["UID"])) not in found:
                found[uid] = Calendar(calendar)
                found[uid].subcomponents = list(zones)
            found[uid].add_component(part)
    return found


def calendars(data: bytes) -> list[Any]:
    if len(data) > MAX_BYTES:
        raise ValueError("too large")
    found = read_calendars(data)
    for part in (part for calendar in found for part in calendar.events if "UID" not in part):
        part.add("UID", digest(part.to_ical().decode()))
    return found


def occurrences(entry: Entry, ref: str, first: date, last: date, zone: ZoneInfo) -> list[Occurrence]:
    """Those that touch these days. Raises for an entry whose times cannot be trusted."""
    for part in entry.events:
        _check_zones(part)
    start, end = in_zone(first, zone), in_zone(last + DAY, zone)
    repeats = any(name in part for part in entry.events for name in ("RRULE", "RDATE", "RECURRENCE-ID"))
    found = []
    for part in events_between(entry, start - DAY, end + DAY):
        uid, begins = str(part["UID"]), part["DTSTART"].dt
        event = Event(
            title=title(part) or "?",
            start=in_zone(begins, zone),
            end=in_zone(part["DTEND"].dt, zone),
            all_day=not isinstance(begins, datetime),
            location=shorten(text(part, "LOCATION"), MAX_TEXT),
            lesson=bool(LESSON_UID.fullmatch(uid)),
            repeats=repeats,
        )
        if event.all_day and event.end <= event.start:  # some programs end a whole day on the day itself
            event.end = in_zone(begins + DAY, zone)
        if text(part, "STATUS").upper() != "CANCELLED" and event.overlaps(start, end):
            slot = part["RECURRENCE-ID"].dt if "RECURRENCE-ID" in part else begins
            found.append(Occurrence(event, ref, uid, slot, busy=text(part, "TRANSP").upper() != "TRANSPARENT"))
    return found


def _check_zones(part: Any) -> None:
    for name in TIMES:
        zoned = any("TZID" in line.params for line in every(part, name))
        if zoned and all(isinstance(value, datetime) and not value.tzinfo for value in times(part, name)):
            raise ValueError("an unknown time zone")


def meaning(entry: Entry | None) -> list[str]:
    """Equal for two entries that say the same, however a server has rewritten them."""
    return sorted(
        repr(
            (
                [text(part, name) for name in WORDS],
                [sorted(map(_canonical, times(part, name))) for name in TIMES],
                [sorted(rule.to_ical().split(b";")) for rule in every(part, "RRULE")],
            )
        )
        for part in (entry.events if entry is not None else [])
    )


def _canonical(value: object) -> str:
    return str(value.astimezone(UTC) if isinstance(value, datetime) and value.tzinfo else value)


def title(part: Any) -> str:
    return shorten(text(part, "SUMMARY"), MAX_TEXT)


def digest(words: str) -> str:
    return hashlib.sha256(words.encode()).hexdigest()[:20]
