"""A whole run: the chosen models through the scenarios that they have no result for."""

import asyncio
import contextlib
import logging
import signal
import sys
from collections.abc import Sequence

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from satchel.cli.eval.results import Results, label
from satchel.cli.eval.trial import run_trial
from satchel.common.config import data_path, load_settings
from satchel.common.config.settings import ModelSettings, Settings
from satchel.common.process.errors import SetupError

MAX_ERRORS = 3  # in a row; then the server is taken to be down

NO_FALLBACK = "No fallback model is set up. Add one under `fallback:` in config.yaml, with the keys of `model:`."


def candidates(settings: Settings, names: Sequence[str], seconds: float | None) -> list[ModelSettings]:
    """A name is a model on the configured server, or else the word `fallback`."""
    models = {}
    for name in names or [settings.model.name or ""]:
        model = settings.fallback if name == "fallback" else settings.model
        if not model.name:
            raise SetupError(NO_FALLBACK if name == "fallback" else "No model is set up. `satchel setup` adds one.")
        changes = {"name": model.name if name == "fallback" else name, "timeout_seconds": seconds}
        model = model.model_copy(update={key: value for key, value in changes.items() if value})
        models[label(model)] = model
    return list(models.values())


def run(results: Results, names: Sequence[str], seconds: float | None) -> list[str]:
    """Returns the models' labels. Ctrl-C and SIGTERM end it early, with what it has so far."""
    settings = load_settings(data_path())
    models = candidates(settings, names, seconds)
    results.begin()
    print(f"Saving to {results.path}", file=sys.stderr)
    logging.basicConfig(level=logging.ERROR)  # some scenarios have a service fail on purpose

    async def each_model() -> None:
        if task := asyncio.current_task():
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        for model in models:
            await _run(results, model, seconds or settings.limits.turn_seconds)

    with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(each_model())
    return [label(model) for model in models]


async def _run(results: Results, model: ModelSettings, turn_seconds: float) -> None:
    console, errors, total = Console(stderr=True, markup=False), 0, len(results.scenarios)
    scenarios = results.open_for(label(model))
    columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TextColumn("{task.description}", markup=False)
    with Progress(*columns, console=console, transient=True, refresh_per_second=2) as progress:
        bar = progress.add_task("", total=total)
        for done, scenario in enumerate(scenarios, total - len(scenarios)):
            progress.update(bar, completed=done, description=f"{model.name}: {scenario.name}")
            results.add(score := await run_trial(scenario, model, turn_seconds))
            if not console.is_terminal:  # a log gets no bar
                verdict = "error" if score.error else "FAIL" if score.faults else "pass"
                console.print(f"{done + 1}/{total} {model.name}: {scenario.name}: {verdict}")
            if (errors := errors + 1 if score.error else 0) == MAX_ERRORS:
                console.print(f"{label(model)}: giving up after {MAX_ERRORS} errors in a row.")
                return
