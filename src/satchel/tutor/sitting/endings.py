"""What follows a lesson's last question."""

from satchel.common.cards import Card
from satchel.tutor.lessons import Course, Lesson
from satchel.tutor.sitting.buttons import to_subjects
from satchel.tutor.tutor import Tutor


def conclude(tutor: Tutor, course: Course, lesson: Lesson) -> Card:
    lesson.state = "done"
    tutor.courses.save_lesson(lesson)
    right = sum(result.outcome in ("hit", "helped") for result in tutor.results.of_lesson(lesson.id))
    text = tutor.runtime.texts(__file__)("lesson_over", title=lesson.outline.title, right=right, count=len(lesson.items))
    return Card(text=text, buttons=[[to_subjects(tutor)]])
