"""The night's work: a backup, pruning, and the rewriting that forgetting has left. It is not his to pause."""

import asyncio
import ctypes
import gc
import logging
from datetime import datetime, time, timedelta
from importlib import import_module

from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.bot.maintenance.backup_retention import BackupFolder
from satchel.bot.maintenance.file_rewrite import rewrite_when_quiet
from satchel.bot.maintenance.pruning import prune
from satchel.common.process.errors import SetupError
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.storage.database_file import Damaged
from satchel.common.text.markdown import join, paragraphs
from satchel.common.tools.cards import Card

log = logging.getLogger(__name__)

# In the database's state
SINCE = "backups.since"
MADE = "backups.made"
TRIED = "backups.tried"
RESTORED = "backups.restored"

PROBLEM = "backup"
AT = time(3, 30)
LOOK_SECONDS = 60
RETRY_SECONDS = 3600
REWRITE_SECONDS = 2 * 3600  # after the backup; by day, a message could have to wait for the end of a rewriting


class Nightly:
    """Looks each minute whether the night's work is due, and tells him once of a restore."""

    def __init__(self, runtime: Runtime, outbox: OwnerOutbox) -> None:
        self._runtime, self._db, self._clock, self._outbox = runtime, runtime.db, runtime.clock, outbox
        self._say = runtime.texts(__file__)

    async def run(self) -> None:
        started = self._clock.timestamp()
        while True:
            await asyncio.sleep(LOOK_SECONDS)  # first, so that a start answers him before it does anything else
            try:
                if not self._db.get(SINCE):
                    self._db.put(SINCE, started)
                await self.look()
            except Exception:
                log.exception("The night's work broke")

    async def look(self) -> None:
        if not self._clock.is_set:
            return
        self._tell_of_restore()
        now, night = self._clock.timestamp(), self._last_night()
        # A time in the future is from a clock that was wrong, and holds nothing up.
        done = any(night <= (self._db.get(key) or 0) <= now for key in (SINCE, MADE))
        if not done and not 0 <= now - self._db.get(TRIED, 0) < RETRY_SECONDS:
            self._db.put(TRIED, now)
            await self._back_up()
            release_memory()
        await prune(self._runtime, night)
        if self._clock.is_recent(self._db.get(TRIED, 0), REWRITE_SECONDS):
            await rewrite_when_quiet(self._runtime)

    def _last_night(self) -> float:
        now = self._clock.now()
        return datetime.combine(now.date() - timedelta(now.time() < AT), AT, self._clock.zone).timestamp()

    async def _back_up(self) -> None:
        try:
            backup = await load(import_module, "satchel.bot.maintenance.backup")
            log.info("Backed up to %s", await backup.back_up(self._runtime))
            BackupFolder(self._runtime).age_misdated()
        except Damaged as damage:
            self._db.note(damage)
        except Exception as error:
            log.error("The backup failed: %s", error, exc_info=not isinstance(error, SetupError))
            self._runtime.problems.report(PROBLEM, Card(text=self._say("failed")), over=self._say("failed_over"))

    def _tell_of_restore(self) -> None:
        if self._runtime.in_quiet_hours or not (restored := self._db.get(RESTORED)):
            return
        text = self._say("restored", time=self._clock.when(self._clock.at(restored["made"])))
        if passed := restored["reminders"]:
            text = paragraphs(text, self._say("restored_reminders", reminders=join(", ", passed)))
        with self._db.transaction():
            self._outbox.send(f"restored:{self._clock.timestamp()}", Card(text=text))
            self._db.put(RESTORED, None)


def release_memory() -> None:
    """Python seldom looks for old cycles, and glibc keeps freed pages that lie between used ones."""
    gc.collect()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):  # only glibc has it
        trim(0)
