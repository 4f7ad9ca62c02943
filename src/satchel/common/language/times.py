"""Reading a time that a model or a button hands to a tool."""

import re
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from satchel.common.tools.calls import BadArgument

JUST_PASSED = timedelta(hours=1)
MAX_DISTANCE = timedelta(days=400)


def read_time(text: str, asked: datetime, grace: timedelta = JUST_PASSED) -> datetime:
    """`HH:MM` is the next such time as seen from `asked`, unless it is less than `grace` ago. The rest is ISO 8601."""
    try:
        if match := re.fullmatch(r"(\d{1,2})[:.](\d\d)(?::\d\d)?", text.strip()):
            since = asked - grace
            moment = datetime.combine(since.date(), time(int(match[1]), int(match[2])), asked.tzinfo)
            return moment if moment >= since else moment + timedelta(days=1)
        if ":" not in text:
            raise ValueError("no time of day")
        moment = datetime.fromisoformat(text.strip())
        moment = moment.astimezone(asked.tzinfo) if moment.tzinfo else moment.replace(tzinfo=asked.tzinfo)
    except (ValueError, OverflowError):
        raise BadArgument(f"Cannot read {text!r}: give HH:MM or YYYY-MM-DDTHH:MM in local time.") from None
    if abs(moment - asked) > MAX_DISTANCE:
        raise BadArgument(f"{text!r} is more than a year away; today is {asked:%Y-%m-%d}.")
    return moment


def read_clock(text: str) -> time | None:
    """None for anything but a bare time of day."""
    try:
        clock = time.fromisoformat(text.strip().replace(".", ":").zfill(5))
    except ValueError:
        return None
    return clock if (":" in text or "." in text) and not clock.tzinfo else None


def in_zone(value: date, zone: tzinfo | None) -> datetime:
    """A day is its midnight, and a time without a zone is what the clock shows there."""
    if not isinstance(value, datetime):
        value = datetime.combine(value, time())
    return value.replace(tzinfo=value.tzinfo or zone).astimezone(UTC).astimezone(zone)


def each_day(first: date, last: date) -> list[date]:
    """Both ends count."""
    return [first + timedelta(days=number) for number in range((last - first).days + 1)]
