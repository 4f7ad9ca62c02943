"""The memories of a store that is not in the database file, as one JSON line each."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from pathlib import Path

from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.toolservers.memory import memories
from satchel.toolservers.memory.settings import MemorySettings
from satchel.toolservers.memory.stores.store import Store, StoreError
from satchel.toolservers.memory.types import Memory


@contextlib.asynccontextmanager
async def store_in_use(runtime: Runtime) -> AsyncIterator[Store]:
    store = memories.open_store(runtime, runtime.settings.of(MemorySettings).store)
    try:
        yield store
    except StoreError as error:
        raise SetupError(f"The memory store failed: {runtime.texts(memories.__file__).plain(error.cause)}") from error
    finally:
        await store.close()


async def everything(store: Store) -> list[Memory]:
    return await store.get(await store.ids())


async def save(held: list[Memory], path: Path) -> None:
    await asyncio.to_thread(lambda: path.write_text("".join(f"{each.model_dump_json()}\n" for each in held), "utf-8"))


def read(path: Path) -> list[Memory]:
    with path.open("rb") as lines:
        return [Memory.model_validate_json(line) for line in lines]
