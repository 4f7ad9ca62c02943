"""The narrowed turn: one call to the model, whose actions reach him one by one while it is still writing.

It does without the agent loop, since nothing comes back that the model would need: a second call would only make him
wait, and tell the model which of its guesses was stopped.
"""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing
from itertools import takewhile
from typing import Self

from satchel.bot.agent.message_context import describe
from satchel.bot.agent.prompt import as_talk, data
from satchel.bot.agent.skills import matching
from satchel.bot.chat.history import Line
from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.policy import Ending, HandOver, Responder
from satchel.bot.conversation.typing_and_drafts import TypingAndDrafts
from satchel.bot.core import Core
from satchel.common.language.conduct import oversteps
from satchel.common.language.replies import claims_a_deed
from satchel.common.language.requests import read_request
from satchel.common.models.messages import Listener, Prompt, ToolCall, ToolSchema
from satchel.common.text.leaks import clean
from satchel.common.text.markdown import shorten
from satchel.common.tools.cards import Card
from satchel.common.tools.profile import his_profile
from satchel.toolservers.tutor.helping.aid import Aid
from satchel.toolservers.tutor.tutor import Tutor

log = logging.getLogger(__name__)

MAX_CARDS = 3  # in one turn
MAX_CHARS = 900  # of an action's words, which may be a picture's caption
SECONDS = 45  # past this, a stored hint serves him better
HISTORY_TOKENS = 2000
# Being stuck sounds like these: "I don't remember how", "will this be in the test?"
ABOUT_LEARNING = {"tutor", "maths", "homework-help", "vocabulary", "memory", "exam-prep"}


def _tool(name: str, description: str, *parameters: str) -> ToolSchema:
    properties = {parameter: {"type": "string"} for parameter in parameters}
    return ToolSchema(name, description, {"type": "object", "properties": properties, "required": list(parameters)})


# All that the model can do while he is stuck. These tools exist in no other turn.
HINT = _tool("hint", "Give him a hint.", "text")
ASK = _tool("ask_smaller", "Ask him an easier question that is one step on the way. His reply comes to you.", "text")
FIGURE = _tool("show_figure", "Show a small SVG with a viewBox, and one sentence below it.", "svg", "text")
LAST = _tool("explain_last", "Answer what he asks about the last question, which he has finished.", "text")
RESULT = _tool("ask_for_result", "His message looks like his answer to the open question: ask for just the result.")
HAND_OVER = _tool("hand_over", "His message is not about the lesson's questions: have it answered as usual.")
ACTIONS = [HINT, ASK, FIGURE, LAST, RESULT, HAND_OVER]
HELPING = {HINT.name, ASK.name, FIGURE.name}  # with the open question


