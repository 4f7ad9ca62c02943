"""What the server does between calls: it finishes what was cut off, and watches a store that is down."""

import asyncio
import contextlib
import logging
from collections.abc import AsyncIterator

from satchel.common.process.tasks import Tasks, backoff
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.memory.forgetting import Forgetting
from satchel.toolservers.memory.memories import Memories
from satchel.toolservers.memory.stores.sqlite import local_errors
from satchel.toolservers.memory.stores.store import StoreError

log = logging.getLogger(__name__)

PROBLEM = "memory:store"
LONGEST_PAUSE = 30
INDEX_PATIENCE = 1  # seconds that a search waits for the index to be mended


class Upkeep:
    def __init__(self, runtime: Runtime, memories: Memories, forgetting: Forgetting) -> None:
        self._problems, self._say = runtime.problems, runtime.texts(__file__)
        self._memories, self._forgetting = memories, forgetting
        self._tasks, self._tried, self._again = Tasks(), asyncio.Event(), False
        self.down: str | None = None  # the cause, while Neo4j does not work

    def resume(self) -> None:
        if self._forgetting.unfinished() or self._problems.is_open(PROBLEM):
            self.start()

    def start(self) -> None:
        self._again = True
        self._tasks.start(self._tidy(), "tidy")

    async def index_ready(self) -> None:
        if not self._tried.is_set():
            self.start()
            self._tasks.start(self._memories.index.warm_up(), "warm")
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(self._tried.wait(), INDEX_PATIENCE)

    @contextlib.asynccontextmanager
    async def using_store(self, text: str = "not_read", *, writes: bool = False) -> AsyncIterator[None]:
        """Turns a store's error into `text` for him."""
        try:
            with local_errors():
                yield
        except StoreError as error:
            self._note(error)
            self.start()
            raise self.failure(text, error.cause) from error
        if writes:
            self.start()

    def failure(self, text: str, cause: str) -> Failure:
        return Failure(self._say(text, cause=self._say(cause)), retry=True)

    async def _tidy(self) -> None:
        failures = 0
        while self._again:
            self._again = False
            try:
                await self._memories.store.get([""])
                self.down = None
                with local_errors():
                    self._problems.clear(PROBLEM)
                await self._memories.catch_up()
                self._tried.set()
                self._tasks.start(self._memories.index.embed_pending(), "embed")
                await self._forgetting.finish()
            except StoreError as error:
                self._note(error)
                self._tried.set()
                self._again, failures = True, failures + 1
                await asyncio.sleep(backoff(failures, LONGEST_PAUSE))

    def _note(self, error: StoreError) -> None:
        log.warning("The memory store failed: %s %s", error.cause, error)
        if error.cause.startswith("neo4j"):
            self.down = error.cause
            card = Card(text=self._say("problem", cause=self._say(error.cause)))
            self._problems.report(PROBLEM, card, over=self._say("problem_over"))
