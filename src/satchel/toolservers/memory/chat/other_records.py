"""His other records in which forgotten words still stand. Likeness only makes the offer; his press deletes, by id."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel

from satchel.common.language.stems import terms
from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.text.markdown import bold, join, lines, paragraphs, shorten
from satchel.common.text.wording import GONE, Wording, is_telling, mostly_alike
from satchel.common.tools.calls import Caller, Failure, Tools, fetch
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.timers.reminders import Reminders
from satchel.toolservers.calendar.types import Appointments, Event
from satchel.toolservers.memory.chat.erasing import blank_copies, in_thread, remove
from satchel.toolservers.memory.forgotten import Forgotten
from satchel.toolservers.memory.types import Found
from satchel.toolservers.study.homework.store import Store
from satchel.toolservers.tutor.erasing import erase_course, texts_by_course

MAX_OFFERED = 8
MAX_QUOTE_CHARS = 80
ASK_SECONDS = 5  # for the calendar and the memory store, which may be servers


class Record(BaseModel):
    """As a button holds it, without words."""

    kind: Literal["reminder", "homework", "appointment", "lesson", "memory"]
    id: str
    stamp: float = 0


@dataclass(frozen=True)
class Leftover:
    record: Record
    title: str
    when: date | None = None
    more: Sequence[str] = ()  # its other texts, which count only if they hold the very words

    def holds(self, wording: Wording) -> bool:
        if mostly_alike(self.title, wording.text):
            return True
        hint = wording.like.strip("%")
        return any(hint in text.lower() and wording.is_in(text) for text in (self.title, *self.more))


class Leftovers:
    def __init__(self, runtime: Runtime, tools: Tools) -> None:
        self._runtime, self._db, self._tools = runtime, runtime.db, tools
        self._say = runtime.texts(__file__)

    async def offer(self, texts: Sequence[str]) -> Card | None:
        """The end of a receipt. It leaves out the forgotten words, or the chat would hold them again."""
        if not (wordings := [Wording(text) for text in texts if is_telling(text)]):
            return None
        found, unchecked = await in_thread(self._runtime, _stored_with, wordings), []
        for name, look in (("calendar", self._appointments), ("memories", self._memories)):
            try:
                async with asyncio.timeout(ASK_SECONDS):
                    found += [each for each in await look(texts) if any(map(each.holds, wordings))]
            except (Failure, TimeoutError):
                unchecked.append(self._say(f"{name}_unchecked"))
        shown = dict(enumerate(found[:MAX_OFFERED], 1))
        entries = [self._entry(number if found[1:] else 0, each, texts) for number, each in shown.items()]
        rest = found[MAX_OFFERED:] and self._say("and_more", count=len(found) - MAX_OFFERED)
        listed = found and lines(self._say("still_stands"), *entries, rest)
        entered = any(each.record.kind in ("reminder", "homework", "appointment") for each in found)
        text = paragraphs(listed, entered and self._say("request_goes_too"), *unchecked)
        rows = in_rows([self._button(f"🗑 {number}", [each]) for number, each in shown.items() if found[1:]], 4)
        if shown:
            label = self._say.plain("delete_all" if found[1:] else "delete_too", count=len(shown))
            rows.append([self._button(label, list(shown.values()))])
        return Card(text=text, buttons=rows) if text else None

    async def delete(self, records: Sequence[Record]) -> None:
        """With their cards, and the messages that had them entered. One that is gone already is passed over."""
        found = await in_thread(self._runtime, _stored_as, records)
        if any(record.kind == "appointment" for record in records):
            found += [each for each in await self._appointments([]) if each.record in records]
        titles = [each.title for each in found if each.record.kind != "lesson"]  # a lesson's may be only its subject
        traces = await in_thread(self._runtime, blank_copies, titles)
        for record in records:
            await self._delete(record, is_there=any(each.record == record for each in found))
        await remove(self._runtime, traces)

    async def _delete(self, record: Record, *, is_there: bool) -> None:
        if record.kind == "memory":
            await press(self._tools, "memory_erase", id=record.id)
            return
        if record.kind == "appointment":  # also if it is gone, for what is kept to undo that
            await press(self._tools, "calendar_erase", id=record.id)
        with self._db.transaction():
            Forgotten(self._db).add(record.kind, record.id, record.stamp)
            match record.kind if is_there else None:
                case "reminder":
                    self._db.run("DELETE FROM reminders WHERE id = ?", record.id)
                case "homework":
                    Store(self._db).remove(record.id)
                case "lesson":
                    erase_course(self._runtime, int(record.id))

    async def _appointments(self, _: Sequence[str]) -> list[Leftover]:
        if not await self._tools.offers("calendar_appointments"):
            return []
        found = await fetch(self._tools, "calendar_appointments", Appointments)
        return [
            Leftover(Record(kind="appointment", id=id), event.title, _start(event), [event.location])
            for id, event in found.by_id.items()
        ]

    async def _memories(self, texts: Sequence[str]) -> list[Leftover]:
        """One of the two has all the words of the other: "I play piano" and "I play chess" are not the same fact."""
        if not await self._tools.offers("memory_recall"):
            return []
        found = {}
        for text in filter(terms, texts):
            for memory in (await fetch(self._tools, "memory_recall", Found, query=text)).memories:
                if set(terms(memory.text)) <= set(terms(text)) or set(terms(text)) <= set(terms(memory.text)):
                    found[memory.id] = Leftover(Record(kind="memory", id=memory.id), memory.text, memory.day)
        return list(found.values())

    def _entry(self, number: int, leftover: Leftover, texts: Sequence[str]) -> str:
        forgotten = {word for text in texts for word in terms(text)}
        rest = re.sub(r"[^\W_]+", lambda word: GONE if forgotten & set(terms(word[0])) else word[0], leftover.title)
        rest = shorten(re.sub(rf"{GONE}(\W*{GONE})+", GONE, rest), MAX_QUOTE_CHARS)
        if any(Wording(text).is_in(rest) for text in texts):  # as when it is cut short after its first small words
            rest = ""
        clock, when = self._runtime.clock, leftover.when
        day = clock.when(when) if isinstance(when, datetime) else when and clock.day(when)
        entry = join(" · ", [self._say(f"a_{leftover.record.kind}"), day, bool(terms(rest)) and rest])
        return join(" ", [number and bold(number), entry])

    def _button(self, label: str, found: Sequence[Leftover]) -> Button:
        records = [each.record.model_dump() for each in found]
        return Button(label=label, tool="chat_erase_records", arguments={"records": records})


async def press(tools: Tools, name: str, **arguments: object) -> None:
    """Passes his press on to a tool that needs one."""
    outcome = await tools.call(name, arguments, Caller(via="button"))
    if outcome.status != "ok":
        raise Failure(outcome.card.text if outcome.card else outcome.text, retry=True)


def _start(event: Event) -> date:
    return event.start.date() if event.all_day else event.start


def _stored_with(db: Database, wordings: Sequence[Wording]) -> list[Leftover]:
    return [each for each in _stored(db) if any(map(each.holds, wordings))]


def _stored_as(db: Database, records: Sequence[Record]) -> list[Leftover]:
    return [each for each in _stored(db) if each.record in records]


def _stored(db: Database) -> Iterator[Leftover]:
    """Also what is over or ticked off, since its words are still there. The newest of each kind comes first."""
    reminders = Reminders(db)
    for (number,) in db.rows("SELECT id FROM reminders ORDER BY id DESC"):
        if reminder := reminders.get(number):
            record = Record(kind="reminder", id=str(number), stamp=reminder.first.timestamp())
            yield Leftover(record, reminder.text, reminder.first)
    for item in Store(db).ever_own():
        yield Leftover(Record(kind="homework", id=item.id, stamp=len(item.text)), item.text, item.due)
    for course, texts in texts_by_course(db):
        record = Record(kind="lesson", id=str(course.id), stamp=len(course.subject + course.topic + course.source))
        yield Leftover(record, course.topic or course.subject, more=texts)
