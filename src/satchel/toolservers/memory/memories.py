"""Remembering and recalling, over either store. The store is the truth, and the search index follows it."""

import asyncio
import hashlib
import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import BadArgument
from satchel.toolservers.memory.forgotten import Forgotten
from satchel.toolservers.memory.profile.items import profile_links
from satchel.toolservers.memory.recall.index import Index
from satchel.toolservers.memory.settings import MemorySettings, StoreName
from satchel.toolservers.memory.stores.bolt import BoltStore
from satchel.toolservers.memory.stores.sqlite import SqliteStore, local_errors
from satchel.toolservers.memory.stores.store import Store, StoreError, fingerprint
from satchel.toolservers.memory.types import Fact, Memory

log = logging.getLogger(__name__)

MAX_TEXT = 10_000
INDEX_BATCH = 500
PAUSE_SECONDS = 0.11  # between batches; another process that waits to write tries every 0.1 s
SPARE_HITS = 5  # in place of hits that turn out to be mistaken


@dataclass(frozen=True)
class Kept:
    memory: Memory
    new: bool  # False for a repeat
    replaced: Memory | None


def open_store(runtime: Runtime, name: StoreName) -> Store:
    settings = runtime.settings.of(MemorySettings)
    return (
        SqliteStore(runtime.db, settings.domains) if name == "sqlite" else BoltStore(settings.neo4j, settings.domains)
    )


def id_for(key: str) -> str:
    return hashlib.sha256(key.encode()).hexdigest()[:12]


async def commit(store: Store, put: Sequence[Memory] = (), remove: Collection[str] = ()) -> None:
    """Write, and return only if the store then holds exactly that."""
    await store.write(put, remove)
    found = await store.read_back([*remove, *(memory.id for memory in put)])
    if {m.id: m.model_dump_json() for m in found} != {m.id: m.model_dump_json() for m in put}:
        raise StoreError("not_read_back")


