"""What a feature tells the core about the data that it stores, as `RECORDS` in its `records.py`.

Pruning, forgetting, backups and restores go through this, and so never touch a feature's tables themselves.
"""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

from satchel.common.config.settings import Settings
from satchel.common.feature import parts
from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.text.wording import Wording
from satchel.common.tools.calls import Tools


@dataclass(frozen=True)
class Entry:
    """One thing of his that may hold words which he has had forgotten, such as a reminder."""

    id: str
    title: str
    stamp: float = 0  # never changes, and tells it from an entry that has the same id in another data folder
    when: date | None = None
    more: Sequence[str] = ()  # its other texts, which count only if they hold the very words
    lines: Sequence[str] = ()  # keys of the messages that had it entered; without any, its title finds them


@dataclass(frozen=True, kw_only=True)
class Kind:
    """A sort of entry that the receipt for forgetting offers to delete."""

    name: str  # buttons store it, so it never changes
    texts: str  # a `__file__` whose texts have `a_NAME`, which is what the offer calls such an entry
    erases_request: bool = True  # the message that had it entered goes with it, and so do the cards with its title


@dataclass(frozen=True, kw_only=True)
class InDatabase(Kind):
    entries: Callable[[Database], Iterable[Entry]]  # all, the newest first; it is called in a thread
    delete: Callable[[Runtime, str], object]  # by id, inside a transaction


@dataclass(frozen=True, kw_only=True)
class BehindTools(Kind):
    """Entries that may lie on another machine, so that asking for them can fail."""

    server: str
    entries: Callable[[Tools, Sequence[str]], Awaitable[Iterable[Entry]]]  # at least those that are like these texts
    delete_tool: str  # takes `id`
    unchecked: str  # the key of the text that says that it could not be asked
    in_backups: Callable[[Settings], bool] = lambda settings: True


@dataclass(frozen=True, kw_only=True)
class Export:
    """Data from outside the data folder, which a backup holds as one file. Its functions raise `SetupError`."""

    name: str  # its key in a backup's manifest
    file: str
    what: str  # completes "All but … is saved"
    if_missing: str  # what a restore says of a backup for which `save` had failed
    is_used: Callable[[Settings], bool]
    save: Callable[[Runtime, Path], Awaitable[None]]
    read: Callable[[Path], object]  # raises pydantic's `ValidationError` for a damaged file
    would_replace: Callable[[Runtime, Path], Awaitable[str]]  # completes "Replace …?"; empty if nothing is lost
    take_back: Callable[[Runtime, Path], Awaitable[None]]


@dataclass
class Restored:
    """A backup that is unpacked, but not yet in place. Each feature adds what it has to report."""

    home: Path  # where it will be
    databases: Sequence[Path]  # those that it replaces, which may be damaged
    exports: Mapping[str, Path]  # by name
    was_in_use: bool = False  # if not, there is nobody to tell
    dropped: int = 0  # how many things that he was waiting for
    missed: list[str] = field(default_factory=list)  # what fell due since the backup, in his words
    remarks: list[str] = field(default_factory=list)  # for whoever runs the restore


@dataclass(frozen=True, kw_only=True)
class Records:
    """All that a feature says about its data. Every field is optional."""

    # By table, the SQL condition for a row that pruning deletes. `?1` is the time of 90 nights ago.
    old: Mapping[str, str] = field(default_factory=dict)
    kinds: Sequence[InDatabase | BehindTools] = ()
    # Deletes, unasked, what was made from these words, messages of his or turns. Returns the texts that it deleted.
    forget: Callable[[Runtime, Sequence[Wording], Set[str], Set[int]], Set[str]] | None = None
    caches: Sequence[str] = ()  # files and folders in the data folder that a backup leaves out
    exports: Sequence[Export] = ()
    after_restore: Callable[[Runtime, Restored], Awaitable[None]] | None = None


def all_records() -> list[Records]:
    return [module.RECORDS for module in parts("records")]


def all_exports() -> list[Export]:
    return [export for records in all_records() for export in records.exports]
