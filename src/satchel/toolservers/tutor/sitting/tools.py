"""The tools of a lesson. Their data says where he is and never what is right, and each step is made once."""

from functools import partial
from typing import Literal

from pydantic import BaseModel

from satchel.common.tools.calls import Answer, Caller
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.lessons import Lesson
from satchel.toolservers.tutor.sitting import flow, hearing
from satchel.toolservers.tutor.sitting.answering import Answering
from satchel.toolservers.tutor.sitting.buttons import to_lesson, to_subjects
from satchel.toolservers.tutor.sitting.judging import choose, judge
from satchel.toolservers.tutor.sitting.pictures import FigurePictures
from satchel.toolservers.tutor.tutor import Tutor


class Shown(BaseModel):
    question_is_open: bool


def shown(tutor: Tutor, card: Card | None) -> Answer[Shown]:
    return Answer(Shown(question_is_open=bool(tutor.current_question.get())), card)


class Sitting:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._db, self._say = tutor, tutor.runtime.db, tutor.runtime.texts(__file__)
        self._figure_pictures = FigurePictures(tutor.runtime.home)

    async def sit(self, lesson: int) -> Answer[Shown]:
        """Open a lesson where he left it."""
        if wanted := flow.to_sit(self._tutor, lesson):
            await self._figure_pictures.prepare(wanted, flow.next_place(self._tutor, wanted) or 0)
        return shown(self._tutor, flow.open_lesson(self._tutor, lesson))

    async def step(
        self, caller: Caller, lesson: int, place: int, action: int | Literal["hint", "skip", "stop"]
    ) -> Answer[Shown]:
        """Press a button under a question."""
        if action not in ("hint", "stop"):
            await self._draw_next(self._tutor.courses.lesson(lesson), place)
        return shown(self._tutor, self._db.once(caller.key, Card, partial(self._step, lesson, place, action)))

    async def hear(self, caller: Caller, text: str) -> Answer[Shown]:
        """Take a typed message, if it is meant for the open question."""
        card = self._db.written(caller.key, Card)
        if not card and (before := self._open()):
            runtime = self._tutor.runtime
            attempt = await judge(before.item, text, self._tutor.language_of(before.item), runtime.algebra)
            if hearing.meaning(before, text, attempt, caller):
                await self._draw_next(before.lesson, before.current.item)
                asked = self._open()  # again, since a button may have been quicker
                if asked and asked.item == before.item and (act := hearing.meaning(asked, text, attempt, caller)):
                    card = self._db.once(caller.key, Card, act)
        return shown(self._tutor, card)

    def _step(self, lesson_id: int, place: int, action: int | str) -> Card:
        tutor = self._tutor
        lesson = tutor.courses.lesson(lesson_id)
        course = tutor.courses.get(lesson.course) if lesson else None
        if not (lesson and course) or lesson.state != "ready" or flow.next_place(tutor, lesson) != place:
            if action == "stop" and (asked := self._open()) and asked.lesson.id == lesson_id:
                return asked.stop()
            buttons = [to_lesson(self._say.plain("go_on"), lesson_id), to_subjects(tutor)]
            return Card(text=self._say("stale"), buttons=[buttons])
        asked = Answering(tutor, flow.make_current(tutor, lesson, place), lesson, course)
        if isinstance(action, int):
            return asked.attempt(choose(asked.item, asked.item.options[action]))
        return {"hint": asked.hint, "skip": asked.skip, "stop": asked.stop}[action]()

    def _open(self) -> Answering | None:
        found = self._tutor.open_question()
        return Answering(self._tutor, *found) if found else None

    async def _draw_next(self, lesson: Lesson | None, place: int) -> None:
        if lesson:
            await self._figure_pictures.prepare(lesson, place + 1)
