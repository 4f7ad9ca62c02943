"""A fight in the group, through the real process."""

import json

import pytest

from tests.support.game_fight import FOUR
from tests.support.game_group import Group
from tests.support.game_tools import BEN, EVA, GROUP, OTHER_EVA, TIM
from tests.support.standins.model import Call
from tests.support.standins.server import eventually

pytestmark = pytest.mark.slow

OGRES = [{"name": "Ogre", "hp": 200, "attack": 0}, {"name": "Troll", "hp": 200, "attack": 0}]


def seated(satchel, telegram):
    group = Group(satchel.configure(game__gather_seconds=0, game__turn_seconds=600).start(), telegram)
    group.say("/game")
    for name, user in FOUR.items():
        group.say(f"/join {name}", user)
    return group


def state(satchel, name):
    return json.loads(satchel.query(f"SELECT document FROM game_state WHERE name = '{name}'")[0][0])


def pinned(telegram):
    return "".join(message.text for message in telegram.messages if message.id in telegram.pinned)


def test_a_round_costs_one_call_and_chat_and_state_agree_after_a_kill(satchel, telegram, model):
    telegram.admin_in.add(GROUP)
    group = seated(satchel, telegram)
    model.will(Call("game_start_fight", {"foes": OGRES}), "Two brutes block the way.")
    group.say("I step outside", EVA)
    eventually(lambda: "Round 1" in pinned(telegram))
    calls, messages = len(model.asked), len(group.messages)
    model.will("Steel rings.")
    group.press("Ogre", EVA)
    assert "Noted for your turn" in group.press("Troll", BEN)

    satchel.kill()
    satchel.start()
    group.press("Ogre", TIM)
    assert "Steel rings." in group.say("ich hau den troll", OTHER_EVA)
    assert (len(model.asked) - calls, len(group.messages) - messages) == (1, 3)
    chat = "\n".join(message.text for message in group.messages[messages:])
    assert [chat.count(f"{name}: Attack") for name in ("Mira", "Bo", "Zed", "Ivy", "Ogre", "Troll")] == [1] * 6
    satchel.clock.skip(seconds=10)
    fighters = [*state(satchel, "party")["sheets"].values(), *state(satchel, "fight")["foes"]]
    eventually(lambda: "Round 2" in pinned(telegram))
    for each in fighters:
        assert any(each["name"] in row and f" {each['hp']}/" in row for row in pinned(telegram).splitlines())

    satchel.clock.skip(seconds=600)
    telegram.expect("No word from Mira", GROUP)
    group.say("/end")
    eventually(lambda: not telegram.pinned)
    assert telegram.count("The fight goes on next time", GROUP) == 1


def test_neither_a_turn_left_open_nor_an_absent_player_holds_up_the_story(satchel, telegram, model):
    group = seated(satchel, telegram)
    model.will(Call("game_start_fight", {"foes": OGRES}), "Two brutes block the way.")
    group.say("I step outside", EVA)
    for user in (EVA, TIM, BEN):
        group.press("Ogre", user)
    model.will("Clubs swing.")
    satchel.clock.skip(seconds=601)
    telegram.expect("Clubs swing.", GROUP)

    model.will(Call("game_ask_roll", {"who": "Mira", "purpose": "topple it", "trait": "might", "target": 12}), "Well?")
    group.say("I topple the cart", EVA)
    model.will("The cart creaks.")
    group.say("/roll", EVA)
    telegram.expect("Round 2: it's Bo's turn", GROUP)


def test_a_whole_fight_with_the_model_down_and_no_right_to_pin(satchel, telegram, model):
    group = seated(satchel, telegram)
    model.otherwise = lambda asked: (400, {"error": {"message": "down"}})
    assert "no fight" in group.say("/fight Wolf", EVA)
    group.say("/fight Wolf, Wolf")
    group.press("Start the fight")
    before = len(group.messages)
    for _ in range(60):
        if not (fight := state(satchel, "fight")).get("order"):
            break
        group.press("⚔️", FOUR[fight["order"][fight.get("turn", 0)]])
    assert telegram.count("The fight is over.", GROUP) == 1
    assert not any("again" in label.lower() for message in group.messages[before:] for label in message.buttons)
    assert not telegram.pinned
