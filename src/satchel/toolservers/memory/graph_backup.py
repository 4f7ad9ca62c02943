"""The memories on Neo4j in a backup, as one JSON line each."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from pathlib import Path

from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.storage.records import Export
from satchel.toolservers.memory import memories
from satchel.toolservers.memory.settings import MemorySettings
from satchel.toolservers.memory.stores.store import Store, StoreError
from satchel.toolservers.memory.types import Memory


def read(path: Path) -> list[Memory]:
    with path.open("rb") as lines:
        return [Memory.model_validate_json(line) for line in lines]


def write(path: Path, held: list[Memory]) -> None:
    path.write_text("".join(f"{each.model_dump_json()}\n" for each in held), "utf-8")


async def _save(runtime: Runtime, path: Path) -> None:
    async with _store_in_use(runtime) as store:
        await asyncio.to_thread(write, path, await store.get(await store.ids()))


async def _would_replace(runtime: Runtime, path: Path) -> str:
    saved, settings = read(path), runtime.settings.of(MemorySettings)
    async with _store_in_use(runtime) as store:
        if await store.off_list({each.id for each in saved}) or {each.domain for each in saved} - {*settings.domains}:
            raise SetupError("Not restored: some of these memories are in domains that memory.domains leaves out.")
        held = await store.get(await store.ids())
    return f"{len(held)} memories on Neo4j" if held and held != saved and settings.store == "neo4j" else ""


async def _take_back(runtime: Runtime, path: Path) -> None:
    saved = read(path)
    async with _store_in_use(runtime) as store:
        await memories.commit(store, saved, {*await store.ids()} - {each.id for each in saved})


@contextlib.asynccontextmanager
async def _store_in_use(runtime: Runtime) -> AsyncIterator[Store]:
    store = memories.open_store(runtime, runtime.settings.of(MemorySettings).store)
    try:
        yield store
    except StoreError as error:
        raise SetupError(f"The memory store failed: {runtime.texts(memories.__file__).plain(error.cause)}") from error
    finally:
        await store.close()


NEO4J = Export(
    name="neo4j",
    file="memories.jsonl",
    what="the memories",
    if_missing="This backup lacks the memories, since Neo4j was down. Those on Neo4j were left as they are.",
    is_used=lambda settings: settings.of(MemorySettings).store == "neo4j",
    save=_save,
    read=read,
    would_replace=_would_replace,
    take_back=_take_back,
)
