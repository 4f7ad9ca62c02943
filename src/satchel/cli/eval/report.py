"""The results as tables, with a column for each model."""

import sys
from collections.abc import Iterable, Iterator
from statistics import median
from typing import get_args

from rich.console import Console
from rich.table import Table
from rich.text import Text

from satchel.cli.eval.results import Results, Score
from satchel.cli.eval.scenario import Kind
from satchel.cli.printable import printable
from satchel.common.text.markdown import shorten


def print_report(results: Results) -> None:
    console = Console(width=None if sys.stdout.isatty() else 160)
    console.print(_each_scenario(results))
    for model in results.by_model:
        if lines := list(_reasons(results, model)):
            console.print(Text(printable("\n".join([f"\n{model}", *lines]))))
    console.print()
    console.print(_totals(results))
    if len(results.by_model) == 2:
        console.print(Text(_difference(results)))


def _each_scenario(results: Results) -> Table:
    table = Table("scenario", box=None)
    for model in results.by_model:
        table.add_column(Text(model.partition(" @ ")[0]), overflow="fold")
        for heading in ("s", "in", "out"):
            table.add_column(heading, justify="right", no_wrap=True)
    for scenario in sorted(results.scenarios, key=lambda each: (get_args(Kind).index(each.kind), each.name)):
        scores = (scores.get(scenario.name) for scores in results.by_model.values())
        table.add_row(scenario.name, *(cell for score in scores for cell in _cells(score)))
    return table


def _cells(score: Score | None) -> list[str]:
    if not score:
        return ["not run", "", "", ""]
    verdict = "[yellow]error" if score.error else "[red]FAIL" if score.faults else "[green]pass"
    return [verdict, f"{score.seconds:.1f}", _sum([score.tokens_in]), _sum([score.tokens_out])]


def _reasons(results: Results, model: str) -> Iterator[str]:
    for name, score in sorted(results.by_model[model].items()):
        if why := score.error or "; ".join(f"{fault.check}: {fault.why}" for fault in score.faults):
            yield f"  {name}: {shorten(' '.join(why.split()), 240)}"


def _totals(results: Results) -> Table:
    table = Table("", box=None)
    columns = []
    for model, scores in results.by_model.items():
        table.add_column(Text(model), justify="right", overflow="fold")
        columns.append(_figures(results, model, list(scores.values())))
    for heading in columns[0]:
        table.add_row(heading, *(column[heading] for column in columns))
    return table


def _figures(results: Results, model: str, scores: list[Score]) -> dict[str, str]:
    passed, figures = {score.scenario for score in scores if score.passed}, {}
    for group in (*get_args(Kind), "de", "en"):
        if names := {each.name for each in results.scenarios if group in (each.kind, each.language)}:
            figures[group] = f"{len(names & passed)}/{len(names)}"
    seconds = [score.seconds for score in scores if not score.error]
    return figures | {
        "passed": f"{len(passed)}/{len(results.scenarios)} ({results.percent(model):.0f}%)",
        "not scored": str(len(results.open_for(model))),
        "median seconds": f"{median(seconds):.1f}" if seconds else "?",
        "slowest": f"{max(seconds):.1f}" if seconds else "?",
        "model calls": str(sum(score.requests for score in scores)),
        "tokens in": _sum(score.tokens_in for score in scores),
        "tokens out": _sum(score.tokens_out for score in scores),
    }


def _difference(results: Results) -> str:
    (first, ours), (second, theirs) = results.by_model.items()
    both = [name for name in ours.keys() & theirs.keys() if not ours[name].error and not theirs[name].error]
    leads = [ours[name].passed - theirs[name].passed for name in both]
    alone = f"{leads.count(1)} passed only with {first}, and {leads.count(-1)} only with {second}"
    return f"\nOf {len(both)} scored for both, {alone}."


def _sum(counts: Iterable[int | None]) -> str:
    """A count that the server did not give is unknown, not nought."""
    given = [count for count in counts if count is not None]
    return f"{sum(given):,}" if given else "?"
