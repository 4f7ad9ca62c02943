"""The homework tools. Their docstrings and signatures are what the model reads."""

from contextlib import suppress
from datetime import date
from typing import Annotated

from pydantic import BaseModel, StringConstraints

from satchel.common.language.days import BadDate, days_named, read_range
from satchel.common.language.times import MAX_DISTANCE
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, lines
from satchel.common.tools.calls import Answer, BadArgument, Caller, Command, Failure, Tools
from satchel.common.tools.school_types import School
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.homework.cards import CHOICES, Cards
from satchel.toolservers.study.homework.entry import Due, Entry, has_several, read_due, read_line
from satchel.toolservers.study.homework.finding import Wanted
from satchel.toolservers.study.homework.from_school import FromSchool
from satchel.toolservers.study.homework.store import Change, Edited, Homework, HomeworkList, Store, short_id

Words = Annotated[str, StringConstraints(strip_whitespace=True)]

MAX_LENGTH = 500
MAX_OPEN = 200


class Changed(BaseModel):
    item: Homework | None = None
    unchanged_until_he_picks: list[Homework] = []


def offer(server: ToolServer, runtime: Runtime, tools: Tools) -> None:
    planner = Planner(runtime, School(tools))
    command = Command(name="homework", about=runtime.texts(__file__).plain("about_homework"), argument="line")
    server.offer(planner.homework)
    for write in (planner.add_homework, planner.tick_homework, planner.edit_homework):
        server.offer(write, writes=True)
    for pressed in (planner.tick_listed, planner.edit_chosen, planner.undo_homework_edit, planner.remove_homework):
        server.offer(pressed, writes=True, only_by=["button"])
    server.offer(planner.type_homework, writes=True, only_by=["command"], command=command)
    server.add_check(planner.check)


