"""`satchel trace`: what happened in a turn, from the records that the turn left."""

from typing import Annotated

import typer

from satchel.cli.printable import printable
from satchel.common.process.running import with_runtime
from satchel.common.runtime import Runtime


def trace(
    turn: Annotated[int | None, typer.Argument(min=1, max=2**62, help="Its number. Left out: the latest.")] = None,
    list_them: Annotated[bool, typer.Option("--list", help="The latest turns, a line each.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Do not shorten long texts.")] = False,
) -> None:
    """Show what happened in a turn: the message, skills, model calls, tools, and what was sent."""
    from satchel.cli.turn_report import Turns

    async def work(runtime: Runtime) -> str:
        turns = Turns(runtime, full=full)
        return "\n".join(turns.latest() if list_them else turns.story(turn))

    print(printable(with_runtime(work)))
