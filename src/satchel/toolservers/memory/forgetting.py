"""Forgetting for good. It spans the chat's records and a store, so it is noted first, and finished after a crash."""

from satchel.common.attachments import OUTGOING
from satchel.common.calls import Caller, Tools
from satchel.common.runtime import Runtime
from satchel.toolservers.memory.memories import Memories, commit, open_store
from satchel.toolservers.memory.stores.sqlite import local_errors
from satchel.toolservers.memory.stores.store import StoreError
from satchel.toolservers.memory.types import Memory

MIGRATIONS = ["CREATE TABLE memory_forgetting (id TEXT PRIMARY KEY);"]
EXPORT_NAME = "satchel-memories.jsonl"


class Forgetting:
    def __init__(self, runtime: Runtime, memories: Memories, tools: Tools) -> None:
        runtime.db.migrate("memory-forgetting", MIGRATIONS)
        self._runtime, self._db, self._memories, self._tools = runtime, runtime.db, memories, tools

    def unfinished(self) -> list[str]:
        with local_errors():
            return [row["id"] for row in self._db.rows("SELECT id FROM memory_forgetting")]

    async def begin(self, id: str) -> bool:
        """Note it for `finish`. False if there is no such memory."""
        if id not in self.unfinished() and not await self._memories.find(id):
            return False
        with local_errors():
            self._db.run("INSERT OR IGNORE INTO memory_forgetting VALUES (?)", id)
        return True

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

    async def _erase(self, memory: Memory) -> None:
        versions, past = {memory.id: memory}, []
        for version in (queue := [memory]):
            for earlier in await self._memories.store.replaced_by(version.id):
                if not earlier.mistaken:
                    past.append(earlier)
                elif earlier.id not in versions:  # its wording before a correction goes with it
                    queue.append(versions.setdefault(earlier.id, earlier))
        await self._erase_chat(queue)
        with local_errors():
            self._memories.index.remove(list(versions))
        if self._runtime.settings.memory.store != "sqlite":  # a move has left a copy here
            await commit(open_store(self._runtime, "sqlite"), remove=versions)
        # What it replaced stays the past.
        successor = {"replaced_by": memory.replaced_by or memory.id}
        await self._memories.save([m.model_copy(update=successor) for m in past if m.id not in versions], versions)

    async def _erase_chat(self, memories: list[Memory]) -> None:
        traces = {"lines": [line for m in memories for line in m.lines], "texts": [m.text for m in memories]}
        if (await self._tools.call("chat_erase", traces, Caller(via="timer"))).status != "ok":
            raise StoreError("chat_not_erased")
