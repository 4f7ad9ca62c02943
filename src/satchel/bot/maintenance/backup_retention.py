"""The folder of backups: what they are called, and which are kept."""

import contextlib
import re
import secrets
from datetime import UTC, datetime, timedelta
from pathlib import Path

from satchel.bot.maintenance.archive import DamagedArchive
from satchel.common.runtime import Runtime

OWN_MARK = "backups.mark"  # in the names, so that two data folders never rotate each other's archives
NAME = re.compile(r"satchel-(?P<made>\d{8}T\d{6}Z)-(?P<mark>[0-9a-f]{6})(?P<flaw>(-incomplete)?\.zip(\.damaged)?)")
TIME = "%Y%m%dT%H%M%S%z"
MISDATED = "backups.misdated"  # in the database's state: for how many nights each archive has lain in the future
NEWEST = 3
DAY = timedelta(days=1)
DAILY = 7 * DAY


class BackupFolder:
    """Names this data folder's archives, and deletes those that are no longer to be kept."""

    def __init__(self, runtime: Runtime) -> None:
        settings = runtime.settings.backups
        self.folder = (runtime.home / settings.folder.expanduser()).absolute()
        self._db, self._clock, self._keep = runtime.db, runtime.clock, timedelta(days=settings.keep_days)
        if not runtime.db.get(OWN_MARK):
            runtime.db.put(OWN_MARK, secrets.token_hex(3))
        self.mark: str = runtime.db.get(OWN_MARK)

    def place(self, made: float, *, complete: bool) -> Path:
        """A name that is not taken."""
        ending = ".zip" if complete else "-incomplete.zip"
        path = self.folder / f"satchel-{datetime.fromtimestamp(made, UTC):%Y%m%dT%H%M%SZ}-{self.mark}{ending}"
        return self.place(made + 1, complete=complete) if path.exists() else path

    def archives(self, ending: str = ".zip") -> dict[Path, datetime]:
        """When each was made, newest first. Those that are dated in the future come last."""
        named = ((path, NAME.fullmatch(path.name)) for path in sorted(self.folder.glob("satchel-*"), reverse=True))
        found = {
            path: datetime.strptime(name["made"], TIME).astimezone(UTC)
            for path, name in named
            if name and name["mark"] == self.mark and name["flaw"] == ending
        }
        return dict(sorted(found.items(), key=lambda archive: archive[1] > self._clock.now() + DAY))

    def rotate(self, fresh: Path, now: float) -> None:
        """After `fresh` was verified. One that lacks an export displaces only its like."""
        surplus, today = set(self.archives("-incomplete.zip")), datetime.fromtimestamp(now, UTC)
        whole = {path: made for path, made in sorted(self.archives().items(), reverse=True) if made <= today + DAY}
        if fresh in whole:
            newest = list(whole)[:NEWEST]
            # This clock may be ahead, so it is believed only as far as the archives before bear it out.
            today = min(today, whole[newest[-1]] + (NEWEST - 0.5) * DAY)
            young = {path: made for path, made in whole.items() if today - made < self._keep}
            # Of each day the last, and of each week the first, which then stays until it is too old.
            days = {made.date(): path for path, made in reversed(young.items()) if today - made < DAILY}
            weeks = {made.isocalendar()[:2]: path for path, made in young.items()}
            surplus |= whole.keys() - {*newest, *days.values(), *weeks.values()}
            damaged = self.archives(".zip.damaged") | self.archives("-incomplete.zip.damaged")
            surplus |= {path for path, made in damaged.items() if today - made >= self._keep}
        for path in surplus - {fresh}:
            path.unlink(missing_ok=True)

    def age_misdated(self) -> None:
        """After each night's backup. An archive from a clock that was ahead has no age, so its nights are counted."""
        nights, tomorrow = self._db.get(MISDATED, {}), self._clock.now() + DAY
        ahead = [path for path, made in self.archives().items() if made > tomorrow]
        self._db.put(MISDATED, nights := {path.name: nights.get(path.name, 0) + 1 for path in ahead})
        for path in ahead:
            if nights[path.name] >= self._keep.days:
                path.unlink(missing_ok=True)


def set_aside(path: Path, damage: DamagedArchive) -> DamagedArchive:
    """So that it no longer counts as a backup. A file of another name may be anything, and is left alone."""
    aside = path.with_name(f"{path.name}.damaged")
    if NAME.fullmatch(aside.name) and not aside.exists():
        with contextlib.suppress(OSError):
            path.rename(aside)
            return DamagedArchive(f"{damage} It is set aside as {aside}.")
    return damage
