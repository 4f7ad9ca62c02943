"""Making a backup beside the running bot, and checking the newest."""

import asyncio
import contextlib
import os
import shutil
import sqlite3
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

from filelock import AsyncFileLock

from satchel.bot.maintenance import archive, contents
from satchel.bot.maintenance.archive import DamagedArchive, Manifest
from satchel.bot.maintenance.backup_retention import BackupFolder, set_aside
from satchel.bot.maintenance.nightly import MADE, PROBLEM
from satchel.common.process.errors import SetupError
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.storage.database_file import DATABASE, Damaged, explain, reading
from satchel.common.storage.records import all_exports


async def back_up(runtime: Runtime) -> Path:
    """Returns an archive that was read back whole. When only an export fails, the rest is saved before it raises."""
    backup_folder, faults = BackupFolder(runtime), []
    try:
        async with _scratch_folder(backup_folder) as scratch:
            manifest = Manifest(made=runtime.clock.timestamp())
            await asyncio.to_thread(_snapshot, runtime.db.path, scratch / DATABASE)
            for export in await load(all_exports):
                state = "included" if export.is_used(runtime.settings) else "unused"
                try:
                    if state == "included":
                        await export.save(runtime, scratch / export.file)
                except SetupError as error:
                    state = "missing"
                    faults.append(error)
                setattr(manifest, export.name, state)
            path = await asyncio.to_thread(_pack, runtime.home, backup_folder, scratch, manifest)
    except OSError as error:
        raise SetupError(f"No backup was made. {error.filename or backup_folder.folder}: {error.strerror}") from None
    if missing := " and ".join(export.what for export in manifest.exports("missing")):
        raise SetupError(f"{' '.join(map(str, faults))} All but {missing} is saved in {path}.")
    runtime.db.put(MADE, manifest.made)
    runtime.problems.clear(PROBLEM)
    return path


async def check_backups(runtime: Runtime) -> str:
    """For the doctor: the folder takes a file, the last attempt worked, and the newest archive is whole."""
    backup_folder, say = BackupFolder(runtime), runtime.texts(__file__).plain
    try:
        backup_folder.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=backup_folder.folder).close()
    except OSError as error:
        raise SetupError(say("folder_unusable", folder=backup_folder.folder, cause=error.strerror)) from None
    if runtime.problems.is_open(PROBLEM):
        raise SetupError(say("last_failed"))
    if not (newest := next(iter(backup_folder.archives()), None)):
        if runtime.db.get(MADE):
            raise SetupError(say("all_gone", folder=backup_folder.folder))
        return say("none_yet", folder=backup_folder.folder)
    try:
        await load(all_exports)  # so that the thread imports nothing
        manifest = await asyncio.to_thread(archive.verify, newest)
    except DamagedArchive as damage:
        raise set_aside(newest, damage) from None
    return say("newest_is_whole", path=newest, time=runtime.clock.when(runtime.clock.at(manifest.made)))


@contextlib.asynccontextmanager
async def _scratch_folder(backup_folder: BackupFolder) -> AsyncIterator[Path]:
    """One backup at a time, so what is found there was left by one that was killed."""
    backup_folder.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    scratch = backup_folder.folder / f".making-{backup_folder.mark}"
    async with AsyncFileLock(scratch.with_suffix(".lock"), mode=0o600):
        await asyncio.to_thread(shutil.rmtree, scratch, ignore_errors=True)
        scratch.mkdir(mode=0o700)
        try:
            yield scratch
        finally:
            await asyncio.to_thread(shutil.rmtree, scratch, ignore_errors=True)


def _snapshot(database: Path, copy: Path) -> None:
    """In one read transaction, which holds up no writer."""
    archive.require_room(copy.parent, database.stat().st_size)
    try:
        with reading(database) as source, contextlib.closing(sqlite3.connect(copy)) as target:
            source.backup(target)
            finding = target.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except sqlite3.Error as error:
        fault = explain(database, error)
        raise fault if isinstance(fault, Damaged) else SetupError(f"No backup was made. {copy}: {error}") from None
    if finding != "ok":
        raise Damaged(f"{database}: damaged ({finding.splitlines()[-1]}).")


def _pack(home: Path, backup_folder: BackupFolder, scratch: Path, manifest: Manifest) -> Path:
    sources = {archive.SNAPSHOT: scratch / DATABASE}
    sources |= {export.file: scratch / export.file for export in manifest.exports("included")}
    sources |= {f"{archive.HOME}/{path.relative_to(home)}": path for path in contents.files(home, backup_folder.folder)}
    archive.require_room(scratch, sum(path.stat().st_size for path in sources.values() if path.exists()))
    archive.write(draft := scratch / "draft.zip", manifest, sources)
    archive.verify(draft)
    path = draft.rename(backup_folder.place(manifest.made, complete=not manifest.exports("missing")))
    folder = os.open(backup_folder.folder, os.O_RDONLY)
    try:
        os.fsync(folder)  # its name is on the disk before an older one is deleted
    finally:
        os.close(folder)
    backup_folder.rotate(path, manifest.made)
    return path
