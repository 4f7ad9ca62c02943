"""`satchel eval`: scoring a model. Of his set-up it reads the model's settings, and it writes nothing there."""

import sys
import time
from pathlib import Path
from typing import Annotated

import typer

from satchel.common.config.setting_types import Language
from satchel.common.process.errors import SetupError

BELOW_THE_MARK, INCOMPLETE = 1, 2


def evaluate(
    only: Annotated[list[str] | None, typer.Argument(help="Scenarios, or kinds of them. Left out: all.")] = None,
    model: Annotated[
        list[str] | None, typer.Option(help="A model on the configured server, or `fallback`. Twice, to compare.")
    ] = None,
    language: Annotated[Language | None, typer.Option(help="Only the scenarios in this one.")] = None,
    results: Annotated[Path | None, typer.Option(help="The file to save to. One that exists is continued.")] = None,
    seconds: Annotated[float | None, typer.Option(min=1, help="Time for a scenario, for a slow model.")] = None,
    pass_mark: Annotated[int, typer.Option(min=1, max=100, help="The percentage that has to pass.")] = 100,
    show: Annotated[bool, typer.Option("--show", help="Print the --results file, and ask no model.")] = False,
    list_them: Annotated[bool, typer.Option("--list", help="Name the scenarios, and ask no model.")] = False,
) -> None:
    """Score a model. Exits with 1 below the pass mark, and with 2 unless every scenario could be scored."""
    from satchel.cli.eval.report import print_report
    from satchel.cli.eval.results import Results
    from satchel.cli.eval.run import run
    from satchel.cli.eval.scenario import choose, read_scenarios

    try:
        scenarios = choose(read_scenarios(), only or [], language)
        if list_them:
            for each in sorted(scenarios, key=lambda each: (each.kind, each.name)):
                print(f"{each.name:24} {each.kind:10} {each.language}  {each.say}")
            return
        kept = Results(results or Path(time.strftime("eval-%Y%m%d-%H%M%S.jsonl")), scenarios)
        if show and not kept.by_model:
            raise SetupError("--show needs --results with a file that holds results of these scenarios.")
        judged = list(kept.by_model) if show else run(kept, model or [], seconds)
    except SetupError as error:
        print(error, file=sys.stderr)
        raise typer.Exit(INCOMPLETE) from None
    if kept.by_model:
        print_report(kept)
    if any(kept.open_for(name) for name in judged):
        print(f"\nNot every scenario is scored. To go on, run it again with --results {kept.path}")
        raise typer.Exit(INCOMPLETE)
    raise typer.Exit(BELOW_THE_MARK if any(kept.percent(name) < pass_mark for name in judged) else 0)
