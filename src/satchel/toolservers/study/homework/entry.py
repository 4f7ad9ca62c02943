"""Reading one typed line, in German or English: the subject, the task, and when it is due."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from satchel.common.language.days import (
    JUST_PASSED,
    LONGEST_PHRASE,
    BadDate,
    begins_like_a_deadline,
    days_named,
    standard_words,
)
from satchel.common.language.subjects import NAMES, is_subject, same_subjects
from satchel.common.language.words import fold

FURTHEST = timedelta(days=366)

_NEXT_LESSON = re.compile(r"(?:by )*(?:the )?next (?:(?:\w+ )?(?:lesson|class|\w*stunde)|time|mal)\.?")
_WITHIN = re.compile(r"(?i)\b(?:bis|by|until) (?:zum )?(?:(?:next|n\w+chsten?|kommenden?) )?[^\W\d]{6,}")
_NUMBERING = re.compile(r"(?:nr|no|s|p|pp|ex|aufg|aufgaben?|ubung|kap|kapitel|seite|page|exercises?|chapter|task)\.?")
_BEFORE_A_SUBJECT = {"in", "fur", "for"}
_BEFORE_A_TOPIC = {
    *("ein", "eine", "einer", "die", "der", "das", "zur", "uber", "auf", "ins", "von", "meine"),
    *("a", "an", "the", "to", "into", "on", "about", "of", "from", "some", "modern"),
}


@dataclass(frozen=True)
class Due:
    """A day, or else the next lesson, which may have to be on or after `earliest`."""

    day: date | None = None
    earliest: date | None = None


@dataclass(frozen=True)
class Entry:
    subject: str  # empty if he named none
    text: str
    due: Due


def read_line(line: str, today: date, taught: Collection[str] = ()) -> Entry:
    """`taught` has the subjects of his timetable, for those that are not known by their name."""
    words, due = _take_due(line.split(), today)
    subject, text = _take_subject(words, taught)
    if due == Due():
        text, due = _take_leading_due(text, today)
    if due == Due():
        due = _due_within(" ".join(text), today)
    return Entry(subject, " ".join(text).strip(" ,;:"), due)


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


def _take_subject(words: list[str], taught: Collection[str]) -> tuple[str, list[str]]:
    """It comes first, and an unknown one ends in a colon. One that is named further on stays in the task as well."""
    for length in (3, 2, 1):
        first = " ".join(words[:length]).rstrip(":,")
        if is_subject(first) or (not re.search(r" \d", first) and same_subjects(first, taught)):
            return first, words[length:]
    length = next((n for n, word in enumerate(words[:3], 1) if word.endswith(":")), 0)
    if length and not begins_like_a_deadline(" ".join(words)):
        heading = words[:length]
        return (named, words) if (named := _subject_within(heading)) else (" ".join(heading)[:-1], words[length:])
    return _subject_within(words), words


def _subject_within(words: list[str]) -> str:
    """As in "S. 4 in Mathe" and "Vokabeln Englisch", but not in "eine Geschichte schreiben". Only if there is one."""
    found = {}
    for before, typed in pairwise(word.strip(".,:;!?()") for word in words):
        name, is_announced = fold(typed), fold(before) in _BEFORE_A_SUBJECT
        is_plain = name == "bio" or (len(name) > 4 and fold(before) not in _BEFORE_A_TOPIC)
        if name in NAMES and len(name) > 2 and (is_announced or is_plain):
            found[NAMES[name]] = typed
    return next(iter(found.values())) if len(found) == 1 else ""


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
