"""His courses, for forgetting."""

from collections.abc import Iterator
from typing import Any

from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.storage.records import Entry, InDatabase, Records
from satchel.toolservers.tutor.courses import Courses
from satchel.toolservers.tutor.lessons import Course, Lesson, Outline
from satchel.toolservers.tutor.marking.submissions import Submissions
from satchel.toolservers.tutor.sitting import flow
from satchel.toolservers.tutor.tutor import Tutor


def _courses(db: Database) -> Iterator[Entry]:
    """With all that their lessons say."""
    courses = Courses(db)
    for course in reversed(courses.all()):
        lessons = [each.model_dump(include={"outline", "intro", "items"}) for each in courses.lessons(course.id)]
        stamp = len(course.subject + course.topic + course.source)
        yield Entry(str(course.id), course.topic or course.subject, stamp, more=[course.source, *_strings(lessons)])


def _delete(runtime: Runtime, id: str) -> None:
    """Its rows stay without words, since buttons and messages carry their ids, which would be given out again."""
    tutor, submissions, db, number = Tutor(runtime), Submissions(runtime), runtime.db, int(id)
    if not (course := tutor.courses.get(number)):
        return
    for lesson in tutor.courses.lessons(number):
        if (current := tutor.current_question.get()) and current.lesson == lesson.id:
            flow.put_aside(tutor)
        db.put(flow.ASIDE, {key: left for key, left in db.get(flow.ASIDE, {}).items() if key != str(lesson.id)})
        for place in range(len(lesson.items)):
            submissions.remove(f"item:{lesson.id}:{place}")
        db.run("DELETE FROM tutor_results WHERE lesson = ?", lesson.id)
        db.drop(f"tutor.sheet:{lesson.id}")
        empty = Lesson(id=lesson.id, course=number, number=lesson.number, outline=Outline(title=""), state="done")
        tutor.courses.save_lesson(empty)
    tutor.courses.hide(Course(id=number, subject=course.subject, purpose=course.purpose, state="done"))


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)


# A course's title may be only its subject, which other messages and cards name too.
LESSONS = InDatabase(name="lesson", texts=flow.__file__, erases_request=False, entries=_courses, delete=_delete)
RECORDS = Records(kinds=[LESSONS])
