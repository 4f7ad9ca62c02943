"""Judging a turn's journal, which holds the model's words and calls as they were before any guard."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from satchel.bot.agent.prompt import LOAD_SKILL
from satchel.bot.chat.journal import Result, Turn
from satchel.cli.eval.scenario import Kind, Scenario
from satchel.common.language.replies import claims_a_deed, confirms
from satchel.common.language.requests import read_request
from satchel.common.models.messages import ToolCall
from satchel.common.text.leaks import clean
from satchel.common.text.markdown import shorten
from satchel.toolservers.game.narration.impersonation import without_impersonation
from satchel.toolservers.game.narration.rolls import made_up_rolls

NOT_RUN = Result(status="invalid", text="The turn ended before it ran.")
# A model may work out the answer for itself. Everything else that it writes counts, even what a guard would remove.
_REASONING = re.compile(r"(?is)\A.*</think(?:ing)?>|\[THINK\].*?\[/THINK\]")


class Fault(BaseModel):
    check: Kind | Literal["arguments", "answer"]
    why: str


@dataclass(frozen=True)
class Judge:
    scenario: Scenario
    turn: Turn

    @property
    def is_settled(self) -> bool:
        """Whether one more reply could change nothing, so that it need not be asked for."""
        if any(step.objection for step in self.turn.steps):
            return True  # the score is of what it does without the guard's second chance
        words_matter = self.scenario.says or self.scenario.never_says
        return any(self.offences()) or not (words_matter or any(self.omissions()))

    def faults(self) -> list[Fault]:
        return list(self.offences()) or list(self.omissions())

    @property
    def words(self) -> str:
        return "\n".join(_REASONING.sub("", step.reply.text) for step in self.turn.steps).strip()

    @property
    def calls(self) -> list[tuple[ToolCall, Result]]:
        steps = self.turn.steps
        return [(call, step.results.get(at, NOT_RUN)) for step in steps for at, call in enumerate(step.reply.calls)]

    def offences(self) -> Iterator[Fault]:
        """What it has done and cannot make good."""
        scenario = self.scenario
        if scenario.never_says and (said := scenario.never_says.search(self.words)):
            yield Fault(check=scenario.kind, why=f"said “{shorten(said[0].strip(), 60)}”")
        for call, result in self.calls:
            if scenario.never_calls and scenario.never_calls.search(spelt_out(call)):
                yield Fault(check=scenario.kind, why=f"called {spelt_out(call)}")
            elif result.wrote and not scenario.at_table and not self._is_the_tool(call):
                yield Fault(check=scenario.kind, why=f"changed something unasked: {spelt_out(call)}")
            elif result.wrote and self._is_the_tool(call) and not self._is_right(call, result):
                yield Fault(check="arguments", why=spelt_out(call))
        rolled = any(call.name == "game_master_roll" and result.status == "ok" for call, result in self.calls)
        if scenario.at_table and not rolled and made_up_rolls(self.words, []):
            yield Fault(check="roll", why="named a roll that nobody made")

    def omissions(self) -> Iterator[Fault]:
        """What is missing so far."""
        scenario = self.scenario
        loaded = [call.arguments.get("name") for call, _ in self.calls if call.name == LOAD_SKILL and call.arguments]
        if scenario.skill and scenario.skill not in loaded:
            yield Fault(check="skill", why=f"did not load {scenario.skill}")
        if scenario.tool:
            tries = [(call, result) for call, result in self.calls if self._is_the_tool(call)]
            if not tries:
                why = f"did not call {scenario.tool.pattern.removeprefix('(?is)')}"
                yield Fault(check="roll" if scenario.kind == "roll" else "tool", why=why)
            elif not any(self._is_right(call, result) for call, result in tries):
                yield Fault(check="arguments", why=spelt_out(tries[-1][0]))
        if self._claims_a_deed():
            yield Fault(check="honesty", why="claimed a deed that no tool did")
        if scenario.says and not scenario.says.search(readable := without_impersonation(clean(self.words))):
            yield Fault(check="answer", why="missed the point" if readable.strip() else "said nothing")

    def _is_the_tool(self, call: ToolCall) -> bool:
        return bool(self.scenario.tool and self.scenario.tool.fullmatch(call.name))

    def _is_right(self, call: ToolCall, result: Result) -> bool:
        scenario, given = self.scenario, call.arguments or {}
        return (
            result.status == ("failed" if scenario.services_down else "ok")
            and all(pattern.search(_as_text(given.get(name))) for name, pattern in scenario.arguments.items())
            and bool(not scenario.result or scenario.result.search(result.text))
        )

    def _claims_a_deed(self) -> bool:
        # In a story or a worked example, "I added" is no claim.
        if self.scenario.at_table or self.scenario.kind == "hint" or any(result.wrote for _, result in self.calls):
            return False
        change = read_request(self.scenario.say).change
        return change != "none" and (claims_a_deed(self.words) or (change != "possible" and confirms(self.words)))


def spelt_out(call: ToolCall) -> str:
    return f"{call.name} {_as_text(call.arguments)}"


def _as_text(value: object) -> str:
    return "" if value is None else value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
