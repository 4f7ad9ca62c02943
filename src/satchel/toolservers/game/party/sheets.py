"""The heroes' sheets, and who may act for whom."""

from typing import Any, ClassVar, Literal

from pydantic import BaseModel, Field, model_validator

from satchel.common.tools.calls import BadArgument, Caller, Failure
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.abilities import Ability, Pause
from satchel.toolservers.game.party.callings import CALLINGS, Calling
from satchel.toolservers.game.party.fight import Fight, Fighter
from satchel.toolservers.game.party.rules import BASE_GUARD, LEVELS, Stat, Trait
from satchel.toolservers.game.state import Document
from satchel.toolservers.game.table.types import TableCaller

Deed = Literal["fight", "quest", "night"]
Gain = Literal[Trait, "tougher", "stronger", "oftener", "learn"]


class Bonus(BaseModel):
    on: Stat
    by: int


class Choice(BaseModel):
    gain: Gain
    ability: Ability | None = None  # the one that was learnt


class Award(BaseModel):
    deed: Deed
    which: str
    at: float


class Sheet(Fighter):
    user: int  # the player's Telegram id, which outlasts any name
    calling: str
    traits: dict[Trait, int]  # without items: a roll adds `bonus`
    origin: Calling  # the hero at level 1, from which `growth` works out traits, hit points and abilities
    look: str = ""
    abilities: list[Ability] = Field(default_factory=list)
    experience: int = 0
    choices: list[Choice] = Field(default_factory=list)  # one for each level after the first
    reshaped_at: int = 0  # the level at which he last changed his calling
    items: dict[str, int] = Field(default_factory=dict)  # how many of each
    bonuses: dict[str, Bonus] = Field(default_factory=dict)  # by item
    away: bool = False  # the player sits out
    played: bool = False  # play has changed the sheet, which settles the calling

    @model_validator(mode="before")
    @classmethod
    def _complete(cls, stored: dict[str, Any]) -> dict[str, Any]:
        """Sheets were once stored with their traits and the name of a built-in calling, and nothing else of it."""
        if "origin" in stored or not (calling := CALLINGS.get(stored["calling"])):
            return stored
        traits = calling.traits | stored["traits"]
        origin = calling.best_at(max(traits, key=traits.__getitem__)).model_copy(update={"traits": traits})
        return {"origin": origin, "abilities": [origin.ability.model_copy()]} | stored

    @property
    def knack(self) -> str:
        return self.origin.knack

    @property
    def open_choices(self) -> int:
        return self.level - 1 - len(self.choices)

    @property
    def level(self) -> int:
        return sum(self.experience >= start for start in LEVELS)

    def item_bonus(self, stat: Stat) -> int:
        """Of two items for the same thing, the better counts."""
        return max((each.by for each in self.bonuses.values() if each.on == stat), default=0)

    def bonus(self, trait: Trait) -> int:
        """What a check adds to the d20."""
        return self.traits[trait] + self.item_bonus(trait)

    @property
    def attack_trait(self) -> Trait:
        """Everybody fights with what he is best at."""
        return max(self.traits, key=self.bonus)

    def attack_bonus(self, trait: Trait) -> int:
        """What a check against a foe's guard adds to the d20, with a weapon or an ability."""
        return self.bonus(trait) + self.item_bonus("attack")

    @property
    def damage(self) -> str:
        """The dice of a hit with a weapon."""
        return f"1d6+{more}" if (more := self.item_bonus("damage")) else "1d6"

    @property
    def guard(self) -> int:
        """What a foe has to roll to hit. A hero blocks or dodges, whichever he does better."""
        return BASE_GUARD + max(self.bonus("might"), self.bonus("agility")) + self.item_bonus("guard")

    def refresh(self, pause: Pause) -> None:
        """At a fight's start and end, and at a rest, which brings back everything."""
        for ability in self.abilities:
            if pause in ("rest", ability.per):
                ability.spent = 0

    @property
    def can_act(self) -> bool:
        return not self.knocked_out and not self.away

    @property
    def states(self) -> list[str]:
        """The keys of the texts for all that ails or helps the hero."""
        return ["away"] * self.away + ["knocked_out"] * self.knocked_out + list(self.conditions)


class Party(Document):
    stored_as = "party"
    amounts: ClassVar = {"hp": "max_hp", "max_hp": None, "items": None, "experience": None}

    sheets: dict[int, Sheet] = Field(default_factory=dict)  # by user, in the order of joining
    awards: list[Award] = Field(default_factory=list)

    @property
    def present(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets.values() if not sheet.away]

    def hero(self, name: str) -> Sheet | None:
        return next((sheet for sheet in self.sheets.values() if sheet.is_called(name)), None)


def heroes(games: Games, campaign: Campaign) -> list[Sheet]:
    """Also those who are `away`."""
    return list(games.state.read(campaign, Party).sheets.values())


def of_user(games: Games, campaign: Campaign, user: int | None) -> Sheet | None:
    return next((sheet for sheet in heroes(games, campaign) if sheet.user == user), None)


def own(games: Games, caller: Caller) -> Sheet:
    if not (sheet := of_user(games, games.campaign(caller), caller.user)):
        raise Failure(games.runtime.texts(__file__)("not_seated"))
    return sheet


def find(games: Games, campaign: Campaign, name: str) -> Sheet:
    party = games.state.read(campaign, Party)
    if not (sheet := party.hero(name)):
        raise BadArgument(f"No hero has that name. The heroes: {[each.name for each in party.sheets.values()]}")
    return sheet


def acting(games: Games, caller: Caller, name: str) -> Sheet:
    """The hero, for something that he does of his own will: his player has asked, and it is his turn."""
    campaign, say = games.campaign(caller), games.runtime.texts(__file__)
    sheet, fight = find(games, campaign, name), games.state.read(campaign, Fight)
    if caller.via in ("command", "button"):
        if sheet.user != caller.user:
            raise Failure(say("not_yours", name=sheet.name))
    elif sheet.user not in TableCaller.of(caller).speakers:
        raise BadArgument(f"{sheet.name}'s player has not asked for this. Only the player decides what a hero does.")
    if sheet.away:
        raise Failure(say("is_away", name=sheet.name))
    if sheet.knocked_out:
        raise Failure(say("is_knocked_out", name=sheet.name))
    if fight.running and fight.whose_turn != sheet.name:
        raise Failure(say("not_your_turn", name=sheet.name, other=fight.whose_turn))
    if caller.lines and fight.answered.get(sheet.user) == caller.lines[-1]:
        raise BadArgument(f"{sheet.name} has had a turn on these messages. Stop, and wait for the player.")
    return sheet
