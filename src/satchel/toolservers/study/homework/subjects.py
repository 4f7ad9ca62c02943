"""Finding the subject that he typed among the lessons of his timetable."""

import re
from collections.abc import Sequence
from datetime import date, datetime

from satchel.common.language.subjects import NAMES
from satchel.common.language.words import fold
from satchel.common.tools.school_types import SchoolDay

_COURSE = {"lk", "gk", "leistungskurs", "grundkurs"}


def is_subject(text: str) -> bool:
    words = fold(text).split()
    return " ".join(words[:-1] if len(words) > 1 and words[-1] in _COURSE else words) in NAMES


def next_lesson(subject: str, days: Sequence[SchoolDay], asked: datetime) -> date | None:
    """Today counts only until its first lesson of the subject begins, since that may be where the homework was set."""
    names = _matching(subject, {lesson.subject for day in days for lesson in day.lessons})
    for day in days:
        starts = [lesson.start for lesson in day.held if lesson.subject in names]
        if starts and min(starts) > asked:
            return day.day
    return None


def _matching(typed: str, names: set[str]) -> set[str]:
    bare = _bare(typed)
    if same := {name for name in names if bare and NAMES.get(_bare(name), _bare(name)) == NAMES.get(bare, bare)}:
        return same
    begun = {name for name in names if _abbreviates(bare, _bare(name))}
    return begun if len(set(map(_bare, begun))) == 1 else set()


def _abbreviates(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) >= 3 and long.startswith(short)


def _bare(name: str) -> str:
    """Without the course: "2m1" and "M-LK" are "m"."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"\b\d+[a-f]\b", "", fold(name)))
    return " ".join(word for word in words if word not in _COURSE)