class Planner:
    def __init__(self, runtime: Runtime, school: School) -> None:
        self._clock, self._db, self._say = runtime.clock, runtime.db, runtime.texts(__file__)
        self._school, self._store, self._cards = FromSchool(runtime, school), Store(runtime.db), Cards(runtime)

    async def homework(self, caller: Caller, first: str = "", last: str = "") -> Answer[HomeworkList]:
        """His open homework, with what teachers have entered: all, or what is due by some days."""
        by = read_range(first, last, self._asked_on(caller), MAX_DISTANCE.days).last if first or last else None
        homework = self._open(await self._school.homework(), by)
        return Answer(homework, self._cards.listing(homework, by))

    async def add_homework(self, caller: Caller, text: Words, subject: Words = "", due: Words = "") -> Answer[Homework]:
        """Note homework. `due`: YYYY-MM-DD, a weekday, "tomorrow" or "next week"; empty for the next lesson."""
        return await self._add(caller, Entry(subject, text, self._read_due(caller, due) if due else Due()))

    async def tick_homework(
        self, caller: Caller, subject: Words = "", words: Words = "", due: Words = "", done: bool = True, id: Words = ""
    ) -> Answer[Changed]:
        """Tick off or reopen the item that has this subject, these words or this due day."""
        if first := self._db.written(caller.key, Homework):  # repeated after a crash, when it can no longer be found
            id = first.id
        if id:
            return await self.tick_listed(caller, id, done, None)
        items = self._open(await self._school.homework()) if done else HomeworkList(items=self._store.done())
        found, is_sure = self._find(self._wanted(caller, subject, words, due), items)
        if not is_sure:
            return Answer(_undecided(found), self._cards.which_to_tick(found, done=done))
        item = self._tick(caller, found.items[0], done)
        return Answer(Changed(item=item), self._cards.ticked(item, None, None))

    async def tick_listed(self, caller: Caller, id: Words, done: bool, by: date | None) -> Answer[Changed]:
        """The button of a list, which goes on showing what is due `by` the same day."""
        stored, pressed = self._store.get(id), caller.via == "button"
        teachers = await self._school.homework() if pressed or not stored else HomeworkList(items=[])
        if not (item := next((item for item in teachers.items if item.id == id), self._store.get(id))):
            if not pressed and not teachers.missing:
                raise BadArgument(f"No homework has the id {id!r}. Give its subject or words instead.")
            raise Failure(teachers.missing or self._say("gone"), retry=bool(teachers.missing))
        item = self._tick(caller, item, done)
        return Answer(Changed(item=item), self._cards.ticked(item, self._open(teachers, by) if pressed else None, by))

    async def edit_homework(
        self,
        caller: Caller,
        subject: Words = "",
        words: Words = "",
        due: Words = "",
        new_subject: Words = "",
        new_text: Words = "",
        new_due: Words = "",
    ) -> Answer[Changed]:
        """Change the item that has this subject, these words or this due day."""
        if not (new_subject or new_text or new_due):
            raise BadArgument("Give `new_subject`, `new_text` or `new_due`.")
        self._check_length(new_subject, new_text)
        change = Change(subject=new_subject, text=new_text, due=self._read_due(caller, new_due) if new_due else None)
        if first := self._db.written(caller.key, Edited):
            return Answer(Changed(item=first.new), self._cards.edited(first, ""))
        found, is_sure = self._find(
            self._wanted(caller, subject, words, due), self._open(await self._school.homework())
        )
        if not (own := [item for item in found.items if not item.from_teacher]):
            raise Failure(self._say("teachers_entry"))
        if not is_sure:
            found = HomeworkList(items=own, missing=found.missing)
            return Answer(_undecided(found), self._cards.which_to_edit(found, change))
        return await self.edit_chosen(caller, own[0].id, change)

    async def edit_chosen(self, caller: Caller, id: Words, change: Change) -> Answer[Changed]:
        """Change an entry of his own."""
        subject = _capitalised(change.subject) or self._stored(id).subject
        due, why = None, Markdown()
        if change.due:
            due, why = await self._school.due_day(subject, change.due, self._clock.at_or_now(caller.asked_at))
            if not due:
                raise Failure(self._say("not_moved", cause=why))

        def edit() -> Edited:
            old = self._stored(id)
            new = old.model_copy(update={"subject": subject, "text": change.text or old.text, "due": due or old.due})
            if new == old:
                raise Failure(self._say("already_so"))
            self._check_length(new.subject, new.text)
            return Edited(old=old, new=self._store.rewrite(old, new))

        edited = self._db.once(caller.key, Edited, edit)
        return Answer(Changed(item=edited.new), self._cards.edited(edited, why))

    async def undo_homework_edit(self, caller: Caller, old: Homework, new: Homework) -> Answer[Homework]:
        """Put back what an edit changed, and nothing that has been changed since."""

        def undo() -> Homework:
            now = self._stored(new.id)
            changed = {field: value for field, value in old if value != getattr(new, field)}
            if any(getattr(now, field) != getattr(new, field) for field in changed):
                raise Failure(self._say("changed_since"))
            return self._store.rewrite(now, now.model_copy(update=changed))

        item = self._db.once(caller.key, Homework, undo)
        return Answer(item, self._cards.restored(item))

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
        today = self._asked_on(caller)
        try:
            if not line or days_named(line, today):
                return await self.homework(caller, line)
            if not (entry := read_line(line, today)).subject:
                entry = read_line(line, today, await self._school.subjects(today))
        except BadDate as error:
            raise Failure(self._say("bad_date", date=error)) from None
        if not line.split()[1:]:  # such as "list"
            raise Failure(self._say("incomplete", how_to=self._say("how_to")))
        added = await self._add(caller, entry)
        return Answer(HomeworkList(items=[added.data]), added.card)

    async def check(self) -> str:
        return self._say.plain("works", count=len(self._store.own()))

    async def _add(self, caller: Caller, entry: Entry) -> Answer[Homework]:
        if not entry.text:
            raise Failure(self._say("incomplete", how_to=self._say("how_to")))
        self._check_length(entry.subject, entry.text)
        due, why = await self._school.due_day(entry.subject, entry.due, self._clock.at_or_now(caller.asked_at))
        new = Homework(id=short_id("h", caller.key), subject=_capitalised(entry.subject), text=entry.text, due=due)

        def add() -> Homework:
            if len(self._store.own()) >= MAX_OPEN:
                raise Failure(self._say("full", limit=MAX_OPEN))
            return self._store.put(new)

        item = self._db.once(caller.key, Homework, add)
        note = why if due else self._say("undated_because", cause=why)
        if item.due != due:  # repeated after a crash, and the school has answered differently
            note = Markdown() if item.due else self._say("undated")
        return Answer(item, self._cards.added(item, note))

    def _tick(self, caller: Caller, item: Homework, done: bool) -> Homework:
        return self._db.once(caller.key, Homework, lambda: self._store.put(item.model_copy(update={"done": done})))

    def _find(self, wanted: Wanted, among: HomeworkList) -> tuple[HomeworkList, bool]:
        """And whether it is this one for sure, which it is not while the teachers' entries are unknown."""
        items, fit = wanted.among(among.items)
        if not items:
            missing = self._say("missing", cause=Markdown(among.missing)) if among.missing else ""
            raise Failure(lines(self._say("not_found"), missing))
        return HomeworkList(items=items, missing=among.missing), fit and len(items) == 1 and not among.missing

    def _open(self, teachers: HomeworkList, by: date | None = None) -> HomeworkList:
        """What has no date may be due on any day, so it is always there."""
        items = self._store.own() + [item for item in teachers.items if not self._store.is_done(item.id)]
        due = [item for item in items if not (by and item.due and item.due > by)]
        due.sort(key=lambda item: item.due or date.max)
        return HomeworkList(items=due, later=len(items) - len(due), missing=teachers.missing)

    def _stored(self, id: str) -> Homework:
        if not (item := self._store.get(id)):
            raise Failure(self._say("gone"))
        return item

    def _check_length(self, subject: str, text: str) -> None:
        if len(subject) + len(text) > MAX_LENGTH:
            raise Failure(self._say("too_long", limit=MAX_LENGTH))

    def _wanted(self, caller: Caller, subject: str, words: str, due: str) -> Wanted:
        return Wanted(subject, words, read_range(due, "", self._asked_on(caller), MAX_DISTANCE.days) if due else None)

    def _read_due(self, caller: Caller, due: str) -> Due:
        with suppress(BadDate):
            if when := read_due(due, self._asked_on(caller), in_a_sentence=False):
                return when
        raise BadArgument(f"Cannot use {due!r}: give YYYY-MM-DD within a year. Today is {self._clock.now():%F}.")

    def _asked_on(self, caller: Caller) -> date:
        return self._clock.at_or_now(caller.asked_at).date()


def _undecided(found: HomeworkList) -> Changed:
    return Changed(unchanged_until_he_picks=found.items[:CHOICES])


def _capitalised(subject: str) -> str:
    return subject[:1].upper() + subject[1:]
