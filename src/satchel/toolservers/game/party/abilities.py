"""What a hero can do a few times in a fight or between two rests."""

from typing import Literal

from pydantic import BaseModel

from satchel.toolservers.game.party.rules import Hindrance, Trait

# damage: a check against one foe's guard, and a hit costs the dice.
# blast: one check, and the dice cost each of up to BLAST_HITS foes whose guard it reaches.
# heal: no check. A hero regains the dice, also one who is knocked out.
# hinder: a check against one foe's guard, and a hit costs the dice and puts `condition` on the foe.
# help: no check. Another hero is inspired, and regains the dice.
Effect = Literal["damage", "blast", "heal", "hinder", "help"]
Pause = Literal["fight", "rest"]
BLAST_HITS = 3


class Ability(BaseModel):
    name: str  # a built-in one's is a term, so show it through `rules.name_of`
    trait: Trait
    effect: Effect
    dice: str  # such as "2d6"
    uses: int = 1
    per: Pause = "fight"
    condition: Hindrance | None = None  # what `hinder` puts on a foe
    spent: int = 0

    @property
    def left(self) -> int:
        return self.uses - self.spent

    @property
    def is_for_friends(self) -> bool:
        return self.effect in ("heal", "help")
