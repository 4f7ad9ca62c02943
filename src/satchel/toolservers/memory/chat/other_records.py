"""His other records in which forgotten words still stand. Likeness only makes the offer; his press deletes, by id."""

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime

from pydantic import BaseModel

from satchel.bot.chat.erasing import blank_copies
from satchel.common.language.stems import terms
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.storage.records import BehindTools, Entry, InDatabase, all_records
from satchel.common.text.markdown import bold, join, lines, paragraphs, shorten
from satchel.common.text.wording import GONE, Wording, is_telling, mostly_alike
from satchel.common.tools.calls import BadArgument, Caller, Failure, Tools
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.toolservers.memory.chat.erasing import in_thread, remove
from satchel.toolservers.memory.forgotten import Forgotten

MAX_OFFERED = 8
MAX_QUOTE_CHARS = 80
ASK_SECONDS = 5  # for entries that may lie on another machine


class Record(BaseModel):
    """As a button holds it, without words."""

    kind: str
    id: str
    stamp: float = 0


@dataclass(frozen=True)
class Leftover:
    kind: InDatabase | BehindTools
    entry: Entry

    @property
    def record(self) -> Record:
        return Record(kind=self.kind.name, id=self.entry.id, stamp=self.entry.stamp)

    def holds(self, wordings: Sequence[Wording]) -> bool:
        texts = (self.entry.title, *self.entry.more)
        return any(
            mostly_alike(self.entry.title, wording.text)
            or any(hint in text.lower() and wording.is_in(text) for text in texts)
            for wording in wordings
            for hint in [wording.like.strip("%")]
        )


class Leftovers:
    """Offers and deletes the entries of every kind that a feature's `records.py` names."""

    def __init__(self, runtime: Runtime, tools: Tools) -> None:
        self._runtime, self._db, self._tools = runtime, runtime.db, tools
        self._say = runtime.texts(__file__)

    async def offer(self, texts: Sequence[str]) -> Card | None:
        """The end of a receipt. It leaves out the forgotten words, or the chat would hold them again."""
        if not (wordings := [Wording(text) for text in texts if is_telling(text)]):
            return None
        kinds, unchecked = [*(await all_kinds()).values()], []
        found = await in_thread(self._runtime, _stored, kinds, lambda each: each.holds(wordings))
        for kind in (kind for kind in kinds if isinstance(kind, BehindTools)):
            try:
                async with asyncio.timeout(ASK_SECONDS):
                    found += [each for each in await self._ask(kind, texts) if each.holds(wordings)]
            except (Failure, TimeoutError):
                unchecked.append(self._runtime.texts(kind.texts)(kind.unchecked))
        shown = dict(enumerate(found[:MAX_OFFERED], 1))
        entries = [self._entry(number if found[1:] else 0, each, texts) for number, each in shown.items()]
        rest = found[MAX_OFFERED:] and self._say("and_more", count=len(found) - MAX_OFFERED)
        listed = found and lines(self._say("still_stands"), *entries, rest)
        entered = any(each.kind.erases_request for each in found)
        text = paragraphs(listed, entered and self._say("request_goes_too"), *unchecked)
        rows = in_rows([self._button(f"🗑 {number}", [each]) for number, each in shown.items() if found[1:]], 4)
        if shown:
            label = self._say.plain("delete_all" if found[1:] else "delete_too", count=len(shown))
            rows.append([self._button(label, list(shown.values()))])
        return Card(text=text, buttons=rows) if text else None

    async def delete(self, records: Sequence[Record]) -> None:
        """With their cards, and the messages that had them entered. One that is gone already is passed over."""
        kinds = await all_kinds()
        if unknown := {record.kind for record in records} - kinds.keys():
            raise BadArgument(f"There are no records of the kind {unknown.pop()!r}.")
        meant = [kind for kind in kinds.values() if any(record.kind == kind.name for record in records)]
        found = await in_thread(self._runtime, _stored, meant, lambda each: each.record in records)
        for kind in meant:
            if isinstance(kind, BehindTools) and kind.erases_request:
                found += [each for each in await self._ask(kind, []) if each.record in records]
        titles = [each.entry.title for each in found if each.kind.erases_request and not each.entry.lines]
        traces = await in_thread(self._runtime, blank_copies, titles)
        traces.lines |= {key for each in found for key in each.entry.lines}
        for record in records:
            await self._delete(kinds[record.kind], record, is_there=any(each.record == record for each in found))
        await remove(self._runtime, traces)

    async def _delete(self, kind: InDatabase | BehindTools, record: Record, *, is_there: bool) -> None:
        if isinstance(kind, BehindTools):  # also if it is gone, for what is kept to undo that
            await press(self._tools, kind.delete_tool, id=record.id)
        with self._db.transaction():
            if record.kind != "memory":  # which its tool has noted, with the right stamp
                Forgotten(self._db).add(record.kind, record.id, record.stamp)
            if is_there and isinstance(kind, InDatabase):
                kind.delete(self._runtime, record.id)

    async def _ask(self, kind: BehindTools, texts: Sequence[str]) -> list[Leftover]:
        return [Leftover(kind, entry) for entry in await kind.entries(self._tools, texts)]

    def _entry(self, number: int, leftover: Leftover, texts: Sequence[str]) -> str:
        forgotten = {word for text in texts for word in terms(text)}
        kind, title = leftover.kind, leftover.entry.title
        rest = re.sub(r"[^\W_]+", lambda word: GONE if forgotten & set(terms(word[0])) else word[0], title)
        rest = shorten(re.sub(rf"{GONE}(\W*{GONE})+", GONE, rest), MAX_QUOTE_CHARS)
        if any(Wording(text).is_in(rest) for text in texts):  # as when it is cut short after its first small words
            rest = ""
        clock, when = self._runtime.clock, leftover.entry.when
        day = clock.when(when) if isinstance(when, datetime) else when and clock.day(when)
        entry = join(" · ", [self._runtime.texts(kind.texts)(f"a_{kind.name}"), day, bool(terms(rest)) and rest])
        return join(" ", [number and bold(number), entry])

    def _button(self, label: str, found: Sequence[Leftover]) -> Button:
        records = [each.record.model_dump() for each in found]
        return Button(label=label, tool="chat_erase_records", arguments={"records": records})


async def press(tools: Tools, name: str, **arguments: object) -> None:
    """Passes his press on to a tool that needs one."""
    outcome = await tools.call(name, arguments, Caller(via="button"))
    if outcome.status != "ok":
        raise Failure(outcome.card.text if outcome.card else outcome.text, retry=True)


async def all_kinds() -> dict[str, InDatabase | BehindTools]:
    return {kind.name: kind for records in await load(all_records) for kind in records.kinds}


def _stored(db: Database, kinds: Sequence[object], wanted: Callable[[Leftover], bool]) -> list[Leftover]:
    every = (Leftover(kind, entry) for kind in kinds if isinstance(kind, InDatabase) for entry in kind.entries(db))
    return list(filter(wanted, every))
