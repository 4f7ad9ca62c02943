"""The tutor's background work. None of it is loaded before his first course."""

from functools import partial
from importlib import import_module

from satchel.bot.core import Core
from satchel.common.process.imports import load
from satchel.toolservers.tutor.tutor import LAST_CHAPTER, Tutor


async def _run(module: str, core: Core) -> None:
    tutor = Tutor(core.runtime)
    if not (tutor.courses.exist() or core.runtime.db.get(LAST_CHAPTER)):
        await tutor.ordered.wait()
    await (await load(import_module, f"{__package__}.{module}")).run(tutor, core)


WORKERS = [partial(_run, module) for module in ("building.worker", "marking.worker")]
