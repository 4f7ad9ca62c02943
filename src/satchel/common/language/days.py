"""Reading the days that a model, a button or a command asks for."""

import re
from datetime import date, timedelta

from satchel.common.language.times import MAX_DISTANCE
from satchel.common.language.words import fold
from satchel.common.tools.calls import BadArgument

DAY_WORDS = {"today": 0, "heute": 0, "tomorrow": 1, "morgen": 1, "ubermorgen": 2}  # days ahead, as `fold` spells them
WEEKDAYS = [
    ("monday", "montag"),
    ("tuesday", "dienstag"),
    ("wednesday", "mittwoch"),
    ("thursday", "donnerstag"),
    ("friday", "freitag"),
    ("saturday", "samstag"),
    ("sunday", "sonntag"),
]


def read_day(text: str, today: date) -> date:
    """An ISO date, or what he would type after a command: "tomorrow", "Fr", "27.11."."""
    word = re.sub(r"^(?:am|on|for|fur) ", "", fold(text).strip("?!. "))
    if word in DAY_WORDS:
        return today + timedelta(days=DAY_WORDS[word])
    for number, names in enumerate(WEEKDAYS):
        if len(word) >= 2 and any(fold(name).startswith(word) for name in names):
            return today + timedelta(days=(number - today.weekday()) % 7)
    try:
        if dotted := re.fullmatch(r"(\d\d?)\.(\d\d?)(?:\.(?:20)?(\d\d))?", word):
            year = 2000 + int(dotted[3]) if dotted[3] else today.year + (int(dotted[2]) < today.month)
            day = date(year, int(dotted[2]), int(dotted[1]))
        else:
            day = date.fromisoformat(text.strip())
    except ValueError:
        raise BadArgument(f"Cannot read {text!r}: give YYYY-MM-DD. Today is {today}.") from None
    if abs(day - today) > MAX_DISTANCE:
        raise BadArgument(f"{text!r} is more than a year away; today is {today}.")
    return day


def read_range(first: str, last: str, today: date, most_days: int) -> tuple[date, date]:
    if fold(first) in ("week", "woche"):
        return today, today + timedelta(days=6)
    if fold(first) in ("next week", fold("nächste Woche")):
        monday = today + timedelta(days=7 - today.weekday())
        return monday, monday + timedelta(days=4)
    start = read_day(first, today) if first else today
    end = read_day(last, today) if last else start
    if not 0 <= (end - start).days < most_days:
        raise BadArgument(f"`last` must not be before `first`, and the range at most {most_days} days.")
    return start, end
