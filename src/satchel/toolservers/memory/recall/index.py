"""The search index that serves both stores. It is derived from them, and lives in the local SQLite file."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from satchel.common.language.stems import terms
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.memory.recall.entries import Entries, Scores
from satchel.toolservers.memory.recall.ranking import Ranking
from satchel.toolservers.memory.settings import MemorySettings

if TYPE_CHECKING:
    from satchel.common.models.embedding import Embedder
    from satchel.toolservers.memory.recall.vectors import Vectors

log = logging.getLogger(__name__)

PROBLEM = "memory:embedding"
MODEL_FAULTS = (OSError, ValueError)  # what the model raises if its folder is damaged, also later on


class Index:
    """Finds memories by their words, and by meaning if an embedding model is set up."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._db = runtime, runtime.db
        self._say = runtime.texts(__file__)
        self.entries = Entries(runtime.db)  # `embed_pending` adds their vectors
        self._folder = runtime.settings.of(MemorySettings).model_dir
        self._vectors: Vectors | None = None
        self._damaged = False
        self._loading = asyncio.Lock()

    @property
    def meaning(self) -> bool:
        """Whether an embedding model is set, and has not failed."""
        return self._folder is not None and not self._damaged

    async def warm_up(self) -> None:
        """Load now what the first search would wait for."""
        await load(terms, "stemmers")
        if vectors := await self._model():
            for domain in self._runtime.settings.of(MemorySettings).domains:
                vectors.table(domain)

    async def embed_pending(self, progress: Callable[[int, int], object] | None = None) -> None:
        """`progress` is told how many are done, and of how many."""
        if vectors := await self._model():
            try:
                await vectors.fill(progress)
            except MODEL_FAULTS as error:
                self._give_up_model(error)

    async def search(self, query: str, domains: Sequence[str], limit: int) -> list[str]:
        """The ids, best first. None for small talk, or if nothing fits."""
        if not domains or limit < 1:
            return []
        ranking = Ranking(self._db, self._runtime.clock, query, domains)
        if ranking.query.small_talk:
            return []
        vectors = await self._model()
        embedding = vectors.embed([ranking.topic()]) if vectors else None  # runs while the words are looked up
        by_words = ranking.by_words()
        cosines: Scores = {}
        if vectors and embedding:
            try:
                cosines = vectors.nearest((await embedding)[0], domains)
            except MODEL_FAULTS as error:
                self._give_up_model(error)
        return ranking.ids(by_words, cosines, limit)

    async def check(self) -> str:
        """How recall runs. Raises a `Failure` if the model is set and does not work."""
        if await self._model():
            return self._say.plain("by_meaning")
        if self._damaged:
            raise Failure(self._say("damaged", folder=self._folder))
        return self._say.plain("by_keywords")

    async def _model(self) -> "Vectors | None":
        async with self._loading:
            if self._folder is None:
                if self._runtime.problems.is_open(PROBLEM):
                    self._runtime.problems.clear(PROBLEM)
            elif not self._vectors and not self._damaged:
                try:
                    kind, embedder = await load(_load, self._runtime.home / self._folder.expanduser())
                except MODEL_FAULTS as error:
                    self._give_up_model(error)
                else:
                    self._vectors = kind(self._db, embedder)
                    self._runtime.problems.clear(PROBLEM)
        return self._vectors

    def _give_up_model(self, error: Exception) -> None:
        log.warning("The embedding model in %s does not work: %s", self._folder, error)
        self._vectors, self._damaged = None, True
        card = Card(text=self._say("damaged", folder=self._folder))
        self._runtime.problems.report(PROBLEM, card, over=self._say("over"))


def _load(folder: Path) -> tuple[type["Vectors"], "Embedder"]:
    from satchel.common.models.embedding import Embedder
    from satchel.toolservers.memory.recall.vectors import Vectors

    return Vectors, Embedder(folder)
