"""The buttons of an exam's preparation, and the briefing's note on it."""

from typing import Literal

from satchel.common.tools.calls import Answer, Caller, Tools
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import Exam
from satchel.common.tools.server import ToolServer
from satchel.toolservers.tutor.exams.cards import ExamCards, ExamNote
from satchel.toolservers.tutor.exams.mock import mock_exam
from satchel.toolservers.tutor.exams.on_file import coming_exams, follow
from satchel.toolservers.tutor.exams.preparation import Preparation, is_subject
from satchel.toolservers.tutor.exams.reviews import review
from satchel.toolservers.tutor.exams.starting import ExamStart
from satchel.toolservers.tutor.sitting.buttons import to_subjects
from satchel.toolservers.tutor.sitting.tools import Shown, Sitting, shown
from satchel.toolservers.tutor.tutor import Tutor


class ExamTools:
    def __init__(self, tutor: Tutor, tools: Tools, sitting: Sitting) -> None:
        self._tutor, self._tools, self._sitting = tutor, tools, sitting

    def offer(self, server: ToolServer) -> None:
        server.offer(self.exam, writes=True, only_by=["button"])
        server.offer(self.exam_part, writes=True, only_by=["button"])
        server.offer(self.exam_note, only_by=["code"])

    async def exam(self, caller: Caller, exam: Exam, topic: str = "") -> Answer[Shown]:
        """Begin to prepare for an exam, or show what there is to do for it."""
        start = ExamStart(self._tutor, await coming_exams(self._tutor, self._tools))
        return shown(self._tutor, self._tutor.runtime.db.once(caller.key, Card, lambda: start.of_button(exam, topic)))

    async def exam_part(self, course: int, part: Literal["review", "mock"]) -> Answer[Shown]:
        """Open today's review or the mock exam, or go on with it."""
        tutor = self._tutor
        if not (preparation := await self._still_on(course)):
            return shown(tutor, Card(text=tutor.runtime.texts(__file__)("exam_off"), buttons=[[to_subjects(tutor)]]))
        lesson = review(preparation) if part == "review" else mock_exam(preparation)
        return await self._sitting.sit(lesson.id) if lesson else shown(tutor, ExamCards(tutor).page(preparation))

    async def exam_note(self, exams: list[Exam], offering: bool) -> Answer[ExamNote]:
        """What is due today for his exams, and the offer to prepare for one."""
        return Answer(ExamCards(self._tutor).note(follow(self._tutor, exams), offering))

    async def _still_on(self, course_id: int) -> Preparation | None:
        exams, course = await coming_exams(self._tutor, self._tools), self._tutor.courses.get(course_id)
        for exam in exams:
            if course and exam.day == course.exam and is_subject(self._tutor, course.subject, exam.subject):
                return Preparation.find(self._tutor, course.subject, exam.day)
        return None
