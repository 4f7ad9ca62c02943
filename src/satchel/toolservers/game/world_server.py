"""The world server, for what he prepares alone."""

from satchel.common.runtime import Runtime
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.book import tools as book
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps import tools as maps
from satchel.toolservers.game.page import tools as page
from satchel.toolservers.game.party.world_callings import CallingTools
from satchel.toolservers.game.seats import tools as seats
from satchel.toolservers.game.story import managing
from satchel.toolservers.game.story import world as story


def build(runtime: Runtime) -> ToolServer:
    games, server = Games(runtime), ToolServer("world")
    book.offer(server, games)
    story.offer(server, games)
    managing.offer(server, games)
    callings = CallingTools(games)
    for tool in (callings.write_calling, callings.drop_calling):
        server.offer(tool, writes=True)
    page.offer(server, games)
    seats.offer(server, games)
    maps.offer_preparing(server, games)
    return server
