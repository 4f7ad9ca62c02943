"""`satchel timers`: the schedule and the ledger at the command line."""

import asyncio
import json
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from satchel.bot.channels.combined import Channels
from satchel.bot.companion import Companion
from satchel.cli.terminal import Terminal
from satchel.common.process.errors import SetupError
from satchel.common.process.running import is_running, only_instance
from satchel.common.runtime import Runtime
from satchel.timers.catalogue import Catalogue
from satchel.timers.ledger import UNFINISHED, Ledger, Run
from satchel.timers.timer import CATCH_UP
from satchel.timers.workers import run_alone

PATIENCE_SECONDS = 45
LOOK_BACK = 2000  # runs; more than a month of them

Row = dict[str, Any]


async def list_timers(runtime: Runtime) -> list[Row]:
    catalogue, ledger, rows = Catalogue(runtime), Ledger(runtime), []
    latest = {run.name: run for run in ledger.log(LOOK_BACK)}
    for timer in catalogue.all().values():
        upcoming, last = catalogue.next_run(timer), latest.get(timer.name)
        when, state = upcoming and upcoming.isoformat(), last and last.state
        rows.append({"name": timer.name, "title": timer.title, "next": when, "last": state})
    return rows


async def list_runs(runtime: Runtime, limit: int) -> list[Row]:
    return [_row(runtime, run) for run in Ledger(runtime).log(limit)]


async def run_timer(runtime: Runtime, name: str) -> Row:
    """A running Satchel takes the run from the ledger. Otherwise this process stands in for it."""
    if name not in (timers := Catalogue(runtime).all()):
        raise SetupError(f"There is no timer called {name}. Expected one of: {', '.join(timers)}")
    channel = Channels(runtime) if runtime.settings.telegram.token else Channels(runtime, Terminal(runtime, bool))
    if channel.owner_chat() is None:
        raise SetupError("The bot has no owner yet, so a timer has nobody to write to. `satchel setup` pairs it.")
    ledger = Ledger(runtime)
    run = ledger.add(name, runtime.clock.timestamp(), by_hand=True)

    async def finished() -> None:
        for _ in range(PATIENCE_SECONDS * 20):  # another process may be doing the work, so there is no event to await
            await asyncio.sleep(0.05)
            if not any(name == CATCH_UP or other.id == run.id for other in ledger.unfinished() if not other.not_before):
                return

    if is_running(runtime.home):
        await finished()
    else:
        with only_instance(runtime.home):
            companion = Companion(runtime, channel)
            await companion.run_worker(lambda core: run_alone(core, run), until=finished())
    return _row(runtime, ledger.get(run.id) or run)


def succeeded(row: Row) -> bool:
    return row["state"] not in (*UNFINISHED, "failed", "unconfirmed")


def show(rows: list[Row], *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(rows, ensure_ascii=False))
    elif rows:
        table = Table(*rows[0], box=None)
        for row in rows:
            table.add_row(*(Text("" if value in (None, False) else str(value)) for value in row.values()))
        Console(width=140).print(table)


def _row(runtime: Runtime, run: Run) -> Row:
    due = runtime.clock.at(run.due).isoformat(timespec="seconds")
    return {"name": run.name, "due": due} | run.model_dump(include={"state", "reason", "late", "message_id", "by_hand"})
