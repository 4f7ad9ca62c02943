"""What the world map draws for a place, and what a token shows of its fighter."""

import io
from random import Random
from typing import get_args

import pytest
from PIL import Image

from satchel.toolservers.game.maps.drawing import picture
from satchel.toolservers.game.maps.drawing.landmarks import landmark
from satchel.toolservers.game.maps.drawing.layout import place_spots
from satchel.toolservers.game.maps.letters import token_letters
from satchel.toolservers.game.maps.types import Atlas, Place, PlaceKind
from satchel.toolservers.game.maps.view import players_view, world_view
from satchel.toolservers.game.party.sheets import Party
from tests.support.map_table import Table
from tests.support.table_page import MIRA, mid_fight
from tests.support.tool_calls import calling

KINDS = get_args(PlaceKind)


def test_no_two_kinds_look_alike():
    assert len({landmark(kind, 40).tobytes() for kind in KINDS}) == len(KINDS)


async def test_a_kind_that_cannot_be_drawn_is_refused_with_those_that_can(runtime):
    async with calling(runtime, "game") as call:
        table = Table(runtime, call)
        before = table.atlas()
        for kind in ({"kind": "spaceport"}, {}):
            refused = await table("place", name="Nova", x=90, y=90, **kind)
            assert refused.status == "invalid" and all(each in refused.outcome.text for each in KINDS)
        assert table.atlas() == before
        assert (await table("place", name="Old Mill", note="Haunted")).status == "ok"


@pytest.mark.parametrize("kind", ["sea", "ship"])
def test_water_surrounds_what_is_at_sea_and_land_a_village_as_it_was_stored(kind):
    atlas = Atlas.model_validate_json('{"places":[{"name":"Home","x":10,"known":true}]}')
    atlas.places.append(Place(name="Out", kind=kind, x=90, known=True))
    view = world_view(atlas)
    image = Image.open(io.BytesIO(picture(view))).convert("RGB")
    for name, (x, y) in place_spots(view).items():
        red, _, blue = image.crop((x - 60, y - 150, x + 60, y - 110)).resize((1, 1)).getpixel((0, 0))
        assert (blue > red) == (name == "Out")


def test_each_state_of_health_has_its_own_picture(runtime):
    games, campaign, _ = mid_fight(runtime)
    party, pictures = games.state.read(campaign, Party), set()
    for party.sheets[MIRA].hp in (10, 9, 5, 0):
        games.state.write(campaign, party)
        pictures.add(picture(players_view(games, campaign)))
    assert len(pictures) == 4


def test_letters_differ_and_do_not_change_when_others_come_later():
    assert token_letters(["Jonas", "Jule", "Goblin 2"]) == {"Jonas": "J", "Jule": "Ju", "Goblin 2": "G2"}
    random = Random(1)
    for _ in range(200):
        names = ["".join(random.choices("Jjuß 2🐉", k=random.randint(1, 4))) for _ in range(12)]
        letters = token_letters(names)
        assert len(set(letters.values())) == len(set(names))
        assert token_letters(names[:5]).items() <= letters.items()
