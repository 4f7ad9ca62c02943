"""Writing iCalendar: new entries, and changes that leave the rest of an entry as it is."""

import functools
from datetime import UTC, date, datetime, time, timedelta
from typing import Any
from zoneinfo import ZoneInfo

import icalendar
from dateutil.relativedelta import relativedelta

from satchel.common.language.repeats import WEEKDAYS, Repeat, on_day_of_month, rule_for
from satchel.common.language.times import in_zone
from satchel.common.media.ics import every, times
from satchel.toolservers.calendar import ics
from satchel.toolservers.calendar.ics import Entry
from satchel.toolservers.calendar.types import Span

ZONE_YEARS = 30


class TooIntricate(Exception):
    """A series whose rule has no plain counterpart on another day or at another time."""


def new(uid: str, span: Span, now: datetime, **words: str) -> Entry:
    entry, part = icalendar.Calendar(), icalendar.Event()
    entry.update(version="2.0", prodid="-//Satchel//EN")
    entry.add_component(part)
    for name, value in {"uid": uid, **words}.items():
        if value := " ".join("".join(char if char >= " " else " " for char in value).split()):
            part.add(name, value)
    part.add("DTSTAMP", now.astimezone(UTC))
    _place(part, _in_utc(span))
    return entry


def repeat(entry: Entry, span: Span, how: Repeat, until: date | None, zone: ZoneInfo) -> None:
    """A series is kept in his zone, so that it stays at its time when the clocks change."""
    [part], timed = entry.events, isinstance(span.start, datetime)
    rule = rule_for(how, span.start)
    if until:
        rule["UNTIL"] = [datetime.combine(until, time(23, 59, 59), zone).astimezone(UTC) if timed else until]
    part.add("RRULE", rule)
    _place(part, span)
    if timed:
        entry.subcomponents.insert(0, _definition(zone, span.start.year))


def move_one(entry: Entry, slot: date | None, span: Span, now: datetime) -> None:
    """`slot` names the occurrence of a series."""
    part = _master(entry) if slot is None else _exception(entry, slot)
    if part is None:
        part = _master(entry).copy()
        part.subcomponents = list(_master(entry).subcomponents)  # its alarms
        for name in ("RRULE", "RDATE", "EXDATE"):
            part.pop(name, None)
        part.add("RECURRENCE-ID", slot)
        entry.add_component(part)
    _place(part, _in_utc(span))
    _revise(part, now)


def move_series(entry: Entry, slot: date, span: Span, now: datetime, *, time_only: bool = False) -> None:
    """Shift all of it as the occurrence at `slot` shifts. What was left out or moved on its own stays so."""
    master = _master(entry)
    if master is None or isinstance(slot, datetime) != isinstance(span.start, datetime):
        raise TooIntricate
    first = master["DTSTART"].dt
    zone = getattr(first, "tzinfo", None) or now.tzinfo

    def wall(value: date) -> datetime:
        return in_zone(value, zone).replace(tzinfo=None)

    shift, days = wall(span.start) - wall(slot), wall(span.start).date() - wall(slot).date()
    if time_only:  # this occurrence may have been moved to another day before
        shift, days = shift - days, timedelta()

    # Months differ in length, so a monthly series goes to a day of the month, and not on by so many days.
    monthday, old, new = _monthday(master) if days else None, wall(slot), wall(span.start)
    to_its_day = relativedelta(years=new.year - old.year, months=new.month - old.month, day=new.day)

    def shifted(value: Any) -> Any:
        if isinstance(value, tuple):
            raise TooIntricate
        by = wall(value) + to_its_day - wall(value) if monthday else days
        if not isinstance(value, datetime):
            return value + by
        return (wall(value) + shift - days + by).replace(tzinfo=zone if value.tzinfo else None)

    if (chosen := _exception(entry, slot)) is not None:
        _place(chosen, _in_utc(span))
    _place(master, Span(shifted(first), shifted(first) + (wall(span.end) - wall(span.start))))
    for rule in every(master, "RRULE"):
        if monthday:
            for name in _named(rule):
                del rule[name]
            rule.update(on_day_of_month(new.day))
        else:
            _turn(rule, days, shifted(first))
        if "UNTIL" in rule:
            until = shifted(_last_up_to(rule["UNTIL"][0], first, monthday) if monthday else rule["UNTIL"][0])
            rule["UNTIL"] = [until.astimezone(UTC) if getattr(until, "tzinfo", None) else until]
    for part in entry.events:
        for name in ("EXDATE", "RDATE", "RECURRENCE-ID"):
            if any("RANGE" in line.params for line in every(part, name)):
                raise TooIntricate
            _set(part, name, *map(shifted, times(part, name)))
        _revise(part, now)


