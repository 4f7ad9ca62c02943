"""What he reads while a course is built."""

from satchel.common.cards import Card
from satchel.tutor.lessons import Course
from satchel.tutor.tutor import Tutor


class Cards:
    def __init__(self, tutor: Tutor) -> None:
        self._say = tutor.runtime.texts(__file__)

    def progress(self, course: Course) -> Card:
        return Card(text=self._say("planning"), slot=f"course:{course.id}")
