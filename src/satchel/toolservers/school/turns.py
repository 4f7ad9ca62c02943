"""His courses in the conversation: they go into each private prompt, and he is asked once about each choice."""

from collections.abc import Sequence

from satchel.bot.agent.prompt import data
from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.policy import Policy
from satchel.common.tools.cards import Card
from satchel.common.tools.profile import courses_for_model
from satchel.toolservers.school.electives.cards import first_question
from satchel.toolservers.school.electives.choices import Choices


class CoursesPolicy(Policy):
    async def note(self, turn: Turn, messages: Sequence[Incoming]) -> str:
        courses = courses_for_model(Choices(self.core.runtime).taken())
        return courses and data("earlier", courses)

    def question(self, message: Incoming) -> Card | None:
        return first_question(self.core.runtime, Choices(self.core.runtime).unasked())


POLICIES = [CoursesPolicy]
