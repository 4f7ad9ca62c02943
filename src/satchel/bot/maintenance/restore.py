"""Bringing back a backup. It is unpacked and checked apart, and only then takes the place of what is there."""

import os
import shutil
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pydantic import ValidationError

from satchel.bot.maintenance import archive
from satchel.bot.maintenance.after_restore import tie_up
from satchel.bot.maintenance.archive import DamagedArchive, Manifest
from satchel.bot.maintenance.backup_retention import set_aside
from satchel.bot.maintenance.contents import OF_THIS_MACHINE, REPLACED, UNPACKING, is_among
from satchel.bot.maintenance.forgetting_again import forget_again, read_forgotten
from satchel.common.config import load_settings
from satchel.common.config.settings import Settings, all_settings
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.storage.database_file import DATABASE, RESTORING, Damaged, examine
from satchel.toolservers.memory import graph_backup
from satchel.toolservers.memory.forgotten import Forgotten
from satchel.toolservers.memory.memories import commit
from satchel.toolservers.memory.settings import MemorySettings
from satchel.toolservers.memory.types import Memory


@dataclass
class Restore:
    """Whoever runs it holds the data folder's lock."""

    home: Path
    file: Path
    confirm: Callable[[str], None]  # is told what would be replaced, and raises to stop it
    tell: Callable[[str], None]
    _kept: Path | None = None

    async def run(self) -> None:
        bench = self.home / UNPACKING
        shutil.rmtree(bench, ignore_errors=True)
        try:
            bench.mkdir()
            await self._from(bench, *self._unpack(bench))
        except OSError as error:
            raise SetupError(f"Not restored. {error.filename or self.home}: {error.strerror}") from None
        finally:
            shutil.rmtree(bench, ignore_errors=True)

    def _unpack(self, bench: Path) -> tuple[Manifest, list[Memory] | None]:
        try:
            manifest = archive.unpack(self.file, bench)
            examine(bench / archive.SNAPSHOT, every_page=True)
            return manifest, graph_backup.read(bench / archive.MEMORIES) if manifest.neo4j == "included" else None
        except DamagedArchive as damage:
            raise set_aside(self.file, damage) from None
        except (Damaged, ValidationError):
            raise set_aside(self.file, DamagedArchive(f"{self.file}: the data in it is damaged.")) from None

    async def _from(self, bench: Path, manifest: Manifest, memories: list[Memory] | None) -> None:
        unpacked = bench / archive.HOME
        async with Runtime(unpacked, self._settings(unpacked, needed=memories is not None)) as runtime:
            tie_up(runtime, manifest.made)
            forgotten = read_forgotten(self.home)
            await forget_again(runtime, forgotten or set(), memories or [])
            if memories:
                gone = {memory.id for memory in Forgotten(runtime.db).among(memories)}
                memories = [memory for memory in memories if memory.id not in gone]
            in_the_way = self._in_the_way(unpacked, runtime.settings)
            replaced = [f"the data in {self.home}"] if in_the_way else []
            if memories is None:
                self._begin(replaced)
            else:
                await self._restore_memories(runtime, memories, replaced)
            made = runtime.clock.at(manifest.made)
        for entry in in_the_way:
            entry.rename(self._keep() / entry.name)
        for entry in list(unpacked.iterdir()):
            entry.rename(self.home / entry.name)
        os.sync()
        (self.home / RESTORING).unlink()
        self._report(manifest, runtime.settings)
        if forgotten is None:
            self.tell("The old database could not be read, so what he has had forgotten since this backup is back.")
        self.tell(f"Restored the backup of {made:%Y-%m-%d %H:%M} into {self.home}.")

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

    def _begin(self, replaced: list[str]) -> None:
        """From here until the end, nothing starts on this folder."""
        if replaced:
            self.confirm(" and ".join(replaced))
        (self.home / RESTORING).touch()

    async def _restore_memories(self, runtime: Runtime, memories: list[Memory], replaced: list[str]) -> None:
        async with graph_backup.store_in_use(runtime) as store:
            held, ids = await graph_backup.everything(store), {memory.id for memory in memories}
            if await store.off_list(ids) or {m.domain for m in memories} - {
                *runtime.settings.of(MemorySettings).domains
            }:
                raise SetupError("Not restored: some of these memories are in domains that memory.domains leaves out.")
            overwrites = bool(held) and held != memories and runtime.settings.of(MemorySettings).store == "neo4j"
            self._begin([*replaced, f"{len(held)} memories on Neo4j"] if overwrites else replaced)
            if overwrites:
                await graph_backup.save(held, self._keep() / archive.MEMORIES)
                os.sync()
            await commit(store, memories, {memory.id for memory in held} - ids)

    def _keep(self) -> Path:
        """The folder for what is replaced."""
        if not self._kept:
            (self.home / REPLACED).mkdir(exist_ok=True)
            self._kept = Path(tempfile.mkdtemp(dir=self.home / REPLACED, prefix=""))
        return self._kept

    def _report(self, manifest: Manifest, settings: Settings) -> None:
        if self._kept:
            self.tell(f"What it replaced is kept in {self._kept}, until you delete it.")
        if manifest.neo4j == "missing":
            self.tell("This backup lacks the memories, since Neo4j was down. Those on Neo4j were left as they are.")
        if (model := settings.of(MemorySettings).model_dir) and not (self.home / model.expanduser()).exists():
            self.tell("Downloaded models and voices are not in a backup. `satchel setup` fetches them again.")
