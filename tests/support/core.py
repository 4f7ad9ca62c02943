"""The bot's parts, put together but not running, for a test that serves the pages inside its own process."""

from types import SimpleNamespace

from satchel.bot.channels.combined import Channels
from satchel.bot.companion import Companion


def idle_core(runtime, **stand_ins):
    core = Companion(runtime, Channels(runtime))._core
    return SimpleNamespace(**vars(core) | {"reply_outbox": core.reply_outbox} | stand_ins)
