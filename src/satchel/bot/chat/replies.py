"""One turn from start to finish: whatever happens, he gets an answer or is told why not."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, replace

from satchel.bot.agent.guard import Guard
from satchel.bot.agent.journal import Journal, Turn
from satchel.bot.agent.loop import Loop, TooManySteps
from satchel.bot.agent.prompt import PromptBuilder, as_talk, stamp
from satchel.bot.agent.skills import Skills, matching
from satchel.bot.channels.channel import Channel, Incoming, Refused, split_command
from satchel.bot.chat.history import History, Line
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.message_context import MessageContext, describe
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.typing_and_drafts import TypingAndDrafts
from satchel.bot.tools.toolbox import Toolbox
from satchel.common.language.distress import distress_in
from satchel.common.models.chat import ChatModel
from satchel.common.models.messages import ModelError, Said
from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import RECEIVED
from satchel.common.text.markdown import paragraphs
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import OWNER
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.memory.chat.recall import Recall
from satchel.toolservers.review.amendments import Amendments

log = logging.getLogger(__name__)

MAX_STARTS = 5


class NoReply(Exception):
    """Carries the key of the sentence that says why."""


@dataclass
class Replies:
    runtime: Runtime
    channel: Channel
    inbox: Inbox
    outbox: Outbox
    history: History
    journal: Journal
    model: ChatModel
    toolbox: Toolbox
    skills: Skills
    message_context: MessageContext
    recall: Recall
    persona: str
    answer_filter: Callable[[str], str] | None = None  # on a copy, for one turn: vets its words, and there is no draft

    async def answer(self, turn: Turn) -> None:
        messages = self.inbox.of_turn(turn.id)
        presence = TypingAndDrafts(self.channel, turn.chat, draft_id=turn.id)
        try:
            if turn.starts > MAX_STARTS:
                raise NoReply("broke")
            async with presence.shown(), asyncio.timeout(self.runtime.settings.limits.turn_seconds):
                words = await self._think(turn, messages, presence)
            with self.runtime.db.transaction():
                if words := self.answer_filter(words) if self.answer_filter else words:
                    self.outbox.queue(f"turn:{turn.id}:reply", turn.chat, Card(text=words), role="assistant")
                self.message_context.note_seen(turn.chat, messages)
                self.skills.note_use(turn.chat, turn.skills, turn_ended=True)
                self.journal.save(turn, "done")
        except Exception as error:
            self._apologise(turn, messages, reason_for(error))

    async def _think(self, turn: Turn, messages: list[Incoming], presence: TypingAndDrafts) -> str:
        """When a photo is the trouble, he is told, and what he wrote beside it is still answered."""
        try:
            return await self._run(turn, messages, presence)
        except (ModelError, Refused) as error:
            rest = [message for message in messages if not message.photo]
            if reason_for(error) not in ("model_blind", "no_download") or not rest or rest == messages:
                raise
            self._show(turn, Card(text=self.runtime.texts(__file__)(reason_for(error))))
            messages[:] = rest
            return await self._run(turn, messages, presence)

    async def _run(self, turn: Turn, messages: list[Incoming], presence: TypingAndDrafts) -> str:
        if all([await self._run_on_file(turn, message) for message in messages]):
            return ""
        if not self.model.names:
            raise NoReply("no_model")
        await self.toolbox.ready()
        tools = self.toolbox.for_model(OWNER)
        earlier = self.history.recent(turn.chat, self.runtime.settings.limits.history_tokens, before=messages[0].key)
        skills, talk = self.skills.usable(tools, self.toolbox.down), await self._talk(turn, earlier, messages)
        turn.carried = self.skills.lately(turn.chat)
        for message in messages:
            called, guessed = matching(skills, f"{message.quoted} {message.text}", message.sent)
            turn.skills |= called
            turn.carried |= guessed
        language, say = self.runtime.settings.language, self.runtime.texts(__file__)
        asked, now = "\n".join(message.text for message in messages), self.runtime.clock.timestamp()
        in_crisis = self.runtime.crises.ongoing or bool(distress_in(asked))
        guard = Guard(turn, asked, earlier, now, tools, skills, say, in_crisis)
        amendments = Amendments(self.runtime.home)
        persona, skills = amendments.onto(self.persona), amendments.onto_skills(skills)
        loop = Loop(
            turn=turn,
            caller=self.message_context.caller(messages[-1], lines=[each.key for each in messages]),
            prompts=PromptBuilder(persona, language, skills, turn.carried, tools, talk),
            model=self.model,
            toolbox=self.toolbox,
            skills=self.skills,
            journal=self.journal,
            show=lambda card: self._show(turn, card),
            draft=lambda words: None if self.answer_filter else presence.draft(words, guard.draft),
        )
        await self._run_checked(loop, guard)
        cards_say_it = any(result.shown for result in turn.results) and turn.results[-1].status != "invalid"
        if not (words := guard.final()) and not cards_say_it:
            raise NoReply("no_words")
        return words

    async def _run_checked(self, loop: Loop, guard: Guard) -> None:
        """If the model fails in its second chance, he still gets what can be shown of its first answer."""
        turn, steps = loop.turn, self.runtime.settings.limits.steps
        await loop.run(steps)
        if objection := guard.objection():
            turn.steps[-1].objection = objection
            self.journal.save(turn)
            try:
                await loop.run(steps)
            except ModelError as error:
                log.warning("The second chance came to nothing: %r", error)

    async def _run_on_file(self, turn: Turn, message: Incoming) -> bool:
        """Whether he sent a file that a command could take. While there is a model, its caption has to name it."""
        name, words = split_command(message.text)
        if not message.file or (self.model.names and not name):
            return False
        await self.toolbox.ready()
        for command, tool in self.toolbox.commands(OWNER).values():
            fits = name in (None, command.name) and message.file_name.lower().endswith(tuple(command.on_file))
            if command.argument and fits:
                path = f"{RECEIVED}/{message.file_name}" + (f"\n{words}" if name else "")
                caller = self.message_context.caller(message, via="command")
                outcome = await self.toolbox.call(tool, {command.argument: path}, caller)
                if outcome.card:
                    self._show(turn, outcome.card)
                    return True
        return False

    async def _talk(self, turn: Turn, earlier: list[Line], messages: list[Incoming]) -> list[Said]:
        clock = self.runtime.clock
        new = [Line(0, message.at, "user", describe(message)) for message in messages]
        *talk, last = as_talk(self.history.summary(turn.chat).text, [*earlier, *new], clock)
        problems = [] if self.runtime.crises.ongoing else self.runtime.problems.open()
        notes = [f"[Not working now: {plain_text(problem.card.text)}]" for problem in problems]
        if clock.timestamp() - messages[-1].at > 120:
            notes.append(f"[You are reading this late. It is now {stamp(clock.now())}.]")
        if memories := await self.recall.for_turn(turn.id, messages):
            notes.append(memories)
            turn.recalled = True
        pictures = await self.message_context.see(turn.chat, messages)
        return [*talk, replace(last, text="\n".join([last.text, *notes]), pictures=pictures)]

    def _show(self, turn: Turn, card: Card) -> None:
        with self.runtime.db.transaction():
            self.journal.commit(turn)
            self.outbox.queue(f"turn:{turn.id}:card:{turn.retries}:{card.digest}", turn.chat, card)

    def _apologise(self, turn: Turn, messages: list[Incoming], reason: str) -> None:
        card = self._calm_line(turn, messages) if self.runtime.crises.ongoing else self._apology(turn, reason)
        with self.runtime.db.transaction():
            if card:
                self.outbox.queue(f"turn:{turn.id}:sorry:{turn.retries}", turn.chat, card)
            self.journal.save(turn, "failed")

    def _calm_line(self, turn: Turn, messages: list[Incoming]) -> Card | None:
        """This is no moment to talk of errors. The helplines, if he has just got them, are answer enough."""
        has_card = any(self.outbox.state(f"{message.key}:crisis") for message in messages)
        if has_card or any(call.name == "care_helplines" and result.shown for call, result in turn.outcomes):
            return None
        return Card(text=self.runtime.texts(__file__)("calm"))

    def _apology(self, turn: Turn, reason: str) -> Card:
        say = self.runtime.texts(__file__)
        has_cards = turn.results and all(result.shown or result.repeated for result in turn.results)
        if reason in ("model_busy", "model_silent", "model_cap") and has_cards:
            reason = "no_remark"  # only the model's closing words are missing
        retry = Button(label=say.plain("retry"), tool="retry", arguments={"turn": turn.id})
        hopeless = reason in ("no_model", "model_blind")
        no_answer = reason.startswith("model_") or reason in ("no_remark", "no_model", "no_words")
        text = paragraphs(say(reason), say("sos_works") if no_answer else "")
        return Card(text=text, buttons=[] if hopeless else [[retry]])


def reason_for(error: Exception) -> str:
    """The key of the sentence that says why a turn failed."""
    match error:
        case NoReply():
            return str(error)
        case ModelError():
            return f"model_{error.fault}"
        case TimeoutError():
            return "model_silent"
        case TooManySteps():
            return "too_many_steps"
        case Refused():
            return "no_download"
    log.error("A turn broke", exc_info=error)
    return "broke"
