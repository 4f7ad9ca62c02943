"""Moodle's assignments as homework, and the hourly look that notices a dead token."""

import asyncio
import re
from datetime import time, timedelta

from pydantic import BaseModel

from satchel.common.language.subjects import full_name
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, shorten
from satchel.common.tools.calls import Failure, Tools
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import Assignment, Assignments
from satchel.toolservers.school.moodle.client import Client, Refused
from satchel.toolservers.school.moodle.replies import Course, Task

PROBLEM = "school:moodle"
LAST_READ = "moodle.assignments"  # a key in the database's state
SECONDS = 5  # the homework list waits six for the whole school
NIGHT_ENDS = time(5)  # what is due before then has to be done the day before


class LastRead(BaseModel):
    site: str
    at: float
    assignments: list[Assignment]


class Deadlines:
    def __init__(self, runtime: Runtime, client: Client) -> None:
        self._db, self._clock, self._problems = runtime.db, runtime.clock, runtime.problems
        self._client, self._say = client, runtime.texts(__file__)

    async def coming(self) -> Assignments:
        """If Moodle fails, those that were read last, and the cause."""
        try:
            return Assignments(assignments=await asyncio.wait_for(self.read(), SECONDS))
        except TimeoutError:
            cause = self._say("no_answer")
        except Failure as failure:
            cause = Markdown(failure.text)
        last = LastRead(**stored) if (stored := self._db.get(LAST_READ)) else None
        if not last or last.site != self._client.url or not (kept := self._not_past(last.assignments)):
            return Assignments(assignments=[], missing=cause)
        as_of = self._say("as_of", time=self._clock.when(self._clock.at(last.at)))
        return Assignments(assignments=kept, missing=join(" ", [cause, as_of]))

    async def read(self) -> list[Assignment]:
        courses = await self._client.assignments()
        dated = {task.id: self._homework(each, task) for each in courses for task in each.assignments if task.duedate}
        last = LastRead(
            site=self._client.url, at=self._clock.timestamp(), assignments=self._not_past([*dated.values()])
        )
        self._db.put(LAST_READ, last.model_dump(mode="json"))
        self._problems.clear(PROBLEM)
        return last.assignments

    def _not_past(self, assignments: list[Assignment]) -> list[Assignment]:
        return [work for work in assignments if work.due >= self._clock.today()]

    def _homework(self, course: Course, task: Task) -> Assignment:
        deadline = self._clock.at(task.duedate)
        at_night = deadline.time() < NIGHT_ENDS
        wording = "by_midnight" if deadline.time() == time(0) else "by_night" if at_night else "by_time"
        title = self._say.plain(wording, name=task.name, time=f"{deadline:%H:%M}")
        return Assignment(
            id=f"{self._client.url} {task.id}",
            subject=_subject(course.fullname),
            text=shorten(": ".join(filter(None, [title, " ".join(task.intro.split())])), 1000),
            due=deadline.date() - timedelta(days=at_night),
        )


def _subject(course: str) -> str:
    """Of "9b Mathematik (2026/27)" it is "Mathematik". A course that names no subject, or several, keeps its name."""
    named = {subject: word for word in re.findall(r"[^\W\d_]+", course) if (subject := full_name(word, "de"))}
    return named.popitem()[1] if len(named) == 1 else shorten(course, 40)


async def watch(runtime: Runtime, tools: Tools) -> None:
    """An outage gets no alert, since the homework list and the briefing name it."""
    if not (client := Client.as_set_up(runtime)):
        runtime.problems.drop(PROBLEM)
        return
    say = runtime.texts(__file__)
    try:
        await Deadlines(runtime, client).read()
    except Failure as failure:
        if isinstance(failure, Refused) and not runtime.crises.ongoing:
            runtime.problems.report(PROBLEM, Card(text=say("alert", cause=Markdown(failure.text))), over=say("back"))
