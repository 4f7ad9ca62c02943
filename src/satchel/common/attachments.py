"""Files on their way in from the chat and out to it. Both folders keep the newest, up to a size."""

import itertools
import re
import threading
import unicodedata
import uuid
from pathlib import Path

from satchel.common.cards import Attachment, Kind

RECEIVED = "received"  # folders in the data folder
OUTGOING = "outgoing"
MAX_OUTGOING_BYTES = 50_000_000  # Telegram's limit for a bot
MAX_FOLDER_BYTES = 300_000_000

_writing = threading.RLock()  # an album's photos arrive side by side, and would each delete the same old file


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
        return _write(path.parent, path.name, data).name


def find_received(home: Path, path: str) -> Path | None:
    """The file that `received/NAME` means. Picked from what is there, so no path is built from the model's words."""
    name = unicodedata.normalize("NFC", path.removeprefix(f"{RECEIVED}/"))
    return next((file for file in (home / RECEIVED).glob("*") if file.name == name and not file.is_symlink()), None)


def attach(home: Path, name: str, data: bytes, kind: Kind = "file") -> Attachment:
    """Blocks on the disk, so call it in a thread."""
    path = _write(home / OUTGOING, f"{uuid.uuid4().hex[:8]}-{safe_name(name)}", data)
    return Attachment(name=safe_name(name), path=str(path.relative_to(home)), kind=kind)


def _write(folder: Path, name: str, data: bytes) -> Path:
    folder.mkdir(exist_ok=True)
    room = MAX_FOLDER_BYTES - len(data)
    with _writing:
        for old in sorted(folder.iterdir(), key=lambda path: path.stat().st_mtime, reverse=True):
            if (room := room - old.stat().st_size) < 0:
                old.unlink()
        (folder / name).write_bytes(data)
    return folder / name
