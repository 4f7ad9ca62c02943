"""The week's new releases. Each counts as told only once its message has gone out."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure, Tools, fetch
from satchel.timers.ledger import Ledger
from satchel.timers.timer import Occasion, Result, Trouble
from satchel.toolservers.music.store import Store
from satchel.toolservers.music.types import Digest, Linked


class Music:
    def __init__(self, runtime: Runtime, tools: Tools) -> None:
        self._tools, self._store, self._ledger = tools, Store(runtime), Ledger(runtime)

    def matters(self, due: object) -> bool:
        return bool(self._store.artists())

    async def run(self, occasion: Occasion) -> Result:
        spotify = await self._learn()
        if not self._store.artists():
            return Result(skipped=True, reason="no artists", trouble=self._trouble(spotify, retried=True))
        under_way = [key for run in self._ledger.unfinished() if run.name == "music" for key in run.tells]
        digest = await fetch(self._tools, "music_digest", Digest, since=occasion.due.timestamp(), leave_out=under_way)
        trouble = self._trouble(spotify, retried=not digest.card)
        return Result(digest.card, tells=dict.fromkeys(digest.tells, True), trouble=trouble)

    async def _learn(self) -> Failure | None:
        """Does not raise, since the artists that are known can be looked up even so."""
        try:
            if await self._tools.offers("music_learn"):
                await fetch(self._tools, "music_learn", Linked)
        except Failure as failure:
            return failure
        return None

    @staticmethod
    def _trouble(failure: Failure | None, *, retried: bool) -> Trouble | None:
        """A run that has sent its message is not tried again, so its alert must not promise that."""
        return Trouble(failure.text, part="spotify", passing=failure.retry and retried) if failure else None
