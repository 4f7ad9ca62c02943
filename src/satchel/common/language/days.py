"""The one reader of days: "morgen", "next friday", "3 Dec", "Do", "nächste Woche" or an ISO date."""

import re
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path
from typing import NamedTuple

from satchel.common.language.number_words import count_of
from satchel.common.language.times import MAX_DISTANCE, each_day
from satchel.common.language.words import bare, fold
from satchel.common.storage.files import read_yaml
from satchel.common.tools.calls import BadArgument

DAY = timedelta(days=1)
JUST_PASSED = 14 * DAY  # a date without a year is past up to here, and beyond it next year's
LONGEST_PHRASE = 6  # words

DAYS_AHEAD = {"ereyesterday": -2, "yesterday": -1, "today": 0, "tomorrow": 1, "overmorrow": 2}
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
MONTHS = "january february march april may june july august september october november december".split()  # noqa: SIM905
_ALSO_WORDS = {"do", "so", "sa", "sat", "sun", "th", "tu", "week", "woche"}  # days only after a word such as "bis"
_WEEKDAY, _MONTH = f"({'|'.join(WEEKDAYS)})", f"(?P<month>{'|'.join(MONTHS)})"
_LEAD = re.compile(r"(?:by )+(?:the )?")


class BadDate(ValueError):
    """The words are meant as a date, and name none for sure."""


class Days(NamedTuple):
    """Both ends count."""

    first: date
    last: date


def read_day(text: str, today: date, furthest: timedelta = MAX_DISTANCE) -> date:
    """For a tool's argument."""
    first, last = _read_argument(text, today, furthest)
    if first != last:
        raise BadArgument(f"{text!r} is more than one day: give YYYY-MM-DD. Today is {today}.")
    return first


def read_range(
    first: str, last: str, today: date, most: int, *, usual: int = 1, furthest: timedelta = MAX_DISTANCE
) -> Days:
    """For a tool's two arguments. With neither, it is the `usual` number of days from today."""
    start, end = _read_argument(first, today, furthest) if first else (today, today + (usual - 1) * DAY)
    end = _read_argument(last, today, furthest).last if last else end
    if not 0 <= (end - start).days < most:
        raise BadArgument(f"`last` must not be before `first`, and the range at most {most} days.")
    return Days(start, end)


def days_named(phrase: str, today: date, *, in_a_sentence: bool = False, after_today: bool = False) -> Days | None:
    """What the whole phrase names, if anything. With `after_today`, today's own weekday is a week away."""
    words = standard_words(phrase)
    if led := _LEAD.match(words):
        words = words[led.end() :]
    is_announced = not in_a_sentence or bool(led)
    is_also_a_word = " " not in words and fold(phrase).strip("?!.,() ").rpartition(" ")[2] in _ALSO_WORDS
    if is_also_a_word and (not is_announced or (led and "the" in led[0] and words != "week")):  # "on the sun"
        return None
    if in_a_sentence and _has_a_word_beside_the_week(phrase):
        return None
    plain = re.sub(r"^the (?=overmorrow)| daytime$", "", words.rstrip("."))
    if day := _one_day(plain, today, after_today) or _date(words, today, is_announced):
        return Days(day, day)
    if not in_a_sentence and (day := _day_of_a_month(words, today)):  # in a sentence, "bis 4." may be an exercise
        return Days(day, day)
    return _several_days(plain, today)


def find_days(words: list[str], today: date) -> list[tuple[slice, Days]]:
    """Each phrase of a sentence that names days, with its place among the words. A "bis" before it is no part of it."""
    found, start, possible = [], 0, list(map(_may_be_part, words))
    while start < len(words):
        longest = len(list(takewhile(bool, possible[start : start + LONGEST_PHRASE])))
        for end in range(start + longest, start, -1):
            if standard_words(phrase := " ".join(words[start:end])) == "greeting":
                break
            if days := days_named(phrase, today, in_a_sentence=True):
                first = next(place for place in range(start, end) if standard_words(words[place]) != "by")
                found.append((slice(first, end), days))
                break
        start = end if longest else start + 1
    return found


def begins_like_a_deadline(text: str) -> bool:
    return bool(_LEAD.match(standard_words(text)))


def standard_words(text: str) -> str:
    """With each word of days.yaml in its one English form, and without most signs."""
    forms, pattern = _forms()
    plain = " ".join(re.sub(r"[,!?()]", " ", bare(text).replace("'", "")).split())
    return pattern.sub(lambda typed: forms[typed[0]], plain)


def _read_argument(text: str, today: date, furthest: timedelta) -> Days:
    try:
        days = days_named(text, today)
    except BadDate:
        days = None
    if not days:
        raise BadArgument(f"Cannot read {text!r}: give YYYY-MM-DD. Today is {today}.")
    if abs(days.first - today) > furthest:
        raise BadArgument(f"{text!r} is more than {furthest.days} days away; today is {today}.")
    return days


