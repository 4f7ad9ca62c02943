"""The coming holidays, from the names of single free days."""

from collections import Counter
from collections.abc import Mapping
from datetime import date, timedelta
from itertools import groupby

from pydantic import BaseModel

from satchel.common.language.times import each_day

YEAR = timedelta(days=365)
READ_AHEAD = YEAR + timedelta(days=100)  # to the end of a summer that begins within the year
DAYS_OFF_SHOWN = 3


class Break(BaseModel):
    name: str
    first: date  # today at the earliest
    last: date | None  # None while the school has not listed its next year


class Holidays(BaseModel):
    holidays: list[Break]  # that begin within a year; with none, they are unknown
    days_off: list[Break] = []  # public holidays and the like before the next holidays
    missing: str = ""  # why those of WebUntis are not among them, as a sentence in Markdown


def coming(today: date, names: Mapping[date, str], public: Mapping[date, str], *, open_end: date | None) -> Holidays:
    """Free days that only a weekend parts are one break. It takes two that are no public holiday to make holidays."""
    holidays, days_off = list[Break](), list[Break]()
    weekdays = [day for day in each_day(today - timedelta(days=7), today + READ_AHEAD) if day.weekday() < 5]
    for is_free, run in groupby(weekdays, lambda day: bool(names.get(day))):
        days = list(run)
        if not is_free or days[-1] < today or days[0] > today + YEAR:
            continue
        of_school = [day for day in days if day not in public]
        [(name, _)] = Counter(names[day] for day in (of_school if of_school[1:] else days)).most_common(1)
        last = None if open_end and days[0] <= open_end <= days[-1] + timedelta(days=2) else days[-1]
        (holidays if of_school[1:] else days_off).append(Break(name=name, first=max(days[0], today), last=last))
    until = next((each.first for each in holidays if each.first > today), date.max)
    return Holidays(holidays=holidays, days_off=[each for each in days_off if each.first < until][:DAYS_OFF_SHOWN])
