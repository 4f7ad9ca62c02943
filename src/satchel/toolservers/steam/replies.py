"""The Web API's replies, as far as they are used."""

from pydantic import AliasPath, BaseModel, Field


class Resolved(BaseModel):
    success: int = Field(validation_alias=AliasPath("response", "success"))
    id: str | None = Field(None, validation_alias=AliasPath("response", "steamid"))


class Player(BaseModel):
    steamid: str
    personaname: str  # only for the set-up and the doctor, to show that the profile is his


class Players(BaseModel):
    players: list[Player] = Field(validation_alias=AliasPath("response", "players"))


class Game(BaseModel):
    appid: int
    name: str = ""
    playtime_forever: int = 0  # minutes
    playtime_2weeks: int = 0


class GameList(BaseModel):
    game_count: int | None = None  # absent when his game details are private
    games: list[Game] = []


class Games(BaseModel):
    response: GameList


class Unlock(BaseModel):
    apiname: str
    achieved: bool


class Progress(BaseModel):
    success: bool = Field(validation_alias=AliasPath("playerstats", "success"))
    unlocks: list[Unlock] = Field([], validation_alias=AliasPath("playerstats", "achievements"))


class Definition(BaseModel):
    name: str
    title: str = Field("", alias="displayName")
    description: str = ""
    hidden: bool = False


class GameSchema(BaseModel):
    title: str = Field("", alias="gameName")  # often a stand-in, such as ValveTestApp8930
    achievements: list[Definition] = Field([], validation_alias=AliasPath("availableGameStats", "achievements"))


class Schema(BaseModel):
    game: GameSchema


class Share(BaseModel):
    name: str
    percent: float  # a number or a string, and not always between 0 and 100


class Shares(BaseModel):
    shares: list[Share] = Field([], validation_alias=AliasPath("achievementpercentages", "achievements"))
