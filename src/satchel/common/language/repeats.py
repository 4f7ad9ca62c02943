"""The ways in which an appointment or a reminder repeats, and the iCalendar rule for each."""

from datetime import date
from typing import Any, Literal

Repeat = Literal["daily", "weekdays", "weekly", "fortnightly", "monthly", "yearly"]
Rule = dict[str, list[Any]]

WEEKDAYS = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"]
SHORTEST_MONTH = 28


def rule_for(repeat: Repeat, first: date) -> Rule:
    """Where a month lacks the day, its last day stands in."""
    match repeat:
        case "weekdays":
            return {"FREQ": ["WEEKLY"], "BYDAY": WEEKDAYS[:5]}
        case "fortnightly":
            return {"FREQ": ["WEEKLY"], "INTERVAL": [2]}
        case "monthly":
            return {"FREQ": ["MONTHLY"], **on_day_of_month(first.day)}
        case "yearly" if (first.month, first.day) == (2, 29):
            return {"FREQ": ["YEARLY"], "BYMONTH": [2], "BYMONTHDAY": [-1]}
    return {"FREQ": [repeat.upper()]}


def on_day_of_month(day: int) -> Rule:
    """What a monthly rule needs so that it skips no month."""
    if day <= SHORTEST_MONTH:
        return {}
    if day == 31:
        return {"BYMONTHDAY": [-1]}
    # By the standard, the last of BYMONTHDAY says it all. Android heeds BYSETPOS only beside BYDAY, and then counts
    # through the whole month, so it needs the day's own position too. Apple's calendar would ignore an RDATE.
    return {"BYMONTHDAY": list(range(SHORTEST_MONTH, day + 1)), "BYDAY": list(WEEKDAYS), "BYSETPOS": [day, -1]}
