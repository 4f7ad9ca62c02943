"""The party's tools and commands."""

from pydantic import BaseModel

from satchel.common.tools.calls import Answer, Caller, Command
from satchel.common.tools.cards import Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.changes import Changes
from satchel.toolservers.game.party.joining import Seats
from satchel.toolservers.game.party.levels import Levels
from satchel.toolservers.game.party.own_heroes import OwnHeroes
from satchel.toolservers.game.party.rules_page import with_rulings


class Rules(BaseModel):
    text: str


def offer(server: ToolServer, games: Games) -> None:
    seats, changes = Seats(games), Changes(games)

    def command(name: str, argument: str | None = None) -> Command:
        return Command(name=name, about=games.runtime.texts(__file__).plain(f"about_{name}"), argument=argument)

    async def rules(caller: Caller) -> Answer[Rules]:
        """The game's rules, and this campaign's rulings."""
        text = with_rulings(games, games.campaigns.in_chat(caller.chat))
        return Answer(Rules(text=text), Card(text=text))

    server.offer(seats.join, writes=True, only_by=["command"], command=command("join", "name"))
    server.offer(seats.sheet, only_by=["command"], command=command("sheet", "name"))
    server.offer(rules, only_by=["command"], command=command("rules"))
    server.offer(changes.undo, writes=True, command=command("undo"))
    server.offer(seats.leave, writes=True, only_by=["command"], command=command("leave", "name"))
    for pressed in (seats.join_table, seats.shape_hero, changes.tap_item):
        server.offer(pressed, writes=True, only_by=["button"])
    levels, own_heroes = Levels(games), OwnHeroes(games)
    server.offer(levels.show_choice, only_by=["button"])
    server.offer(own_heroes.propose_hero)
    for own in (levels.level_up, own_heroes.accept_hero, changes.tap_ability):
        server.offer(own, writes=True, only_by=["button"])
    for change in (changes.update, changes.use_item, changes.give_item, changes.rest):
        server.offer(change, writes=True)
