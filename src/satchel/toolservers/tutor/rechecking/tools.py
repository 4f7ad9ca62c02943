"""The tool behind the button, and what a finding does to his results and to the item."""

import logging
from dataclasses import replace
from functools import partial
from typing import Annotated

from pydantic import Field

from satchel.common.models.messages import ModelError
from satchel.common.text.formulas import prose
from satchel.common.text.markdown import Markdown, lines, shorten
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.lessons import Item, Lesson
from satchel.toolservers.tutor.rechecking.finding import Finding, Recheck
from satchel.toolservers.tutor.results import Outcome, Result
from satchel.toolservers.tutor.sitting import flow
from satchel.toolservers.tutor.sitting.tools import Shown, shown
from satchel.toolservers.tutor.tutor import Tutor

log = logging.getLogger(__name__)

MAX_WHY_CHARS = 600


class Rechecking:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._db, self._say = tutor, tutor.runtime.db, tutor.runtime.texts(__file__)

    async def recheck(
        self, caller: Caller, lesson: int, place: int, tries: Annotated[list[str], Field(min_length=1)], unaided: bool
    ) -> Answer[Shown]:
        """Check a wrong mark again, and correct it if he was right."""
        if card := self._db.written(caller.key, Card):
            return shown(self._tutor, card)
        if not (stored := self._tutor.courses.lesson(lesson)):
            return shown(self._tutor, Card(text=self._say("gone")))
        item, result = stored.items[place], self._result(lesson, place)
        if result and (result.outcome == "hit" or not result.given):
            return shown(self._tutor, Card(text=self._say("already")))
        try:
            finding = await Recheck(self._tutor.runtime, item, is_open=not result).of(tries)
        except (ModelError, TimeoutError) as error:
            log.warning("Could not check a mark again: %r", error)
            is_budget = isinstance(error, ModelError) and error.fault == "budget"
            raise Failure(self._say("budget" if is_budget else "away")) from None
        outcome: Outcome = "hit" if unaided and finding.given == tries[0] else "helped"
        settle = partial(self._settle, lesson, place, finding, outcome)
        return shown(self._tutor, self._db.once(caller.key, Card, settle))

    def _settle(self, lesson_id: int, place: int, finding: Finding, outcome: Outcome) -> Card:
        """From what is stored now, since he may have gone on while the model worked."""
        tutor = self._tutor
        if not (lesson := tutor.courses.lesson(lesson_id)):
            return Card(text=self._say("gone"))
        said = lines(self._say(finding.verdict, given=finding.given), prose(shorten(finding.why, MAX_WHY_CHARS)))
        if finding.mended:
            lesson = self._mend(lesson, lesson.items[place], finding.mended)
            if not (result := self._result(lesson_id, place)):
                flow.make_current(tutor, lesson, place)
                return flow.finish(tutor, outcome, "", said)
            tutor.results.add(replace(result, outcome=outcome, given=""))
        return self._above_open_question(said, lesson)

    def _above_open_question(self, said: Markdown, lesson: Lesson) -> Card:
        current = self._tutor.current_question.get()
        if not current or current.lesson != lesson.id:
            return Card(text=said)
        return flow.after(said, flow.question(self._tutor, lesson, current.item))

    def _mend(self, lesson: Lesson, faulty: Item, mended: Item) -> Lesson:
        """Wherever it stands in the subject, also as another item's twin, since a question may be asked again."""
        courses = self._tutor.courses
        changes = {name: getattr(mended, name) for name in ("answer", "also_right", "hints", "slips", "explanation")}

        def anew(item: Item) -> Item:
            is_it = (item.wording, set(item.options)) == (faulty.wording, set(faulty.options))
            follow_ups = {name: anew(each) for name in ("smaller", "twin") if (each := getattr(item, name))}
            return item.model_copy(update=follow_ups | (changes if is_it else {}))

        own = courses.get(lesson.course)
        for course in courses.of_subject(own.subject) if own else ():
            for each in courses.lessons(course.id):
                if (items := [anew(item) for item in each.items]) != each.items:
                    courses.save_lesson(each.model_copy(update={"items": items}))
        return courses.lesson(lesson.id) or lesson

    def _result(self, lesson: int, place: int) -> Result | None:
        return next((each for each in self._tutor.results.of_lesson(lesson) if each.item == place), None)
