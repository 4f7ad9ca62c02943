"""Days and spans, as the model hands them to a tool."""

from datetime import UTC, date, datetime, time, timedelta

from satchel.common.language.times import in_zone, read_time
from satchel.common.tools.calls import BadArgument
from satchel.toolservers.calendar.types import Event, Span

DAY = timedelta(days=1)
USUAL_LENGTH = timedelta(hours=1)
MAX_YEARS = 10


def read_day(text: str, today: date) -> date:
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise BadArgument(f"Cannot read {text!r}: give YYYY-MM-DD.") from None
    if abs(day.year - today.year) > MAX_YEARS:
        raise BadArgument(f"{text!r} is more than {MAX_YEARS} years away; today is {today}.")
    return day


def read_days(first: str, last: str, today: date, *, usual: int, most: int) -> tuple[date, date]:
    """Both ends count. Without `last`, it is the `usual` number of days."""
    start = read_day(first, today) if first else today
    end = read_day(last, today) if last else start + DAY * (usual - 1)
    if not 0 <= (end - start).days < most:
        raise BadArgument(f"`last` must not be before `first`, and at most {most} days can be read at once.")
    return start, end


def read_clock(text: str) -> time | None:
    """None for anything but a bare time of day."""
    try:
        clock = time.fromisoformat(text.strip().replace(".", ":").zfill(5))
    except ValueError:
        return None
    return clock if (":" in text or "." in text) and not clock.tzinfo else None


def new_span(start: str, end: str, asked: datetime) -> Span:
    if "-" in start and ":" not in start:
        return _whole_days(read_day(start, asked.date()), end, DAY, asked)
    return _timed(read_time(start, asked), end, USUAL_LENGTH, asked)


def moved_span(event: Event, to: str, end: str, asked: datetime) -> Span:
    """What is not given stays: the day, the time of day, the length."""
    if clock := read_clock(to):
        start = datetime.combine(event.start.date(), clock)
    elif ":" in to:
        start = read_time(to, asked)
    elif event.all_day:
        return _whole_days(read_day(to, asked.date()), end, event.end.date() - event.start.date(), asked)
    else:
        start = datetime.combine(read_day(to, asked.date()), event.start.time())
    days = event.end.date() - event.start.date()
    if event.all_day and days > DAY and not end:  # a trip gets a time of departure, and keeps its last day
        end = f"{start.date() + days - DAY}T23:59"
    length = USUAL_LENGTH if event.all_day else event.end.astimezone(UTC) - event.start
    return _timed(start, end, length, asked)


def _whole_days(first: date, last: str, length: timedelta, asked: datetime) -> Span:
    end = read_day(last, asked.date()) + DAY if last else first + length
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
