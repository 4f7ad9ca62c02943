"""Where the tokens went."""

import json
from collections import Counter
from functools import partial

from pydantic import BaseModel

from satchel.bot.chat.queries import tokens_between
from satchel.common.feature import own_budgets
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, lines
from satchel.common.text.texts import Texts

WEEK_SECONDS = 7 * 86_400
REVIEW = "review"  # the purpose of the one call that a timer makes
NO_SKILL = ""
SHOWN_SKILLS = 5


class Spending(BaseModel):
    by_skill: dict[str, int]  # a turn's tokens are shared evenly among the skills in its prompt
    by_timer: dict[str, int]
    other: dict[str, int]  # by purpose

    @property
    def total(self) -> int:
        return sum(tokens for part in (self.by_skill, self.by_timer, self.other) for tokens in part.values())


def spending(runtime: Runtime, until: float, *, with_game: bool = False) -> Spending:
    """In the week before `until`."""
    by_skill, other = Counter[str](), Counter[str]()
    for purpose, tokens, *stored in tokens_between(runtime.db, until - WEEK_SECONDS, until):
        if purpose in own_budgets() and not with_game:
            continue
        if purpose != "turn":
            other[purpose] += tokens
            continue
        skills = sorted({name for names in stored for name in json.loads(names or "[]")}) or [NO_SKILL]
        for place, name in enumerate(skills):
            by_skill[name] += (tokens + place) // len(skills)  # the shares add up to the whole
    by_timer = {REVIEW: other.pop(REVIEW, 0)}
    return Spending(by_skill=dict(by_skill.most_common()), by_timer=by_timer, other=dict(other.most_common()))


def title(say: Texts, name: str) -> str:
    """What he calls a skill or timer, whose name is made for the model. A skill of his own keeps its name."""
    return say.plain(key) if (key := f"title_{name}") in say else name


def in_thousands(runtime: Runtime, tokens: int) -> str:
    return f"{tokens:,}".replace(",", runtime.texts(__file__).plain("thousands"))


def spending_text(runtime: Runtime, spent: Spending) -> Markdown:
    say, number = runtime.texts(__file__), partial(in_thousands, runtime)

    def listed(key: str, amounts: list[tuple[str, int]]) -> str:
        parts = [f"{name} {number(tokens)}" for name, tokens in amounts if tokens]
        return say(key, what=join(", ", parts)) if parts else ""

    if not spent.total:
        return say("no_tokens")
    skills = [(title(say, name) or say.plain("no_skill"), tokens) for name, tokens in spent.by_skill.items()]
    rest = (say.plain("other_skills"), sum(tokens for _, tokens in skills[SHOWN_SKILLS:]))
    other = Counter[str]()
    for purpose, tokens in spent.other.items():  # several purposes share their words
        other[say.plain(key if (key := f"for_{purpose}") in say else "other_skills")] += tokens
    return lines(
        say("tokens", total=number(spent.total)),
        listed("tokens_chat", [*skills[:SHOWN_SKILLS], rest]),
        listed("tokens_timers", [(title(say, name), tokens) for name, tokens in spent.by_timer.items()]),
        listed("tokens_other", other.most_common()),
    )
