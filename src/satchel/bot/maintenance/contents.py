"""What in the data folder belongs in a backup: all but what is named here, so a new kind of file is never missed."""

from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path

from satchel.common.storage.attachments import OUTGOING
from satchel.common.storage.database_file import DAMAGED, DATABASE, RESTORING
from satchel.common.storage.records import all_records

DOWNLOADS = ("embedding-model", "voices")  # `satchel setup` fetches them again
REPLACED = "satchel.replaced"
UNPACKING = "satchel.unpacking"
# A restore leaves these where they are.
OF_THIS_MACHINE = (
    *(*DOWNLOADS, REPLACED, UNPACKING, RESTORING),
    *("backups", "satchel-*.zip*", "satchel.lock", "satchel.log*", "satchel.alarm*", "lost+found"),
)


def not_copied() -> tuple[str, ...]:
    """The database goes in as a snapshot, and the rest are caches or of no use."""
    caches = (name for records in all_records() for name in records.caches)
    return (*OF_THIS_MACHINE, f"{DATABASE}*", DAMAGED, OUTGOING, *caches)


def is_among(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def files(home: Path, backups: Path) -> Iterator[Path]:
    """Links are followed: a skill that is kept elsewhere is still his."""

    def below(path: Path, above: set[Path]) -> Iterator[Path]:
        if path.is_file():
            yield path
        elif path.is_dir() and (real := path.resolve()) not in above:
            for child in sorted(path.iterdir()):
                yield from below(child, above | {real})

    left_out = not_copied()
    for entry in sorted(home.iterdir()):
        if not is_among(entry.name, left_out):
            yield from below(entry, {home.resolve(), backups.resolve()})
