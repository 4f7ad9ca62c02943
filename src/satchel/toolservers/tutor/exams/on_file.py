"""The exams in his timetable: what they are on, and which preparation belongs to which."""

import asyncio
import contextlib
import re

from satchel.common.language import subjects
from satchel.common.language.words import bare
from satchel.common.tools.calls import Failure, Tools, fetch
from satchel.common.tools.school_types import Exam, Exams, School
from satchel.toolservers.tutor.exams.preparation import Preparation, is_subject
from satchel.toolservers.tutor.tutor import Tutor

PATIENCE_SECONDS = 5  # with the school's server
FURTHEST_MOVE = 28  # days; a new exam beyond that is another one
_NO_TOPIC = re.compile(
    r"\w*(arbeit|klausur|prue?fung|test|exam|aufgabe|kontrolle)|\w\w?|\d\w*|lzk|quiz|mock|final|paper|class|klasse"
    r"|the|and|und|der|die|erste|zweite|dritte|vierte|schriftliche?|unite?|lektion|lecon|lesson|kapitel|chapter"
)


def topic_of(exam: Exam) -> str:
    """Empty for a title such as "2. Schulaufgabe" or "Test Unit 3", from which no question can be written."""
    words = re.findall(r"\w+", bare(exam.title))
    return exam.title if any(not (_NO_TOPIC.fullmatch(word) or subjects.is_subject(word)) for word in words) else ""


def subject_of(tutor: Tutor, exam: Exam) -> str:
    known = [*tutor.subjects(), *tutor.courses.subjects()]
    usual = subjects.full_name(exam.subject, tutor.runtime.settings.language) or exam.subject.casefold()
    return next((key for key in known if is_subject(tutor, key, exam.subject)), usual)


async def coming_exams(tutor: Tutor, tools: Tools) -> list[Exam]:
    """With those that he has named only to the tutor. While the school's cannot be read, none counts as gone."""
    with contextlib.suppress(Failure, TimeoutError):
        async with asyncio.timeout(PATIENCE_SECONDS):
            return follow(tutor, (await School(tools).exams()).exams)
    exams = [_as_exam(each) for each in Preparation.coming(tutor)]
    with contextlib.suppress(Failure):
        own = (await fetch(tools, "school_own_exams", Exams)).exams
        exams += [exam for exam in own if not Preparation.find(tutor, exam.subject, exam.day)]
    return sorted(exams, key=lambda exam: exam.day)


def follow(tutor: Tutor, listed: list[Exam]) -> list[Exam]:
    """Moves each preparation with its exam, and adds the exams that never were in the timetable.

    The preparation for one that has gone is only left out, so it is back if the exam is.
    """
    unlisted = []
    for preparation in Preparation.coming(tutor):
        days = [exam.day for exam in listed if is_subject(tutor, preparation.subject, exam.subject)]
        first = preparation.courses[0]
        if preparation.day in days:
            if not set(days) <= set(first.listed):
                first.listed = sorted({*days, *first.listed})
                tutor.courses.save(first)
        elif preparation.day not in first.listed:
            unlisted.append(_as_exam(preparation))
        else:
            new = [day for day in days if day not in first.listed and not Preparation.find(tutor, first.subject, day)]
            if near := [day for day in new if abs(day - preparation.day).days <= FURTHEST_MOVE]:
                preparation.move(near[0], days)
    return sorted([*listed, *unlisted], key=lambda exam: exam.day)


def _as_exam(preparation: Preparation) -> Exam:
    name = preparation.tutor.subject(preparation.subject).name
    return Exam(day=preparation.day, subject=name, title=", ".join(preparation.topics))
