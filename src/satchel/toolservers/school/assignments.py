"""The homework that his teachers have entered, in WebUntis and in Moodle."""

import asyncio

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join
from satchel.common.tools.calls import Answer, Failure
from satchel.common.tools.school_types import Assignments
from satchel.toolservers.school.moodle.client import Client
from satchel.toolservers.school.moodle.homework import SECONDS, Deadlines
from satchel.toolservers.school.timetable.days import Schedule


class SetHomework:
    def __init__(self, runtime: Runtime, schedule: Schedule) -> None:
        self._clock, self._say, self._schedule = runtime.clock, runtime.texts(__file__), schedule
        self._moodle = Deadlines(runtime, client) if (client := Client.as_set_up(runtime)) else None

    async def assignments(self) -> Answer[Assignments]:
        """Open homework that his teachers have entered, soonest first."""
        if self._moodle:
            untis, moodle = await asyncio.gather(self._untis_or_why_not(), self._moodle.coming())
        else:
            untis, moodle = await self._untis(), Assignments(assignments=[])
        listed = sorted([*untis.assignments, *moodle.assignments], key=lambda work: (work.due, work.id))
        causes = {name: part.missing for name, part in {"untis": untis, "moodle": moodle}.items() if part.missing}
        missing = join(" ", map(Markdown, causes.values()))
        return Answer(Assignments(assignments=listed, missing=missing, unread=list(causes)))

    async def _untis(self) -> Assignments:
        untis = self._schedule.untis
        listed = await untis.assignments(self._clock.today()) if untis else []
        courses = self._schedule.courses()
        named = [work.model_copy(update={"subject": courses.name(work.subject)}) for work in listed]
        return Assignments(assignments=[work for work in named if courses.takes(work.subject)])

    async def _untis_or_why_not(self) -> Assignments:
        try:
            return await asyncio.wait_for(self._untis(), SECONDS)
        except TimeoutError:
            return Assignments(assignments=[], missing=self._say("untis_slow"))
        except Failure as failure:
            return Assignments(assignments=[], missing=failure.text)
