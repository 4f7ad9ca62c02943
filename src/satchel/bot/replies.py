"""One turn from start to finish: whatever happens, he gets an answer or is told why not."""

import asyncio
import hashlib
import logging
from dataclasses import dataclass, replace

from satchel.bot.agent.claims import without_claims, without_unknown_times
from satchel.bot.agent.journal import Journal, Turn
from satchel.bot.agent.leaks import clean
from satchel.bot.agent.loop import Loop, TooManySteps
from satchel.bot.agent.prompt import PromptBuilder, as_talk, stamp
from satchel.bot.agent.skills import Skills
from satchel.bot.channel import Channel, Incoming, Refused
from satchel.bot.history import History, Line
from satchel.bot.inbox import Inbox
from satchel.bot.outbox import Outbox
from satchel.bot.presence import Presence
from satchel.bot.safety.care import Care
from satchel.bot.senses import Senses, describe
from satchel.bot.toolbox import Toolbox
from satchel.common.calls import OWNER
from satchel.common.cards import Button, Card
from satchel.common.models.chat import ChatModel
from satchel.common.models.messages import ModelError, Said
from satchel.common.rendering import plain_text
from satchel.common.runtime import Runtime

log = logging.getLogger(__name__)

MAX_STARTS = 5
PREAMBLE_CHARS = 200  # words beside a tool call are kept if they are more than "let me check"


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
    senses: Senses
    care: Care
    persona: str

    async def answer(self, turn: Turn) -> None:
        messages = self.inbox.of_turn(turn.id)
        presence = Presence(self.channel, turn.chat, draft_id=turn.id)
        try:
            if turn.starts > MAX_STARTS:
                raise NoReply("broke")
            async with presence.shown(), asyncio.timeout(self.runtime.settings.limits.turn_seconds):
                words = await self._think(turn, messages, presence)
            with self.runtime.db.transaction():
                if words:
                    self.outbox.queue(f"turn:{turn.id}:reply", turn.chat, Card(text=words), role="assistant")
                self.senses.note_seen(turn.chat, messages)
                self.skills.note_use(turn.chat, turn.skills, turn_ended=True)
                self.journal.save(turn, "done")
        except Exception as error:
            self._apologise(turn, _reason(error))

    async def _think(self, turn: Turn, messages: list[Incoming], presence: Presence) -> str:
        await self._hear(messages)
        await self._keep_files(messages)
        if not self.model.names:
            raise NoReply("no_model")
        await self.toolbox.ready()
        for message in messages:
            sent = {kind for kind in ("location", "photo", "file") if getattr(message, kind)}
            turn.skills |= self.skills.matching(f"{message.quoted} {message.text}", sent)
        prompts = PromptBuilder(
            persona=self.persona,
            language=self.runtime.settings.language,
            skills=self.skills.usable(self.toolbox.tools(OWNER), self.toolbox.down),
            likely=self.skills.lately(turn.chat),
            tools={name: tool for name, tool in self.toolbox.tools(OWNER).items() if tool.open_to("model")},
            talk=await self._talk(turn, messages),
        )

        def with_known_times(words: str) -> str:
            # Once a tool has spoken, a time that neither it nor he has named is made up.
            known = [*(said.text for said in prompts.talk), *(result.text for result in turn.results)]
            return without_unknown_times(words, "\n".join(known)) if turn.results else words

        await Loop(
            turn=turn,
            caller=self.senses.caller(messages[-1]),
            prompts=prompts,
            model=self.model,
            toolbox=self.toolbox,
            skills=self.skills,
            journal=self.journal,
            show=lambda card: self._show(turn, card),
            draft=lambda words: presence.draft(words, with_known_times),
        ).run(self.runtime.settings.limits.steps)
        return self._checked(turn, with_known_times(_last_words(turn)))

    async def _hear(self, messages: list[Incoming]) -> None:
        for message in messages:
            if not message.voice or message.text:
                continue
            try:
                message.text = await self.senses.hear(message.voice)
            except ModelError as error:
                log.warning("No transcript: %s", error)
                raise NoReply("voice_failed") from None
            with self.runtime.db.transaction():
                self.inbox.update(message)
                self.history.add(message.key, message.chat, message.at, "user", describe(message))
                self.care.listen(message)
        if all(message.voice and not message.text for message in messages):
            raise NoReply("voice_empty")

    async def _keep_files(self, messages: list[Incoming]) -> None:
        for message in messages:
            if message.file:
                await self.senses.keep(message.file, message.file_name)

    async def _talk(self, turn: Turn, messages: list[Incoming]) -> list[Said]:
        clock = self.runtime.clock
        earlier = self.history.recent(turn.chat, self.runtime.settings.limits.history_tokens, before=messages[0].key)
        new = [Line(0, message.at, "user", describe(message)) for message in messages]
        *talk, last = as_talk(self.history.summary(turn.chat).text, [*earlier, *new], clock)
        notes = [f"[Not working now: {plain_text(problem.card.text)}]" for problem in self.runtime.problems.open()]
        if clock.timestamp() - messages[-1].at > 120:
            notes.append(f"[You are reading this late. It is now {stamp(clock.now())}.]")
        pictures = await self.senses.see(turn.chat, messages)
        return [*talk, replace(last, text="\n".join([last.text, *notes]), pictures=pictures)]

    def _checked(self, turn: Turn, words: str) -> str:
        say, kept = self.runtime.texts(__file__), without_claims(words)
        if kept != words and not any(result.wrote for result in turn.results):
            return f"{kept}\n\n{say('nothing_changed')}".strip()
        if turn.results and turn.results[-1].status == "invalid" and not kept:
            raise NoReply("no_words")
        if not kept and not any(result.shown for result in turn.results):
            raise NoReply("no_words")
        return f"{kept} {say('cut_short')}" if kept and turn.steps[-1].reply.cut else kept

    def _show(self, turn: Turn, card: Card) -> None:
        """Keyed by its text, so that a model that repeats a call, or a turn that resumes, shows it once."""
        digest = hashlib.sha256(card.text.encode()).hexdigest()[:16]
        with self.runtime.db.transaction():
            self.journal.commit(turn)
            self.outbox.queue(f"turn:{turn.id}:card:{turn.retries}:{digest}", turn.chat, card)

    def _apologise(self, turn: Turn, reason: str) -> None:
        say = self.runtime.texts(__file__)
        if reason in ("model_busy", "model_silent") and turn.results and all(r.shown for r in turn.results):
            reason = "no_remark"  # he has his cards; only the model's closing words are missing
        retry = Button(label=say.plain("retry"), tool="retry", arguments={"turn": turn.id})
        hopeless = reason in ("no_model", "voice_empty", "model_blind")
        with self.runtime.db.transaction():
            card = Card(text=say(reason), buttons=[] if hopeless else [[retry]])
            self.outbox.queue(f"turn:{turn.id}:sorry:{turn.retries}", turn.chat, card)
            self.journal.save(turn, "failed")


def _last_words(turn: Turn) -> str:
    *before, last = (clean(step.reply.text) for step in turn.steps)
    return "\n\n".join([*(words for words in before if len(words) > PREAMBLE_CHARS), last]).strip()


def _reason(error: Exception) -> str:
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
