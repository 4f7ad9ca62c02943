"""A fight: who is in it, and whose turn it is."""

from typing import ClassVar, Literal

from pydantic import BaseModel, Field

from satchel.common.language.words import bare
from satchel.common.text.markdown import Markdown
from satchel.common.text.texts import Texts
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.rules import Condition, Hindrance
from satchel.toolservers.game.state import Document

Tactic = Literal["nearest", "weakest", "strongest"]
Outcome = Literal["won", "lost", "fled", "parted"]
WAIT = "wait"


class Fighter(BaseModel):
    """What heroes and foes have in common. No two of them share a name."""

    name: str
    hp: int
    max_hp: int
    conditions: list[Condition] = []
    fading: list[Condition] = []  # those that a hit has caused, which end with his next turn
    exposed: bool = False  # he has fumbled, so an attack on him before his next turn has advantage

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
    attack: int = 2  # what it adds to the d20
    damage: str = "1d4"
    ranged: bool = False
    inflicts: Hindrance | None = None
    tactic: Tactic = "nearest"
    told_to: str = ""  # by the game master, in place of its tactic: a hero's name, or WAIT
    hit_by: int | None = None  # the user whose hero has last hurt it


class Fight(Document):
    stored_as = "fight"
    amounts: ClassVar = {"hp": "max_hp"}
    in_one_piece = True

    number: int = 0  # counts the campaign's fights, so that an old button cannot reach a new one
    outcome: Outcome | None = None  # once it is over
    foes: list[Foe] = Field(default_factory=list)
    order: list[str] = Field(default_factory=list)  # names of heroes and foes; empty while there is no fight
    round: int = 0
    turn: int = 0  # a place in the order
    turns: int = 0  # goes up with each turn and each free action, and so dates a button
    item_used: bool = False  # in this turn
    moved: bool = False  # likewise
    walked: int = 0  # the steps of this turn that its player has chosen on the map
    fled: list[int] = Field(default_factory=list)  # users
    acted: dict[int, int] = Field(default_factory=dict)  # by user: the last of `turns` in which he did something
    answered: dict[int, str] = Field(default_factory=dict)  # by user: the last message that gave him a turn

    @property
    def running(self) -> bool:
        return bool(self.order)

    @property
    def whose_turn(self) -> str | None:
        return self.order[self.turn] if self.order else None

    @property
    def standing(self) -> list[Foe]:
        return [foe for foe in self.foes if foe.can_act]

    def foe(self, name: str) -> Foe | None:
        return next((foe for foe in self.foes if foe.is_called(name)), None)


def shift_hp(say: Texts, fighter: Fighter, by: int) -> Markdown:
    """Within 0 and his maximum. Returns the receipt, which is empty if nothing has changed."""
    before, fighter.hp = fighter.hp, min(max(fighter.hp + by, 0), fighter.max_hp)
    if fighter.hp == before:
        return Markdown()
    key = "goes_down" if fighter.knocked_out else "hurt" if by < 0 else "healed"
    return say(key, name=fighter.name, by=abs(fighter.hp - before), hp=fighter.hp, max=fighter.max_hp)


def current(games: Games, campaign: Campaign) -> Fight | None:
    fight = games.state.read(campaign, Fight)
    return fight if fight.running else None
