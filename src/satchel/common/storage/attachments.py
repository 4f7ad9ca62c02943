"""Files on their way in from the chat and out to it. Both folders keep the newest, up to a size."""

import errno
import itertools
import os
import re
import shutil
import threading
import unicodedata
import uuid
from pathlib import Path

from satchel.common.tools.cards import Attachment, Kind

RECEIVED = "received"  # folders in the data folder
OUTGOING = "outgoing"
MAX_OUTGOING_BYTES = 50_000_000  # Telegram's limit for a bot
MAX_FOLDER_BYTES = 300_000_000
SPARE_BYTES = 20_000_000  # left free, so that the database can still be written
SMALL_BYTES = 500_000  # a file of our own up to this size may use that room: a game night must be able to end

_writing = threading.RLock()  # an album's photos arrive side by side, and would each delete the same old file


class NoRoom(OSError):
    """The disk is too full for this file. Nothing of it was kept."""


def safe_name(name: str) -> str:
    """A file name that is only a name: no folders, no markup, not hidden, and short enough for any disk."""
    plain = re.sub(r"[^\w .,()+-]", "_", unicodedata.normalize("NFC", name)).strip(" .")
    return plain[-60:].lstrip(" .") or "file"


def keep_received(home: Path, name: str, data: bytes) -> str:
    """Returns its name, which gets a number if another file has it: every worksheet is called Arbeitsblatt.pdf."""
    first = path = home / RECEIVED / safe_name(name)
    with _writing:
        for number in itertools.count(2):
            if not path.exists() or path.read_bytes() == data:
                break
            path = first.with_stem(f"{first.stem} ({number})")
        _check_room(home, len(data))
        return keep_in(path.parent, path.name, data).name


def find_received(home: Path, path: str) -> Path | None:
    """The file that `received/NAME` means. Picked from what is there, so no path is built from the model's words."""
    name = unicodedata.normalize("NFC", path.removeprefix(f"{RECEIVED}/"))
    return next((file for file in (home / RECEIVED).glob("*") if file.name == name and not file.is_symlink()), None)


def attach(home: Path, name: str, data: bytes, kind: Kind = "file") -> Attachment:
    """Blocks on the disk, so call it in a thread."""
    path = keep_in(home / OUTGOING, f"{uuid.uuid4().hex[:8]}-{safe_name(name)}", data)
    return Attachment(name=safe_name(name), path=str(path.relative_to(home)), kind=kind)


def write_whole(path: Path, data: bytes) -> None:
    """Whole or not at all, and never into the disk's last room."""
    if len(data) > SMALL_BYTES:
        _check_room(path.parent, len(data))
    draft = path.with_name(f".{uuid.uuid4().hex}.part")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):  # a quota does not show in the free space
            raise NoRoom(error.errno, error.strerror) from None
        raise


def _check_room(folder: Path, size: int) -> None:
    if shutil.disk_usage(folder).free < size + SPARE_BYTES:
        raise NoRoom(errno.ENOSPC, os.strerror(errno.ENOSPC))


def keep_in(folder: Path, name: str, data: bytes) -> Path:
    """Old files go only once the new one is there, so one that is refused costs none of them."""
    folder.mkdir(exist_ok=True)
    path, room = folder / name, MAX_FOLDER_BYTES - len(data)
    with _writing:
        write_whole(path, data)
        for old in sorted(set(folder.iterdir()) - {path}, key=lambda old: old.stat().st_mtime, reverse=True):
            if (room := room - old.stat().st_size) < 0:
                old.unlink()
    return path
