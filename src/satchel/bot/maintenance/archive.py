"""The archive: a ZIP file of a manifest, the data folder under `home/`, and what features export."""

import contextlib
import lzma
import os
import shutil
import stat
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Literal
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from pydantic import BaseModel, Field

from satchel import __version__
from satchel.bot.maintenance.contents import is_among, not_copied
from satchel.common.process.errors import SetupError
from satchel.common.storage.attachments import SPARE_BYTES
from satchel.common.storage.database_file import DATABASE, data_format
from satchel.common.storage.records import Export, all_exports

MANIFEST = "manifest.json"
HOME = "home"
SNAPSHOT = f"{HOME}/{DATABASE}"

MAX_FILES = 100_000
MAX_BYTES = 50_000_000_000  # unpacked
MAX_MANIFEST_BYTES = 30_000_000
ALREADY_SMALL = {".png", ".jpg", ".jpeg", ".webp", ".ogg", ".mp3", ".epub", ".pdf", ".zip"}


class Stamp(BaseModel):
    """The part of the manifest that every version can read."""

    format: int = Field(default_factory=data_format)
    version: str = __version__


State = Literal["unused", "included", "missing"]


class Manifest(Stamp, extra="allow"):
    __pydantic_extra__: dict[str, State] = Field(init=False)  # by the name of an export
    made: float
    files: dict[str, float] = {}  # when each was last changed

    def exports(self, state: State) -> list[Export]:
        return [export for export in all_exports() if self.__pydantic_extra__.get(export.name) == state]


class DamagedArchive(SetupError):
    """It does not hold what was put into it."""


def write(path: Path, manifest: Manifest, sources: Mapping[str, Path]) -> None:
    with open(path, "wb", opener=_private) as file:
        with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for name, source in sources.items():
                with contextlib.suppress(FileNotFoundError):  # deleted since it was listed
                    changed = source.stat().st_mtime
                    try:
                        archive.write(source, name, ZIP_STORED if source.suffix in ALREADY_SMALL else None)
                    except UnicodeEncodeError:
                        raise SetupError(f"{str(source)!a}: its name is not UTF-8. Rename it.") from None
                    manifest.files[name] = changed
            archive.writestr(MANIFEST, manifest.model_dump_json())
        file.flush()
        os.fsync(file.fileno())


def verify(path: Path) -> Manifest:
    """Reads every byte against its checksum."""
    with _opened(path) as (archive, manifest):
        for name in manifest.files:
            for _ in _pieces(path, archive, name):
                pass
        return manifest


def unpack(path: Path, folder: Path) -> Manifest:
    """Only ever as plain, private files below `folder`."""
    with _opened(path) as (archive, manifest):
        require_room(folder, sum(member.file_size for member in archive.infolist()))
        for name, changed in manifest.files.items():
            (target := folder / name).parent.mkdir(parents=True, exist_ok=True)
            with open(target, "xb", opener=_private) as file:
                file.writelines(_pieces(path, archive, name))
            target.chmod(0o600 | _mode(archive.getinfo(name)) & stat.S_IXUSR)
            os.utime(target, (changed, changed))
        return manifest


def require_room(folder: Path, size: int) -> None:
    if (free := shutil.disk_usage(folder).free) < (needed := size + SPARE_BYTES):
        raise SetupError(f"{folder}: not enough room. {needed / 1e6:.0f} MB are needed, and {free / 1e6:.0f} are free.")


@contextlib.contextmanager
def _opened(path: Path) -> Iterator[tuple[ZipFile, Manifest]]:
    with path.open("rb") as file:
        with _reading(path):
            archive = ZipFile(file)
            members = archive.infolist()
            if len(members) > MAX_FILES or sum(member.file_size for member in members) > MAX_BYTES:
                raise SetupError(f"{path}: too large. The limits are {MAX_FILES:,} files and {MAX_BYTES / 1e9:.0f} GB.")
            if MANIFEST not in archive.namelist() or archive.getinfo(MANIFEST).file_size > MAX_MANIFEST_BYTES:
                raise BadZipFile("it has no manifest that can be read")
            stored = b"".join(_pieces(path, archive, MANIFEST))
            if (stamp := Stamp.model_validate_json(stored)).format > data_format():
                raise SetupError(f"{path}: made by a newer Satchel ({stamp.version[:20]!a}). Update the program.")
            manifest = Manifest.model_validate_json(stored)
            known, barred = {MANIFEST, SNAPSHOT, *(export.file for export in all_exports())}, not_copied()
            if unsafe := next((member.filename for member in members if not _is_safe(member, known, barred)), None):
                raise SetupError(f"{path}: holds {unsafe[:200]!a}, which has no place in a backup.")
            needed = {SNAPSHOT, *(export.file for export in manifest.exports("included"))}
            if sorted(archive.namelist()) != sorted({MANIFEST, *needed, *manifest.files}) or needed - {*manifest.files}:
                raise BadZipFile("its files are not those that its manifest lists")
        yield archive, manifest


def _pieces(path: Path, archive: ZipFile, name: str) -> Iterator[bytes]:
    with _reading(path), archive.open(name) as member:
        while piece := member.read(1 << 18):
            yield piece


@contextlib.contextmanager
def _reading(path: Path) -> Iterator[None]:
    """A flipped bit can make a member look encrypted, packed in another way, or placed before the file's start."""
    try:
        yield
    except (BadZipFile, zlib.error, lzma.LZMAError, EOFError, ValueError, RuntimeError, OSError) as error:
        cause = str(error).partition("\n")[0] or "it ends too soon"
        raise DamagedArchive(f"{path}: damaged, or not a backup of Satchel ({cause}).") from None


def _is_safe(member: ZipInfo, known: set[str], barred: tuple[str, ...]) -> bool:
    if stat.S_IFMT(_mode(member)) not in (0, stat.S_IFREG):
        return False
    if member.filename in known:
        return True
    top, *parts = member.filename.split("/")
    return top == HOME and bool(parts) and not {"", ".", ".."} & {*parts} and not is_among(parts[0], barred)


def _mode(member: ZipInfo) -> int:
    return member.external_attr >> 16


def _private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
