"""The review in the conversation: /wrong, the approved amendments in each prompt, and the tokens in /status."""

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.queries import message_meant
from satchel.bot.conversation.policy import Policy
from satchel.bot.core import Core
from satchel.common.text.markdown import lines
from satchel.common.tools.cards import Card
from satchel.toolservers.review.amendments import Amendments
from satchel.toolservers.review.spending import in_thousands, spending, spending_text


class ReviewPolicy(Policy):
    listed, texts = ("wrong",), __file__

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._say = core.runtime.texts(__file__)
        self.commands = {"wrong": self._mark}

    def amend(self, text: str, skill: str | None) -> str:
        return Amendments(self.core.runtime.home).onto(text, skill)

    async def status(self) -> str:
        runtime, usage = self.core.runtime, self.core.model.usage
        if not self.core.model.names:
            return ""
        share = min(100, round(100 * usage.today() / max(usage.budget, 1)))
        today = self._say("status_budget", tokens=in_thousands(runtime, usage.today()), percent=share)
        return lines(today, spending_text(runtime, spending(runtime, runtime.clock.timestamp(), with_game=True)))

    async def _mark(self, message: Incoming) -> Card | None:
        """A reply as wrong, by a 👎 or /wrong."""
        db = self.core.runtime.db
        key = message_meant(db, message)
        if message.withdrawn:
            db.run("DELETE FROM marks WHERE message = ?", key)
            return None
        if not key:
            return Card(text=self._say("nothing_to_mark"))
        db.run(
            "INSERT INTO marks VALUES (?, ?, ?, NULL) "
            "ON CONFLICT (message) DO UPDATE SET remark = excluded.remark WHERE ?",
            *(key, message.at, message.key, bool(message.text)),
        )
        return Card(text=self._say("marked" if message.text else "marked_bare"))


POLICIES = [ReviewPolicy]
