"""Going through a door and travelling as a party."""

import pytest

from satchel.toolservers.game.party.fight import Fight, Foe
from tests.support.game_group import Group
from tests.support.game_tools import BEN, EVA, TIM, master, player
from tests.support.map_table import Table
from tests.support.standins.model import Call
from tests.support.tool_calls import calling

DOOR_ROW = 13  # of the starter's tower, whose hall lies above it


@pytest.fixture
async def table(runtime):
    async with calling(runtime, "game") as call:
        table = Table(runtime, call)
        for user, name in ((TIM, "Mira"), (EVA, "Björn"), (BEN, "Ben")):
            table.seat(user, name)
        yield table


def inside(table):
    return {name for name, (_, row) in table.pieces().items() if row < DOOR_ROW}


async def press(table, card, user, label="Come along"):
    return await table.call(**card.button(label, player(user, "button")))


@pytest.mark.parametrize("asking", [{"who": ["Mira"], "party": True}, {"who": ["Björn", "Mira", "Ben"]}])
async def test_the_speaker_goes_through_the_door_and_each_of_the_others_with_a_press(table, asking):
    card = await table.call("move", master(TIM), to="through the door", **asking)
    assert "The door at J14 is open" in card.text and card.text.endswith("Mira goes ahead. Coming along, Björn, Ben?")
    assert inside(table) == {"Mira"}
    assert (await press(table, card, EVA)).text.startswith("👣 Björn: J21 → ")
    assert inside(table) == {"Mira", "Björn"}
    for user, name in ((EVA, "Björn"), (TIM, "Mira")):
        assert (await press(table, card, user)).text == f"{name} has already come along."

    await table.call("move", master(TIM), who=["Mira"], to="through west door")
    await press(table, card, BEN)
    assert table.pieces()["Ben"][0] < 6  # in the library, where she is by now


async def test_one_who_spoke_of_something_else_is_asked_too_and_a_locked_door_moves_nobody(table):
    card = await table.call("move", master(TIM, EVA, BEN), who=["Mira", "Ben"], to="durch J14", party=True)
    assert card.text.endswith("Coming along, Björn?") and inside(table) == {"Mira", "Ben"}
    before = table.pieces()
    locked = await table.call("move", master(TIM), who=["Mira"], to="through north door", party=True)
    assert (locked.text, table.pieces()) == ("🔒 The door at J7 is locked.", before)


async def test_a_fight_can_be_joined_in_its_first_round_and_an_old_card_says_so_kindly(table, clock):
    card = await table.call("move", master(TIM), who=["Mira"], to="through door", party=True)
    for number, user, words in ((1, EVA, "👣 Björn"), (2, BEN, "Ben can catch up")):
        fight = Fight(foes=[Foe(name="Orc", hp=3, max_hp=3)], order=["Mira"], round=number)
        table.games.state.write(table.campaign, fight)
        assert words in (await press(table, card, user)).text
    table.games.state.write(table.campaign, Fight())
    clock.skip(minutes=16)
    assert "The story has moved on" in (await press(table, card, BEN)).text
    assert inside(table) == {"Mira", "Björn"}


async def test_a_journey_begins_once_all_have_agreed_by_button_or_in_words(table):
    card = await table.call("travel", master(TIM), to="mill")
    assert "Old Mill. Coming along, Björn, Ben?" in card.text and "have not left" in card.data["remark"]
    assert table.chronicle("change")[-1].text == "🧭 Next stop: Old Mill. Coming along, Björn, Ben?"
    assert "Coming along, Ben?" in (await table.call("travel", master(EVA), to="Old Mill")).text
    assert (await press(table, card, TIM)).text.endswith("Still waiting for: Ben")
    assert table.atlas().here == "Sunken Tower"
    arrived = await press(table, card, BEN)
    assert "You have arrived: Old Mill" in arrived.text and "Old Mill" in arrived.outcome.card.cue
    assert "The story has moved on" in (await press(table, card, EVA)).text


async def test_one_no_stops_a_journey_and_only_a_silent_player_is_taken_along(table, clock):
    card = await table.call("travel", master(TIM, BEN), to="mill", who=["Mira", "Björn"])
    assert "Coming along, Björn, Ben?" in card.text
    assert "you all stay here" in (await press(table, card, BEN, "Not yet")).text
    assert "The story has moved on" in (await press(table, card, EVA)).text

    card = await table.call("travel", master(TIM), to="mill")
    clock.skip(minutes=3)
    table.games.chronicle.add(table.night, "objection", "action", "ne wartet mal", speaker="Björn")
    assert (await press(table, card, TIM)).text.endswith("Still waiting for: Björn, Ben")
    assert "You have arrived" in (await press(table, card, EVA)).text


@pytest.mark.slow
def test_coming_along_needs_no_model_and_outlasts_a_kill(satchel, telegram, model):
    group = Group(satchel.configure(game__gather_seconds=0).start(), telegram)
    for text, user in (("/game", TIM), ("/join Mira", EVA), ("/join Borin", BEN)):
        group.say(text, user)
    model.will(Call("game_move", {"who": ["Mira"], "to": "through door", "party": True}), "The hall is cold.")
    assert "Coming along, Borin?" in group.say("wir gehn alle rein", EVA)
    asked = len(model.asked)
    satchel.kill()
    satchel.start()
    assert "👣 Borin: J21 → " in group.press("Come along", BEN)
    assert len(model.asked) == asked
