"""The button that starts a build."""

from functools import partial

from pydantic import BaseModel

from satchel.common.tools.calls import Answer, Caller, Tools
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import Exam
from satchel.common.tools.server import ToolServer
from satchel.toolservers.tutor.building import doctor
from satchel.toolservers.tutor.building.cards import Cards
from satchel.toolservers.tutor.building.orders import order
from satchel.toolservers.tutor.exams.on_file import coming_exams
from satchel.toolservers.tutor.exams.starting import ExamStart
from satchel.toolservers.tutor.lessons import Course
from satchel.toolservers.tutor.sitting.buttons import to_subjects
from satchel.toolservers.tutor.tutor import Tutor


class Ordered(BaseModel):
    pass


def offer(server: ToolServer, tutor: Tutor, tools: Tools) -> None:
    runtime, say = tutor.runtime, tutor.runtime.texts(__file__)

    async def build(caller: Caller, course: int = 0, exam: Exam | None = None) -> Answer[Ordered]:
        """Take up a course whose build failed. `exam` is in the offers that earlier releases left in his chat."""
        start = partial(take_up, tutor.courses.get(course))
        if exam:
            start = partial(ExamStart(tutor, await coming_exams(tutor, tools)).of_button, exam, "")
        return Answer(Ordered(), runtime.db.once(caller.key, Card, start))

    def take_up(course: Course | None) -> Card:
        """The button may be old."""
        if not course or course.state == "done" or (course.exam and course.exam < runtime.clock.today()):
            return Card(text=say("over"), buttons=[[to_subjects(tutor)]])
        following = tutor.courses.next_lesson(course.id)
        return Cards(tutor).ready(following) if following and following.state == "ready" else order(tutor, course)

    server.offer(build, writes=True, only_by=["button"])
    server.add_check(partial(doctor.check, tutor))
