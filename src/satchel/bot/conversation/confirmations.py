"""A typed yes, in place of the press that confirms a proposal."""

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat import queries
from satchel.bot.core import Core
from satchel.common.language.consent import is_plain_yes


def button_confirmed_by(core: Core, message: Incoming) -> str | None:
    """The id of the one button that `confirms`, on the card that he replies to or else on the last that he got."""
    sent = message.sent - {"photo"} if message.photo_is_quoted else message.sent
    if sent or message.command or message.voice or message.edited or not is_plain_yes(message.text):
        return None
    db = core.runtime.db
    if message.about:
        key = queries.shown_in(db, message.chat, message.about)
    else:
        key = None if message.quoted or message.delayed else queries.last_shown(db, message.chat, before=message.at)
        if key and not _was_before_him(core, message, key):
            return None
    buttons = {each: core.outbox.button(message.chat, each) for each in queries.buttons_under(db, key or "")}
    confirming = [each for each, button in buttons.items() if button and button.confirms]
    return confirming[0] if len(confirming) == 1 else None


def _was_before_him(core: Core, message: Incoming, key: str) -> bool:
    """It is in this topic, or else in the chat that he has just come from."""
    if (chat := queries.sent_to(core.runtime.db, key)) == message.chat:
        return core.inbox.topic_for(message.chat, key) == message.topic
    return chat == core.inbox.last_chat_among(core.runtime.chats.together_with(message.chat))
