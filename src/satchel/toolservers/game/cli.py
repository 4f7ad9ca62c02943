"""Its command line."""

import typer

from satchel.common.feature import DATA, INSIGHT
from satchel.toolservers.game.book.cli import book
from satchel.toolservers.game.dice.cli import app as dice


def add_to(satchel: typer.Typer) -> None:
    satchel.command(rich_help_panel=DATA)(book)
    satchel.add_typer(dice, name="dice", rich_help_panel=INSIGHT)
