"""Until the group router asks the message itself."""

from satchel.bot.channels.channel import Outgoing


def is_mere_text(message: Outgoing) -> bool:
    return message.is_mere_text
