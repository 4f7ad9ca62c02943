"""Inviting by saying so. The model only brings up a card, and his press gives the link."""

from satchel.common.tools.calls import Answer
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.seats.cards import Cards
from satchel.toolservers.game.story.types import Filed


def offer(server: ToolServer, games: Games) -> None:
    async def invite(name: str = "") -> Answer[Filed]:
        """Offer him a link with which the friend `name` plays in the browser. With no name: who is invited, with
        buttons to revoke a link, for his own seat, and to open or end the night. Only his press does any of it."""
        cards = Cards(games)
        campaign = cards.chosen()
        card = cards.question(campaign, cards.checked(name)) if name.strip() else cards.overview(campaign)
        return Answer(Filed(), card.model_copy(update={"asks": True}))

    server.offer(invite)
