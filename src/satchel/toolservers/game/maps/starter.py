"""The maps of the starter adventure."""

from pathlib import Path
from typing import Any

from satchel.common.storage.files import read_yaml
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.editing import PlaceEdit, Sketch, draw, set_place
from satchel.toolservers.game.maps.types import Atlas


def lay_out(games: Games, campaign: Campaign) -> None:
    games.state.write(campaign, starter_atlas(games.runtime.settings.language))


def starter_atlas(language: str) -> Atlas:
    data = _in_language(read_yaml(Path(__file__).with_name("starter.yaml")), language)
    atlas = Atlas(world=data["world"], current=data["grid"]["name"], here=data["grid"]["name"])
    draw(atlas, atlas.current, Sketch(**data["grid"]), {})
    for place in data["places"]:
        set_place(atlas, place["name"], PlaceEdit(**place)).visited = "visited" in place
    return atlas


def _in_language(value: Any, language: str) -> Any:
    if isinstance(value, dict):
        return value.get(language) or {key: _in_language(each, language) for key, each in value.items()}
    return [_in_language(each, language) for each in value] if isinstance(value, list) else value
