"""Telling him that nothing can be stored, which is the one message that cannot go through the outbox.

This is the way through Telegram. The web app says it in its stream.
"""

import asyncio
import contextlib
import shutil
import sqlite3
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from satchel.bot.chat import access
from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.common.config.settings import Settings
from satchel.common.process.http import Http
from satchel.common.process.tasks import at_most
from satchel.common.runtime import Runtime
from satchel.common.storage.database_file import CannotWrite, Damaged
from satchel.common.text.texts import Texts
from satchel.common.tools.cards import Card

CHAT = "satchel.alarm"  # a file that holds his id in Telegram, for when the database cannot say
PROBE = "disk.probe"
PROBE_BYTES = 200_000
ENOUGH_BYTES = 2_000_000
LOOK_SECONDS = 60
RETRY_SECONDS = 5


class Alarm:
    """That he was told is an empty file, which even a full disk takes, so a restarting service tells him once."""

    def __init__(self, home: Path, settings: Settings) -> None:
        self._home, self.settings = home, settings
        self._told = {cause for cause in ("full", "damaged") if self._marker(cause).exists()}

    @property
    def sounding(self) -> bool:
        return bool(self._told)

    def remember(self, chat: int | None) -> None:
        with contextlib.suppress(OSError):
            if chat and chat != self._chat():
                (self._home / CHAT).write_text(str(chat))

    async def sound(self, fault: CannotWrite | Damaged) -> None:
        cause, settings = "damaged" if isinstance(fault, Damaged) else "full", self.settings
        if cause in self._told or not settings.telegram.token or not (chat := self._chat()):
            return
        from telegram.error import TelegramError

        from satchel.bot.channels.telegram.api import make_bot, was_cut_off

        text = Texts.beside(__file__, settings.language, self._home).plain(cause)
        zone = ZoneInfo(settings.timezone) if settings.timezone else None
        quiet = settings.quiet_hours.cover(datetime.now(zone).time())
        http = Http()
        try:
            await make_bot(http, settings.telegram).send_message(chat, text, disable_notification=quiet)
        except TelegramError as error:
            if not was_cut_off(error):
                return  # it has not arrived, so it is tried again
        finally:
            await http.close()
        self._told.add(cause)
        with contextlib.suppress(OSError):
            self._marker(cause).touch(mode=0o600)

    def call_off(self, send: Callable[[], None]) -> None:
        if "full" in self._told:  # after damage, he is told of the restore
            send()
        while self._told:
            self._marker(self._told.pop()).unlink(missing_ok=True)

    def _chat(self) -> int | None:
        with contextlib.suppress(OSError, ValueError):
            return self.settings.telegram.owner_id or int((self._home / CHAT).read_text())
        return None

    def _marker(self, cause: str) -> Path:
        return self._home / f"{CHAT}.{cause}"


async def watch(runtime: Runtime, outbox: OwnerOutbox) -> None:
    """Sees a full disk through. It ends only by raising, when the database turns out to be damaged."""
    db, alarm = runtime.db, Alarm(runtime.home, runtime.settings)

    def all_clear() -> None:
        outbox.send(f"room:{runtime.clock.timestamp()}", Card(text=runtime.texts(__file__)("full_over")))

    doubtful = alarm.sounding
    while True:
        alarm.remember(access.owner(runtime))
        if isinstance(db.fault, Damaged):
            raise db.fault
        if db.fault or doubtful:
            while fault := _try_writing(runtime):
                alarm.settings = runtime.settings  # he may have changed the language since
                await alarm.sound(fault)
                await asyncio.sleep(RETRY_SECONDS)
            db.fault, doubtful = None, False
            with contextlib.suppress(sqlite3.Error):  # which is noted as a new fault
                alarm.call_off(all_clear)
            runtime.problems.changed.set()  # has unfinished work taken up
            await asyncio.sleep(RETRY_SECONDS)
        db.failed.clear()
        await at_most(0 if db.fault else LOOK_SECONDS, db.failed.wait())


def _try_writing(runtime: Runtime) -> CannotWrite | None:
    """A small write may still fit where a message does not."""
    db = runtime.db
    if shutil.disk_usage(runtime.home).free < ENOUGH_BYTES:
        return CannotWrite()
    try:
        db.put(PROBE, " " * PROBE_BYTES)
        db.drop(PROBE)
    except sqlite3.Error:
        if isinstance(db.fault, Damaged):
            raise db.fault from None
        return CannotWrite()
    return None
