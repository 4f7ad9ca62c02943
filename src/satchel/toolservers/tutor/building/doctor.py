"""The doctor's look at what a build needs. It asks no model: that has a check of its own."""

import asyncio
from importlib import import_module

from satchel.common.language.maths.algebra import TooHard
from satchel.common.language.maths.parser import parse_sides
from satchel.common.process.errors import SetupError
from satchel.common.process.imports import load
from satchel.common.storage.files import PACKAGE, read_text
from satchel.toolservers.tutor.applets.link import possible
from satchel.toolservers.tutor.asking import model_of
from satchel.toolservers.tutor.building.keys import JOBS
from satchel.toolservers.tutor.tutor import Tutor

MIN_TOKENS = 2000  # for a reply that holds the shortest lesson
PROBE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 40"><text x="9" y="28" font-size="20">3/4</text></svg>'


async def check(tutor: Tutor) -> str:
    runtime, settings = tutor.runtime, tutor.runtime.settings
    say = runtime.texts(__file__).plain
    for shipped in (PACKAGE / "toolservers/tutor").glob("*/*.md"):
        if (own := runtime.home / shipped.name).exists() and not read_text(own).strip():
            raise SetupError(say("check_empty", path=own))
    if not settings.model.name:
        return say("check_no_model")
    if (cap := settings.model.max_tokens) and (room := model_of(runtime).room_for_answer) < MIN_TOKENS:
        raise SetupError(say("check_cap", cap=cap, needed=MIN_TOKENS * (cap // room)))
    figures = await load(import_module, "satchel.toolservers.tutor.figures")
    try:
        await asyncio.to_thread(figures.render, PROBE)
    except ValueError as error:
        raise SetupError(say("check_figures", why=error)) from None
    try:
        await runtime.algebra.run(f"{JOBS}:solutions", *parse_sides("2x = 6"))
    except TooHard as error:
        raise SetupError(say("check_algebra", why=error)) from None
    counts = {state: len(tutor.courses.lessons_in_state(state)) for state in ("ready", "failed")}
    applets = "" if possible(runtime) else say("check_no_applets")
    return f"{say('check', **counts)} {applets}".strip()
