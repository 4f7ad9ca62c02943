"""Every name that the review can show has words in both languages."""

import ast

from satchel.bot.agent.skills import read_skills
from satchel.common.feature import own_budgets
from satchel.common.storage.files import PACKAGE, read_yaml
from satchel.timers.catalogue import declared
from satchel.timers.timer import CATCH_UP
from satchel.toolservers.review.spending import Spending, spending_text

TEXTS = read_yaml(PACKAGE / "toolservers/review/review.texts.yaml")
PLACE_OF_PURPOSE = {"ask": 1, "ask_once": 1, "record": 0}


def without_words(prefix, names):
    return {name for name in names if not {"en", "de"} <= TEXTS.get(f"{prefix}_{name}", {}).keys()}


def written_purposes():
    for path in PACKAGE.rglob("*.py"):
        source = path.read_text()
        for node in ast.walk(ast.parse(source)) if "model.ask" in source or "usage.record" in source else ():
            if (
                isinstance(node, ast.Call)
                and (place := PLACE_OF_PURPOSE.get(getattr(node.func, "attr", ""))) is not None
            ):
                yield from (each.value for each in node.args[place : place + 1] if isinstance(each, ast.Constant))


def test_every_purpose_of_a_model_call_has_words():
    roles = {path.stem for path in (PACKAGE / "toolservers/tutor").rglob("*.md")}  # each is its own purpose
    purposes = {*written_purposes(), *roles, *own_budgets()}
    assert {"setter", "transcription", "summary", "game"} <= purposes
    assert not without_words("for", purposes)


def test_every_skill_and_timer_has_words(tmp_path):
    """A tool is counted only if a skill lists it, and is shown under that skill's name."""
    timers = [CATCH_UP, "reminder", *(timer.name for timer in declared())]
    assert not without_words("title", [*read_skills(tmp_path)[0], *timers])


async def test_purposes_with_the_same_words_are_added_up_and_an_unknown_one_is_not_named(runtime):
    spent = Spending(by_skill={}, by_timer={}, other={"setter": 300, "planner": 200, "retired_role": 7})
    assert spending_text(runtime, spent).endswith("preparing lessons 500, the rest 7")
