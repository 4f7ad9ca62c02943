"""The database as a file: making it, telling whether it may be opened, and setting a damaged one aside."""

import contextlib
import os
import sqlite3
import tempfile
from collections.abc import Sequence
from pathlib import Path

from satchel.common.feature import features
from satchel.common.process.errors import SetupError
from satchel.common.storage.tables import TABLES

DATABASE = "satchel.db"
DAMAGED = "satchel.damaged"  # a folder beside it
RESTORING = "satchel.restoring"  # an empty file beside it, while a restore swaps the files


class Damaged(SetupError):
    """The database is not whole."""


class CannotWrite(SetupError):
    """The disk is full, or fails."""


def migrations() -> dict[str, Sequence[str]]:
    return TABLES | {part: scripts for feature in features() for part, scripts in feature.tables.items()}


def data_format() -> int:
    """The number of all migrations. The file carries it, so a newer one is known even by an unknown part."""
    return sum(map(len, migrations().values()))


def explain(path: Path, error: sqlite3.Error | OSError) -> SetupError:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return Damaged(f"{path}: damaged ({error}).")
    if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
        return CannotWrite(f"{path}: cannot be written ({error}). Is the disk full?")
    return SetupError(f"{path}: cannot be used just now ({error}). It was left as it is.")


def reading(path: Path) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True))


def empty_log(path: Path) -> bool:
    """Moves the write-ahead log into the file. False if another connection is in the way, for which it never waits."""
    with contextlib.closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=rw", uri=True, timeout=0)) as db:
        db.execute("PRAGMA wal_checkpoint(PASSIVE)")  # the long part, which holds up no writer
        return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]


def examine(path: Path, *, every_page: bool = False) -> None:
    """Raises unless the file is one that this program may open, or is yet to be made. It changes nothing."""
    if path.with_name(RESTORING).exists():
        raise SetupError(f"{path.parent}: a restore has not finished. Run `satchel restore` again.")
    if not path.exists():
        if (aside := path.with_name(DAMAGED)).exists():
            raise Damaged(
                f"{path} was damaged, and is set aside in {aside}. `satchel restore FILE` brings back a backup. "
                "To start with nothing instead, move that folder elsewhere."
            )
        return
    if not path.stat().st_size:  # SQLite would take it for a new database
        raise Damaged(f"{path}: damaged (it is zero bytes long).")
    try:
        with reading(path) as db:
            if db.execute("PRAGMA user_version").fetchone()[0] > data_format():
                raise SetupError(f"{path}: written by a newer Satchel. Update the program. Nothing was changed.")
            db.execute("SELECT count(*) FROM sqlite_schema").fetchone()
            if every_page and (finding := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
                raise Damaged(f"{path}: damaged ({finding.splitlines()[-1]}).")
    except sqlite3.Error as error:
        raise explain(path, error) from None


def create(path: Path) -> None:
    """It appears whole or not at all, so a file of no length is always damage."""
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=f"{path.name}-") as draft:  # born with mode 600
        with contextlib.closing(sqlite3.connect(draft.name)) as db:
            db.execute("PRAGMA journal_mode = WAL")
        with contextlib.suppress(FileExistsError):  # another process was quicker
            os.link(draft.name, path)


def set_aside(path: Path, damage: Damaged) -> Damaged:
    """With its write-ahead log, which may hold the newest changes. Returns the error that says so."""
    if not path.exists():
        return damage
    aside = path.with_name(DAMAGED)
    aside.mkdir(mode=0o700, exist_ok=True)
    folder = Path(tempfile.mkdtemp(dir=aside, prefix=""))  # an earlier one may still be there
    for file in sorted(path.parent.glob(f"{path.name}*"), reverse=True):
        file.rename(folder / file.name)
    return Damaged(f"{damage} It is set aside in {folder}. `satchel restore FILE` brings back a backup.")
