"""`satchel memory`: his memories at the command line. It works beside the running bot, and loads only when called."""

import json
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from satchel.common.feature import DATA
from satchel.common.process.errors import SetupError
from satchel.common.process.running import is_running, with_runtime
from satchel.common.runtime import Runtime
from satchel.common.text.progress_bar import progress_bar
from satchel.toolservers.memory.settings import MemorySettings, StoreName

if TYPE_CHECKING:
    from satchel.toolservers.memory.memories import Memories

app = typer.Typer(help="Import, export, search and forget memories.", no_args_is_help=True)

SHOWN_REFUSALS = 20


@app.command("import")
def import_(file: Path) -> None:
    """Add the memories in a JSON Lines file, or in a Markdown or text list. One bad line, and nothing is added."""
    from satchel.toolservers.memory.transfer import import_file

    async def work(runtime: Runtime, memories: "Memories") -> None:
        result = await import_file(memories, file, runtime.clock.zone)
        for number, reason in list(result.refused.items())[:SHOWN_REFUSALS]:
            print(f"{file}, line {number}: refused, since {reason}", file=sys.stderr)
        if result.unknown_fields:
            print(f"{file}: fields left out: {', '.join(sorted(result.unknown_fields)[:20])}", file=sys.stderr)
        print(f"{result.added} added, {result.merged} merged, {len(result.refused)} refused", flush=True)
        await _prepare_search(memories)

    _with_memories(work)


@app.command()
def export() -> None:
    """Print every memory as JSON Lines."""
    from satchel.toolservers.memory.file_formats import as_lines

    async def work(_: Runtime, memories: "Memories") -> None:
        sys.stdout.buffer.write(as_lines(await memories.everything()))

    _with_memories(work)


@app.command()
def search(
    query: Annotated[list[str] | None, typer.Argument(help="Left out: one for each line of standard input.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON array for each query.")] = False,
    limit: Annotated[int, typer.Option(min=1, max=1000)] = 10,
) -> None:
    """Search the same domains as the agent does. The best comes first."""
    from satchel.toolservers.memory.file_formats import as_record

    async def work(_: Runtime, memories: "Memories") -> None:
        await _prepare_search(memories)
        for line in [" ".join(query)] if query else (line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer):
            found = await memories.search(line.strip(), limit) if line.strip() else []
            rows = (
                f"{m.id}\t{m.domain}\t{' '.join(m.text.split())}{' (past)' if m.replaced_by else ''}" for m in found
            )
            print(json.dumps([as_record(memory) for memory in found]) if as_json else "\n".join(rows), flush=True)

    _with_memories(work)


@app.command()
def forget(id: str) -> None:
    """Delete a memory for good, with the chat lines that it came from."""
    from satchel.bot.maintenance.file_rewrite import UNSCRUBBED, scrub
    from satchel.bot.tools.servers import needed_by, running
    from satchel.common.text.rendering import plain_text
    from satchel.toolservers.memory.forgetting import Forgetting

    async def work(runtime: Runtime, memories: "Memories") -> None:
        async with running(runtime, *needed_by("memory"), "calendar") as tools:
            forgetting = Forgetting(runtime, memories, tools)
            if (versions := await forgetting.begin(id)) is None:
                raise SetupError(f"There is no memory with the id {id!r}.")
            await forgetting.finish()
            offer = await forgetting.leftovers(versions)
        if runtime.db.get(UNSCRUBBED) and not is_running(runtime.home):
            scrub(runtime.db, alone=True)
        print(f"Forgotten. Backups keep it for up to {runtime.settings.backups.keep_days} days.")
        if offer:
            print(plain_text(offer.text))

    _with_memories(work)


@app.command()
def move(
    to: Annotated[StoreName | None, typer.Argument(help="Left out: the store that is not in use.")] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite the target, and delete what only it holds.")
    ] = False,
) -> None:
    """Copy the memories from one store to the other, and verify the copy."""
    from satchel.toolservers.memory.memories import open_store
    from satchel.toolservers.memory.transfer import copy_store

    async def work(runtime: Runtime, memories: "Memories") -> None:
        in_use = runtime.settings.of(MemorySettings).store
        if to == in_use and not replace and await memories.store.ids():
            raise SetupError(
                f"{in_use} is the store in use, and an older copy can bring back what was corrected or forgotten. "
                "Nothing was copied. With --replace it is overwritten."
            )
        name = to or ("neo4j" if in_use == "sqlite" else "sqlite")
        local, server = open_store(runtime, "sqlite"), open_store(runtime, "neo4j")
        try:
            count = await copy_store(*((local, server) if name == "neo4j" else (server, local)), replace=replace)
        finally:
            await server.close()
        print(f"{count} copied to {name} and verified. To use them, set memory.store to {name} and restart Satchel.")
        if name == "sqlite":
            print("Neo4j keeps its copy, which forgetting no longer reaches.")

    _with_memories(work)


def _with_memories(work: Callable[[Runtime, "Memories"], Awaitable[None]]) -> None:
    from satchel.toolservers.memory import memories as service
    from satchel.toolservers.memory.stores.sqlite import local_errors
    from satchel.toolservers.memory.stores.store import StoreError

    async def guarded(runtime: Runtime) -> None:
        try:
            with local_errors():
                memories = service.Memories(runtime)
                try:
                    await work(runtime, memories)
                finally:
                    await memories.store.close()
        except StoreError as error:
            say = runtime.texts(service.__file__).plain
            cause = say(error.cause) + (f" ({error})" if str(error) else "")
            raise SetupError(say("not_changed", cause=cause)) from None

    with_runtime(guarded)


async def _prepare_search(memories: "Memories") -> None:
    await memories.catch_up()
    with progress_bar("Indexing") as advance:
        await memories.index.embed_pending(advance)


def add_to(satchel: typer.Typer) -> None:
    satchel.add_typer(app, name="memory", rich_help_panel=DATA)
