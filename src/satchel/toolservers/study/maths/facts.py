"""What a game problem starts from: his own numbers where they are fit for one, and otherwise made-up ones."""

import asyncio
import logging
from collections.abc import Awaitable
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, Literal

from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import Data, Failure
from satchel.common.tools.gaming_types import BrawlFigures, GameFigures, SteamFigures

log = logging.getLogger(__name__)

Topic = Literal["record", "trophies", "brawlers", "hours", "rarity"]
Values = dict[str, Any]

GAME_SECONDS = 6  # the problem does not wait longer for a game's server
MAX_NAME = 60


@dataclass(frozen=True)
class Facts:
    his: dict[Topic, Values]

    @classmethod
    async def fetch(cls, games: GameFigures, chance: Random) -> "Facts":
        brawl, steam = await asyncio.gather(_or_none(games.brawlstars()), _or_none(games.steam()))
        return cls.of(brawl, steam, chance)

    @classmethod
    def of(cls, brawl: BrawlFigures | None, steam: SteamFigures | None, chance: Random) -> "Facts":
        his: dict[Topic, Values] = {}
        brawl, steam = brawl or BrawlFigures(trophies=0), steam or SteamFigures()
        fewer, more = sorted((brawl.wins, brawl.losses))
        if 2 <= fewer < more <= 50 * fewer:  # level or one-sided, some answers would be trivial
            his["record"] = {"wins": brawl.wins, "losses": brawl.losses}
        if brawl.trophies >= 125:
            his["trophies"] = {"trophies": brawl.trophies}
        if len(brawl.brawlers) >= 8:
            his["brawlers"] = {"count": len(brawl.brawlers)}
        if games := [each for each in steam.games[:5] if each.minutes >= 120]:
            played = chance.choice(games)
            his["hours"] = {"game": shorten(played.game, MAX_NAME), "hours": round(played.minutes / 60)}
        if rare := [each for each in steam.achievements if 0.1 <= each.percent <= 30]:
            earned = chance.choice(rare)
            names = {"game": shorten(earned.game, MAX_NAME), "name": shorten(earned.name, MAX_NAME)}
            his["rarity"] = names | {"percent": Fraction(round(earned.percent * 10), 10)}
        return cls(his)

    def on(self, topic: Topic, chance: Random) -> Values:
        return self.his.get(topic) or _made_up(chance)[topic]


def _made_up(chance: Random) -> dict[Topic, Values]:
    wins, losses = chance.sample(range(6, 19), 2)
    return {
        "record": {"wins": wins, "losses": losses},
        "trophies": {"trophies": chance.randint(800, 30_000)},
        "brawlers": {"count": chance.randint(12, 60)},
        "hours": {"hours": chance.randint(20, 400)},
        "rarity": {"percent": Fraction(chance.randint(5, 150), 10)},
    }


async def _or_none(reading: Awaitable[Data | None]) -> Data | None:
    try:
        async with asyncio.timeout(GAME_SECONDS):
            return await reading
    except (Failure, TimeoutError) as error:
        log.warning("No game figures for the maths problem: %r", error)
        return None
