"""The stretch of time that a question names, in German or English."""

import re
from datetime import date, timedelta

from satchel.common.language.days import DAYS_AHEAD, MONTHS, WEEKDAYS, standard_words
from satchel.common.language.number_words import count_of
from satchel.common.language.words import fold

Period = tuple[date, date]  # the first day, and the day after the last

SEASONS = {"spring": 3, "fruhling": 3, "summer": 6, "sommer": 6, "autumn": 9, "fall": 9, "herbst": 9, "winter": 12}
DAYS_BACK = {"today": 0, "day before yesterday": 2, "vorgestern": 2, "yesterday": 1}
UNITS = {"day": 1, "tag": 1, "week": 7, "woch": 7, "month": 30, "monat": 30, "year": 365, "jahr": 365}

_YEAR = r"(?P<year>(?:19|20)\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_MONTH = rf"(?P<month>{'|'.join(MONTHS)})"
_UNIT = rf"(?P<unit>{'|'.join(UNITS)})(?:s|e|en)?"
_COUNT = r"(?P<count>\w+)"
_LAST = r"(?:last|letzte[mnrs]?|vorige[mnrs]?|vergangene[mnrs]?)"
_IN = rf"(?:in|im|of|during|early|late|mid|anfang|mitte|ende|{_LAST})"  # or "may" and "march" would be verbs

# The most exact comes first.
_CALENDAR = [
    rf"{_YEAR}-(?P<month>\d\d)-(?P<day>\d\d)",
    rf"(?P<day>\d\d?)\.(?P<month>\d\d?)\.(?:{_YEAR}|(?!\d))",
    rf"{_DAY} (?:of )?{_MONTH}\b(?:,? ?{_YEAR})?",
    rf"{_MONTH} {_DAY}\b(?:,? ?{_YEAR})?",
    rf"{_MONTH},? {_YEAR}",
    rf"{_IN} {_MONTH}\b",
    rf"{_IN} (?:the )?(?P<season>{'|'.join(SEASONS)})\b(?: (?:of )?{_YEAR})?",
    rf"{_IN} {_YEAR}",
]


def named_period(text: str, today: date) -> Period | None:
    """Memories lie in the past, so "in May" is the last May that has begun."""
    text = re.sub(r"[^\W\d]{4,}|\bmai\b", _in_english, text.lower())  # "Jan" and "so" are no dates here
    for pattern in _CALENDAR:
        if match := re.search(rf"\b{pattern}", text):
            try:
                return _in_calendar(match.groupdict(), today)
            except ValueError:  # no such day
                return None
    return _counted_back(text, today)


def _in_english(word: re.Match[str]) -> str:
    standard = standard_words(word[0])
    return standard if standard in (*MONTHS, *WEEKDAYS, *DAYS_AHEAD, "weekend") else fold(word[0])


def _in_calendar(named: dict[str, str | None], today: date) -> Period:
    day, month, season, year = (named.get(part) for part in ("day", "month", "season", "year"))
    first_month = SEASONS[season] if season else MONTHS.index(month) + 1 if month in MONTHS else int(month or 1)
    first = date(int(year or today.year), first_month, int(day or 1))
    if first > today and not year:
        first = first.replace(year=today.year - 1)
    return first, first + timedelta(1) if day else _months_on(first, 3 if season else 1 if month else 12)


def _counted_back(text: str, today: date) -> Period | None:
    if match := re.search(rf"\b({'|'.join(DAYS_BACK)})\b", text):
        return _holding(today - timedelta(DAYS_BACK[match[1]]), 1)
    if match := re.search(rf"\b{_LAST} ({'|'.join(WEEKDAYS)}|weekend)\b", text):
        weekday = WEEKDAYS.index(match[1].replace("weekend", "sunday"))
        day = today - timedelta((today.weekday() - weekday) % 7 or 7)
        return day - timedelta(0 if match[1] in WEEKDAYS else 1), day + timedelta(1)
    if match := re.search(rf"\b(?:(?P<last>{_LAST})|this|diese[mnrs]?) {_UNIT}\b", text):
        period = _holding(today, days := UNITS[match["unit"]])
        return _holding(period[0] - timedelta(1), days) if match["last"] else period
    match = re.search(rf"\b{_COUNT} {_UNIT} ago\b", text) or re.search(rf"\bvor {_COUNT} {_UNIT}\b", text)
    if match and (count := count_of(match["count"])):
        days = UNITS[match["unit"]]
        return _holding(today - timedelta(count * days), days)
    return None


def _holding(day: date, days: int) -> Period:
    """The calendar's day, week, month or year that holds this day."""
    if days <= 7:
        first = day - timedelta(day.weekday() % days)
        return first, first + timedelta(days)
    first = day.replace(day=1) if days == UNITS["month"] else day.replace(month=1, day=1)
    return first, _months_on(first, days // UNITS["month"])


def _months_on(first: date, months: int) -> date:
    years, month = divmod(first.month - 1 + months, 12)
    return date(first.year + years, month + 1, 1)
