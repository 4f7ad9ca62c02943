"""Numbers from the games that he plays, as their servers hand them to the maths problems."""

from pydantic import BaseModel

from satchel.common.tools.calls import Data, Tools, fetch


class Brawler(BaseModel):
    name: str
    trophies: int


class BrawlFigures(BaseModel):
    trophies: int
    wins: int = 0  # of his recent battles; a draw counts as neither
    losses: int = 0
    brawlers: list[Brawler] = []  # those that he has, most trophies first


class Played(BaseModel):
    game: str
    minutes: int


class Achievement(BaseModel):
    game: str
    name: str
    percent: float  # of all players have it


class SteamFigures(BaseModel):
    games: list[Played] = []  # most played first
    achievements: list[Achievement] = []  # some of those that he has, rarest first


class GameFigures:
    """The games' servers, for those who may not import them. None for a game that is not linked; `Failure` if down."""

    def __init__(self, tools: Tools) -> None:
        self._tools = tools

    async def brawlstars(self) -> BrawlFigures | None:
        return await self._read("brawlstars_figures", BrawlFigures)

    async def steam(self) -> SteamFigures | None:
        return await self._read("steam_figures", SteamFigures)

    async def _read(self, tool: str, kind: type[Data]) -> Data | None:
        return await fetch(self._tools, tool, kind) if await self._tools.offers(tool) else None
