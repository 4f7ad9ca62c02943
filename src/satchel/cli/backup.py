"""`satchel backup` and `satchel restore`."""

import asyncio
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from satchel.common.config import data_folder
from satchel.common.process.errors import SetupError
from satchel.common.process.running import only_instance, with_runtime


def backup() -> None:
    """Make a backup now, also while Satchel runs, and print its path."""
    from satchel.bot.maintenance.backup import back_up

    print(with_runtime(back_up))


def restore(
    file: Path, yes: Annotated[bool, typer.Option("--yes", help="Replace what is there without asking.")] = False
) -> None:
    """Bring back a backup. What it replaces is kept."""
    from satchel.cli.restore import Restore

    def confirm(what: str) -> None:
        if yes:
            return
        if not sys.stdin.isatty():
            raise SetupError(f"This would replace {what}. Nothing was changed. With --yes it goes ahead.")
        if not typer.confirm(f"Replace {what}? A copy is kept."):
            raise SetupError("Nothing was changed.")

    os.umask(0o077)
    with only_instance(home := data_folder()):
        asyncio.run(Restore(home, file, confirm, print).run())
