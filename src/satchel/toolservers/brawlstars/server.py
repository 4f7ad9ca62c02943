"""The Brawl Stars server: its tools and its command."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.brawlstars.tools import BrawlStars


def build(runtime: Runtime) -> ToolServer:
    game, say = BrawlStars(runtime), runtime.texts(__file__).plain
    server = ToolServer("brawlstars", check=game.check)
    server.offer(game.profile, command=Command(name="brawl", about=say("about_brawl"), argument="brawler"))
    server.offer(game.battles)
    server.offer(game.trophies)
    server.offer(game.events)
    server.offer(game.figures, only_by=["code"])
    server.offer(game.watch, only_by=["code"])
    return server
