"""Deleting a course that holds words which he has had forgotten."""

from collections.abc import Iterator
from typing import Any

from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.toolservers.tutor.courses import Courses
from satchel.toolservers.tutor.lessons import Course, Lesson, Outline
from satchel.toolservers.tutor.marking.submissions import Submissions
from satchel.toolservers.tutor.sitting.flow import ASIDE, put_aside
from satchel.toolservers.tutor.tutor import Tutor


def texts_by_course(db: Database) -> Iterator[tuple[Course, list[str]]]:
    """All that each course and its lessons say, the newest first."""
    courses = Courses(db)
    for course in reversed(courses.all()):
        lessons = [each.model_dump(include={"outline", "intro", "items"}) for each in courses.lessons(course.id)]
        yield course, [course.source, *_strings(lessons)]


def erase_course(runtime: Runtime, number: int) -> None:
    """Its rows stay without words, since buttons and messages carry their ids, which would be given out again."""
    tutor, submissions, db = Tutor(runtime), Submissions(runtime), runtime.db
    if not (course := tutor.courses.get(number)):
        return
    for lesson in tutor.courses.lessons(number):
        if (current := tutor.current_question.get()) and current.lesson == lesson.id:
            put_aside(tutor)
        db.put(ASIDE, {key: left for key, left in db.get(ASIDE, {}).items() if key != str(lesson.id)})
        for place in range(len(lesson.items)):
            submissions.remove(f"item:{lesson.id}:{place}")
        db.run("DELETE FROM tutor_results WHERE lesson = ?", lesson.id)
        db.run("DELETE FROM state WHERE key = ?", f"tutor.sheet:{lesson.id}")
        empty = Lesson(id=lesson.id, course=number, number=lesson.number, outline=Outline(title=""), state="done")
        tutor.courses.save_lesson(empty)
    tutor.courses.hide(Course(id=number, subject=course.subject, purpose=course.purpose, state="done"))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
