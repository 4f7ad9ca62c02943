"""Keeps a group from ordering more than Telegram lets the bot send there."""

from itertools import takewhile
from typing import Literal

from satchel.bot.channels.channel import Incoming
from satchel.bot.core import Core
from satchel.toolservers.game.seats.relay import is_from_page

MAX_BACKLOG = 20  # answers that are being made or wait for the flood limit; a minute's worth
# Commands that only show something, so that one answer serves all who have asked, or all that one player has asked.
SAME_FOR_ALL = {"map", "rolls", "quests", "rulings", "rules", "book", "help", "privacy"}
SAME_FOR_ONE = {"sheet", "table"}


def judge(core: Core, order: Incoming) -> Literal["take", "repeated", "too_many"]:
    """Of a command or press. Those of the same poll count too, though their answers are not in the outbox yet."""
    wanted = _asks_to_see(core, order)
    if order.button and not wanted:  # it may be the press that stops the scene
        return "take"
    begun = [each for each in core.inbox.waiting("action") if each.chat == order.chat]
    if wanted in takewhile(bool, (_asks_to_see(core, each) for each in reversed(begun))):  # with no change since
        return "repeated"
    if is_from_page(order):  # which has limits of its own, and does not wait for Telegram
        return "take"
    queued = sum(not each.message.is_mere_text for each in core.outbox.waiting(order.chat, 10 * MAX_BACKLOG))
    return "too_many" if len(begun) + queued >= MAX_BACKLOG else "take"


def _asks_to_see(core: Core, order: Incoming) -> tuple[object, ...] | None:
    """Equal for two orders that get the same answer. None for one that may change something."""
    command, words = order.command, order.text
    if order.button and (button := core.outbox.button(order.chat, order.button)) and button.tool == "game_map":
        command, words = "map", button.arguments.get("which", "")
    if command not in SAME_FOR_ALL | SAME_FOR_ONE:
        return None
    return command, words.casefold().split(), order.topic, order.user if command in SAME_FOR_ONE else None
