"""The lines and pictures that were ordered. The same rows count against the night's limit."""

from typing import Literal

from pydantic import BaseModel

from satchel.common.models.speech import CharacterVoice
from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.settings import GameSettings

Kind = Literal["line", "picture"]


class Job(BaseModel):
    kind: Kind
    key: str  # of its entry in the chronicle
    night: int
    chat: int
    at: float
    title: str  # who speaks, or the caption
    text: str  # the words, or what to paint
    voice: CharacterVoice | None = None


class Jobs:
    def __init__(self, games: Games) -> None:
        self._db, settings = games.runtime.db, games.runtime.settings.of(GameSettings)
        self._limits = {"line": settings.voices_per_night, "picture": settings.pictures_per_night}
        self._bell = games.runtime.bell("stage")

    def left(self, night: Night, kind: Kind) -> int:
        used: int = self._db.value("SELECT count(*) FROM stage_jobs WHERE night = ? AND kind = ?", night.id, kind)
        return max(self._limits[kind] - used, 0)

    def add(self, job: Job) -> None:
        self._db.run(
            "INSERT INTO stage_jobs (night, kind, job) VALUES (?, ?, ?)", job.night, job.kind, job.model_dump_json()
        )
        self._bell.set()

    async def next(self) -> tuple[int, Job]:
        """Waits for one, and gives its number too. Lines come first, since they are quick to make and to go stale."""
        while not (row := self._db.row("SELECT * FROM stage_jobs WHERE NOT done ORDER BY kind != 'line', id LIMIT 1")):
            self._bell.clear()
            await self._bell.wait()
        return row["id"], Job.model_validate_json(row["job"])

    def finish(self, number: int) -> None:
        self._db.run("UPDATE stage_jobs SET done = 1, job = '' WHERE id = ?", number)

    def cancel(self, keys: list[str]) -> int:
        """Those of these entries that still wait, or are being made and so paid for. Returns how many."""
        sql = (
            "UPDATE stage_jobs SET done = 1, job = '' WHERE CASE WHEN NOT done THEN json_extract(job, '$.key') = ? END"
        )
        return sum(self._db.run(sql, key).rowcount for key in keys)

    def is_open(self, number: int) -> bool:
        return bool(self._db.value("SELECT NOT done FROM stage_jobs WHERE id = ?", number))

    def refund(self, number: int) -> None:
        self._db.run("DELETE FROM stage_jobs WHERE id = ?", number)
