"""The agent loop: ask the model, run what it calls, ask again."""

import asyncio
import hashlib
import json
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field

from satchel.bot.agent.prompt import LOAD_SKILL, PromptBuilder
from satchel.bot.agent.skills import Skills
from satchel.bot.agent.then import without_then
from satchel.bot.chat.journal import Journal, Result, Step, Then, Turn, is_same
from satchel.bot.tools.toolbox import Toolbox
from satchel.common.models.chat import ChatModel
from satchel.common.models.messages import Listener, ToolCall
from satchel.common.tools.calls import Caller, Outcome
from satchel.common.tools.cards import Card

MAX_CALLS = 12  # in one reply
SHOWN = "[This is shown in the chat as a card. Do not repeat it.]"
SOURCE_SHOWN = "[He sees only the link to the source. Answer him from the text.]"
HIDDEN = "[He has not seen this.]"
TOLD = "[This failed, and a card in the chat says so. Do not guess a result.]"
ALREADY_MADE = "Not run again: this very call has already worked in this turn."


class TooManySteps(Exception):
    pass


@dataclass
class Loop:
    """Runs one turn until the model calls nothing more, or `is_answered`. Its last words are then in the journal."""

    turn: Turn
    caller: Caller
    prompts: PromptBuilder
    model: ChatModel
    toolbox: Toolbox
    skills: Skills
    journal: Journal
    show: Callable[[Card], None]
    draft: Callable[[str], None] = lambda words: None
    purpose: str = "turn"
    hint: Callable[[], str] = str  # a line for the model, below each tool's result
    is_answered: Callable[[], bool] = bool  # asked after each step's calls
    refusal: Callable[[ToolCall, int], Outcome | None] = lambda call, step: None  # of a call that is not to be run
    holds_cards: bool = False  # receipts and hidden look-ups stay in the journal, for whoever ends the turn
    photos: Callable[[], Awaitable[Sequence[bytes]]] | None = None  # for his newest message, asked before each call
    _running: dict[tuple[int, str], asyncio.Task[Result]] = field(default_factory=dict)

    async def run(self, max_steps: int) -> None:
        try:
            for _ in range(max_steps):
                if self.turn.steps:
                    if not (self.turn.steps[-1].reply.calls or self.turn.steps[-1].objection):
                        return
                    await self._run_calls()
                    if not self.turn.steps[-1].objection and self.is_answered():
                        return
                await self._ask()
            if self.turn.steps[-1].reply.calls:
                raise TooManySteps
        finally:
            for task in self._running.values():
                task.cancel()

    async def _ask(self) -> None:
        number, only_reads = len(self.turn.steps), True

        def start_early(call: ToolCall) -> None:
            # A write waits for the stream's clean end, and so does a read that may depend on it.
            nonlocal only_reads
            only_reads = only_reads and not self._writes(call.name) and len(self._running) < MAX_CALLS
            if only_reads:
                self._start(number, *self._without_then(call))

        listener = Listener(on_text=self.draft, on_call=start_early)
        prompt = self.prompts.build(self.turn, await self.photos() if self.photos else ())
        reply = await self.model.ask(prompt, self.purpose, turn=self.turn.id, listener=listener)
        step = Step(reply=reply)
        for place, call in enumerate(reply.calls):
            reply.calls[place], step.then[place] = self._without_then(call)
        self.turn.steps.append(step)
        if reply.calls:  # last words are stored with the message that carries them
            self.journal.save(self.turn)

    async def _run_calls(self) -> None:
        number, step = len(self.turn.steps) - 1, self.turn.steps[-1]
        for place, call in enumerate(step.reply.calls):
            if place >= MAX_CALLS:
                step.results[place] = Result(status="invalid", text=f"Not run: {MAX_CALLS} calls at a time at most.")
            elif place not in step.results and self._is_made(call):
                step.results[place] = Result(status="ok", text=ALREADY_MADE, repeated=True)
            elif place not in step.results:
                step.results[place] = await self._start(number, call, step.then.get(place, "continue"))
                self.journal.save(self.turn)

    def _start(self, step: int, call: ToolCall, then: Then) -> asyncio.Task[Result]:
        digest = hashlib.sha256(json.dumps([call.name, call.arguments], sort_keys=True).encode()).hexdigest()[:16]
        key = f"turn:{self.turn.id}:{step}:{digest}"
        if self._writes(call.name):
            # The key stays the same across a crash, and when the model sends a write again whose end is unknown.
            rolls = len(self.turn.outcomes) - len(self._since_last_roll())
            key = f"turn:{self.turn.id}:{self.turn.first_step_with(call)}:{digest}" + f":{rolls}" * bool(rolls)
        if (step, key) not in self._running:
            self._running[step, key] = asyncio.create_task(self._call(step, call, key, then))
        return self._running[step, key]

    async def _call(self, step: int, call: ToolCall, key: str, then: Then) -> Result:
        if call.arguments is None:
            return Result(status="invalid", text="The arguments were not a JSON object. Send the call again.")
        if call.name == LOAD_SKILL:
            return self._load_skill(str(call.arguments.get("name")))
        self.turn.skills |= self.skills.owning(call.name)
        writes, refused = self._writes(call.name), self.refusal(call, step)
        if writes and not refused:
            self.journal.commit(self.turn)
        caller = self.caller.model_copy(update={"key": key})
        outcome = refused or await self.toolbox.call(call.name, call.arguments, caller)
        outcome.text = "\n".join(filter(None, [outcome.text, self.hint()]))
        result = Result(status=outcome.status, text=outcome.text, pictures=outcome.pictures)
        if not (card := outcome.card):
            return result
        if worked := outcome.status == "ok":
            result.from_web = self.toolbox.tools(caller.audience)[call.name].from_web and not card.asks
            result.wrote = writes and not card.asks
            result.offers = any(self._writes(button.tool) for row in card.buttons for button in row)
            result.proposes = card.asks or (result.offers and not writes and bool(call.arguments))
        may_wait = self.holds_cards and worked and card.is_plain
        is_hidden = may_wait and then == "hide" and not writes and not result.proposes
        is_receipt = may_wait and result.wrote and sum(map(len, card.buttons)) <= 1  # with more, it asks him something
        if is_hidden or is_receipt:
            result.held = card
        else:
            self.show(card)
        result.shown = not is_hidden
        seen = SOURCE_SHOWN if result.from_web else SHOWN
        result.text += f"\n{HIDDEN if is_hidden else seen if worked else TOLD}"
        return result

    def _without_then(self, call: ToolCall) -> tuple[ToolCall, Then]:
        return without_then(call, self.prompts.tools.get(call.name))

    def _load_skill(self, name: str) -> Result:
        if name not in self.skills.all and name not in self.prompts.skills:
            return Result(status="invalid", text=f"The skills are: {', '.join(self.skills.all)}.")
        self.turn.skills.add(name)
        return Result(status="ok", text="Loaded: its instructions and tools are there now.")

    def _is_made(self, call: ToolCall) -> bool:
        """Whether this write has worked before. After a random one, such as a roll, the same call is a new one."""
        return self._writes(call.name) and any(
            is_same(call, earlier) and result.status == "ok" for earlier, result in self._since_last_roll()
        )

    def _since_last_roll(self) -> list[tuple[ToolCall, Result]]:
        tools, outcomes = self.toolbox.tools(self.caller.audience), self.turn.outcomes
        is_roll = [result.wrote and call.name in tools and tools[call.name].random for call, result in outcomes]
        return outcomes[max((place + 1 for place, roll in enumerate(is_roll) if roll), default=0) :]

    def _writes(self, name: str) -> bool:
        tool = self.toolbox.tools(self.caller.audience).get(name)
        return bool(tool and tool.writes)
