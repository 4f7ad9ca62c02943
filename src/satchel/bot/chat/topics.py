"""Which topic of a chat to write in. A group has its game's topic; in a private chat an answer follows its question."""

import json
from itertools import accumulate

from satchel.bot.channels.channel import Incoming, is_group, topic_key
from satchel.common.storage.database import Database

_TOPIC = "SELECT json_extract(message, '$.topic') FROM inbox WHERE"


def note_topic(db: Database, message: Incoming) -> None:
    """Where he last wrote in his private chat."""
    last = db.get(topic_key(message.chat))
    if message.message_id is None:  # a reaction does not say where it was given
        message.topic = last
    elif message.topic != last:
        db.put(topic_key(message.chat), message.topic)


def topic_for(db: Database, chat: int, key: str = "") -> int | None:
    """For what is sent under this key of the outbox, which begins with the turn or the message that it answers.

    What answers nothing goes where he last wrote, but a timer's message belongs to no topic.
    """
    parts, asked = key.split(":"), None
    if not is_group(chat):
        if parts[0] == "timer":
            return None
        if parts[0] == "turn":
            asked = db.row(f"{_TOPIC} turn = ?", parts[1])
        elif key:
            beginnings = list(accumulate(parts, "{}:{}".format))
            asked = db.row(f"{_TOPIC} key IN (SELECT value FROM json_each(?))", json.dumps(beginnings))
    topic: int | None = asked[0] if asked else db.get(topic_key(chat))
    return topic
