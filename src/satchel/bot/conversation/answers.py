"""What he sends goes to code first, if that has a question open or can answer his, and only then to the model."""

from dataclasses import dataclass, field
from itertools import takewhile

from satchel.bot.agent.message_context import describe
from satchel.bot.channels.channel import Incoming
from satchel.bot.conversation import instant
from satchel.bot.conversation.conversations import Conversations
from satchel.bot.conversation.typing_and_drafts import typing_if_slow
from satchel.bot.core import Core
from satchel.common.language.instant import Instant
from satchel.common.media.pages import PICTURE_SUFFIXES
from satchel.common.process.tasks import Tasks
from satchel.common.tools.cards import Card

SCANS = (*PICTURE_SUFFIXES, ".heic", ".pdf")


def is_picture(message: Incoming) -> bool:
    """A photo or a scan that he has sent just now."""
    if message.file:
        return message.file_name.lower().endswith(SCANS)
    return bool(message.photo and not message.photo_is_quoted)


@dataclass
class Answers:
    """Offers his messages to the tools that listen for an answer, then to the instant answers. The rest is talk."""

    core: Core
    conversations: Conversations
    tasks: Tasks = field(default_factory=Tasks)

    def might_be_one(self, message: Incoming) -> bool:
        sent = message.sent - {"photo"} if message.photo_is_quoted else message.sent
        typed = message.text and not (sent or message.forwarded)
        return bool(typed and (self.core.runtime.questions.listeners() or instant.question_in(self.core, message)))

    def wants_picture(self, message: Incoming) -> bool:
        is_new = is_picture(message) and not message.edited  # or a new caption would hand it in again
        return is_new and bool(self.core.runtime.questions.listeners(pictures=True))

    def resume(self) -> None:
        self.tasks.start(self._work(), "answers")

    async def _work(self) -> None:
        """One at a time, since each answer may bring the next question. A slow source must hold up none of them."""
        while messages := self._next():
            card, last = await self._hear(messages), messages[-1]
            if not card and (question := instant.question_in(self.core, last)):
                self.tasks.start(self._look_up(last, question), last.key)
            else:
                self._settle(messages, card)

    async def _look_up(self, message: Incoming, question: Instant) -> None:
        with typing_if_slow(self.core.channel, message.chat):
            card = await instant.answer(self.core, message, question)
        self._settle([message], card)

    def _settle(self, messages: list[Incoming], card: Card | None) -> None:
        """Without a card they are talk."""
        core, last = self.core, messages[-1]
        if not card:
            with core.runtime.db.transaction():
                core.runtime.questions.note_talk(core.runtime.clock.timestamp())
                for message in messages:
                    core.inbox.update(message, "talk")
            self.conversations.wake(last.chat)
            return
        with core.runtime.db.transaction():
            for message in messages:
                if not card.for_model:  # or his answer is as little for a model as the card, such as a login code
                    core.history.add(message.key, message.chat, message.at, "user", describe(message))
                core.inbox.finish(message)
            core.outbox.queue(last.key, last.chat, card)

    def _next(self) -> list[Incoming]:
        """One typed message, or pictures in a row, which wait for the rest of their album."""
        ours = (each for each in self.core.inbox.waiting("answer") if self.core.channel.serves(each.chat))
        waiting = [each for each in ours if not self.tasks.running(each.key)]
        if album := list(takewhile(is_picture, waiting)):
            return [] if any(map(is_picture, self.core.inbox.waiting("fetch"))) else album
        return waiting[:1]

    async def _hear(self, messages: list[Incoming]) -> Card | None:
        """After a crash the same listeners are asked again, though this very answer may have closed the question."""
        core, key, message = self.core, "questions.hearing", messages[-1]
        arguments: dict[str, object] = {"text": "\n".join(each.text for each in messages if each.text)}
        if pictures := is_picture(message):
            arguments["files"] = [name for each in messages for name in (each.file_name, *each.more_files)]
        heard, listeners = core.runtime.db.get(key, (None, []))
        if heard != message.key:
            core.runtime.db.put(key, (message.key, listeners := core.runtime.questions.listeners(pictures=pictures)))
        latest = core.history.last(message.chat)
        follows = message.quoted or (latest.text if latest else "")
        for tool in listeners:
            caller = core.message_context.caller(message, via="command", key=f"{message.key}:{tool}", follows=follows)
            caller.lines = [each.key for each in messages]
            outcome = await core.toolbox.call(tool, arguments, caller)
            if outcome.status == "ok" and outcome.card:
                core.skills.note_use(message.chat, core.skills.owning(tool))
                return outcome.card
        return None
