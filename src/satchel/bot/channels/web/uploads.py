"""What he has uploaded. It stands in for a messenger's servers, so it is in no backup and is not kept for ever."""

import secrets
from pathlib import Path

from satchel.common.storage.attachments import keep_in, safe_name

FOLDER = "uploads"
ID = r"^[0-9a-f]{32}-[^/\\\x00]{1,60}$"
MAX_BYTES = 20_000_000


def keep(home: Path, name: str, data: bytes) -> str:
    """Returns its id. Blocks on the disk, and raises `NoRoom`."""
    return keep_in(home / FOLDER, f"{secrets.token_hex(16)}-{safe_name(name)}", data).name


def path_of(home: Path, upload: str) -> Path:
    return home / FOLDER / upload


def name_of(upload: str) -> str:
    return upload.partition("-")[2]
