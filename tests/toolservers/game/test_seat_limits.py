"""What a player at the table's page can hand in."""

import httpx2

from satchel.bot.channels.web.guard import COOKIE
from satchel.bot.channels.web.page_chats import PageChannel
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.page.app import build
from satchel.toolservers.game.seats.cards import Cards
from satchel.toolservers.game.seats.invitations import Invitations
from satchel.toolservers.game.seats.writing import MAX_CHARS
from tests.support.core import idle_core


async def test_sos_is_never_refused_and_cannot_bring_in_more_than_a_message(runtime):
    core, invitations, received = idle_core(runtime), Invitations(runtime), []
    core.channel.find(PageChannel).receive = received.extend
    mia = invitations.add(Cards(Games(runtime)).chosen(), "Mia")
    headers = {"Origin": "http://localhost", "Cookie": f"{COOKIE}={invitations.new_secret(mia)}"}
    async with httpx2.AsyncClient(transport=httpx2.ASGITransport(build(core)), headers=headers) as client:
        sent = {"id": "a-long-one", "text": "/sos " + "help " * 30_000}
        (await client.post(f"http://localhost/seat/{mia.id}/send", json=sent)).raise_for_status()
    assert [(each.command, len(each.text) <= MAX_CHARS) for each in received] == [("sos", True)]
