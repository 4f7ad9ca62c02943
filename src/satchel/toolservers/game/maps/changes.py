"""Every change to a map goes through here."""

from collections.abc import Callable

from pydantic import BaseModel

from satchel.common.text.markdown import bold
from satchel.common.tools.calls import OWNER, Answer, Caller
from satchel.common.tools.cards import Card
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps import fog, notes
from satchel.toolservers.game.maps.receipts import Views, receipt
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.maps.view import Heroes, grid_view, seated, world_view


class Changed(BaseModel):
    now_in_sight: dict[str, str] = {}  # with the notes on them
    remark: str = ""


Edit = Callable[[Atlas, Heroes], str | None]  # may return a remark for the game master


def change(games: Games, caller: Caller, edit: Edit, *, subject: str = "") -> Answer[Changed]:
    return games.once(caller, Changed, lambda: make_change(games, caller, edit, subject=subject))


def make_change(games: Games, caller: Caller, edit: Edit, *, subject: str = "") -> Answer[Changed]:
    """What the players can tell apart is done in the open. The rest leaves no receipt and no entry in the chronicle."""
    say, private = games.runtime.texts(__file__), caller.audience == OWNER
    campaign = games.campaign(caller)
    atlas, heroes = games.state.read(campaign, Atlas), seated(games, campaign)
    if private:  # nobody is looking, so half-drawn walls give nothing away
        edit(atlas, heroes)
        games.state.write(campaign, atlas)
        return Answer(Changed(), Card(text=say("saved", name=bold(subject))))
    before = look_around(atlas, heroes)
    known, untouched = notes.on_what_is_known(atlas, before), atlas.model_copy(deep=True)
    remark = edit(atlas, heroes)
    after = look_around(atlas, heroes)
    if atlas == untouched:
        return Answer(Changed(remark=remark or "It was so already. Nothing has changed."))
    if not (told := receipt(say, before, after)):
        games.state.write(campaign, atlas)
        return Answer(Changed(remark="Done, unseen by the players."))
    new = {name: note for name, note in notes.on_what_is_known(atlas, after).items() if name not in known}
    return Answer(Changed(now_in_sight=new, remark=remark or ""), games.change(caller, told, atlas))


def look_around(atlas: Atlas, heroes: Heroes) -> Views:
    if grid := atlas.grid:
        fog.seat(grid, heroes)
        fog.look(grid)
    return grid_view(grid, heroes) if grid else None, world_view(atlas)
