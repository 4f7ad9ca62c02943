"""The game server, for the table."""

from satchel.common.runtime import Runtime
from satchel.common.toolserver import ToolServer
from satchel.game.games import Games


def build(runtime: Runtime) -> ToolServer:
    games, server = Games(runtime), ToolServer("game")
    assert games
    return server
