"""The usual reply in his private chat: the model with his skills and tools, checked by the guard."""

import asyncio
import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial, reduce

from satchel.bot.agent.endings import MAY_BE_SILENT, REACTIONS, cards_are_the_answer, needs_no_answer
from satchel.bot.agent.guard import Guard
from satchel.bot.agent.loop import Loop, TooManySteps
from satchel.bot.agent.message_context import describe
from satchel.bot.agent.photos import MAX_PHOTOS, PhotosInView, overflow
from satchel.bot.agent.prompt import PromptBuilder, as_talk, stamp
from satchel.bot.agent.skills import matching
from satchel.bot.agent.web_text import WebText
from satchel.bot.channels.channel import Incoming, Refused, split_command
from satchel.bot.chat.history import Line
from satchel.bot.chat.journal import Turn
from satchel.bot.conversation import held_cards
from satchel.bot.conversation.policy import Ending, NoReply, Policy, Responder
from satchel.bot.conversation.typing_and_drafts import TypingAndDrafts
from satchel.bot.core import Core
from satchel.common.language.distress import distress_in
from satchel.common.language.phrases import sentences
from satchel.common.language.replies import asks_back
from satchel.common.models.messages import ModelError, Said, ToolCall
from satchel.common.storage.attachments import RECEIVED
from satchel.common.text.leaks import without_quiet
from satchel.common.text.markdown import paragraphs
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import OWNER, Outcome
from satchel.common.tools.cards import Button, Card

log = logging.getLogger(__name__)

ALBUM_SECONDS = 1.5  # an album comes piece by piece, and nothing says which is the last
MODEL_AWAY = ("model_busy", "model_silent", "model_cap")  # reasons that have nothing to do with what he sent


