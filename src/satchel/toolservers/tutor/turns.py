"""While a lesson's question is open, he is helped with it, and no reply gives its answer away.

With none open it costs one look-up, and nothing more of the tutor is loaded.
"""

from collections.abc import Callable
from importlib import import_module

from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.policy import Policy, Responder
from satchel.bot.conversation.typing_and_drafts import TypingAndDrafts
from satchel.common.process.imports import load
from satchel.toolservers.tutor.current_question import CurrentQuestion


class LessonPolicy(Policy):
    async def claim(self, turn: Turn) -> Responder | None:
        if not CurrentQuestion(self.core.runtime.db).get():
            return None
        async with TypingAndDrafts(self.core.channel, turn.chat, draft_id=turn.id).shown():
            await load(import_module, f"{__package__}.chat.help_turn")
        from satchel.toolservers.tutor.chat.help_turn import HelpTurn

        return HelpTurn.wanted(self.core, turn)

    async def guard(self, turn: Turn) -> Callable[[str], str] | None:
        if not CurrentQuestion(self.core.runtime.db).get():
            return None
        from satchel.toolservers.tutor.chat.answer_filter import answer_filter  # `claim` has loaded its parts

        return answer_filter(self.core.runtime, turn)


POLICIES = [LessonPolicy]
