"""Forgetting for good. It spans the chat's records and a store, so it is noted first, and finished after a crash."""

from collections.abc import Sequence

from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import OUTGOING
from satchel.common.tools.calls import Caller, Tools, fetch
from satchel.common.tools.cards import Card
from satchel.toolservers.memory.memories import Memories, commit, open_store
from satchel.toolservers.memory.settings import MemorySettings
from satchel.toolservers.memory.stores.sqlite import local_errors
from satchel.toolservers.memory.stores.store import StoreError
from satchel.toolservers.memory.types import Lines, Memory

EXPORT_NAME = "satchel-memories.jsonl"


class Forgetting:
    """Erases a memory, with its earlier versions, from the store and from the chat's records."""

    def __init__(self, runtime: Runtime, memories: Memories, tools: Tools) -> None:
        self._runtime, self._db, self._memories, self._tools = runtime, runtime.db, memories, tools

    def unfinished(self) -> list[str]:
        with local_errors():
            return [row["id"] for row in self._db.rows("SELECT id FROM memory_forgetting")]

    async def begin(self, id: str) -> list[Memory] | None:
        """Note it for `finish`. Returns its versions, or None if there is no such memory."""
        if not (memory := await self._memories.find(id)):
            return [] if id in self.unfinished() else None
        versions, _ = await self._versions(memory)
        with local_errors(), self._db.transaction():
            self._db.run("INSERT OR IGNORE INTO memory_forgetting VALUES (?)", id)
            for version in versions:
                self._memories.forgotten.add_memory(version)
        return versions

    async def messages_that_go(self, memory: Memory, skip: Sequence[str]) -> list[str]:
        """For the card that asks him. `skip` holds the keys of the lines that ask."""
        versions, _ = await self._versions(memory)
        return (await fetch(self._tools, "chat_would_erase", Lines, **_traces(versions), skip=skip)).lines

    async def leftovers(self, versions: Sequence[Memory]) -> Card | None:
        """Says where else their words stand, and offers to delete that."""
        texts = [memory.text for memory in versions]
        outcome = await self._tools.call("chat_leftovers", {"texts": texts}, Caller(via="code"))
        # Not the failure's own card, whose retry button would hold the words.
        return outcome.card if outcome.status == "ok" else Card(text=self._runtime.texts(__file__)("not_checked"))

    async def finish(self) -> None:
        """Each step can be repeated. The memory goes late, since it alone knows what else has to go."""
        for id in self.unfinished():
            async with self._memories.writing:
                if memory := await self._memories.find(id):
                    await self._erase(memory)
                for export in (self._runtime.home / OUTGOING).glob(f"*-{EXPORT_NAME}"):
                    export.unlink(missing_ok=True)
                await self._erase_chat([])  # it ends by scrubbing the file, whose old pages still hold the memory
                with local_errors():
                    self._db.run("DELETE FROM memory_forgetting WHERE id = ?", id)

    async def _versions(self, memory: Memory) -> tuple[list[Memory], list[Memory]]:
        """It and its wordings before a correction, which go with it, and the facts that these made the past."""
        versions, past = {memory.id: memory}, []
        for version in (queue := [memory]):
            for earlier in await self._memories.store.replaced_by(version.id):
                if not earlier.mistaken:
                    past.append(earlier)
                elif earlier.id not in versions:
                    queue.append(versions.setdefault(earlier.id, earlier))
        return queue, [earlier for earlier in past if earlier.id not in versions]

    async def _erase(self, memory: Memory) -> None:
        versions, past = await self._versions(memory)
        ids = [version.id for version in versions]
        await self._erase_chat(versions)
        with local_errors():
            self._memories.index.entries.remove(ids)
        if self._runtime.settings.of(MemorySettings).store != "sqlite":  # a move has left a copy here
            await commit(open_store(self._runtime, "sqlite"), remove=ids)
        # What it replaced stays the past.
        successor = {"replaced_by": memory.replaced_by or memory.id}
        await self._memories.save([earlier.model_copy(update=successor) for earlier in past], ids)

    async def _erase_chat(self, memories: list[Memory]) -> None:
        if (await self._tools.call("chat_erase", _traces(memories), Caller(via="code"))).status != "ok":
            raise StoreError("chat_not_erased")


def _traces(memories: Sequence[Memory]) -> dict[str, list[str]]:
    return {"lines": [line for m in memories for line in m.lines], "texts": [m.text for m in memories]}
