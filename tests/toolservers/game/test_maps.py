"""The maps, through the tools that the game master and the players call."""

import contextlib
import io

import pytest
from PIL import Image

from satchel.common.tools.calls import Caller
from satchel.toolservers.game.maps import showing, text
from satchel.toolservers.game.maps.view import players_view
from satchel.toolservers.game.party.fight import Fight, Foe
from tests.support.game_tools import BEN, EVA, TIM, master, player
from tests.support.map_table import Table
from tests.support.tool_calls import calling


@pytest.fixture
def at_table(runtime):
    @contextlib.asynccontextmanager
    async def sit():
        async with calling(runtime, "game") as call:
            table = Table(runtime, call)
            table.seat(TIM, "Mira")
            table.seat(EVA, "Björn")
            yield table

    return sit


@pytest.mark.slow
async def test_the_starter_can_be_explored_without_knowing_a_coordinate(at_table):
    async with at_table() as table:
        assert "Snik" not in text.brief(table.games, table.campaign)
        opened = await table("door", action="open", by="Mira")
        assert opened.text.splitlines() == [
            "👣 Mira: J22 → J15",
            "🚪 The door at J14 is open.",
            "✨ Discovered: Entrance Hall",
        ]
        assert list(opened.data["now_in_sight"]) == ["Entrance Hall"]
        await table("move", who=["Mira", "bjoern"], to="hall")
        assert (await table("door", action="open", by="Mira", at="north door")).text == "🔒 The door at J7 is locked."

        guards = await table("door", action="open", by="Mira", at="east door")
        assert "In sight: Grub (Q11), Snik (P9)" in guards.text
        assert guards.data["now_in_sight"]["Snik"] == "A goblin guard."
        assert (await table("move", who=["Snik"], to="Mira")).text == "👣 Snik: P9 → M10"
        assert (await table("move", who=["Mira"], to="R9")).text.startswith("Mira finds no way to R9")

        await table("door", action="open", by="Björn", at="west door")
        await table("move", who=["Björn"], to="D8")
        assert (await table("map_notes")).data["secret_doors_in_sight"] == ["D7"]
        assert (await table("door", action="open", by="Björn", at="D7")).status == "invalid"
        assert (await table("door", action="reveal")).text == "🚪 There's a hidden door at D7!"
        await table("door", action="open", by="Björn")
        await table("move", who=["Björn"], to="Treasury")
        assert "Morra" in (await table("door", action="unlock", by="Mira", at="J7")).text
        await table("move", who=["Björn"], to="J22")
        assert "Chest" in table.pieces()  # a thing is remembered


async def test_a_refused_call_changes_nothing(at_table):
    async with at_table() as table:
        table.seat(BEN, "Ben")
        before = table.atlas()
        for goal in ("ZZ999", "J0", "J4", "south 9", "A-1"):  # J4 exists, under fog
            refused = await table("move", who=["Mira"], to=goal)
            assert refused.text == "That's not on your map, so Mira stays put."
        for tool, arguments in [
            ("move", {"who": ["Ben"], "to": "door"}),  # Ben's player has said nothing
            ("move", {"who": ["Mira"], "to": "Treasury"}),
            ("move", {"who": ["x" * 4000], "to": "door"}),
            ("move", {"who": ["Morra"], "to": "J20"}),
            ("draw", {"grid": "x" * 4000, "rows": ["@"]}),
            ("draw", {"grid": "Wide", "rows": ["@" + "." * 52]}),
            ("draw", {"grid": "No way in", "rows": ["..."]}),
            ("draw", {"paint": {"A1:ZZ999999": "."}}),
            ("draw", {"paint": {"A1": "?"}}),
            ("draw", {"paint": {"J21": "#"}}),  # on top of Björn
            ("draw", {"tokens": [{"name": "Mira", "at": "J20"}]}),
            ("draw", {"tokens": [{"name": f"Rat {number}", "at": "Yard"} for number in range(36)]}),
            ("place", {"name": "Nowhere"}),
            ("travel", {"to": "Crow Pass"}),
        ]:
            refused = await table(tool, **arguments)
            assert (refused.status, refused.text) == ("invalid", ""), arguments
        assert table.atlas() == before
        assert not table.chronicle("change")


async def test_a_move_is_made_once_and_can_be_undone(at_table):
    async with at_table() as table:
        caller, before = master(TIM), table.pieces()
        for _ in range(2):
            assert (await table.call("move", caller, who=["Mira"], to="west 3")).text == "👣 Mira: J22 → G22"
        assert [entry.text for entry in table.chronicle("change")] == ["👣 Mira: J22 → G22"]
        await table("undo")
        assert table.pieces() == before


async def test_what_is_done_under_fog_is_told_to_nobody(at_table):
    async with at_table() as table:
        rooms = [{"name": "West", "area": "B2:D4"}, {"name": "East", "area": "F2:H4"}]
        hidden = [await table("draw", grid="Cellar", rooms=rooms, paint={"E3": "/", "B3": "@"})]
        hidden.append(await table("move", who=["Snik"], to="Grub"))
        assert not table.chronicle("change")
        await table("travel", to="Cellar")
        await table("move", who=["Mira", "Björn"], to="B2")
        await table("door", action="shut", at="E3")
        hidden.append(await table("draw", paint={"G2:G4": "#"}, tokens=[{"name": "Rat", "at": "H3"}]))
        assert [(each.status, each.text) for each in hidden] == [("ok", "")] * 3
        assert players_view(table.games, table.campaign).squares()[6, 2] == "."  # as they remember it

        await table("door", action="open", at="E3")
        await table("move", who=["Mira"], to="F3")
        assert players_view(table.games, table.campaign).squares()[6, 2] == "#"
        assert "Rat" not in table.pieces()


