"""The party and its fight, for the game master's prompt. The limits on heroes, items and foes bound its size."""

from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.fight import Fight, Fighter
from satchel.toolservers.game.party.rules import name_of
from satchel.toolservers.game.party.sheets import Party, Sheet


def brief(games: Games, campaign: Campaign) -> str:
    party, fight = games.state.read(campaign, Party), games.state.read(campaign, Fight)
    told = [_hero(games, sheet) for sheet in party.present] or ["No hero is at the table. Players come in with /join."]
    if away := [sheet.name for sheet in party.sheets.values() if sheet.away]:
        told.append(f"Sitting out: {', '.join(away)}")
    if fight.running:
        told.append(f"Fight, round {fight.round}. Order: {', '.join(fight.order)}. It is {fight.whose_turn}'s turn.")
        told += (f"Foe {foe.name}: {_health(foe)}; hit on {foe.guard}" for foe in fight.foes)
    return "\n".join(told)


def _hero(games: Games, sheet: Sheet) -> str:
    traits = " ".join(f"{trait}{sheet.bonus(trait):+}" for trait in sheet.traits)
    items = ", ".join(item if count == 1 else f"{item} x{count}" for item, count in sheet.items.items())
    abilities = ", ".join(
        f"{name_of(games, each.name)} ({each.effect if each.left else 'spent'})" for each in sheet.abilities
    )
    look = sheet.look and f" ({sheet.look})"
    return (
        f"{sheet.name}, {sheet.calling}{look}: {_health(sheet)}; {traits}; "
        f"advantage: {name_of(games, sheet.knack)}; can: {abilities}; items: {items or 'none'}"
    )


def _health(fighter: Fighter) -> str:
    return ", ".join([f"{fighter.hp}/{fighter.max_hp} hp", *["knocked out"] * fighter.knocked_out, *fighter.conditions])
