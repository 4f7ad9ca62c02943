"""A fight's tools, buttons and command."""

from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.fight.master import Master
from satchel.toolservers.game.fight.players import Players
from satchel.toolservers.game.games import Games


def offer(server: ToolServer, games: Games) -> None:
    master, players = Master(games), Players(games)
    for step in (master.start_fight, master.act, master.end_fight):
        server.offer(step, writes=True)
    server.offer(master.next_turn, writes=True, receipt=False)
    for pressed in (players.fight_action, players.fight_menu, players.skip_turn, players.plain_fight):
        server.offer(pressed, writes=True, only_by=["button"])
    command = Command(name="fight", about=games.runtime.texts(__file__).plain("about"), argument="words")
    server.offer(players.fight, writes=True, only_by=["command"], command=command)
