"""The API's replies, as far as they are used. Other players' and clubs' names have no field, so they end here."""

from datetime import datetime
from itertools import chain
from typing import Annotated
from zoneinfo import ZoneInfo

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from satchel.toolservers.brawlstars.types import Battle

Moment = Annotated[datetime, BeforeValidator(lambda text: datetime.strptime(str(text), "%Y%m%dT%H%M%S.%f%z"))]


class Reply(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class Refusal(Reply):
    reason: str = ""
    message: str = ""


class OwnBrawler(Reply):
    name: str
    power: int
    trophies: int
    highest_trophies: int


class Player(Reply):
    name: str  # only for the set-up and the doctor, to show that the tag is his
    trophies: int
    highest_trophies: int
    team_victories: int = Field(0, alias="3vs3Victories")
    solo_victories: int = 0
    duo_victories: int = 0
    brawlers: list[OwnBrawler] = []


class Event(Reply):
    id: int = 0  # 0 for a map that a player has made and named
    mode: str | None = None
    map: str | None = None


class Pick(Reply):
    name: str | None = None


class Fighter(Reply):
    tag: str = ""
    brawler: Pick = Pick()  # Duels has a list under another name


class Fight(Reply):
    mode: str | None = None
    type: str | None = None
    result: str | None = None  # Showdown has a rank instead
    rank: int | None = None
    trophy_change: int | None = None
    star_player: Fighter | None = None
    teams: list[list[Fighter]] = []
    players: list[Fighter] = []


class LogEntry(Reply):
    battle_time: Moment
    event: Event = Event()
    battle: Fight

    def his_side(self, tag: str, zone: ZoneInfo) -> Battle:
        fight = self.battle
        picks = (fighter.brawler.name for fighter in chain(fight.players, *fight.teams) if fighter.tag == tag)
        return Battle(
            at=self.battle_time.astimezone(zone),
            mode=self.event.mode or fight.mode or "unknown",
            map=self.event.map if self.event.id else None,
            brawler=(next(picks, None) or "").title() or None,
            result=fight.result,
            rank=fight.rank,
            trophy_change=fight.trophy_change,
            star_player=bool(fight.star_player and fight.star_player.tag == tag),
            friendly=fight.type == "friendly",
        )


class BattleLog(Reply):
    items: list[LogEntry]


class Slot(Reply):
    start_time: Moment
    end_time: Moment
    event: Event
