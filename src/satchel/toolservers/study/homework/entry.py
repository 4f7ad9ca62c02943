"""Reading one typed line, in German or English: the subject, the task, and when it is due."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

from satchel.common.language.days import (
    JUST_PASSED,
    LONGEST_PHRASE,
    BadDate,
    begins_like_a_deadline,
    days_named,
    standard_words,
)
from satchel.common.language.words import fold
from satchel.toolservers.study.homework.subjects import is_subject

FURTHEST = timedelta(days=366)

_NEXT_LESSON = re.compile(r"(?:by )*(?:the )?next (?:(?:\w+ )?(?:lesson|class|\w*stunde)|time|mal)\.?")
_WITHIN = re.compile(r"(?i)\b(?:bis|by|until) (?:zum )?(?:(?:next|n\w+chsten?|kommenden?) )?[^\W\d]{6,}")
_NUMBERING = re.compile(r"(?:nr|no|s|p|pp|ex|aufg|aufgaben?|ubung|kap|kapitel|seite|page|exercises?|chapter|task)\.?")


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


def read_due(phrase: str, today: date, *, in_a_sentence: bool = True) -> Due | None:
    """None for words that do not say when."""
    if _NEXT_LESSON.fullmatch(standard_words(phrase)):
        return Due()
    if not (days := days_named(phrase, today, in_a_sentence=in_a_sentence, after_today=True)):
        return None
    if not today - JUST_PASSED <= days.first <= today + FURTHEST:
        raise BadDate(phrase)
    if days.first == days.last:
        return Due(days.first) if days.first >= today or any(map(str.isdecimal, phrase)) else None  # "von gestern"
    return Due(earliest=days.first) if days.first > today and days.first.weekday() == 0 else None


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
    if re.search(r"\b(?:von|vom|from)\b", fold(text)):
        return Due()
    return next(filter(None, (read_due(phrase, today) for phrase in _WITHIN.findall(text))), Due())


def _take_leading_due(words: list[str], today: date) -> tuple[list[str], Due]:
    """It has to begin with a word such as "bis"."""
    if begins_like_a_deadline(" ".join(words)):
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
