"""The tools that the model and other code call."""

import asyncio
import contextlib
import logging
from collections.abc import Sequence
from datetime import datetime
from weakref import WeakValueDictionary

from satchel.common.language.stems import terms
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure, Tools, fetch
from satchel.toolservers.memory.cards import Cards
from satchel.toolservers.memory.forgetting import Forgetting
from satchel.toolservers.memory.memories import Memories, id_for
from satchel.toolservers.memory.settings import MemorySettings
from satchel.toolservers.memory.types import (
    AskedSearchWords,
    Brief,
    Entity,
    Fact,
    Found,
    FromLine,
    Lines,
    Memory,
    Noted,
    Recalled,
    Receipt,
    Relation,
)
from satchel.toolservers.memory.upkeep import Upkeep

log = logging.getLogger(__name__)

FOR_TURN = 5
FOUND = 10
CONNECTED = 15
BRIEF_CHARS = 600
PICKED = "memory.picked"  # in the database's state: the memory whose Correct button he pressed, and when
PICK_SECONDS = 900


class MemoryTools:
    """The tools with which the model, his commands and a turn's recall use his memories."""

    def __init__(self, runtime: Runtime, tools: Tools) -> None:
        self.memories, self.cards = Memories(runtime), Cards(runtime)
        self.forgetting = Forgetting(runtime, self.memories, tools)
        self.upkeep = Upkeep(runtime, self.memories, self.forgetting)
        self._runtime, self._tools, self._say = runtime, tools, runtime.texts(__file__)

    async def remember(
        self,
        caller: Caller,
        text: str,
        domain: str | None = None,
        about: Sequence[Entity] = (),
        relations: Sequence[Relation] = (),
        replaces: str | None = None,
        search_words: AskedSearchWords = "",
    ) -> Answer[Receipt]:
        """Keep one lasting fact about him. `replaces`: the id of a memory that was true until now."""
        fact = Fact(text=text, domain=domain, about=list(about), relations=list(relations), replaces=replaces)
        fact.search_words = search_words
        return await self._keep(caller, fact, corrects=False)

    async def correct(
        self,
        caller: Caller,
        text: str,
        id: str | None = None,
        about: Sequence[Entity] = (),
        relations: Sequence[Relation] = (),
        search_words: AskedSearchWords = "",
    ) -> Answer[Receipt]:
        """Put right a memory that was never true. Without `id`: the one whose Correct button he just pressed."""
        fact = Fact(text=text, about=list(about), relations=list(relations), replaces=id or await self._picked(caller))
        fact.search_words = search_words
        return await self._keep(caller, fact, corrects=True)

    async def recall(self, query: str, domain: str | None = None) -> Answer[Found]:
        """Search what you remember about him."""
        if domain and domain.lower() not in self.memories.domains:
            raise BadArgument(f"domain: expected one of {', '.join(self.memories.domains)}")
        await self.upkeep.index_ready()
        async with self.upkeep.using_store():
            found = await self.memories.recall(query, FOUND, domain.lower() if domain else None, lone_past=True)
            return Answer(Found(memories=[self._brief(memory) for memory in self._wanted(found)]))

    async def connected(self, name: str) -> Answer[Found]:
        """What is linked to a person, subject or thing, and to those related to it."""
        await self.upkeep.index_ready()
        async with self.upkeep.using_store():
            linked, hits = await self.memories.connected(name), await self.memories.search(name, FOUND)
            # One that was imported, or typed after a command, names it without a link.
            naming = [hit for hit in hits if not linked or set(terms(name)) <= set(terms(hit.text))]
            found = self._wanted(list({memory.id: memory for memory in [*linked, *naming]}.values()))[:CONNECTED]
        relations = dict.fromkeys(relation for m in found if not m.replaced_by for relation in m.relations)
        return Answer(Found(memories=[self._brief(memory) for memory in found], relations=list(relations)))

    async def forget(self, caller: Caller, id: str) -> Answer[Receipt]:
        """Ask him whether to delete a memory for good. Only his press deletes it."""
        async with self.upkeep.using_store():
            if memory := await self.memories.find(id):
                card = self.cards.ask_to_forget(memory, await self.forgetting.messages_that_go(memory, caller.lines))
                return Answer(Receipt(status="not deleted yet: he has to press the button"), card)
        if caller.via == "button":
            raise Failure(self._say("gone"))
        raise BadArgument(f"There is no memory {id!r}. Take the id from memory_recall.")

    async def for_turn(self, text: str) -> Answer[Recalled]:
        """The few memories that matter to a message."""
        await self.upkeep.index_ready()
        if self.upkeep.down:  # no turn waits for a server that is known to be down
            raise self.upkeep.failure("not_read", self.upkeep.down)
        async with self.upkeep.using_store():
            found = self.usable_unasked(await self.memories.recall(text, FOR_TURN, lone_past=False))
        return Answer(Recalled(memories=found, meaning=self.memories.index.meaning))

    async def from_line(self, key: str) -> Answer[FromLine]:
        """The memories that came from a chat line."""
        async with self.upkeep.using_store():
            return Answer(FromLine(memories=self._wanted(await self.memories.store.from_line(key))))

    async def note(self, caller: Caller, facts: list[Fact]) -> Answer[Noted]:
        """Keep facts that were drawn from his words. One that is refused does not hold up the others."""
        added = []
        async with self.upkeep.using_store("not_saved", writes=True):
            for number, fact in enumerate(facts):
                if self._in_crisis(fact.at):  # the card came while it was being drawn
                    continue
                try:
                    kept = await self.memories.remember(f"{caller.key}:{number}", fact, "drawn")
                except BadArgument as error:
                    log.warning("A drawn fact was refused: %s", error)
                else:
                    added += [self._brief(kept.memory)] if kept.new else []
        return Answer(Noted(added=added), self.cards.plain("noted"))

    async def check(self) -> str:
        async with self.upkeep.using_store():
            count = sum((await self.memories.store.counts()).values())
            await self.memories.catch_up()
        store = {"sqlite": "SQLite", "neo4j": "Neo4j"}[self._runtime.settings.of(MemorySettings).store]
        return f"{self._say.plain('check', count=count, store=store)} {await self.memories.index.check()}"

    def usable_unasked(self, memories: Sequence[Memory]) -> list[Memory]:
        """Those that may go to the model though he has not asked for them."""
        return [m for m in self._wanted(memories) if m.source == "imported" or not self._in_crisis(m.at)]

    async def _keep(self, caller: Caller, fact: Fact, *, corrects: bool) -> Answer[Receipt]:
        fact.at = self._runtime.clock.at(caller.asked_at) if caller.asked_at else None
        if self._runtime.crises.ongoing or self._in_crisis(fact.at):
            raise Failure(self._say("not_now"))
        fact.lines = [caller.key] if caller.via == "command" else await self._origin(caller.lines, fact.text)
        async with self.upkeep.using_store("not_saved", writes=True):
            # Shielded: a /stop between the commit and the index would leave a memory that cannot be found.
            kept = await asyncio.shield(self.memories.remember(caller.key, fact, "told", corrects=corrects))
        return Answer(
            Receipt(status="saved" if kept.new else "already known", id=kept.memory.id), self.cards.kept(kept)
        )

    async def _origin(self, lines: list[str], text: str) -> list[str]:
        """It is saved all the same if the chat server is down."""
        with contextlib.suppress(Failure):
            if lines and await self._tools.offers("chat_origin"):
                return (await fetch(self._tools, "chat_origin", Lines, lines=lines, text=text)).lines
        return lines

    def _in_crisis(self, at: datetime | None) -> bool:
        return bool(at and self._runtime.crises.cover(at.timestamp()))

    async def _picked(self, caller: Caller) -> str:
        """A press is good for one correction, and for its repetition after a crash."""
        id, at = self._runtime.db.get(PICKED, ("", 0))
        if self._runtime.clock.is_recent(at, PICK_SECONDS):
            async with self.upkeep.using_store("not_saved"):
                memory = await self.memories.find(id)
            if memory and memory.replaced_by in (None, id_for(caller.key)):
                return memory.id
        raise Failure(self._say("pick_first"))

    def _wanted(self, memories: Sequence[Memory]) -> list[Memory]:
        """Without those whose forgetting is still under way."""
        unwanted = self.forgetting.unfinished()
        return [memory for memory in memories if memory.id not in unwanted]

    def _brief(self, memory: Memory) -> Brief:
        return Brief(
            id=memory.id,
            text=shorten(memory.text, BRIEF_CHARS),
            day=self._runtime.clock.at(memory.at.timestamp()).date() if memory.at else None,
            speaker=memory.speaker,
            no_longer_true=bool(memory.replaced_by),
        )


_in_use: WeakValueDictionary[tuple[Runtime, Tools], MemoryTools] = WeakValueDictionary()


def memory_tools(runtime: Runtime, tools: Tools) -> MemoryTools:
    """The same for the server and for a turn's recall, so that they share one index and one embedding model."""
    return _in_use.get((runtime, tools)) or _in_use.setdefault((runtime, tools), MemoryTools(runtime, tools))
