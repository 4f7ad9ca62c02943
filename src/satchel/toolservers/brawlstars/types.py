"""What the Brawl Stars tools return. All times carry his time zone."""

from datetime import date, datetime

from pydantic import BaseModel


class Brawler(BaseModel):
    name: str
    power: int
    trophies: int
    highest_trophies: int


class Profile(BaseModel):
    trophies: int
    highest_trophies: int
    team_victories: int
    solo_victories: int
    duo_victories: int
    brawler_count: int
    brawlers: list[Brawler]  # the best, or those that were asked for


class Battle(BaseModel):
    at: datetime
    mode: str
    map: str | None = None
    brawler: str | None = None
    result: str | None = None  # victory, defeat or draw
    rank: int | None = None  # in Showdown
    trophy_change: int | None = None
    star_player: bool = False
    friendly: bool = False


class Battles(BaseModel):
    wins: int
    losses: int
    win_percent: int | None  # of wins and losses; draws, Showdown and friendly battles do not count
    trophy_change: int
    battles: list[Battle]  # newest first


class Trophies(BaseModel):
    days: dict[date, int]  # the last count of each day that has one


class Event(BaseModel):
    mode: str
    map: str | None = None
    starts: datetime | None = None  # only if it has not yet begun
    ends: datetime


class Events(BaseModel):
    events: list[Event]
