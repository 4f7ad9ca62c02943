"""Ordering a course. The order is on disk, so the worker finds it after a restart too."""

from satchel.common.cards import Card
from satchel.tutor.building.cards import Cards
from satchel.tutor.lessons import Course
from satchel.tutor.tutor import Tutor


def order(tutor: Tutor, course: Course) -> Card:
    """Also takes up a failed course again. The card is the one that will show the progress."""
    with tutor.runtime.db.transaction():
        lessons = tutor.courses.lessons(course.id)
        course.state, course.starts = "planned" if lessons else "wanted", 0
        tutor.courses.save(course)
        for lesson in lessons:
            if lesson.state == "failed":
                tutor.courses.save_lesson(lesson.model_copy(update={"state": "planned"}))
    tutor.ordered.set()
    return Cards(tutor).progress(course)