class HelpTurn(Responder):
    """Help with the open question. Whatever goes wrong, he gets a stored hint."""

    seconds = SECONDS

    def __init__(self, core: Core, turn: Turn, aid: Aid) -> None:
        super().__init__(core, turn)
        self._aid, self._written = aid, " ".join(message.text for message in self.messages)
        self._shown: set[str] = set()
        self._smaller, self._profile = False, ""

    @classmethod
    def wanted(cls, core: Core, turn: Turn) -> Self | None:
        """None if he wrote about something else."""
        if turn.steps or turn.retries or not (aid := Aid.wanted(Tutor(core.runtime))):
            return None
        return None if (helping := cls(core, turn, aid))._changes_subject() else helping

    async def think(self, presence: TypingAndDrafts) -> str:
        if self.core.model.names:
            self._profile = await his_profile(self.core.toolbox)
            await self._act()
        return ""

    def finish(self, words: str) -> None:
        if not self._shown:
            self._give_stored_hint()

    def fail(self, reason: str) -> Ending:
        log.warning("No help from the model: %s", reason)
        self.finish("")
        return "done"

    def _changes_subject(self) -> bool:
        """Where code can tell, which saves a call. "The train" is no other subject if the question is about one."""
        if any(message.sent or message.forwarded for message in self.messages):
            return True
        if not (self._aid.tutor.is_in_front or any(self._aid.is_asked_by(each.quoted) for each in self.messages)):
            return True
        if read_request(self._written).change == "asked":
            return True
        skills, item = self.core.skills.all, self._aid.item
        called, _ = matching(skills, self._written)
        asked = [item.question, *item.options, self._aid.last.words if self._aid.last else ""]
        others = called.difference(*matching(skills, " ".join(asked)))
        return bool(others) and not called & ABOUT_LEARNING

    async def _act(self) -> None:
        async with aclosing(self._actions()) as actions:
            async for action in actions:
                if action.name == HAND_OVER.name or self._needs_the_guard(action):
                    raise HandOver
                if not self._aid.is_open or len(self._shown) >= MAX_CARDS:
                    return
                if card := await self._card(action):
                    helps = action.name in HELPING
                    self._show(card, asks=helps and (action.name == ASK.name or "?" in card.text), helps=helps)
                    if action.name == RESULT.name:
                        self._aid.note_back_at_question()
                        return
                else:
                    self._give_stored_hint()

    def _needs_the_guard(self, action: ToolCall) -> bool:
        """Only the usual turn has the tools to keep a promise, and a second chance for words that overstep."""
        words = self._cleaned(str((action.arguments or {}).get("text", "")))
        promises = read_request(self._written).change != "none" and claims_a_deed(words)
        return promises or oversteps(words, self._written)

    async def _actions(self) -> AsyncGenerator[ToolCall, None]:
        """Each as soon as it is complete. Free text counts as a hint, which is complete when a call follows it."""
        ready: asyncio.Queue[ToolCall | None] = asyncio.Queue()
        written = passed_on = ""

        def on_text(text: str) -> None:
            nonlocal written
            written = text

        def pass_text_on() -> None:
            nonlocal passed_on
            if self._cleaned(text := written.removeprefix(passed_on)):
                ready.put_nowait(ToolCall(id="", name=HINT.name, arguments={"text": text}))
            passed_on = written

        def on_call(call: ToolCall) -> None:
            if call.name in HELPING:  # not what it says beside a call that is not made
                pass_text_on()
            ready.put_nowait(call)

        async def ask() -> None:
            try:
                listener = Listener(on_text, on_call)
                reply = await self.core.model.ask(self._prompt(), "help", turn=self.turn.id, listener=listener)
                for call in reply.calls:
                    if call.name in (RESULT.name, HAND_OVER.name):  # without arguments it has not been heard yet
                        ready.put_nowait(call)
                if not reply.cut and all(call.name in HELPING for call in reply.calls):
                    pass_text_on()
            finally:
                ready.put_nowait(None)

        asking = asyncio.create_task(ask())
        try:
            while action := await ready.get():
                yield action
            await asking
        finally:
            asking.cancel()
            await asyncio.gather(asking, return_exceptions=True)

    async def _card(self, action: ToolCall) -> Card | None:
        """None for what gives the answer away, is malformed, or is no action on the list."""
        arguments = action.arguments or {}
        text, svg = arguments.get("text", ""), arguments.get("svg")
        words = self._cleaned(text) if isinstance(text, str) else ""
        if action.name == FIGURE.name and isinstance(svg, str):
            return await self._aid.figure(svg, words)
        if action.name == RESULT.name:
            return self._aid.ask_for_result()
        if action.name == LAST.name:
            return self._aid.about_last(words)
        if action.name in (HINT.name, ASK.name) and words:
            return self._aid.words(words, smaller=action.name == ASK.name)
        return None

    def _cleaned(self, text: str) -> str:
        return shorten(clean(text, [action.name for action in ACTIONS if action is not HINT]), MAX_CHARS)

    def _prompt(self) -> Prompt:
        """With the chat since the question was last shown. An earlier part may hold its answer, from another day."""
        lines = self.core.history.recent(self.turn.chat, HISTORY_TOKENS, before=self.messages[0].key)
        since = list(takewhile(lambda line: not self._aid.is_asked_by(line.text), reversed(lines)))[::-1]
        new = [Line(0, message.at, "user", describe(message)) for message in self.messages]
        system = f"{self._aid.role()}\n\n{data('question', self._aid.brief())}"
        system += f"\n\n{data('profile', self._profile)}" if self._profile else ""
        actions = [action for action in ACTIONS if action is not LAST or self._aid.last]
        return Prompt(system, as_talk("", [*since, *new], self.runtime.clock), actions)

    def _give_stored_hint(self) -> None:
        """Once in a turn, and not again after a restart."""
        with self.runtime.db.transaction():
            if self._aid.is_open and not self.core.outbox.state(self._key("stored")):
                card = self._aid.stored_hint()
                self._show(card, asks="?" in card.text, helps=self._aid.has_hints, name="stored")

    def _show(self, card: Card, *, asks: bool, helps: bool = True, name: str = "") -> None:
        if not self._aid.is_open:
            return
        key = self._key(name or f"{card.digest}:{bool(card.file)}")
        self._shown.add(key)
        self._smaller |= asks
        with self.runtime.db.transaction():
            self.core.journal.commit(self.turn)
            self.core.outbox.queue(key, self.turn.chat, card)
            if helps:
                self._aid.note_help(smaller=self._smaller)
            else:
                self._aid.note_talk()

    def _key(self, name: str) -> str:
        return f"turn:{self.turn.id}:help:{name}"
