"""His trophies day by day. The API has no history, so we keep our own."""

from datetime import date, timedelta

from satchel.common.runtime import Runtime
from satchel.toolservers.brawlstars.settings import BrawlStarsSettings


class Snapshots:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock, self._tag = runtime.db, runtime.clock, runtime.settings.of(BrawlStarsSettings).tag

    def note(self, trophies: int) -> None:
        """The day's last count stands."""
        today = self._clock.today()
        self._db.run("INSERT OR REPLACE INTO brawlstars_trophies VALUES (?, ?, ?)", self._tag, str(today), trophies)

    def last(self, days: int) -> dict[date, int]:
        today = self._clock.today()
        rows = self._db.rows(
            "SELECT day, trophies FROM brawlstars_trophies WHERE tag = ? AND day BETWEEN ? AND ? ORDER BY day",
            *(self._tag, str(today - timedelta(days)), str(today)),
        )
        return {date.fromisoformat(day): trophies for day, trophies in rows}
