"""The homework tools. Their docstrings and signatures are what the model reads."""

import asyncio
import hashlib
from collections.abc import Awaitable
from datetime import date, datetime, timedelta
from typing import Annotated, TypeVar

from pydantic import StringConstraints

from satchel.common.language.days import BadDate, days_named, read_range
from satchel.common.language.times import MAX_DISTANCE
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown
from satchel.common.tools.calls import Answer, BadArgument, Caller, Command, Failure, Tools
from satchel.common.tools.school_types import School
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.homework.cards import Cards
from satchel.toolservers.study.homework.entry import Due, Entry, has_several, read_due, read_line
from satchel.toolservers.study.homework.store import Homework, HomeworkList, Store
from satchel.toolservers.study.homework.subjects import next_lesson

Reply = TypeVar("Reply")
Words = Annotated[str, StringConstraints(strip_whitespace=True)]

SCHOOL_SECONDS = 6  # his own items do not wait longer for the school
LOOK_AHEAD = timedelta(days=27)  # past a two-week break, to a subject that is taught every other week
MAX_LENGTH = 500
MAX_OPEN = 200


def offer(server: ToolServer, runtime: Runtime, tools: Tools) -> None:
    planner = Planner(runtime, School(tools))
    command = Command(name="homework", about=runtime.texts(__file__).plain("about_homework"), argument="line")
    server.offer(planner.homework)
    server.offer(planner.add_homework, writes=True)
    server.offer(planner.tick_homework, writes=True)
    server.offer(planner.tick_listed, writes=True, only_by=["button"])
    server.offer(planner.remove_homework, writes=True, only_by=["button"])
    server.offer(planner.type_homework, writes=True, only_by=["command"], command=command)
    server.add_check(planner.check)


