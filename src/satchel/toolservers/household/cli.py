"""Its command line."""

from typing import Annotated

import typer

from satchel.common.feature import OTHERS
from satchel.common.process.running import with_runtime


def add_to(satchel: typer.Typer) -> None:
    satchel.command(rich_help_panel=OTHERS)(tell)


def tell(
    text: str,
    sender: Annotated[str, typer.Option("--from", help="A name under household.senders.")],
    topic: Annotated[str, typer.Option(help="One of that sender's topics.")],
) -> None:
    """Leave a labelled message for him. Exits with 1 if it is refused, and reports nothing about him."""
    from satchel.toolservers.household.tell import tell

    print(with_runtime(lambda runtime: tell(runtime, sender, topic, text)))
