"""`satchel vocab`: word lists at the command line. It needs no set-up, and works beside the running bot."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from satchel.common.feature import DATA
from satchel.common.process.errors import SetupError
from satchel.common.process.running import with_runtime
from satchel.common.runtime import Runtime
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Failure

app = typer.Typer(help="Import and export vocabulary.", no_args_is_help=True)


@app.command("import")
def import_(
    file: Path,
    unit: Annotated[str, typer.Option(help="For words that stand under no unit. Default: the file's name.")] = "",
    swap: Annotated[bool, typer.Option("--swap", help="Swap the word and its meaning.")] = False,
) -> None:
    """Add the words in a CSV, TSV or XLSX file, or an Anki or Quizlet text export. All of them, or none and exit 1."""
    from satchel.toolservers.study.vocabulary.importing.lists import Lists

    try:
        receipt = with_runtime(lambda runtime: Lists(runtime).import_file(file, unit, swapped=swap))
    except Failure as failure:
        raise SetupError(plain_text(failure.text)) from None
    sys.stdout.buffer.write(f"{plain_text(receipt)}\n".encode())  # the words are saved, so no locale may fail this


@app.command()
def export() -> None:
    """Print every word as CSV, in UTF-8."""
    from satchel.toolservers.study.vocabulary.importing.export import as_csv
    from satchel.toolservers.study.vocabulary.pool import Pool

    async def work(runtime: Runtime) -> None:
        sys.stdout.buffer.write(as_csv(Pool(runtime.db).words()).encode())

    with_runtime(work)


def add_to(satchel: typer.Typer) -> None:
    satchel.add_typer(app, name="vocab", rich_help_panel=DATA)
