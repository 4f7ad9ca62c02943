"""What a store of events is, and the one in the data folder. Stores block, and are used from a thread."""

import contextlib
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Protocol

from satchel.common.language.times import each_day
from satchel.common.text.texts import Texts
from satchel.common.tools.calls import Failure

MAX_BYTES = 2_000_000
LESSON_UID = re.compile(r"satchel-lesson-(\d{8})-[0-9a-f]+")


@dataclass(frozen=True)
class Item:
    ref: str
    name: str  # what to call it when it cannot be read
    data: bytes  # empty when it could not be had


class Store(Protocol):
    def near(self, first: date, last: date, *, own_only: bool = False) -> list[Item]:
        """At least the items with an event on these days. With `own_only`, at least the lessons."""

    def address(self, uid: str) -> str:
        """The ref for an event of our own making."""

    def read(self, ref: str) -> bytes | None: ...

    def write(self, ref: str, data: bytes) -> None: ...

    def remove(self, ref: str) -> None: ...


class Folder:
    """A file for each event. Lessons lie in a folder for each day, so that past years are never opened."""

    def __init__(self, path: Path, say: Texts) -> None:
        self._path, self._say = path, say

    def near(self, first: date, last: date, *, own_only: bool = False) -> list[Item]:
        folders = [self._path / f"lessons/{day:%Y%m%d}" for day in each_day(first, last)]
        items = self.appointments() if not own_only else []
        return items + [item for folder in folders for item in self._items(folder)]

    def appointments(self) -> list[Item]:
        return self._items(self._path)

    def address(self, uid: str) -> str:
        lesson = LESSON_UID.fullmatch(uid)
        return f"lessons/{lesson[1]}/{uid}.ics" if lesson else f"{uid}.ics"

    def read(self, ref: str) -> bytes | None:
        with self._faults("cannot_open"), contextlib.suppress(FileNotFoundError), (self._path / ref).open("rb") as file:
            return file.read(MAX_BYTES + 1)
        return None

    def write(self, ref: str, data: bytes) -> None:
        path = self._path / ref
        with self._faults("cannot_save"):
            path.parent.mkdir(parents=True, exist_ok=True)
            with (draft := path.with_suffix(".draft")).open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)

    def remove(self, ref: str) -> None:
        with self._faults("cannot_save"):
            (self._path / ref).unlink(missing_ok=True)

    def _items(self, folder: Path) -> list[Item]:
        paths = []
        with self._faults("cannot_open"), contextlib.suppress(FileNotFoundError):
            paths = sorted(folder.iterdir())  # not glob, to which a locked folder is an empty one
        return [self._item(path) for path in paths if path.suffix.lower() == ".ics" and not path.name.startswith(".")]

    def _item(self, path: Path) -> Item:
        ref, data = path.relative_to(self._path).as_posix(), None
        with contextlib.suppress(Failure):
            data = self.read(ref)
        return Item(ref, f"{self._path.name}/{ref}", data or b"")

    @contextlib.contextmanager
    def _faults(self, text: str) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Failure(self._say(text, cause=error.strerror), retry=True) from error
