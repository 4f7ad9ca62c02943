"""Invitations in the owner's private chat. Their parts are loaded when he first asks."""

from importlib import import_module
from typing import Any

from satchel.bot.channels.channel import Incoming
from satchel.bot.conversation.policy import Handler, Policy
from satchel.bot.core import Core
from satchel.common.process.imports import load
from satchel.common.tools.calls import Failure
from satchel.common.tools.cards import Card

FETCH_COMMAND = "seat"  # a friend's, in his private chat
BUTTONS = ("invite", "own_seat", "renew", "revoke", "night", "page_alone")  # methods of `Inviting`


def button_tool(method: str) -> str:
    return f"seats-{method}"


def answered_by(core: Core, method: str) -> Handler:
    async def handle(message: Incoming, **arguments: Any) -> Card:
        inviting = (await load(import_module, f"{__package__}.inviting")).Inviting(core)
        try:
            card: Card = await getattr(inviting, method)(message, **arguments)
        except Failure as failure:
            card = Card(text=failure.text)
        return card

    return handle


class InvitationPolicy(Policy):
    listed = ("invite",)
    texts = __file__

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self.commands = {"invite": answered_by(core, "command")}
        self.buttons = {button_tool(method): answered_by(core, method) for method in BUTTONS}
