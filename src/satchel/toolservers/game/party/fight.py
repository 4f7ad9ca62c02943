"""A fight: who is in it, and whose turn it is."""

from pydantic import BaseModel, Field

from satchel.common.language.words import bare
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.rules import Condition
from satchel.toolservers.game.state import Document


class Fighter(BaseModel):
    """What heroes and foes have in common. No two of them share a name."""

    name: str
    hp: int
    max_hp: int
    conditions: list[Condition] = []

    @property
    def knocked_out(self) -> bool:
        return self.hp == 0

    @property
    def can_act(self) -> bool:
        return not self.knocked_out

    def is_called(self, name: str) -> bool:
        return bare(self.name) == bare(name)


class Foe(Fighter):
    agility: int = 0
    guard: int = 12  # the target for hitting it


class Fight(Document):
    stored_as = "fight"

    number: int = 0  # counts the campaign's fights, so that an old button cannot reach a new one
    foes: list[Foe] = Field(default_factory=list)
    order: list[str] = Field(default_factory=list)  # names of heroes and foes; empty while there is no fight
    round: int = 0
    turn: int = 0  # a place in the order
    item_used: bool = False  # in this turn
    answered: dict[int, str] = Field(default_factory=dict)  # by user: the last message that gave him a turn

    @property
    def running(self) -> bool:
        return bool(self.order)

    @property
    def whose_turn(self) -> str | None:
        return self.order[self.turn] if self.order else None

    def foe(self, name: str) -> Foe | None:
        return next((foe for foe in self.foes if foe.is_called(name)), None)


def current(games: Games, campaign: Campaign) -> Fight | None:
    fight = games.state.read(campaign, Fight)
    return fight if fight.running else None
