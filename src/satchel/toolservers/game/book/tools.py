"""/book and its buttons, which are the same at the table and in private."""

import asyncio
from importlib import import_module
from typing import Literal

from pydantic import BaseModel

from satchel.common.models.speech import Speech
from satchel.common.process.imports import load
from satchel.common.tools.calls import OWNER, Answer, Caller, Command, Failure
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.book import audio
from satchel.toolservers.game.book.manuscript import gather
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games, Tools, once


class Edition(BaseModel):
    chapters: int


class Order(BaseModel):
    new: bool


class BookTools(Tools):
    def __init__(self, games: Games, server: str) -> None:
        super().__init__(games)
        self._server, self._orders = server, audio.Orders(games.runtime)
        self._one_at_a_time = asyncio.Lock()  # a book can take 100 MB of memory, and four may ask at once

    async def book(
        self, caller: Caller, campaign: int | None = None, format: Literal["epub", "markdown"] = "epub"
    ) -> Answer[Edition]:
        """Send the campaign as a book."""
        meant = self._campaign(caller, campaign)
        async with self._one_at_a_time:
            book = await gather(self._games, meant)
            if not book.parts:
                return Answer(Edition(chapters=0), Card(text=self._say("blank")))
            editions = await load(import_module, "satchel.toolservers.game.book.editions")
            card: Card = await asyncio.to_thread(editions.for_chat, book, format)
        if format == "epub":
            card.buttons = [[self._button("as_markdown", "book", campaign=meant.id, format="markdown")]]
            if Speech(self._games.runtime).ready:
                card.buttons[0].append(self._button("as_audio", "audiobook", campaign=meant.id))
        return Answer(Edition(chapters=sum(len(part.chapters) for part in book.parts)), card)

    @once
    def audiobook(self, caller: Caller, campaign: int) -> Answer[Order]:
        """Order the audiobook, which arrives later."""
        meant = self._campaign(caller, campaign)
        if not caller.is_owner:
            raise Failure(self._say("host_only"))
        if not Speech(self._games.runtime).ready:
            raise Failure(self._say("no_speech"))
        assert caller.chat is not None  # a button is pressed in one
        again = self._button("again", "audiobook", campaign=meant.id)
        new = self._orders.place(caller.key, meant.id, caller.chat, again)
        return Answer(Order(new=new), Card(text=self._say("ordered" if new else "ordered_already")))

    def _campaign(self, caller: Caller, number: int | None) -> Campaign:
        """A button stays with the book that it came with, but a group gets none but the one that it plays."""
        if caller.audience == OWNER and number and (campaign := self._games.campaigns.get(number)):
            return campaign
        if caller.audience == OWNER and number:
            raise Failure(self._say("deleted"))
        campaign = self._games.campaign(caller)
        if number and number != campaign.id:
            raise Failure(self._say("other_campaign"))
        return campaign

    def _button(self, label: str, tool: str, **arguments: object) -> Button:
        return Button(label=self._say.plain(label), tool=f"{self._server}_{tool}", arguments=arguments)


def offer(server: ToolServer, games: Games) -> None:
    tools, about = BookTools(games, server.name), games.runtime.texts(__file__)("about")
    server.offer(tools.book, command=Command(name="book", about=about), only_by=["command", "button"])
    server.offer(tools.audiobook, writes=True, only_by=["button"])
