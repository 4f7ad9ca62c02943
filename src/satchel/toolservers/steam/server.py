"""The Steam server: its tools and its commands."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.steam.tools import Steam


def build(runtime: Runtime) -> ToolServer:
    steam, say = Steam(runtime), runtime.texts(__file__).plain
    server = ToolServer("steam", check=steam.check)
    server.offer(steam.games, command=Command(name="steam", about=say("about_steam"), argument="game"))
    server.offer(
        steam.achievements, command=Command(name="achievements", about=say("about_achievements"), argument="game")
    )
    server.offer(steam.figures, only_by=["code"])
    server.offer(steam.watch, only_by=["code"])
    return server
