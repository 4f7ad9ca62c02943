"""When an appointment begins and ends, from what the model hands to a tool."""

from datetime import UTC, date, datetime, timedelta

from satchel.common.language.days import DAY, read_day
from satchel.common.language.times import in_zone, read_clock, read_time
from satchel.common.tools.calls import BadArgument
from satchel.toolservers.calendar.types import Event, Span

USUAL_LENGTH = timedelta(hours=1)
FURTHEST = timedelta(days=3660)


def new_span(start: str, end: str, asked: datetime) -> Span:
    if ":" not in start and not read_clock(start):
        return _whole_days(read_day(start, asked.date(), FURTHEST), end, DAY, asked)
    return _timed(read_time(start, asked), end, USUAL_LENGTH, asked)


def off_the_weekend(span: Span) -> Span:
    """On the Monday after, if it begins on one."""
    days = DAY * (7 - span.start.weekday() if span.start.weekday() >= 5 else 0)
    return Span(span.start + days, span.end + days)


def moved_span(event: Event, to: str, end: str, asked: datetime) -> Span:
    """What is not given stays: the day, the time of day, the length."""
    if clock := read_clock(to):
        start = datetime.combine(event.start.date(), clock)
    elif ":" in to:
        start = read_time(to, asked)
    elif event.all_day:
        return _whole_days(read_day(to, asked.date(), FURTHEST), end, event.end.date() - event.start.date(), asked)
    else:
        start = datetime.combine(read_day(to, asked.date(), FURTHEST), event.start.time())
    days = event.end.date() - event.start.date()
    if event.all_day and days > DAY and not end:  # a trip gets a time of departure, and keeps its last day
        end = f"{start.date() + days - DAY}T23:59"
    length = USUAL_LENGTH if event.all_day else event.end.astimezone(UTC) - event.start
    return _timed(start, end, length, asked)


def _whole_days(first: date, last: str, length: timedelta, asked: datetime) -> Span:
    end = read_day(last, asked.date(), FURTHEST) + DAY if last else first + length
    if end <= first:
        raise BadArgument("The end is before the start.")
    return Span(first, end)


def _timed(start: datetime, end: str, length: timedelta, asked: datetime) -> Span:
    start = in_zone(start, asked.tzinfo)
    if not end:
        return Span(start, in_zone(start.astimezone(UTC) + length, asked.tzinfo))
    if clock := read_clock("00:00" if end.strip() == "24:00" else end):
        until = datetime.combine(start.date() + DAY * (clock < start.time()), clock)  # a party ends after midnight
    else:
        until = read_time(end, asked)
    if (until := in_zone(until, asked.tzinfo)).timestamp() <= start.timestamp():
        raise BadArgument("The end is not after the start.")
    return Span(start, until)
