"""What every part is handed: the settings, the data folder, the database, the clock and the network."""

import asyncio
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Self
from zoneinfo import ZoneInfo

import tzlocal

from satchel.common.config.choices import Chosen
from satchel.common.config.settings import Settings
from satchel.common.language.maths.algebra import Algebra
from satchel.common.process.clock import Clock
from satchel.common.process.crises import Crises
from satchel.common.process.http import Http
from satchel.common.process.liveness import Liveness
from satchel.common.process.problems import Problems
from satchel.common.process.questions import Questions
from satchel.common.storage.chats import Chats
from satchel.common.storage.database import Database
from satchel.common.storage.database_file import DATABASE
from satchel.common.text.texts import Texts

# Keys in the database's state, and of a problem, that more than one layer knows.
BOT_NAME = "telegram.username"
LAST_HEALTH_CHECK = "health.checked"
DEAF = "telegram:deaf"


class Runtime:
    """What one process shares among all its parts. It is made once, from the data folder and the settings."""

    def __init__(self, home: Path, settings: Settings) -> None:
        self.home = home
        self.db = Database(home / DATABASE)
        self.chosen = Chosen(self.db, settings)
        self.settings = self.chosen.settings()  # replaced whenever he changes one, so read it at each use
        self.on_change: list[Callable[[], None]] = []  # each is called after that
        self.for_parent = False  # the texts are then in the configured language, whichever he has chosen
        zone = ZoneInfo(settings.timezone) if settings.timezone else tzlocal.get_localzone()
        self.clock = Clock(zone, self._language)
        self.chats = Chats(self.db)
        self.http = Http()
        self.problems = Problems(self.db, self.clock)
        self.questions = Questions(self.db)
        self.crises = Crises(self.db, self.clock)
        self.liveness = Liveness()
        self.algebra = Algebra()
        self._texts: dict[Path, Texts] = {}
        self._bells: dict[str, asyncio.Event] = {}

    @property
    def in_quiet_hours(self) -> bool:
        return self.settings.quiet_hours.cover(self.clock.now().time())

    def choose(self, values: Mapping[str, Any]) -> None:
        """Change settings of his, by their keys, for good. A bad value raises `ValidationError` and changes nothing."""
        self.chosen.keep(values)
        self.apply_choices()

    def apply_choices(self) -> None:
        self.settings = self.chosen.settings()
        for listener in self.on_change:
            listener()

    def bell(self, name: str) -> asyncio.Event:
        """An event that a tool sets to wake a background worker, with which it shares nothing else."""
        return self._bells.setdefault(name, asyncio.Event())

    def texts(self, beside: str) -> Texts:
        """The wording of the package that holds the module file `beside`: `runtime.texts(__file__)`."""
        folder = Path(beside).parent
        if folder not in self._texts:
            self._texts[folder] = Texts.beside(beside, self._language, self.home)
        return self._texts[folder]

    def _language(self) -> str:
        return (self.chosen.configured if self.for_parent else self.settings).language

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.http.close()
        self.algebra.close()
        self.db.close()
