"""Which of the messages that no device has shown may ring now, and what a lock screen gets to see of it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from satchel.bot.channels.channel import Outgoing
from satchel.bot.channels.web.push.service import Push
from satchel.bot.chat.outbox import SCHEDULED, UNDELIVERED
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import shorten

MAX_CHARS = 160
ON_TIME_SECONDS = 600  # a timer's message that is older has missed the time that he chose
NIGHT_SECONDS = 1800  # how late a push may still arrive in quiet hours
# An edit is no news. It is a later row of the outbox under the first one's place and time.
SELECT = f"""
    SELECT own.id, own.at, own.key, outbox.expires, outbox.message
    FROM outbox JOIN app_messages AS own ON own.outbox_id = outbox.id
    WHERE {UNDELIVERED} AND state = 'posted' AND own.at = outbox.at AND NOT own.removed
        AND +own.id > ? AND +own.id <= ? AND (outbox.expires IS NULL OR outbox.expires > ?)
    ORDER BY +own.id
"""


@dataclass(frozen=True)
class Unseen:
    id: int
    at: float
    key: str
    expires: float | None
    message: Outgoing


def last_message(runtime: Runtime) -> int:
    return int(runtime.db.value("SELECT coalesce(max(id), 0) FROM app_messages"))


def push_for(runtime: Runtime, after: int, up_to: int) -> Push | None:
    """One for all the unseen messages between these two."""
    now = runtime.clock.timestamp()
    rows = runtime.db.rows(SELECT, after, up_to, now)
    unseen = [Unseen(id, at, key, until, Outgoing.model_validate_json(sent)) for id, at, key, until, sent in rows]
    meant_now = [each for each in unseen if _is_meant_for_now(runtime, each)]
    if not (due := meant_now if runtime.in_quiet_hours else unseen):
        return None
    readable = [each for each in due if each.message.lock_screen and not runtime.crises.ongoing]
    chosen = (readable or due)[-1]
    words = chosen.message.shown.text if readable else runtime.texts(__file__).plain("new_message")
    seconds = 0 if runtime.in_quiet_hours else _seconds_until_quiet(runtime)
    seconds = max(seconds, NIGHT_SECONDS) if chosen in meant_now else seconds
    return Push(shorten(words, MAX_CHARS), int(min(seconds, chosen.expires - now) if chosen.expires else seconds))


def _is_meant_for_now(runtime: Runtime, unseen: Unseen) -> bool:
    """A timer runs in quiet hours only at a time that he chose, or for a journey that he has watched."""
    on_purpose = unseen.message.urgent or unseen.key.startswith(f"{SCHEDULED}:")
    return on_purpose and runtime.clock.is_recent(unseen.at, ON_TIME_SECONDS)


def _seconds_until_quiet(runtime: Runtime) -> float:
    """A phone that comes back online at night must not ring for the afternoon's message."""
    now, hours = runtime.clock.now(), runtime.settings.quiet_hours
    start = datetime.combine(now.date(), hours.start, now.tzinfo)
    if hours.start == hours.end:  # there are none
        return timedelta(1).total_seconds()
    return (start if start > now else start + timedelta(1)).timestamp() - now.timestamp()
