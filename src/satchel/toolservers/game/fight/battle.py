"""A fight while one call changes it: its fighters, its dice, and the lines that tell what has happened."""

from functools import cached_property

from satchel.common.text.markdown import Markdown, join
from satchel.common.tools.calls import Caller, Failure
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.dice.cards import Cards
from satchel.toolservers.game.dice.notation import Dice
from satchel.toolservers.game.dice.protocol import Announcement, Roll
from satchel.toolservers.game.fight.field import Field
from satchel.toolservers.game.fight.panel import Panel
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.party import rules
from satchel.toolservers.game.party.fight import Fight, Fighter, shift_hp
from satchel.toolservers.game.party.rules import Condition
from satchel.toolservers.game.party.sheets import Party, Sheet

SPARE_ROLLS = 100  # more than one call can need


class Battle:
    def __init__(self, games: Games, campaign: Campaign, caller: Caller | None = None) -> None:
        """Without a caller it is only looked at."""
        self.games, self.campaign, self.caller = games, campaign, caller or Caller(via="code")
        self.can_cue = self.caller.via in ("button", "command", "code")  # the game master cannot answer itself
        self.night = games.campaigns.tonight(campaign)
        self.say, self.party_says = games.runtime.texts(__file__), games.runtime.texts(rules.__file__)
        self.party, self.fight = games.state.read(campaign, Party), games.state.read(campaign, Fight)
        self.panel = games.state.read(campaign, Panel)
        self.lines: list[Markdown] = []  # for the chat
        self.changes: list[Markdown] = []  # for the chronicle, which has the rolls already
        self.rolled = False
        self.ruling_for: Sheet | None = None  # whose free action has come due
        self._atlas: Atlas | None = None

    @cached_property
    def field(self) -> Field | None:
        self._atlas = self.games.state.read(self.campaign, Atlas)
        return Field(self._atlas.grid, self.party, self.fight) if self._atlas.grid else None

    @property
    def changed_maps(self) -> list[Atlas]:
        return [self._atlas] if self._atlas and self._atlas != self.games.state.read(self.campaign, Atlas) else []

    @property
    def heroes(self) -> list[Sheet]:
        """Those who take part, on their feet or not."""
        return [sheet for sheet in self.party.present if sheet.user not in self.fight.fled]

    @property
    def on_turn(self) -> Fighter | None:
        return self.fighter(self.fight.whose_turn) if self.fight.whose_turn else None

    @cached_property
    def can_roll(self) -> bool:
        if not self.night or not protocol.is_sealed(self.games, self.night):
            return False
        return protocol.count(self.games, self.night) < protocol.MAX_ROLLS - SPARE_ROLLS

    def fighter(self, name: str) -> Fighter | None:
        return self.party.hero(name) or self.fight.foe(name)

    def is_able(self, fighter: Fighter | None) -> bool:
        has_fled = isinstance(fighter, Sheet) and fighter.user in self.fight.fled
        return bool(fighter and fighter.can_act and not has_fled)

    def tell(self, *parts: object) -> None:
        self.lines.append(join(" ", parts))

    def changed(self, told: Markdown) -> Markdown:
        self.changes.append(told)
        return told

    def announce(
        self, who: Fighter, purpose: str, dice: Dice, trait: str = "", target: int | None = None
    ) -> Announcement:
        fight, user = self.fight, who.user if isinstance(who, Sheet) else None
        turn = f"{fight.number}.{fight.round} {fight.whose_turn}"  # as `checks.turn` has it once this is saved
        return Announcement(
            who=who.name, user=user, purpose=purpose, dice=str(dice), trait=trait, target=target, turn=turn
        )

    def roll(self, who: Fighter, purpose: str, dice: Dice, trait: str = "", target: int | None = None) -> Roll:
        if not self.night or not self.can_roll:
            raise Failure(self.say("no_dice"))
        roll = protocol.append(self.games, self.night, self.announce(who, purpose, dice, trait, target))
        sentence = Cards(self.games).sentence(roll)
        self.games.chronicle.add(
            self.night, f"{self.caller.key}:roll:{roll.number}", "roll", sentence, speaker=roll.who
        )
        self.rolled = True
        return roll

    def shift_hp(self, fighter: Fighter, by: int) -> Markdown:
        told = shift_hp(self.party_says, fighter, by)
        return told and self.changed(told)

    def put_on(self, fighter: Fighter, condition: Condition | None, *, fades: bool = False) -> Markdown:
        if not condition or condition in fighter.conditions or fighter.knocked_out:
            return Markdown()
        fighter.conditions.append(condition)
        if fades:
            fighter.fading.append(condition)
        return self.changed(self.party_says("is_now", name=fighter.name, condition=self.party_says(condition)))

    def take_off(self, fighter: Fighter, condition: Condition) -> Markdown:
        if condition not in fighter.conditions:
            return Markdown()
        fighter.conditions.remove(condition)
        return self.changed(self.party_says("is_no_longer", name=fighter.name, condition=self.party_says(condition)))
