"""Bringing back a backup. It is unpacked and checked apart, and only then takes the place of what is there."""

import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from satchel.bot.maintenance import archive
from satchel.bot.maintenance.archive import DamagedArchive, Manifest
from satchel.bot.maintenance.backup_retention import set_aside
from satchel.bot.maintenance.contents import OF_THIS_MACHINE, REPLACED, UNPACKING, is_among
from satchel.bot.maintenance.nightly import MADE, RESTORED
from satchel.common.config import load_settings
from satchel.common.config.settings import Settings, all_settings
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.storage.database_file import DAMAGED, DATABASE, RESTORING, Damaged, examine
from satchel.common.storage.records import Restored, all_records

SHORT_GAP = 3600  # such as that of an update that was rolled back; he is told only if something was dropped


@dataclass
class Restore:
    """Puts a backup in the place of a data folder. Whoever runs it holds the data folder's lock."""

    home: Path
    file: Path
    confirm: Callable[[str], None]  # is told what would be replaced, and raises to stop it
    tell: Callable[[str], None]
    _kept: Path | None = None

    async def run(self) -> None:
        scratch = self.home / UNPACKING
        shutil.rmtree(scratch, ignore_errors=True)
        try:
            scratch.mkdir()
            await self._from(scratch, self._unpack(scratch))
        except OSError as error:
            raise SetupError(f"Not restored. {error.filename or self.home}: {error.strerror}") from None
        finally:
            shutil.rmtree(scratch, ignore_errors=True)

    def _unpack(self, scratch: Path) -> Manifest:
        try:
            manifest = archive.unpack(self.file, scratch)
            examine(scratch / archive.SNAPSHOT, every_page=True)
            for export in manifest.exports("included"):
                export.read(scratch / export.file)
            return manifest
        except DamagedArchive as damage:
            raise set_aside(self.file, damage) from None
        except (Damaged, ValidationError):
            raise set_aside(self.file, DamagedArchive(f"{self.file}: the data in it is damaged.")) from None

    async def _from(self, scratch: Path, manifest: Manifest) -> None:
        unpacked, exports = scratch / archive.HOME, manifest.exports("included")
        restored = Restored(self.home, self._databases(), {export.name: scratch / export.file for export in exports})
        async with Runtime(unpacked, self._settings(unpacked, needed=bool(exports))) as runtime:
            await _drop_unfinished(runtime, restored, manifest.made)
            in_the_way = self._in_the_way(unpacked, runtime.settings)
            losses = [await export.would_replace(runtime, scratch / export.file) for export in exports]
            if replaced := " and ".join(filter(None, [f"the data in {self.home}" if in_the_way else "", *losses])):
                self.confirm(replaced)
            (self.home / RESTORING).touch()  # from here until the end, nothing starts on this folder
            for export, loss in zip(exports, losses, strict=True):
                if loss:
                    await export.save(runtime, self._keep() / export.file)
                    os.sync()
                await export.take_back(runtime, scratch / export.file)
            made = runtime.clock.at(manifest.made)
        for entry in in_the_way:
            entry.rename(self._keep() / entry.name)
        for entry in list(unpacked.iterdir()):
            entry.rename(self.home / entry.name)
        os.sync()
        (self.home / RESTORING).unlink()
        if self._kept:
            self.tell(f"What it replaced is kept in {self._kept}, until you delete it.")
        for remark in [*(export.if_missing for export in manifest.exports("missing")), *restored.remarks]:
            self.tell(remark)
        self.tell(f"Restored the backup of {made:%Y-%m-%d %H:%M} into {self.home}.")

    def _databases(self) -> list[Path]:
        files = [*self.home.glob(DATABASE), *self.home.glob(f"{DAMAGED}/*/{DATABASE}")]
        if (self.home / RESTORING).exists():  # a restore that was cut off may have moved it
            files += self.home.glob(f"{REPLACED}/*/{DATABASE}")
            files += self.home.glob(f"{REPLACED}/*/{DAMAGED}/*/{DATABASE}")
        return files

    def _settings(self, unpacked: Path, *, needed: bool) -> Settings:
        """A config.yaml that was backed up with a typo in it does not make the backup useless."""
        try:
            return load_settings(unpacked)
        except SetupError as error:
            if needed:
                raise
            self.tell(f"Mend this before the next start: {str(error).replace(str(unpacked), str(self.home))}")
            return all_settings().model_construct()

    def _in_the_way(self, unpacked: Path, settings: Settings) -> list[Path]:
        backups = (self.home / settings.backups.folder.expanduser()).resolve()
        return [
            entry
            for entry in self.home.iterdir()
            if (unpacked / entry.name).exists()
            or entry.name.startswith(DATABASE)
            or not (
                is_among(entry.name, OF_THIS_MACHINE)
                or any(path.is_relative_to(entry.resolve()) for path in (backups, self.file.resolve()))
            )
        ]

    def _keep(self) -> Path:
        """The folder for what is replaced."""
        if not self._kept:
            (self.home / REPLACED).mkdir(exist_ok=True)
            self._kept = Path(tempfile.mkdtemp(dir=self.home / REPLACED, prefix=""))
        return self._kept


async def _drop_unfinished(runtime: Runtime, restored: Restored, made: float) -> None:
    """What was under way when the backup was made has most likely happened since, so it is not done again."""
    db, now = runtime.db, runtime.clock.timestamp()
    runtime.problems.count_as_told()
    db.put(MADE, None)  # this machine has yet to make one
    for records in all_records():
        if records.after_restore:
            await records.after_restore(runtime, restored)
    if restored.was_in_use and (restored.dropped or restored.missed or now - made > SHORT_GAP):
        db.put(RESTORED, {"made": made, "reminders": restored.missed})
