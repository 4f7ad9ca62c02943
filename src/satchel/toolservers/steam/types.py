"""What the Steam tools return."""

from pydantic import BaseModel


class Game(BaseModel):
    name: str
    minutes: int
    recent_minutes: int = 0  # in the last two weeks


class Library(BaseModel):
    game_count: int
    minutes: int
    recent_minutes: int
    games: list[Game]  # those played lately and most, or those that were asked for


class Achievement(BaseModel):
    name: str
    description: str = ""
    percent: float | None = None  # of all players have it


class Achievements(BaseModel):
    game: str = ""
    total: int = 0
    earned: int | None = None  # unknown while his profile is private
    rarest: list[Achievement] = []  # of his, or of all while that is unknown
    within_reach: list[Achievement] = []  # the most common that he lacks, secret ones aside
    choices: list[str] = []  # instead of the rest, when several games fit the name


class Account(BaseModel):
    id: str
