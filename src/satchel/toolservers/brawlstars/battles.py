"""His own side of the battle log."""

from itertools import chain
from zoneinfo import ZoneInfo

from satchel.toolservers.brawlstars.replies import LogEntry
from satchel.toolservers.brawlstars.types import Battle, Battles

MAX_BATTLES = 25


def summarise(log: list[LogEntry], tag: str, zone: ZoneInfo) -> Battles:
    newest = sorted(log, key=lambda entry: entry.battle_time, reverse=True)[:MAX_BATTLES]
    battles = [_his_side(entry, tag, zone) for entry in newest]
    results = [battle.result for battle in battles if not battle.friendly]
    wins, losses = results.count("victory"), results.count("defeat")
    return Battles(
        wins=wins,
        losses=losses,
        win_percent=round(100 * wins / (wins + losses)) if wins + losses else None,
        trophy_change=sum(battle.trophy_change or 0 for battle in battles),
        battles=battles,
    )


def _his_side(entry: LogEntry, tag: str, zone: ZoneInfo) -> Battle:
    fight, friendly = entry.battle, entry.battle.type == "friendly"
    picks = (fighter.brawler.name for fighter in chain(fight.players, *fight.teams) if fighter.tag == tag)
    return Battle(
        at=entry.battle_time.astimezone(zone),
        mode=entry.event.mode or fight.mode or "unknown",
        map=entry.event.map if entry.event.id else None,
        brawler=(next(picks, None) or "").title() or None,
        result=fight.result,
        rank=fight.rank,
        trophy_change=fight.trophy_change,
        star_player=bool(fight.star_player and fight.star_player.tag == tag),
        friendly=friendly,
    )
