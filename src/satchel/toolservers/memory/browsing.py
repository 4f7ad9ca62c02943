"""/memory and the buttons on memory cards."""

import asyncio
import math

from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import MAX_OUTGOING_BYTES, attach
from satchel.common.tools.calls import Answer, Failure
from satchel.toolservers.memory.cards import PAGE
from satchel.toolservers.memory.file_formats import as_lines
from satchel.toolservers.memory.forgetting import EXPORT_NAME
from satchel.toolservers.memory.tools import PICKED, MemoryTools
from satchel.toolservers.memory.types import Memory, Receipt

SHOWN = Receipt(status="shown")


class Browsing:
    def __init__(self, runtime: Runtime, tools: MemoryTools) -> None:
        self._runtime, self._say = runtime, runtime.texts(__file__)
        self._memories, self._forgetting, self._cards = tools.memories, tools.forgetting, tools.cards
        self._using_store = tools.upkeep.using_store

    async def overview(self) -> Answer[Receipt]:
        """Show him all that you remember, with buttons to correct, forget and export."""
        async with self._using_store():
            counts = await self._memories.store.counts()
        return Answer(
            SHOWN, self._cards.overview({name: counts[name] for name in self._memories.domains if name in counts})
        )

    async def page(self, domain: str, page: int = 0) -> Answer[Receipt]:
        """One domain, newest first."""
        async with self._using_store():
            ids = (await self._memories.store.ids(domain))[::-1]
            pages = math.ceil(len(ids) / PAGE)
            page = max(0, min(page, pages - 1))
            memories = await self._memories.store.get(ids[page * PAGE : (page + 1) * PAGE])
        return Answer(SHOWN, self._cards.page(domain, memories[::-1], page, pages)) if ids else await self.overview()

    async def show(self, id: str, page: int = 0) -> Answer[Receipt]:
        """One memory."""
        return Answer(SHOWN, self._cards.one(await self._find(id), page))

    async def ask_correction(self, id: str) -> Answer[Receipt]:
        """Ask what is right instead."""
        memory = await self._find(id)
        self._runtime.db.put(PICKED, (id, self._runtime.clock.timestamp()))
        return Answer(SHOWN, self._cards.ask_correction(memory))

    async def export(self) -> Answer[Receipt]:
        """Everything, as a file that `satchel memory import` reads."""
        async with self._using_store(), self._memories.writing:  # a forgetting waits, and then removes the file
            data = await asyncio.to_thread(as_lines, await self._memories.everything())
            if not data or len(data) > MAX_OUTGOING_BYTES:
                raise Failure(self._say("export_too_large" if data else "nothing_yet"))
            file = await asyncio.to_thread(attach, self._runtime.home, EXPORT_NAME, data)
        return Answer(SHOWN, self._cards.export(file))

    async def undo(self, remove: str | None, restore: str | None) -> Answer[Receipt]:
        """Take back what a receipt reported."""
        async with self._using_store("not_changed", writes=True):
            restored = await self._memories.undo(remove, restore)
        return Answer(Receipt(status="undone"), self._cards.undone(restored))

    async def erase(self, id: str) -> Answer[Receipt]:
        """Delete a memory with all its traces."""
        async with self._using_store("not_changed"):
            versions = await self._forgetting.begin(id)
        async with self._using_store("not_forgotten_yet"):
            await self._forgetting.finish()
        if versions is None:
            return Answer(Receipt(status="deleted"), self._cards.plain("gone"))
        days, offer = self._runtime.settings.backups.keep_days, await self._forgetting.leftovers(versions)
        return Answer(Receipt(status="deleted"), self._cards.forgotten(days, offer))

    async def _find(self, id: str) -> Memory:
        async with self._using_store():
            if memory := await self._memories.find(id):
                return memory
        raise Failure(self._say("gone"))