class Memories:
    """Stores, corrects and finds memories, and keeps the search index in step with the store."""

    def __init__(self, runtime: Runtime) -> None:
        self.domains = runtime.settings.of(MemorySettings).domains
        self.store, self.index = open_store(runtime, runtime.settings.of(MemorySettings).store), Index(runtime)
        self.writing = asyncio.Lock()  # held from reading a memory to writing it again
        self.forgotten, self._clock = Forgotten(runtime.db), runtime.clock
        self._index_is_whole = False

    async def remember(self, key: str, fact: Fact, source: Literal["told", "drawn"], *, corrects: bool = False) -> Kept:
        """The same key again writes nothing new. With `corrects`, what the fact replaces was never true."""
        text, domain = fact.text.strip(), (fact.domain or self.domains[0]).strip().lower()
        if not 0 < len(text) <= MAX_TEXT:
            raise BadArgument(f"text: expected 1 to {MAX_TEXT} characters")
        async with self.writing:
            if source == "drawn" and any(map(self.forgotten.bars, fact.lines)):
                raise BadArgument("He has had it forgotten while it was being drawn.")
            old = await self._to_replace(fact.replaces) if fact.replaces else None
            domain = old.domain if old and not fact.domain else domain
            if domain not in self.domains:
                raise BadArgument(f"domain: expected one of {', '.join(self.domains)}")
            new = Memory(id=id_for(key), text=text, domain=domain, source=source, at=fact.at or self._clock.now())
            repeats = [m for m in await self.store.worded([fingerprint(text)]) if await self._is_repeated_by(m, new)]
            if corrects:  # even of one capital letter
                repeats = [memory for memory in repeats if memory.text == text]
            if corrects and old and not fact.about:  # it is still about those whom it names
                new.about = [entity for entity in old.about if fold(entity.name) in fold(text)]
            if old:
                fact = fact.model_copy(update={"about": [*fact.about, *profile_links(old)]})
            memory = _enriched(repeats[0] if repeats else new, fact)
            if old and old.id == memory.id:
                old = None
            if old and old.replaced_by not in (None, memory.id):
                raise BadArgument(f"{old.id} is already the past. Replace the fact that holds now.")
            old = old and old.model_copy(update={"replaced_by": memory.id, "mistaken": corrects})
            await self.save([memory, old] if old else [memory])
        return Kept(memory, memory.id == new.id, old)

    async def undo(self, remove: str | None, restore: str | None) -> Memory | None:
        """Take back one `remember`. Returns the memory that holds again."""
        async with self.writing:
            undone = await self.find(remove) if remove else None
            old = await self.find(restore) if restore else None
            successor = undone and undone.replaced_by  # if there is a newer fact by now, the old one stays the past
            earlier = {memory.id: memory for memory in await self.store.replaced_by(undone.id)} if undone else {}
            if old and remove in (None, old.replaced_by):  # also if what replaced it is forgotten by now
                earlier[old.id] = old
            put = [
                m.model_copy(update={"replaced_by": successor, "mistaken": m.mistaken and bool(successor)})
                for m in earlier.values()
            ]
            await self.save(put, [undone.id] if undone else [])
        return next((memory for memory in put if memory.id == restore and not successor), None)

    async def save(self, put: Sequence[Memory] = (), remove: Collection[str] = ()) -> None:
        await commit(self.store, put, remove)
        try:
            await self._index(put, remove)
        except StoreError as error:  # it is saved all the same
            log.warning("The memory index fell behind: %s", error)
            self._index_is_whole = False

    async def catch_up(self) -> None:
        """Mend an index that a crash, another store or another list of domains has left behind."""
        if self._index_is_whole:
            return
        with local_errors():
            indexed = self.index.entries.ids()  # first, so that a write in between is not taken for a leftover
        stored = await self.store.ids()
        await self._index([], indexed - set(stored))
        missing = [id for id in stored if id not in indexed]
        for start in range(0, len(missing), INDEX_BATCH):
            await asyncio.sleep(PAUSE_SECONDS if start else 0)
            async with self.writing:
                await self._index(await self.store.get(missing[start : start + INDEX_BATCH]), [])
        self._index_is_whole = True

    async def find(self, id: str) -> Memory | None:
        return next(iter(await self.store.get([id])), None)

    async def everything(self) -> list[Memory]:
        return await self.store.get(await self.store.ids())

    async def search(self, query: str, limit: int, domain: str | None = None) -> list[Memory]:
        """Best first. The index only proposes: each hit is loaded through the store, and so through the list."""
        domains = [listed for listed in self.domains if domain in (None, listed)]
        with local_errors():
            ids = await self.index.search(query, domains, limit + SPARE_HITS) if domains else []
        found = {memory.id: memory for memory in await self.store.get(ids) if not memory.mistaken}
        return [found[id] for id in ids if id in found][:limit]

    async def recall(self, query: str, limit: int, domain: str | None = None, *, lone_past: bool) -> list[Memory]:
        """Like `search`, with the fact that holds now in front of each that is the past."""
        chosen: dict[str, Memory] = {}
        for hit in await self.search(query, limit, domain):
            present = await self._present(hit)
            group = [present, hit] if present else [hit] if lone_past else []
            if len(grown := chosen | {memory.id: memory for memory in group}) <= limit:
                chosen = grown
            elif present and len(chosen) < limit:
                chosen[present.id] = present
        return list(chosen.values())

    async def connected(self, name: str) -> list[Memory]:
        """What is about it, and then what is about its neighbours; each newest first."""
        own = await self.store.about([fold(name)])
        near = await self.store.about(await self.store.neighbours(fold(name)))
        return list({m.id: m for m in [*reversed(own), *reversed(near)] if not m.mistaken}.values())

    async def _is_repeated_by(self, known: Memory, new: Memory) -> bool:
        """Given the same words. From another speaker they are another fact, and said anew they hold again."""
        if known.id == new.id:
            return True
        if known.speaker or not known.replaced_by:
            return not known.speaker and not known.mistaken
        # A fact is drawn late, and he may have corrected or ended it since he wrote the line.
        successor = await self.find(known.replaced_by) if new.source == "drawn" else None
        return bool(successor and successor.at and new.at and new.at <= successor.at)

    async def _present(self, memory: Memory) -> Memory | None:
        """The end of its line of successors, unless that is forgotten or off the list."""
        latest: Memory | None = memory
        seen = set()  # an imported file can hold a circle
        while latest and latest.replaced_by:
            seen.add(latest.id)
            latest = None if latest.replaced_by in seen else await self.find(latest.replaced_by)
        return latest

    async def _to_replace(self, id: str) -> Memory:
        if not (old := await self.find(id)):
            raise BadArgument(f"There is no memory {id!r}. Take the id from memory_recall.")
        return old

    async def _index(self, put: Sequence[Memory], remove: Collection[str]) -> None:
        with local_errors():
            if remove:
                self.index.entries.remove(remove)
            for start in range(0, len(put), INDEX_BATCH):
                if start:
                    await asyncio.sleep(PAUSE_SECONDS)
                self.index.entries.put(put[start : start + INDEX_BATCH])


def _enriched(memory: Memory, fact: Fact) -> Memory:
    """A repeat brings its own chat lines, which forgetting has to find, and perhaps new links."""
    parts = ("about", "relations", "lines")
    merged = {part: list(dict.fromkeys([*getattr(memory, part), *getattr(fact, part)])) for part in parts}
    return memory.model_copy(update=merged | {"search_words": memory.search_words or fact.search_words})
