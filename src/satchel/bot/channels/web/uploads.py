"""What he has uploaded. It stands in for a messenger's servers, so it is in no backup and is not kept for ever."""

import secrets
import time
from pathlib import Path

from satchel.common.storage.attachments import keep_in, safe_name

FOLDER = "uploads"
ID = r"^[0-9a-f]{32}-[^/\\\x00]{1,50}$"
MAX_BYTES = 20_000_000
KEEP_DAYS = 30


def keep(home: Path, name: str, data: bytes) -> str:
    """Returns its id. Blocks on the disk, and raises `NoRoom`."""
    return keep_in(home / FOLDER, f"{secrets.token_hex(16)}-{safe_name(name)[-50:]}", data).name


def drop_old(home: Path) -> None:
    for path in (home / FOLDER).glob("*"):
        if time.time() - path.stat().st_mtime > KEEP_DAYS * 86_400:
            path.unlink()


def path_of(home: Path, upload: str) -> Path:
    return home / FOLDER / upload


def name_of(upload: str) -> str:
    return upload.partition("-")[2]