async def test_a_door_that_was_locked_under_fog_is_found_out_by_walking_there(at_table):
    async with at_table() as table:
        await table("draw", grid="Tunnel", rows=["@........+" + "." * 20, "." * 9 + "#" + "." * 20, "." * 30])
        await table("travel", to="Tunnel")
        for goal in ("L3", "W3", "AD3"):
            await table("move", who=["Mira", "Björn"], to=goal)
        assert not (await table("door", action="lock", at="J1")).text
        tried = await table("door", action="open", by="Mira")
        assert (tried.status, tried.text.splitlines()[-1]) == ("ok", "🔒 The door at J1 is now locked.")


async def test_a_foe_bars_the_way_until_it_falls_and_nobody_travels_in_a_fight(at_table):
    async with at_table() as table:
        await table("draw", grid="Tunnel", rows=["@........"], tokens=[{"name": "Orc", "at": "D1"}])
        await table("travel", to="Tunnel")
        for hp, status in ((3, "failed"), (0, "ok")):
            table.games.state.write(table.campaign, Fight(foes=[Foe(name="Orc", hp=hp, max_hp=3)], order=["Mira"]))
            assert (await table("move", who=["Mira"], to="I1")).status == status
        assert (await table("move", who=["Björn"], to="C1")).status == "failed"  # it is Mira's turn
        assert table.pieces()["Björn"] == (1, 0)
        assert (await table("travel", to="Mistfen")).text == "You can't travel in the middle of a fight."


async def test_travelling_discovers_the_next_place_and_a_latecomer_starts_at_the_entrance(at_table):
    async with at_table() as table:
        await table("door", action="open", by="Mira")
        arrived = await table("travel", to="mill")
        assert arrived.text == "🧭 You have arrived: Old Mill\n✨ New on the world map: Witch's Hut"
        shown = await table.call("map", player(EVA), which="text")
        assert "📍 Old Mill (you are here) → Mistfen, Sunken Tower, Witch's Hut" in shown.text
        assert "Crow" not in shown.text
        assert "Crow Pass" in (await table("place", name="Crow Pass", known=True)).text
        await table("travel", to="Sunken Tower")
        table.seat(BEN, "Ben")
        assert table.pieces() == {"Mira": (9, 21), "Björn": (9, 20), "Ben": (8, 21)}
        assert "open door J14" in text.brief(table.games, table.campaign)


async def test_map_sends_a_picture_even_without_heroes_and_the_book_gets_it_once(runtime):
    async with calling(runtime, "game") as call:
        table = Table(runtime, call)
        shown = await call("map", player(EVA))
        await showing.keep_for_book(table.games, table.campaign)
        sent = (runtime.home / shown.outcome.card.file.path).read_bytes()
        assert (shown.outcome.card.file.kind, Image.open(io.BytesIO(sent)).format) == ("picture", "PNG")
        assert [(runtime.home / entry.path).read_bytes() for entry in table.chronicle("map")] == [sent]

        as_text = await call(**shown.button("As text", player(BEN, "button")))
        assert "14 T,;;~~###+###^,T,,T" in as_text.text
        world = await call("map", player(EVA), which="Welt text")
        assert "Around Mistfen" in world.text
        assert (await call(**world.button("Where we are", player(BEN, "button")))).text == shown.text
        for words in ("all text", "Sunken Tower text"):  # the fog does not lift in the group, even for him
            assert "Morra" not in (await call("map", player(TIM), which=words)).text
        assert not (await call("map_notes", master(TIM), grid="Sunken Tower")).data["layout"]


@pytest.mark.slow
async def test_he_prepares_a_map_in_private_and_sees_behind_the_fog_only_when_he_asks(runtime):
    async with calling(runtime, "world") as call:
        table = Table(runtime, call)
        tokens = [{"name": "*Drache* `x`", "at": "Hort"}]
        saved = await call("draw", grid="Höhle", rooms=[{"name": "Hort", "area": "B2:F6"}], paint={"B2": "@"})
        assert saved.text == "🗺 Saved: Höhle"
        await call("draw", grid="Höhle", tokens=tokens)
        assert "*Drache* `x` D4" in (await call("map", Caller(via="command"), which="hoehle text")).text
        assert "Morra" not in (await call("map", which="text")).text
        assert "Morra" in (await call("map", which="alles text")).text
        assert (await call("map_notes", grid="Höhle")).data["layout"].splitlines()[1] == "#.....#"
        assert (await call("map", which="Höhle")).text.endswith("keep it to yourself.")
        assert not table.games.chronicle.of_night(table.night)


async def test_a_beaten_foe_leaves_the_map_with_the_fight_and_undo_brings_both_back(at_table):
    async with at_table() as table:
        snik = Foe(name="Snik", hp=4, max_hp=4)
        table.games.state.write(table.campaign, Fight(number=1, round=1, foes=[snik], order=["Mira", "Snik"]))
        assert "fight is over" in (await table("update", changes=[{"who": "Snik", "hp": -4}])).text
        assert "Snik" not in (left := [token.name for token in table.atlas().grid.tokens]) and "Grub" in left
        await table("undo")
        assert "Snik" in [token.name for token in table.atlas().grid.tokens]
