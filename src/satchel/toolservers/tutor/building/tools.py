"""The buttons that start a build, and the briefing's note on exams."""

from functools import partial

from pydantic import BaseModel

from satchel.common.tools.calls import Answer, Caller
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import Exam
from satchel.common.tools.server import ToolServer
from satchel.toolservers.tutor.building import doctor
from satchel.toolservers.tutor.building.cards import Cards
from satchel.toolservers.tutor.building.exams import ExamNote, ExamPlans
from satchel.toolservers.tutor.building.orders import order
from satchel.toolservers.tutor.lessons import Course
from satchel.toolservers.tutor.sitting.buttons import to_subjects
from satchel.toolservers.tutor.tutor import Tutor


class Ordered(BaseModel):
    pass


def offer(server: ToolServer, tutor: Tutor) -> None:
    runtime, say = tutor.runtime, tutor.runtime.texts(__file__)

    async def build(caller: Caller, course: int = 0, exam: Exam | None = None) -> Answer[Ordered]:
        """Build the lessons for an exam, or take up a course whose build failed."""

        def start() -> Card:
            return take_up(ExamPlans(tutor).course(exam) if exam else tutor.courses.get(course))

        return Answer(Ordered(), runtime.db.once(caller.key, Card, start))

    def take_up(course: Course | None) -> Card:
        """The button may be old."""
        if not course or course.state == "done" or (course.exam and course.exam < runtime.clock.today()):
            return Card(text=say("over"), buttons=[[to_subjects(tutor)]])
        following = tutor.courses.next_lesson(course.id)
        return Cards(tutor).ready(following) if following and following.state == "ready" else order(tutor, course)

    async def exam_note(exams: list[Exam], offering: bool) -> Answer[ExamNote]:
        """The offer of lessons for a coming exam, and today's lesson."""
        return Answer(ExamPlans(tutor).note(exams, offering))

    server.offer(build, writes=True, only_by=["button"])
    server.offer(exam_note, only_by=["code"])
    server.add_check(partial(doctor.check, tutor))
