"""Reading iCalendar, whoever wrote it. Importing this loads the calendar libraries, which raise all kinds of error."""

import hashlib
import math
import re
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from typing import Any

import recurring_ical_events
from bs4 import UnicodeDammit
from icalendar import Calendar

from satchel.common.language.times import in_zone

MAX_PER_DAY = 24
TIMES = ("DTSTART", "DTEND", "RECURRENCE-ID", "EXDATE", "RDATE")

_FOLD = re.compile(rb"\r?\n[ \t]")
_LINE_END = re.compile(r"[\r\n]++(?![ \t])")
_NO_VALUE = re.compile(rf"(?:{'|'.join(TIMES)}|DURATION|RRULE|SEQUENCE|UID)(?:;[^:]*)?:\s*", re.IGNORECASE)


def read_calendars(data: bytes) -> list[Any]:
    """A file may hold several. Raises for one that is not whole."""
    unfolded = _FOLD.sub(b"", data)  # before decoding, since a fold may go through the middle of an umlaut
    source = UnicodeDammit(unfolded, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    found: list[Any] = Calendar.from_ical("\r\n".join(_content_lines(source)).encode(), multiple=True)
    if not found:
        raise ValueError("not a calendar")
    _separate_shared_uids([part for calendar in found for part in calendar.events])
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


def _content_lines(source: str) -> list[str]:
    """Without what stands around the calendars, such as a cache's comment, and without fields that were left empty."""
    lines, inside = [], False
    for line in _LINE_END.split(source):
        if (mark := line.strip().lstrip("\ufeff").upper()) in ("BEGIN:VCALENDAR", "END:VCALENDAR"):
            if inside == mark.startswith("BEGIN"):
                raise ValueError("not a whole calendar")
            inside = not inside
            lines.append(mark)
        elif not inside and mark.startswith("BEGIN:"):
            raise ValueError("not a whole calendar")
        elif inside and not _NO_VALUE.fullmatch(line):
            lines.append(line.rstrip())
    if inside:
        raise ValueError("not a whole calendar")
    return lines


def _separate_shared_uids(parts: list[Any]) -> None:
    """Some programs give many events one UID, which would make them versions of a single one.

    They are versions only if each has a SEQUENCE of its own.
    """
    by_uid = defaultdict(list)
    for part in parts:
        by_uid[text(part, "UID")].append(part)
    by_uid.pop("", None)
    for uid, sharing in by_uid.items():
        masters = [part for part in sharing if "RECURRENCE-ID" not in part]
        versions = {(text(part, "SEQUENCE") or "0", _fingerprint(part)) for part in masters}
        if len(versions) > len({sequence for sequence, _ in versions}):
            series = [master for master in masters if "RRULE" in master]
            for part in sharing:
                part["UID"] = f"{uid}-{_fingerprint(_series_of(part, series) if 'RECURRENCE-ID' in part else part)}"


def _fingerprint(part: Any) -> str:
    """Without the room, so that a lesson stays the same one when that changes."""
    starts = [line.to_ical() for line in every(part, "DTSTART")]
    days = [rule.get("BYDAY") for rule in every(part, "RRULE") if isinstance(rule, dict)]
    return hashlib.sha256(repr((starts, days, text(part, "SUMMARY"))).encode()).hexdigest()[:12]


def _series_of(exception: Any, series: list[Any]) -> Any:
    """The one that has an occurrence for it to replace, best of the same title. With none, it stands for itself."""
    for master in sorted(series, key=lambda master: text(master, "SUMMARY") != text(exception, "SUMMARY")):
        with suppress(Exception):  # one that cannot be followed is reported when it is read
            if _occurs_at(master, exception["RECURRENCE-ID"].dt):
                return master
    return exception


def _occurs_at(master: Any, slot: date) -> bool:
    alone, moment, day = Calendar(), in_zone(slot, UTC), timedelta(days=1)
    alone.add_component(master)
    return any(in_zone(one.start, UTC) == moment for one in events_between(alone, moment - day, moment + day))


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