class Reply(Responder):
    """Answers each of his turns that no feature claims. The policies add to its prompt and filter its words."""

    def __init__(self, core: Core, turn: Turn, persona: str, policies: Sequence[Policy]) -> None:
        super().__init__(core, turn)
        self._persona, self._policies, self._say = persona, policies, core.runtime.texts(__file__)
        self._photos: PhotosInView | None = None

    async def gather(self) -> None:
        if self.messages and self.messages[-1].album and self.messages[-1].photo and not self.turn.committed:
            await asyncio.sleep(ALBUM_SECONDS)
        if first := overflow(self.core.inbox, self.messages):
            card = Card(text=self._say("many_photos", limit=MAX_PHOTOS))
            self.core.outbox.queue(f"{first.key}:photos", self.turn.chat, card)

    async def think(self, presence: TypingAndDrafts) -> str:
        """When a photo is the trouble, he is told, and what he wrote beside it is still answered."""
        try:
            return await self._run(presence)
        except (ModelError, Refused) as error:
            rest = [message for message in self.messages if not message.photo]
            if reason_for(error) not in ("model_blind", "no_download") or not rest or rest == self.messages:
                raise
            self.show(Card(text=self._say(reason_for(error))))
            self.messages = rest
            return await self._run(presence)

    def finish(self, words: str) -> None:
        core, turn = self.core, self.turn
        self._send_receipts()
        for card in held_cards.unused_look_ups(turn):
            self.show(card)
        if words:
            core.outbox.queue(f"turn:{turn.id}:reply", turn.chat, Card(text=words), role="assistant")
        if self._photos:
            self._photos.note_end(asked_back=asks_back(words))
        core.skills.note_use(turn.chat, turn.skills, turn_ended=True)
        core.skills.keep_for_answer(turn.chat, self._asked_about(words))

    def fail(self, reason: str) -> Ending:
        self._send_receipts()
        if self._photos and reason in MODEL_AWAY:  # he may ask again in words
            self._photos.note_end(asked_back=False)
        if card := self._calm_line() if self.runtime.crises.ongoing else self._apology(reason):
            self.core.outbox.queue(f"turn:{self.turn.id}:sorry:{self.turn.retries}", self.turn.chat, card)
        return "failed"

    async def _run(self, presence: TypingAndDrafts) -> str:
        core, runtime, turn, messages = self.core, self.runtime, self.turn, self.messages
        if all([await self._run_on_file(message) for message in messages]):
            return ""
        if not core.model.names:
            raise NoReply("no_model")
        filters = [each for policy in self._policies if (each := await policy.guard(turn))]
        await core.toolbox.listed()
        tools = core.toolbox.for_model(OWNER)
        earlier = core.history.recent(turn.chat, runtime.settings.limits.history_tokens, before=messages[0].key)
        skills = core.skills.usable(tools, core.toolbox.down)
        turn.carried = core.skills.lately(turn.chat)
        for message in messages:
            called, guessed = matching(skills, f"{message.quoted} {message.text}", message.sent)
            turn.skills |= called
            turn.carried |= guessed
        photos = self._photos = PhotosInView(runtime, core.channel, turn, messages)
        skills |= photos.skills
        asked = "\n".join(message.text for message in messages if not message.mends_typo)
        in_crisis = runtime.crises.ongoing or bool(distress_in(asked))
        guard = Guard(turn, asked, earlier, runtime.clock.timestamp(), tools, skills, self._say, in_crisis)
        skills = {name: replace(skill, body=self._amended(skill.body, name)) for name, skill in skills.items()}
        only_typos = all(message.mends_typo for message in messages)
        may_be_silent = only_typos or (all(map(_is_bare, messages)) and needs_no_answer(guard))
        persona, talk = self._amended(self._persona), await self._talk(earlier, may_be_silent=may_be_silent)
        prompts = PromptBuilder(
            persona,
            runtime.settings.language,
            skills,
            turn.carried,
            tools,
            talk,
            asks_then=True,
            may_be_empty=may_be_silent,
        )
        loop = self.loop(core.message_context.caller(messages[-1], lines=[each.key for each in messages]), prompts)
        loop.is_answered, loop.holds_cards = partial(cards_are_the_answer, guard), True
        web_text = WebText(turn, tools, asked, self._say)
        loop.photos, loop.refusal = photos.fetch, partial(self._refusal, web_text)
        if not filters and not may_be_silent:
            loop.draft = lambda words: presence.draft(words, lambda text: web_text.without_own_links(guard.draft(text)))
        await self._run_checked(loop, guard)
        words = without_quiet(guard.final()).strip() if may_be_silent else guard.final()
        if may_be_silent and not turn.calls and (not words or await self._react(words)):
            return ""
        has_cards = any(result.shown or result.held for result in turn.results)
        if not words and not (has_cards and turn.results[-1].status != "invalid"):
            raise NoReply("no_words")
        return reduce(lambda words, filtered: filtered(words), filters, web_text.without_own_links(words))

    def _refusal(self, web_text: WebText, call: ToolCall, step: int) -> Outcome | None:
        reason = next(filter(None, (policy.refusal(self.turn, call) for policy in self._policies)), "")
        return Outcome(status="invalid", text=reason) if reason else web_text.refusal(call, step)

    async def _react(self, words: str) -> bool:
        """Whether the words are a reaction, and now stand at his message."""
        message = self.messages[-1].message_id
        return bool(words in REACTIONS and message and await self.core.channel.react(self.turn.chat, message, words))

    def _send_receipts(self) -> None:
        """A turn that release 0.1.0 left open may have sent one already."""
        if cards := [card for card in held_cards.receipts(self.turn) if not self.core.outbox.state(self.key_of(card))]:
            self.show(held_cards.as_one(cards))

    def _asked_about(self, words: str) -> set[str]:
        """The skills that his answer may need: those of this turn, and any that the question itself brings up."""
        if "?" not in words and not asks_back(words):
            return set()
        called, _ = matching(self.core.skills.all, " ".join(each for each in sentences(words) if "?" in each))
        return self.turn.skills | self.turn.carried | called

    def _amended(self, text: str, skill: str | None = None) -> str:
        return reduce(lambda text, policy: policy.amend(text, skill), self._policies, text)

    async def _run_checked(self, loop: Loop, guard: Guard) -> None:
        """If the model fails in its second chance, he still gets what can be shown of its first answer."""
        turn, steps = loop.turn, self.runtime.settings.limits.steps
        await loop.run(steps)
        if objection := guard.objection():
            turn.steps[-1].objection = objection
            self.core.journal.save(turn)
            try:
                await loop.run(steps)
            except ModelError as error:
                log.warning("The second chance came to nothing: %r", error)

    async def _run_on_file(self, message: Incoming) -> bool:
        """Whether he sent a file that a command could take. While there is a model, its caption has to name it."""
        name, words = split_command(message.text)
        if not message.file or (self.core.model.names and not name):
            return False
        await self.core.toolbox.listed()
        for command, tool in self.core.toolbox.commands(OWNER).values():
            fits = name in (None, command.name) and message.file_name.lower().endswith(tuple(command.on_file))
            if command.argument and fits:
                path = f"{RECEIVED}/{message.file_name}" + (f"\n{words}" if name else "")
                caller = self.core.message_context.caller(message, via="command")
                outcome = await self.core.toolbox.call(tool, {command.argument: path}, caller)
                if outcome.card:
                    self.show(outcome.card)
                    return True
        return False

    async def _talk(self, earlier: list[Line], *, may_be_silent: bool) -> list[Said]:
        turn, messages, clock = self.turn, self.messages, self.runtime.clock
        new = [Line(0, message.at, "user", describe(message)) for message in messages]
        *talk, last = as_talk(self.core.history.summary(turn.chat).text, [*earlier, *new], clock)
        problems = [] if self.runtime.crises.ongoing else self.runtime.problems.open()
        notes = [f"[Not working now: {plain_text(problem.card.text)}]" for problem in problems]
        if clock.timestamp() - messages[-1].at > 120:
            notes.append(f"[You are reading this late. It is now {stamp(clock.now())}.]")
        notes += [note for policy in self._policies if (note := await policy.note(turn, messages))]
        notes += [MAY_BE_SILENT] * may_be_silent
        return [*talk, replace(last, text="\n".join([last.text, *notes]))]

    def _calm_line(self) -> Card | None:
        """This is no moment to talk of errors. The helplines, if he has just got them, are answer enough."""
        has_card = any(self.core.outbox.state(f"{message.key}:crisis") for message in self.messages)
        if has_card or any(call.name == "care_helplines" and result.shown for call, result in self.turn.outcomes):
            return None
        return Card(text=self._say("calm"))

    def _apology(self, reason: str) -> Card:
        turn, say = self.turn, self._say
        has_cards = turn.results and all(result.shown or result.repeated for result in turn.results)
        if reason in MODEL_AWAY and has_cards:
            reason = "no_remark"  # only the model's closing words are missing
        retry = Button(label=say.plain("retry"), tool="retry", arguments={"turn": turn.id})
        hopeless = reason in ("no_model", "model_blind")
        no_answer = reason.startswith("model_") or reason in ("no_remark", "no_model", "no_words")
        text = paragraphs(say(reason), say("sos_works") if no_answer else "")
        return Card(text=text, buttons=[] if hopeless else [[retry]])


def _is_bare(message: Incoming) -> bool:
    """Its words are all that there is to it."""
    return not (message.sent or message.quoted or message.forwarded or message.earlier)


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
