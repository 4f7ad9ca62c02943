"""Which kind of turn answers his message: the usual one, or one of two that keep an open question's answer."""

from importlib import import_module

from satchel.bot.agent.journal import Turn
from satchel.bot.chat.replies import Replies
from satchel.bot.chat.typing_and_drafts import TypingAndDrafts
from satchel.common.process.imports import load
from satchel.toolservers.tutor.tutor import Tutor


async def answer(replies: Replies, tutor: Tutor, turn: Turn) -> None:
    """With no question open it costs one look-up, and nothing more of the tutor is loaded."""
    if not tutor.current_question.get():
        await replies.answer(turn)
        return
    async with TypingAndDrafts(replies.channel, turn.chat, draft_id=turn.id).shown():
        helper = await load(import_module, "satchel.toolservers.tutor.chat.help_turn")
    await helper.answer(replies, tutor, turn)
