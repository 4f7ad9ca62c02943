"""Reading one typed line, in German or English: the subject, the task, and when it is due."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from satchel.common.language.words import fold
from satchel.toolservers.study.homework.subjects import is_subject

JUST_PASSED = timedelta(days=14)  # a date without a year is overdue up to here, and beyond it next year's
FURTHEST = timedelta(days=366)
LONGEST_PHRASE = 6  # words


def _numbered(groups: str, first: int) -> dict[str, int]:
    return {fold(word): number for number, group in enumerate(groups.split(","), first) for word in group.split()}


_DAYS_AHEAD = _numbered("today heute, tomorrow morgen tmrw, übermorgen", 0)
_WEEKDAYS = _numbered(
    "monday montag mon mo, tuesday dienstag tue tues di, wednesday mittwoch wed mi, "
    "thursday donnerstag thu thur thurs do, friday freitag fri fr, saturday samstag sat sa, sunday sonntag sun so",
    0,
)
_MONTHS = _numbered(
    "january januar jan, february februar feb, march märz mar, april apr, may mai, june juni jun, july juli jul, "
    "august aug, september sept sep, october oktober oct okt, november nov, december dezember dec dez",
    1,
)
_COUNTS = _numbered("a one einer, two zwei, three drei, four vier", 1)
_EVERYDAY = {"do", "so", "sa", "sat", "sun"}  # days only after a word such as "bis"
_NEXT, _WEEKDAY, _MONTH = r"(?:next|nachste[nr]?|kommende[nr]?)", "|".join(_WEEKDAYS), "|".join(_MONTHS)
_LEAD = re.compile(r"(?:(?:bis|zu[mr]?|fur|am|fallig|by|for|until|till|on) )+(?:(?:the|den|die) )?")
_FULL_WEEKDAY = "|".join(day for day in _WEEKDAYS if len(day) > 5)
_WITHIN = re.compile(rf"\b(?:bis|by|until) (?:zum )?(?:{_NEXT} )?(?:morgen|ubermorgen|tomorrow|{_FULL_WEEKDAY})\b")
_NUMBERING = re.compile(r"(?:nr|no|s|p|pp|ex|aufg|aufgaben?|ubung|kap|kapitel|seite|page|exercises?|chapter|task)\.?")


class BadDate(ValueError):
    """The words are meant as a date, and name none for sure."""


@dataclass(frozen=True)
class Due:
    """A day, or else the next lesson, which may have to be on or after `earliest`."""

    day: date | None = None
    earliest: date | None = None


@dataclass(frozen=True)
class Entry:
    subject: str
    text: str
    due: Due


def read_line(line: str, today: date) -> Entry:
    words, due = _take_due(line.split(), today)
    length = next((n for n in (3, 2) if is_subject(" ".join(words[:n]).rstrip(":,"))), 1)
    if not is_subject(" ".join(words[:length]).rstrip(":,")):  # any other subject can end in a colon
        length = next((n for n, word in enumerate(words[:3], 1) if word.endswith(":")), 1)
    text = words[length:]
    if due == Due():
        text, due = _take_leading_due(text, today)
    if due == Due():
        due = _due_within(" ".join(text), today)
    return Entry(" ".join(words[:length]).rstrip(":,"), " ".join(text).strip(" ,;:"), due)


def has_several(text: str) -> bool:
    """Whether a further line begins with a subject."""
    firsts = [line.split()[0].rstrip(":,") for line in text.strip().splitlines()[1:] if line.strip()]
    return any(len(first) > 2 and fold(first) != "info" and is_subject(first) for first in firsts)


def read_due(phrase: str, today: date) -> Due | None:
    """None for words that do not say when."""
    folded = _plain(phrase)
    led = _LEAD.match(folded)
    dotted = folded[led.end() :] if led else folded
    words, monday = dotted.rstrip("."), today + timedelta(days=7 - today.weekday())
    if re.fullmatch(rf"{_NEXT} (?:\w+ )?(?:lesson|class|\w*stunde)|next time|nachste[sn] mal", words):
        return Due()
    if words in _DAYS_AHEAD:
        return Due(today + timedelta(days=_DAYS_AHEAD[words]))
    if re.fullmatch("(?:the )?day after tomorrow", words):
        return Due(today + timedelta(days=2))
    if match := re.fullmatch(rf"(?:({_WEEKDAY}) )?{_NEXT} (?:week|woche)(?: ({_WEEKDAY}))?", words):
        weekday = match[1] or match[2]
        return Due(monday + timedelta(days=_WEEKDAYS[weekday])) if weekday else Due(earliest=monday)
    if (match := re.fullmatch(rf"(?:(?:{_NEXT}|this|diesen) )?({_WEEKDAY})", words)) and (
        words not in _EVERYDAY or (led and "the" not in led[0])
    ):
        return Due(_coming(match[1], today))
    if match := re.fullmatch(
        rf"ubernachste[nr]? ({_WEEKDAY})|({_WEEKDAY}) (?:in (?:einer woche|a week)|after next)", words
    ):
        return Due(_coming(match[1] or match[2], today) + timedelta(days=7))
    if match := re.fullmatch(rf"in (\d\d?|{'|'.join(_COUNTS)}) (?:(weeks?|wochen?)|days?|tagen)", words):
        return Due(today + timedelta(days=(_COUNTS.get(match[1]) or int(match[1])) * (7 if match[2] else 1)))
    undayed = re.sub(rf"^(?:{_WEEKDAY})\.? (?:den |the )?", "", dotted)
    day = _read_date(undayed, today, announced=bool(led) or undayed != dotted)
    return Due(day) if day else None


def _coming(weekday: str, today: date) -> date:
    return today + timedelta(days=(_WEEKDAYS[weekday] - today.weekday() - 1) % 7 + 1)


def _plain(phrase: str) -> str:
    # Folded as it is, "due" would be the German "du".
    return fold(re.sub(r"(?i)\bdue\b", "by", phrase).replace(",", " ")).strip("!() ")


def _take_due(words: list[str], today: date) -> tuple[list[str], Due]:
    """The longest phrase at the end, but for smileys. Or else one at the start."""
    end = next((place + 1 for place in reversed(range(len(words))) if any(map(str.isalnum, words[place]))), 0)
    for start in range(max(1, end - LONGEST_PHRASE), end):
        phrase = " ".join(words[start:end])
        if not _is_numbering(words[start - 1], phrase) and (due := read_due(phrase, today)):
            return words[:start] + words[end:], due
    return _take_leading_due(words, today)


def _due_within(text: str, today: date) -> Due:
    """Such as "bis Montag bitte". The words stay in the task, since they may be a part of it."""
    named = _WITHIN.search(fold(text))
    return (named and not re.search(r"\b(?:von|vom|from)\b", fold(text)) and read_due(named[0], today)) or Due()


def _take_leading_due(words: list[str], today: date) -> tuple[list[str], Due]:
    """It has to begin with a word such as "bis"."""
    if _LEAD.match(_plain(" ".join(words))):
        for end in range(LONGEST_PHRASE, 1, -1):
            if due := read_due(" ".join(words[:end]).rstrip(":"), today):
                return words[end:], due
    return words, Due()


def _is_numbering(before: str, phrase: str) -> bool:
    """Such as "Nr. 3.1." and "3.1 bis 3.4.", which only look like dates."""
    if not re.fullmatch(r"(?:bis )?\d+[./]\d+\.?", phrase := fold(phrase)):
        return False
    ranged = re.fullmatch(r"\d+[./]\d+[.,]?", before) and phrase.startswith("bis")
    return bool(ranged or _NUMBERING.fullmatch(fold(before)) or fold(before) in ("bis", "und", "and", "to", "-"))


def _read_date(words: str, today: date, *, announced: bool) -> date | None:
    day, month, year = r"(?P<day>\d\d?)", rf"(?P<month>{_MONTH})\.?", r"(?P<year>\d{4}|\d\d)"
    forms = [
        rf"{year}-(?P<month>\d\d)-{day}",
        rf"{day}\.(?P<month>\d\d?)(?:\.{year}?){'?' if announced else ''}",  # a bare 3.1 is an exercise
        rf"{day}(?:\.|st|nd|rd|th)? (?:of )?{month}(?: {year})?",
        rf"{month} {day}(?:st|nd|rd|th)?(?: {year})?",
    ]
    if announced and re.fullmatch(r"\d\d?/\d\d?(?:/\d+)?", words):  # day first, or month first?
        raise BadDate(words)
    if not (match := next(filter(None, (re.fullmatch(form, words) for form in forms)), None)):
        return None
    for candidate in [2000 + int(match["year"]) % 2000] if match["year"] else range(today.year - 1, today.year + 2):
        with suppress(ValueError):
            found = date(candidate, _MONTHS.get(match["month"]) or int(match["month"]), int(match["day"]))
            if today - JUST_PASSED <= found <= today + FURTHEST:
                return found
    raise BadDate(words)
