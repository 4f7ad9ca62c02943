"""/map, and the maps that go into the book."""

import asyncio
from hashlib import sha256

from pydantic import BaseModel

from satchel.common.language.words import fold
from satchel.common.storage.attachments import attach, write_whole
from satchel.common.text.markdown import lines
from satchel.common.tools.calls import OWNER, Answer, Caller, Failure
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps import text
from satchel.toolservers.game.maps.drawing import drawn
from satchel.toolservers.game.maps.types import Atlas, meant
from satchel.toolservers.game.maps.view import GridView, View, authors_view, players_view, world_view

WORDS = {
    "world": {"world", "welt", "weltkarte"},
    "grid": {"grid", "here", "hier", "raster", "karte"},
    "text": {"text", "txt", "ascii"},
    "all": {"all", "alles"},
}


class Shown(BaseModel):
    map: str


async def keep_for_book(games: Games, campaign: Campaign) -> None:
    """Enter the current map in tonight's chronicle. Call it before the night is ended."""
    if view := players_view(games, campaign):
        await _keep(games, campaign, view, await drawn(view))


class Showing:
    def __init__(self, games: Games, server: str) -> None:
        self._games, self._say, self._tool = games, games.runtime.texts(__file__), f"{server}_map"

    async def map(self, caller: Caller, which: str = "") -> Answer[Shown]:
        """Show the map as the players know it. which: empty, "world" or "text"."""
        campaign, private = self._games.campaign(caller), caller.audience == OWNER
        said = fold(which).split()
        asked = {meaning for meaning, words in WORDS.items() if words.intersection(said)}
        rest = " ".join(word for word in said if not any(word in words for words in WORDS.values()))
        view = self._unveiled(campaign, which, rest, asked) if private else None
        unveiled = view is not None
        if rest and not view:
            raise Failure(self._say("which_private" if private else "which"))
        if not (view := view or players_view(self._games, campaign, "world" if "world" in asked else "current")):
            raise Failure(self._say("no_world" if "world" in asked else "no_map"))
        buttons = [] if unveiled else [self._buttons(campaign, view, "text" in asked)]
        if "text" in asked:
            return Answer(Shown(map=view.name), Card(text=text.describe(self._say, view), buttons=buttons))
        png = await drawn(view)
        if not private:
            await _keep(self._games, campaign, view, png)
        file = await asyncio.to_thread(attach, self._games.runtime.home, "map.png", png, "picture")
        caption = lines(text.title(self._say, view), unveiled and self._say("unveiled"))
        return Answer(Shown(map=view.name), Card(text=caption, buttons=buttons, file=file))

    def _unveiled(self, campaign: Campaign, which: str, rest: str, asked: set[str]) -> View | None:
        """He plays too, so he sees behind the fog only when he asks: by a grid's name, or with "all"."""
        atlas = self._games.state.read(campaign, Atlas)
        if rest:
            grid = meant(which, atlas.grids) or meant(rest, atlas.grids)
            return authors_view(grid, {}) if grid else None
        if "all" not in asked:
            return None
        if "world" not in asked and (grid := atlas.grid or next(reversed(atlas.grids), None)):
            return authors_view(grid, {})
        return world_view(atlas, with_fog=False)

    def _buttons(self, campaign: Campaign, view: View, as_text: bool) -> list[Button]:
        on_grid = isinstance(view, GridView)
        same = "" if on_grid else "world"
        offers = {"as_picture": same} if as_text else {"as_text": f"{same} text"}
        if players_view(self._games, campaign, "world" if on_grid else "grid"):
            offers = ({"to_world": "world"} if on_grid else {"to_grid": ""}) | offers
        return [
            Button(label=self._say.plain(label), tool=self._tool, arguments={"which": which}, reusable=True)
            for label, which in offers.items()
        ]


async def _keep(games: Games, campaign: Campaign, view: View, png: bytes) -> None:
    if not (night := games.campaigns.tonight(campaign)):
        return
    path = games.campaigns.folder(campaign) / f"map-{sha256(png).hexdigest()[:16]}.png"
    await asyncio.to_thread(write_whole, path, png)
    name = view.name or games.runtime.texts(__file__).plain("world")
    games.chronicle.add(night, f"{night.id}:{path.stem}", "map", name, path=str(path.relative_to(games.runtime.home)))