class Planner:
    def __init__(self, runtime: Runtime, school: School) -> None:
        self._clock, self._db, self._say = runtime.clock, runtime.db, runtime.texts(__file__)
        self._school, self._store, self._cards = school, Store(runtime.db), Cards(runtime)

    async def homework(self, caller: Caller, first: str = "", last: str = "") -> Answer[HomeworkList]:
        """His open homework, with what teachers have entered: all, or what is due by some days."""
        by = read_range(first, last, self._asked_on(caller), MAX_DISTANCE.days).last if first or last else None
        homework = self._open(await self._teachers(), by)
        return Answer(homework, self._cards.listing(homework, by))

    async def add_homework(self, caller: Caller, subject: Words, text: Words, due: Words = "") -> Answer[Homework]:
        """Note homework. `due`: YYYY-MM-DD, a weekday, "tomorrow" or "next week"; empty for the next lesson."""
        try:
            when = read_due(due, self._asked_on(caller), in_a_sentence=False) if due else Due()
        except BadDate:
            when = None
        if not when:
            raise BadArgument(f"Cannot use {due!r}: give YYYY-MM-DD within a year. Today is {self._clock.now():%F}.")
        return await self._add(caller, Entry(subject, text, when))

    async def tick_homework(self, caller: Caller, id: Words, done: bool = True) -> Answer[Homework]:
        """Tick off an item by its id from the list, or reopen it."""
        return await self.tick_listed(caller, id, done, None)

    async def tick_listed(self, caller: Caller, id: Words, done: bool, by: date | None) -> Answer[Homework]:
        """The button of a list, which goes on showing what is due `by` the same day."""
        stored, pressed = self._store.get(id), caller.via == "button"
        teachers = await self._teachers() if pressed or not stored else HomeworkList(items=[])
        if not (item := next((item for item in teachers.items if item.id == id), self._store.get(id))):
            if not pressed and not teachers.missing:
                raise BadArgument(f"No homework has the id {id!r}. Take one from study_homework.")
            raise Failure(teachers.missing or self._say("gone"), retry=bool(teachers.missing))
        changed = item.model_copy(update={"done": done})
        item = self._db.once(caller.key, Homework, lambda: self._store.put(changed))
        return Answer(item, self._cards.ticked(item, self._open(teachers, by) if pressed else None, by))

    async def remove_homework(self, caller: Caller, id: Words) -> Answer[Homework]:
        """Undo an entry."""

        def remove() -> Homework:
            if not (item := self._store.remove(id)):
                raise Failure(self._say("gone"))
            return item

        item = self._db.once(caller.key, Homework, remove)
        return Answer(item, self._cards.removed(item))

    async def type_homework(self, caller: Caller, line: Words = "") -> Answer[HomeworkList]:
        """The command: alone or with a day it lists, and with a task it adds."""
        if has_several(line):
            raise Failure(self._say("several"))
        try:
            if not line or days_named(line, self._asked_on(caller)):
                return await self.homework(caller, line)
            added = await self._add(caller, read_line(line, self._asked_on(caller)))
        except BadDate as error:
            raise Failure(self._say("bad_date", date=error)) from None
        return Answer(HomeworkList(items=[added.data]), added.card)

    async def check(self) -> str:
        return self._say.plain("works", count=len(self._store.own()))

    async def _add(self, caller: Caller, entry: Entry) -> Answer[Homework]:
        if not entry.subject or not entry.text:
            raise Failure(self._say("incomplete", how_to=self._say("how_to")))
        if len(entry.subject) + len(entry.text) > MAX_LENGTH:
            raise Failure(self._say("too_long", limit=MAX_LENGTH))
        asked = self._clock.at_or_now(caller.asked_at)
        due, note = (entry.due.day, "") if entry.due.day else await self._next_lesson(entry, asked)

        def add() -> Homework:
            if len(self._store.own()) >= MAX_OPEN:
                raise Failure(self._say("full", limit=MAX_OPEN))
            subject = entry.subject[0].upper() + entry.subject[1:]
            return self._store.put(Homework(id=_short("h", caller.key), subject=subject, text=entry.text, due=due))

        item = self._db.once(caller.key, Homework, add)
        if item.due != due:  # repeated after a crash, and the school has answered differently
            note = "" if item.due else self._say("undated")
        return Answer(item, self._cards.added(item, note))

    async def _next_lesson(self, entry: Entry, asked: datetime) -> tuple[date | None, str]:
        """The day, and what the receipt says about it."""
        first = entry.due.earliest or asked.date()
        try:
            timetable = await self._in_time(self._school.days(first, first + LOOK_AHEAD))
        except Failure as failure:
            return None, self._say("undated_because", cause=Markdown(failure.text))
        if due := next_lesson(entry.subject, timetable.days, asked):
            return due, self._say("first_lesson" if entry.due.earliest else "next_lesson")
        cause = self._say("no_lesson" if timetable.set_up else "no_timetable", subject=entry.subject)
        return None, self._say("undated_because", cause=cause)

    async def _teachers(self) -> HomeworkList:
        try:
            found = await self._in_time(self._school.assignments())
        except Failure as failure:
            return HomeworkList(items=[], missing=failure.text)
        items = [
            Homework(id=_short("t", task.id), subject=task.subject, text=task.text, due=task.due, from_teacher=True)
            for task in found.assignments
        ]
        return HomeworkList(items=items)

    def _open(self, teachers: HomeworkList, by: date | None = None) -> HomeworkList:
        """What has no date may be due on any day, so it is always there."""
        items = self._store.own() + [item for item in teachers.items if not self._store.is_done(item.id)]
        due = [item for item in items if not (by and item.due and item.due > by)]
        due.sort(key=lambda item: item.due or date.max)
        return HomeworkList(items=due, later=len(items) - len(due), missing=teachers.missing)

    def _asked_on(self, caller: Caller) -> date:
        return self._clock.at_or_now(caller.asked_at).date()

    async def _in_time(self, question: Awaitable[Reply]) -> Reply:
        try:
            return await asyncio.wait_for(question, SCHOOL_SECONDS)
        except TimeoutError:
            raise Failure(self._say("school_slow"), retry=True) from None


def _short(kind: str, key: str) -> str:
    """An id that a model can copy."""
    return kind + hashlib.sha256(key.encode()).hexdigest()[:10]
