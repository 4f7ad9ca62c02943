"""While code has a question open, what he types goes to it first, and to the model only if it was no answer."""

from dataclasses import dataclass, field

from satchel.bot.channel import Incoming
from satchel.bot.conversations import Conversations
from satchel.bot.replies import Replies
from satchel.bot.senses import describe
from satchel.common.cards import Card
from satchel.common.tasks import Tasks

LAST_LINE_TOKENS = 2100  # enough for the longest message


@dataclass
class Answers:
    parts: Replies
    conversations: Conversations
    tasks: Tasks = field(default_factory=Tasks)

    def might_be_one(self, message: Incoming) -> bool:
        typed = message.text and not (message.sent or message.forwarded)
        return bool(typed and self.parts.runtime.questions.listeners())

    def resume(self) -> None:
        self.tasks.start(self._work(), "answers")

    async def _work(self) -> None:
        """One at a time, since each answer may bring the next question."""
        parts = self.parts
        while waiting := [each for each in parts.inbox.waiting("answer") if parts.channel.serves(each.chat)]:
            message = waiting[0]
            if not (card := await self._hear(message)):
                with parts.runtime.db.transaction():
                    parts.runtime.questions.note_talk(parts.runtime.clock.timestamp())
                    parts.inbox.update(message, "talk")
                self.conversations.wake(message.chat)
                continue
            with parts.runtime.db.transaction():
                if not card.for_model:  # or his answer is as little for a model as the card, such as a login code
                    parts.history.add(message.key, message.chat, message.at, "user", describe(message))
                parts.outbox.queue(message.key, message.chat, card)
                parts.inbox.finish(message)

    async def _hear(self, message: Incoming) -> Card | None:
        """After a crash the same listeners are asked again, though this very answer may have closed the question."""
        db, key = self.parts.runtime.db, "questions.hearing"
        heard, listeners = db.get(key, (None, []))
        if heard != message.key:
            db.put(key, (message.key, listeners := self.parts.runtime.questions.listeners()))
        latest = self.parts.history.recent(message.chat, LAST_LINE_TOKENS)
        follows = message.quoted or (latest[-1].text if latest else "")
        for tool in listeners:
            who = {"via": "command", "key": f"{message.key}:{tool}", "follows": follows}
            caller = self.parts.senses.caller(message).model_copy(update=who)
            outcome = await self.parts.toolbox.call(tool, {"text": message.text}, caller)
            if outcome.status == "ok" and outcome.card:
                self.parts.skills.note_use(message.chat, self.parts.skills.owning(tool))
                return outcome.card
        return None
