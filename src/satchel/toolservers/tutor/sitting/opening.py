"""Into a lesson, whatever state it is in."""

from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.building.orders import obstacle, order
from satchel.toolservers.tutor.lessons import Lesson
from satchel.toolservers.tutor.sitting import flow
from satchel.toolservers.tutor.sitting.buttons import to_lesson, to_subjects
from satchel.toolservers.tutor.tutor import Tutor


def to_sit(tutor: Tutor, lesson_id: int) -> Lesson | None:
    """This lesson, or once it is done, the first of its course that is not."""
    lesson = tutor.courses.lesson(lesson_id)
    if lesson and lesson.state == "done":
        return next((each for each in tutor.courses.lessons(lesson.course) if each.state != "done"), None)
    return lesson


def open_lesson(tutor: Tutor, lesson_id: int) -> Card:
    say, lesson = tutor.runtime.texts(__file__), to_sit(tutor, lesson_id)
    if not lesson:
        return Card(text=say("all_done"), buttons=[[to_subjects(tutor)]])
    if lesson.state == "ready" and (place := flow.next_place(tutor, lesson)) is not None:
        return flow.question(tutor, lesson, place)
    has_failed, course = lesson.state == "failed", tutor.courses.get(lesson.course)
    others = [each for each in tutor.courses.lessons(lesson.course) if each.state == "ready"]
    rows = [[to_lesson(f"▶ {each.outline.title}", each.id)] for each in others[:1]]
    if course and (has_failed or obstacle(tutor)):
        card = order(tutor, course)
        if obstacle(tutor):
            return card.model_copy(update={"buttons": [*rows, *card.buttons]})
    rows.append([to_lesson(say.plain("look_again"), lesson.id), to_subjects(tutor)])
    return Card(text=say("building_again" if has_failed else "not_ready", title=lesson.outline.title), buttons=rows)
