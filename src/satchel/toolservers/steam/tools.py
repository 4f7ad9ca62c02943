"""The Steam tools. Their docstrings and signatures are what the model reads."""

from typing import Annotated

from pydantic import StringConstraints

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import shorten
from satchel.common.tools import gaming_types
from satchel.common.tools.calls import Answer, Failure
from satchel.toolservers.steam import replies
from satchel.toolservers.steam.cards import Cards
from satchel.toolservers.steam.client import Client, Private
from satchel.toolservers.steam.titles import app_in, matching
from satchel.toolservers.steam.types import Account, Achievement, Achievements, Game, Library

LISTED = 5
FIGURES = 20  # games, and achievements, for a maths problem
GAMES_TRIED = 3  # to find achievements for it

Title = Annotated[str, StringConstraints(max_length=300, strip_whitespace=True)]


class Steam:
    def __init__(self, runtime: Runtime) -> None:
        self._say, self._client, self._cards = runtime.texts(__file__), Client(runtime), Cards(runtime)

    async def games(self, game: Title = "") -> Answer[Library]:
        """His play time: in all, lately, and in the games that he plays most. With `game`, in those of that name."""
        games = _most_played(await self._client.games())
        lately = [one for one in _lately_played(games) if one.playtime_2weeks][:LISTED]
        listed = self._named(games, game) if game else lately + [one for one in games if one not in lately][:LISTED]
        library = Library(
            game_count=len(games),
            minutes=sum(one.playtime_forever for one in games),
            recent_minutes=sum(one.playtime_2weeks for one in games),
            games=[Game(name=g.name, minutes=g.playtime_forever, recent_minutes=g.playtime_2weeks) for g in listed],
        )
        return Answer(library, self._cards.library(library, listed))

    async def achievements(self, game: Title = "") -> Answer[Achievements]:
        """His achievements in a game and how rare they are. `game` is a title, or a store link that he has sent;
        by default the game that he has played most lately."""
        try:
            games = _lately_played(await self._client.games())
        except Private:
            if not app_in(game):
                raise
            games = []
        if (app := app_in(game)) and not matching(games, game):
            found = await self._achievements(replies.Game(appid=app), his=False)
        elif len(fitting := self._named(games, game) if game else games[:1]) > 1:
            return Answer(Achievements(choices=[one.name for one in fitting]), self._cards.choice(fitting))
        elif fitting:
            found = await self._achievements(fitting[0])
        else:
            raise Failure(self._say("no_games"))
        found.rarest, found.within_reach = found.rarest[:LISTED], found.within_reach[:LISTED]
        return Answer(found, self._cards.achievements(found))

    async def figures(self) -> Answer[gaming_types.SteamFigures]:
        """His numbers, for a maths problem."""
        try:
            games = [game for game in _most_played(await self._client.games()) if game.playtime_forever]
        except Private:
            games = []
        played = [gaming_types.Played(game=game.name, minutes=game.playtime_forever) for game in games[:FIGURES]]
        figures = gaming_types.SteamFigures(games=played)
        for game in _lately_played(games)[:GAMES_TRIED]:
            found = await self._achievements(game)
            figures.achievements = [
                gaming_types.Achievement(game=game.name, name=one.name, percent=one.percent)
                for one in found.rarest
                if found.earned and one.percent
            ][:FIGURES]
            if figures.achievements:
                break
        return Answer(figures)

    async def watch(self) -> Answer[Account]:
        """See whether the key and the profile still work."""
        return Answer(Account(id=(await self._client.player()).steamid))

    async def check(self) -> str:
        name = (await self._client.player()).personaname
        try:
            return self._say.plain("works", name=name, count=len(await self._client.games()))
        except Private:
            return self._say.plain("works_privately", name=name)

    def _named(self, games: list[replies.Game], title: str) -> list[replies.Game]:
        if not (found := matching(games, title)):
            raise Failure(self._say("no_such_game", title=title))
        return found[: 2 * LISTED]

    async def _achievements(self, game: replies.Game, *, his: bool = True) -> Achievements:
        schema = await self._client.schema(game.appid)
        found = Achievements(game=game.name or self._title(schema, game.appid), total=len(schema.achievements))
        if not found.total:
            return found
        rarity = await self._client.rarity(game.appid)
        earned = await self._client.earned(game.appid) if his else None
        for one in sorted(schema.achievements, key=lambda one: rarity.get(one.name, 100)):
            shown = Achievement(
                name=shorten(one.title or one.name, 100),
                description=shorten(one.description, 200),
                percent=round(rarity[one.name], 2) if one.name in rarity else None,
            )
            counts = not one.hidden if earned is None else one.name in earned
            if counts:
                found.rarest.append(shown)
            elif not one.hidden and shown.percent is not None:
                found.within_reach.insert(0, shown)
        found.earned = None if earned is None else len(found.rarest)
        return found

    def _title(self, schema: replies.GameSchema, app: int) -> str:
        is_real = schema.title and not schema.title.startswith("ValveTestApp")
        return schema.title if is_real else self._say.plain("app", number=app)


def _most_played(games: list[replies.Game]) -> list[replies.Game]:
    return sorted(games, key=lambda game: -game.playtime_forever)


def _lately_played(games: list[replies.Game]) -> list[replies.Game]:
    return sorted(games, key=lambda game: (-game.playtime_2weeks, -game.playtime_forever))
