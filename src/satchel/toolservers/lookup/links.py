"""The addresses that the model may open. It names one by its handle, a number, and so can never compose one."""

from dataclasses import dataclass

from satchel.common.runtime import Runtime

HANDLE_SECONDS = 24 * 3600
MAX_URL_CHARS = 2000


@dataclass(frozen=True)
class Link:
    handle: int
    url: str
    may_open: bool  # if not, it takes his press


class Links:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock = runtime.db, runtime.clock

    def add(self, url: str, *, may_open: bool = True) -> int:
        """An address keeps its handle, and the leave to open it."""
        values = (self._clock.timestamp(), may_open, url)
        renew = "UPDATE lookup_links SET at = ?, may_open = may_open OR ? WHERE url = ? RETURNING handle"
        insert = "INSERT INTO lookup_links (at, may_open, url) VALUES (?, ?, ?) RETURNING handle"
        return int(self._db.value(renew, *values) or self._db.value(insert, *values))

    def get(self, handle: int) -> Link | None:
        return next(iter(self._select("handle = ?", handle)), None)

    def newest(self, count: int) -> list[Link]:
        return self._select("true ORDER BY at DESC LIMIT ?", count)

    def _select(self, condition: str, value: int) -> list[Link]:
        sql = f"SELECT handle, url, may_open FROM lookup_links WHERE at > ? AND {condition}"
        rows = self._db.rows(sql, self._clock.timestamp() - HANDLE_SECONDS, value)
        return [Link(handle, url, bool(may_open)) for handle, url, may_open in rows]