def skip_no_month(entry: Entry, now: datetime) -> bool:
    """Whether the rule had to change. One with a count or an interval is not as we wrote it, and stays."""
    if (master := _master(entry)) is None or not (wanted := on_day_of_month(_monthday(master) or 1)):
        return False
    [rule] = every(master, "RRULE")
    if not set(rule) <= {"FREQ", "UNTIL", "BYMONTHDAY"} or rule.get("BYMONTHDAY") == wanted["BYMONTHDAY"]:
        return False
    rule.update(wanted)
    _revise(master, now)
    return True


def leave_out(entry: Entry, slot: date, now: datetime) -> None:
    exception = _exception(entry, slot)
    entry.subcomponents = [part for part in entry.subcomponents if part is not exception]
    if (master := _master(entry)) is not None:
        _set(master, "EXDATE", *times(master, "EXDATE"), slot)
        _revise(master, now)


def replace(data: bytes | None, uid: str, text: str | None) -> bytes | None:
    """The file with this text for the entry, and its other entries kept. None when nothing is left in it."""
    calendars = ics.calendars(data) if data else []
    for calendar in calendars:
        calendar.subcomponents = [part for part in calendar.subcomponents if part.get("UID") != uid]
    if not any(part.name != "VTIMEZONE" for calendar in calendars for part in calendar.subcomponents):
        return text.encode() if text else None
    if text:
        calendars[0].subcomponents += ics.entries(text.encode())[uid].events
    return b"".join(calendar.to_ical() for calendar in calendars)


def _monthday(master: Any) -> int | None:
    """The day of a series that comes on one day of the month."""
    rules = every(master, "RRULE")
    if len(rules) != 1 or rules[0]["FREQ"][0] != "MONTHLY":
        return None
    named = {name: rules[0][name] for name in _named(rules[0])}
    if not named:
        return int(master["DTSTART"].dt.day)
    return next((day for day in range(1, 32) if named in (on_day_of_month(day), {"BYMONTHDAY": [day]})), None)


def _last_up_to(until: date, first: date, monthday: int) -> date:
    """The last occurrence of a monthly series."""
    zone = getattr(first, "tzinfo", None) or UTC
    end = in_zone(until if isinstance(until, datetime) else datetime.combine(until, time.max), zone)
    last: date = first + relativedelta(year=end.year, month=end.month, day=monthday)
    return last if in_zone(last, zone) <= end else last + relativedelta(months=-1, day=monthday)


def _named(rule: Any) -> set[str]:
    return {name for name in rule if name.startswith("BY")}


def _turn(rule: Any, days: timedelta, first: date) -> None:
    """Let the rule name the days that the series is moved to."""
    named = _named(rule)
    if named & {"BYHOUR", "BYMINUTE"}:
        raise TooIntricate
    if not days or not named:
        return
    if named == {"BYDAY"} and rule["FREQ"][0] in ("DAILY", "WEEKLY"):
        for name, values in (("BYDAY", rule["BYDAY"]), ("WKST", rule.get("WKST", ["MO"]))):
            rule[name] = [WEEKDAYS[(WEEKDAYS.index(day) + days.days) % 7] for day in values]
    elif named <= {"BYMONTH", "BYMONTHDAY"} and all(len(rule[name]) == 1 for name in named):
        rule.update({name: [first.month if name == "BYMONTH" else first.day] for name in named})
    else:
        raise TooIntricate


def _master(entry: Entry) -> Any:
    masters = (part for part in entry.events if "RECURRENCE-ID" not in part)
    return max(masters, key=lambda part: part.get("SEQUENCE", 0), default=None)


def _exception(entry: Entry, slot: date) -> Any:
    wanted = in_zone(slot, UTC)
    return next((part for part in entry.events if wanted in _slots(part)), None)


def _slots(part: Any) -> list[datetime]:
    return [in_zone(value, UTC) for value in times(part, "RECURRENCE-ID")]


def _in_utc(span: Span) -> Span:
    return Span(*(value.astimezone(UTC) if isinstance(value, datetime) else value for value in (span.start, span.end)))


def _place(part: Any, span: Span) -> None:
    _set(part, "DURATION")
    _set(part, "DTSTART", span.start)
    _set(part, "DTEND", span.end)


def _revise(part: Any, now: datetime) -> None:
    """Phones take a change only with a higher number."""
    _set(part, "SEQUENCE", int(part.get("SEQUENCE", 0)) + 1)
    _set(part, "DTSTAMP", now.astimezone(UTC))


def _set(part: Any, name: str, *values: object) -> None:
    part.pop(name, None)
    for value in values:
        part.add(name, value)


@functools.cache
def _definition(zone: ZoneInfo, year: int) -> icalendar.Timezone:
    return icalendar.Timezone.from_tzinfo(zone, zone.key, date(year - 1, 1, 1), date(year + ZONE_YEARS, 1, 1))
