"""The tools behind the choice of courses."""

import contextlib
from datetime import timedelta

from pydantic import BaseModel

from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, lines, paragraphs
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.profile import Enrolment
from satchel.toolservers.school.electives.cards import first_question, question
from satchel.toolservers.school.electives.choices import Choice, Choices
from satchel.toolservers.school.settings import SchoolSettings
from satchel.toolservers.school.timetable.days import Schedule
from satchel.toolservers.school.timetable.own import Values

READ_AHEAD = timedelta(days=20)


class Asked(BaseModel):
    questions_left: int


class Electives:
    def __init__(self, runtime: Runtime, schedule: Schedule) -> None:
        self._runtime, self._schedule, self._say = runtime, schedule, runtime.texts(__file__)
        self._choices = Choices(runtime)

    async def enrolment(self) -> Answer[Enrolment]:
        """His school and courses, as far as they are stored."""
        untis, choices = self._runtime.settings.of(SchoolSettings).untis, self._choices
        school = untis.name or untis.school or ""
        return Answer(Enrolment(school=school, courses=choices.taken(), has_choice=bool(choices.all())))

    async def ask_courses(self, again: bool = False) -> Answer[Asked]:
        """Ask which of the courses at the same hour he takes. With `again`, also where he has been asked before."""
        await self._read_ahead()
        choices = self._choices.all() if again else self._choices.unasked()
        nothing = Card(text=self._say("no_choice")) if again else None
        return Answer(Asked(questions_left=len(choices)), first_question(self._runtime, choices) or nothing)

    async def choose_course(
        self, caller: Caller, choices: list[Choice], takes: list[str] | None, his: list[str]
    ) -> Answer[Asked]:
        """Hide the others of the first choice, unless he has tapped one at another hour. No `takes` skips it."""
        (choice, *rest), his, receipt = choices, [*his, *(takes or [])], Markdown()
        if takes:
            values: Values = {fold(name): None if name in his else name for name in choice}
            self._schedule.own.change(caller, "skipped", values)
            hidden = [label for name, label in choice.items() if name not in his]
            receipt = lines(
                self._say("takes", names=join(", ", [choice[name] for name in takes])),
                hidden and self._say("hidden", names=join(", ", hidden)),
            )
        card = question(self._runtime, rest, his) if rest else Card(text=self._say("later"))
        card.text = paragraphs(receipt, Markdown(card.text))
        return Answer(Asked(questions_left=len(rest)), card)

    async def buttons_to_choose(self) -> list[list[Button]]:
        """For the receipt of a new timetable. None if it leaves him no choice."""
        await self._read_ahead()
        choose = Button(label=self._say.plain("choose"), tool="school_ask_courses", arguments={"again": True})
        return [[choose]] if self._choices.open() else []

    async def _read_ahead(self) -> None:
        today = self._runtime.clock.today()
        with contextlib.suppress(Failure):  # what was seen earlier may do
            await self._schedule.days(today, today + READ_AHEAD)
