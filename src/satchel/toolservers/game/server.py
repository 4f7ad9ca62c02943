"""The game server, for the table."""

from satchel.common.runtime import Runtime
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.book import tools as book
from satchel.toolservers.game.dice import tools as dice
from satchel.toolservers.game.fight import tools as fight
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps import tools as maps
from satchel.toolservers.game.night import tools as night
from satchel.toolservers.game.page import tools as page
from satchel.toolservers.game.party import tools as party
from satchel.toolservers.game.stage import tools as stage
from satchel.toolservers.game.story import tools as story
from satchel.toolservers.game.table import one_reply


def build(runtime: Runtime) -> ToolServer:
    games, server = Games(runtime), ToolServer("game")
    night.offer(server, games)
    party.offer(server, games)
    fight.offer(server, games)
    dice.offer(server, games)
    stage.offer(server, games)
    book.offer(server, games)
    story.offer(server, games)
    page.offer(server, games)
    maps.offer(server, games)
    one_reply.offer(server)
    return server
