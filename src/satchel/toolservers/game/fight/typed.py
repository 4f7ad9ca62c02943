"""Reading a typed action in a fight. Code acts only if it knows every word; otherwise it offers what it has guessed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from satchel.common.language.spelling import words_of
from satchel.common.language.words import fold
from satchel.common.storage.files import read_yaml
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.fight import heroes
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.fight.panel import Action
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party import fight
from satchel.toolservers.game.party.abilities import BLAST_HITS
from satchel.toolservers.game.party.rules import name_of
from satchel.toolservers.game.party.sheets import Sheet

SAME_START = 3  # letters, as in "gobbo" for a goblin
MAX_NICKNAME = 6  # letters; "Spinnennetz" is no spider


@dataclass(frozen=True)
class Reading:
    actions: list[Action] = field(default_factory=list)  # those that it may mean
    is_sure: bool = False


def is_for_code(games: Games, campaign: Campaign, user: int, text: str) -> bool:
    """An action that code can play or offer, or any that a player declares before his turn. The rest is the model's."""
    if not fight.current(games, campaign) or "?" in text:
        return False
    battle = Battle(games, campaign)
    if not (sheet := battle.party.sheets.get(user)) or not battle.is_able(sheet):
        return False
    first = set(words_of(text)[:2])
    is_own = _listed("first_person", first) or first & _words(sheet.name)
    is_early = sheet is not battle.on_turn and bool(is_own) and not _listed("talk", first)
    return is_early or bool(read(battle, sheet, text).actions)


def read(battle: Battle, sheet: Sheet, text: str) -> Reading:
    said = set(words_of(text)) - {"."}
    if "?" in text or _listed("doubt", said):
        return Reading()
    actions, known = _kind(battle, sheet, said)
    known |= _listed("filler", said) | _words(sheet.name, *sheet.items)
    naming = {action.target: _naming(action.target, said, said - known) for action in actions}
    if not actions or not any(naming.values()):
        others = [each.name for each in (*battle.heroes, *battle.fight.foes)]
        if any(each.target for each in actions) and (said - known) & _words(*others):
            return Reading()  # he means somebody whom this cannot reach
        naming[sheet.name] = {""}  # a potion without a name is his own
    best = max(len(naming[action.target]) for action in actions) if actions else 0
    actions = [each.model_copy(update={"words": text}) for each in actions if len(naming[each.target]) == best]
    is_sure = len(actions) == 1 and said <= known | naming[actions[0].target]
    return Reading(actions, is_sure and (actions[0].do != "potion" or bool(best)))


def _kind(battle: Battle, sheet: Sheet, said: set[str]) -> tuple[list[Action], set[str]]:
    """The actions of the kind that he names, and the words that name it."""
    possible, attack, drink = heroes.choices(battle, sheet), _listed("attack", said), _listed("drink", said)
    if "an" in said:  # "ich greif zum Schwert" is no attack yet
        attack |= _listed("attack_with_an", said)
    for ability in sheet.abilities:
        if (name := _words(name_of(battle.games, ability.name))) and name <= said:
            hits_all = ability.effect == "blast" and len(battle.fight.standing) <= BLAST_HITS
            aim = _listed("all", said) | _words(*(foe.name for foe in battle.fight.standing)) if hits_all else set()
            return [each for each in possible if each.ability == ability.name], name | attack | drink | aim
    if potion := _listed("potion", said):
        return [each for each in possible if each.do == "potion" and drink], potion | drink
    return [each for each in possible if each.do == "attack" and attack], attack


def _naming(name: str, said: set[str], unknown: set[str]) -> set[str]:
    """The words that stand for this name, or for a part of it."""
    parts = _words(name)
    starts = tuple(part[:SAME_START] for part in parts if len(part) >= SAME_START)
    nicknames = {word for word in unknown if len(word) <= MAX_NICKNAME and word.startswith(starts)}
    return parts & (said if parts <= said else unknown) or nicknames


def _words(*names: str) -> set[str]:
    return {word for name in names for word in words_of(name)} - {"."}


def _listed(name: str, words: Iterable[str]) -> set[str]:
    whole, starts = _lists()[name]
    return {word for word in words if word in whole or word.startswith(starts)}


@cache
def _lists() -> dict[str, tuple[set[str], tuple[str, ...]]]:
    lists = {name: set(fold(words).split()) for name, words in read_yaml(Path(__file__).with_suffix(".yaml")).items()}
    return {name: (words, tuple(each[:-1] for each in words if each.endswith("*"))) for name, words in lists.items()}
