"""Ordering a course. The order is on disk, so the worker finds it after a restart too."""

from satchel.common.models.chat import ChatModel
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.building.cards import Cards
from satchel.toolservers.tutor.lessons import Course
from satchel.toolservers.tutor.tutor import Tutor


def order(tutor: Tutor, course: Course) -> Card:
    """Also takes up a failed course again. The card is the one that will show the progress."""
    lessons = tutor.courses.lessons(course.id)
    fault = obstacle(tutor)
    with tutor.runtime.db.transaction():
        course.state, course.starts = "planned" if lessons else "failed" if fault else "wanted", 0
        tutor.courses.save(course)
        if fault:
            return Cards(tutor).failed(course, fault)
        for lesson in lessons:
            if lesson.state == "failed":
                tutor.courses.save_lesson(lesson.model_copy(update={"state": "planned", "starts": 0}))
    tutor.ordered.set()
    return Cards(tutor).progress(course)


def obstacle(tutor: Tutor) -> str:
    """Why nothing can be built now, if that is known beforehand."""
    model = ChatModel(tutor.runtime)
    return "no_model" if not model.names else "budget" if model.usage.is_used_up("setter") else ""
