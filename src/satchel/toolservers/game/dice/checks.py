"""The game's rules for a check: which dice a hero gets, and when a failure stands."""

from satchel.common.language.stems import terms
from satchel.common.language.words import bare
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.dice.notation import Edge
from satchel.toolservers.game.dice.protocol import Announcement, Roll
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party import fight
from satchel.toolservers.game.party.rules import Condition, Trait
from satchel.toolservers.game.party.sheets import Party, Sheet
from satchel.toolservers.game.state import Document

STANDS_FOR = 5  # scenes
LOOKED_AT = 200  # rolls

_HINDRANCES: dict[Trait, Condition] = {"might": "poisoned", "agility": "stuck", "wits": "dazed", "heart": "scared"}


class Rewind(Document):
    """When a skipped scene last took a fight back to an earlier turn."""

    stored_as = "fight_rewind"
    is_story = False

    night: int = 0
    rolls: int = 0  # the protocol had so many by then


def edge_of(sheet: Sheet, trait: Trait, given: Edge | None) -> Edge | None:
    """What the game master gives and what conditions add. Advantage and disadvantage cancel out."""
    helped = given == "advantage" or "inspired" in sheet.conditions
    hindered = given == "disadvantage" or _HINDRANCES[trait] in sheet.conditions
    return None if helped == hindered else "advantage" if helped else "disadvantage"


def spend_inspiration(games: Games, campaign: Campaign, sheet: Sheet) -> None:
    if "inspired" in sheet.conditions:
        party = games.state.read(campaign, Party)
        party.sheets[sheet.user].conditions.remove("inspired")
        games.state.write(campaign, party)


def turn(games: Games, campaign: Campaign) -> str:
    now = fight.current(games, campaign)
    return f"{now.number}.{now.round} {now.whose_turn}" if now else ""


def free_turns(games: Games, campaign: Campaign) -> None:
    """The turns of a skipped round come again, and the checks that were made in them must not count as theirs."""
    if night := games.campaigns.tonight(campaign):
        games.state.write(campaign, Rewind(night=night.id, rolls=protocol.count(games, night)))


def same_round(one: Announcement, other: Announcement) -> bool:
    """True also if neither is in a fight."""
    return one.turn.partition(" ")[0] == other.turn.partition(" ")[0]


def earlier_check(games: Games, night: Night, announced: Announcement) -> Roll | None:
    """One that the same character has made in this turn of a fight."""
    return next(iter(_checks_by_the_same(games, night, announced)), None) if announced.turn else None


def standing_failure(games: Games, night: Night, announced: Announcement) -> Roll | None:
    """The failed roll of which this would be a second try. The game master's own figures are bound for one scene."""
    since = protocol.scene(games, night) - (STANDS_FOR if announced.user else 0)
    for roll in _checks_by_the_same(games, night, announced):
        same_trait = bool(roll.trait) and roll.trait == announced.trait
        if not roll.success and roll.scene >= since and same_purpose(roll.purpose, announced.purpose, same_trait):
            return roll
    return None


def same_purpose(one: str, other: str, loosely: bool = False) -> bool:
    """Most words of the shorter one are in the other; `loosely`, half are enough."""
    first, second = set(terms(one)), set(terms(other))
    if not first or not second:
        return bare(one) == bare(other)
    share = len(first & second) / min(len(first), len(second))
    return share >= 0.5 if loosely else share > 0.5


def _checks_by_the_same(games: Games, night: Night, announced: Announcement) -> list[Roll]:
    void = _rewound_rolls(games, night) if announced.turn else 0
    return [
        roll
        for roll in protocol.rolls(games, night, latest=LOOKED_AT, with_hidden=announced.hidden)
        if roll.target is not None
        and roll.number > void
        and (roll.user, roll.turn) == (announced.user, announced.turn)
        and (roll.user or bare(roll.who) == bare(announced.who))
    ]


def _rewound_rolls(games: Games, night: Night) -> int:
    campaign = games.campaigns.get(night.campaign)
    return last.rolls if campaign and (last := games.state.read(campaign, Rewind)).night == night.id else 0