def _has_a_word_beside_the_week(phrase: str) -> bool:
    """As in "was steht nächste woche so an" or "next week do i have sport". Only "am so" makes it a weekday."""
    typed = re.findall(r"\w+", bare(phrase))
    if "week" not in standard_words(phrase).split():
        return False
    words = ("so",) if "woche" in typed else ("so", "do")
    return any(word in words and standard_words(before) != "by" for before, word in pairwise(["", *typed]))


def _one_day(words: str, today: date, after_today: bool) -> date | None:
    def coming(weekday: str, since: date) -> date:
        return since + (WEEKDAYS.index(weekday) - since.weekday()) % 7 * DAY

    if words in DAYS_AHEAD:
        return today + DAYS_AHEAD[words] * DAY
    if match := re.fullmatch(rf"(?:(this|next) )?{_WEEKDAY}(?: this week)?", words):
        return coming(match[2], today + DAY * (after_today or match[1] == "next"))
    if match := re.fullmatch(rf"{_WEEKDAY} next week|next week (?:by )?{_WEEKDAY}", words):
        return coming(match[1] or match[2], _next_monday(today))
    if match := re.fullmatch(rf"afternext {_WEEKDAY}|{_WEEKDAY} (?:in (?:a|one|einer|1) week|afternext)", words):
        return coming(match[1] or match[2], today + DAY) + 7 * DAY
    if (match := re.fullmatch(r"in (\w+) (weeks?|day)", words)) and (count := count_of(match[1])):
        return today + count * (1 if match[2] == "day" else 7) * DAY
    return None


def _several_days(words: str, today: date) -> Days | None:
    """His week is the seven days from today, and a later one is Monday to Sunday."""
    monday = _next_monday(today)
    if words in ("week", "this week", "the week"):
        return Days(today, today + 6 * DAY)
    if match := re.fullmatch(r"(?:the )?(?:(next)|afternext) week|(?:the )?week afternext", words):
        monday += 7 * DAY * (not match[1])
        return Days(monday, monday + 6 * DAY)
    if match := re.fullmatch(r"(?:the |this |(next) )?weekend", words):
        monday += 7 * DAY * bool(match[1] and today.weekday() >= 5)
        return Days(max(today, monday - 2 * DAY), monday - DAY)
    return None


def _date(words: str, today: date, is_announced: bool) -> date | None:
    undayed = re.sub(rf"^{_WEEKDAY}\.? (?:the )?", "", words)
    is_announced |= undayed != words
    day, year = r"(?P<day>\d\d?)", r"(?P<year>\d{4}|\d\d)"
    forms = [
        rf"{year}-(?P<month>\d\d)-{day}",
        rf"{day}\.(?P<month>\d\d?)(?:\.{year}?){'?' if is_announced else ''}",  # a bare 3.1 is an exercise
        rf"{day}(?:\.|st|nd|rd|th)? (?:of )?{_MONTH}\.?(?: {year})?",
        rf"{_MONTH}\.? (?:the )?{day}(?:st|nd|rd|th)?(?: {year})?",
    ]
    if is_announced and re.fullmatch(r"\d\d?/\d\d?(?:/\d+)?", undayed):  # day first, or month first?
        raise BadDate(undayed)
    if not (match := next(filter(None, (re.fullmatch(form, undayed) for form in forms)), None)):
        return None
    month = int(match["month"]) if match["month"].isdecimal() else MONTHS.index(match["month"]) + 1
    named_year = match["year"] and int(match["year"]) + 2000 * (len(match["year"]) == 2)
    for candidate in [named_year] if named_year else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            if (found := date(int(candidate), month, int(match["day"]))) >= today - JUST_PASSED or named_year:
                return found
    raise BadDate(undayed)


def _may_be_part(word: str) -> bool:
    letters = re.sub(r"\W", "", bare(word))
    return any(map(str.isdigit, word)) or letters in _vocabulary() or bool(count_of(letters))


def _day_of_a_month(words: str, today: date) -> date | None:
    """The next day with that number."""
    if not (match := re.fullmatch(r"(?:the )?(\d\d?)(?:\.|st|nd|rd|th)", words)):
        return None
    return next((day for day in each_day(today, today + 62 * DAY) if day.day == int(match[1])), None)


def _next_monday(today: date) -> date:
    return today + (7 - today.weekday()) * DAY


@cache
def _forms() -> tuple[dict[str, str], re.Pattern[str]]:
    """Not folded like other words, or "due" would be the German "du"."""
    forms = {
        bare(spelling): word
        for words in read_yaml(Path(__file__).with_suffix(".yaml")).values()
        for word, typed in words.items()
        for form in typed.split(",")
        for spelling in (form, form.translate(str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})))
    }
    return forms, re.compile(rf"\b(?:{'|'.join(sorted(forms, key=len, reverse=True))})\b")


@cache
def _vocabulary() -> frozenset[str]:
    forms, _ = _forms()
    return frozenset(" ".join([*forms, *forms.values(), *MONTHS, "in of"]).split())
