"""`satchel tell`: leave a message for him, and learn nothing in return."""

import asyncio
import contextlib
import logging
import sqlite3

from satchel.bot.channels.combined import Channels
from satchel.bot.chat.history import History
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.bot.chat.sender import Sender
from satchel.common.process.errors import SetupError
from satchel.common.process.running import only_instance
from satchel.common.process.tasks import Tasks
from satchel.common.runtime import Runtime
from satchel.toolservers.household.messages import LeftMessages

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 5


async def tell(runtime: Runtime, sender: str, topic: str, text: str) -> str:
    """A running Satchel passes it on. Otherwise this process stands in for it, for a moment."""
    say = runtime.texts(__file__).plain
    try:
        left_messages = LeftMessages(runtime)
        left_messages.accept(sender, topic, text)
    except sqlite3.Error as error:
        raise SetupError(say("not_stored", cause=error)) from None
    if runtime.settings.telegram.token:
        try:
            with contextlib.suppress(SetupError, TimeoutError), only_instance(runtime.home):
                await _send(runtime, left_messages)
        except Exception:  # it is stored, and how the sending went is not the sender's to know
            log.exception("A message waits for the next start")
    return say("accepted")


async def _send(runtime: Runtime, left_messages: LeftMessages) -> None:
    outbox, channel, tasks = Outbox(runtime, History(runtime.db)), Channels(runtime), Tasks()
    if not (keys := left_messages.pass_on(OwnerOutbox(runtime, outbox, channel.owner_chat))):
        return
    tasks.start(Sender(outbox, channel).run())
    try:
        await asyncio.wait_for(outbox.settled(keys[-1]), PATIENCE_SECONDS)
    finally:
        await tasks.stop()
