"""The way from the event loop to the store, and what is remembered about a server."""

import asyncio
import hashlib
from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.lockout import Lockout
from satchel.toolservers.calendar.settings import CalendarSettings
from satchel.toolservers.calendar.store import Folder, Store

if TYPE_CHECKING:
    from satchel.toolservers.calendar.agenda import Agenda
    from satchel.toolservers.calendar.dav import Server

Result = TypeVar("Result")

SHARE_OF_TOOL_TIME = 0.7  # the rest is for the request that is under way


class Access:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say = runtime, runtime.texts(__file__)
        self._settings = runtime.settings.of(CalendarSettings)
        url, user, password = self._settings.url, self._settings.user, self._settings.password
        self.account = hashlib.sha256(repr((url, user)).encode()).hexdigest()[:8]
        self.synced_days = f"calendar.synced.{self.account}"  # the key of those whose lessons are in the calendar
        self.own_calendar = f"calendar.own.{self.account}"  # the key of its address on the server
        self.folder = Folder(runtime.home / "calendar", self._say)
        self.lockout = Lockout(runtime.db, "calendar", url, user, password)
        self._server: Server | None = None
        self._turn = asyncio.Lock()

    async def use(self, work: Callable[["Agenda"], Result]) -> Result:
        """Run the work in a thread, one piece at a time. A thread cannot be stopped, so it is seen to its end."""
        return await asyncio.shield(self._use(work))

    async def _use(self, work: Callable[["Agenda"], Result]) -> Result:
        db, own = self._runtime.db, self.own_calendar
        async with self._turn:
            if not self._settings.url:
                return await self._run(work, self.folder)
            if self.lockout.code:
                raise Failure(self._say("wrong_password"))
            if not self._server:
                dav = await load(import_module, f"{__package__}.dav")
                self._server = await load(dav.Server, self._settings, db.get(own), self._say)
            server = self._server
            server.begin(self._runtime.settings.limits.tool_seconds * SHARE_OF_TOOL_TIME)
            try:
                return await self._run(work, server)
            except Failure:
                self._server = None  # the library keeps what it made of an odd reply
                raise
            finally:
                if server.refused:
                    self.lockout.impose(401)
                if server.own != db.get(own):
                    db.put(own, server.own)

    async def _run(self, work: Callable[["Agenda"], Result], store: Store) -> Result:
        agenda = await load(import_module, f"{__package__}.agenda")
        return await asyncio.to_thread(work, agenda.Agenda(store, self._runtime.clock, self._say))
