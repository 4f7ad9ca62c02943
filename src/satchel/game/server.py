"""The game server, for the table."""

from satchel.common.runtime import Runtime
from satchel.common.toolserver import ToolServer
from satchel.game.book import tools as book
from satchel.game.dice import tools as dice
from satchel.game.games import Games
from satchel.game.maps import tools as maps
from satchel.game.night import tools as night
from satchel.game.page import tools as page
from satchel.game.party import tools as party
from satchel.game.stage import tools as stage
from satchel.game.story import tools as story


def build(runtime: Runtime) -> ToolServer:
    games, server = Games(runtime), ToolServer("game")
    night.offer(server, games)
    party.offer(server, games)
    dice.offer(server, games)
    stage.offer(server, games)
    book.offer(server, games)
    story.offer(server, games)
    page.offer(server, games)
    maps.offer(server, games)
    return server
