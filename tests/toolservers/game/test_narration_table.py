"""A doubted scene is written again, through the real process."""

import json

import pytest

from tests.support.game_group import Group
from tests.support.game_tools import BEN, EVA
from tests.support.standins.model import Call

pytestmark = pytest.mark.slow


@pytest.fixture
def table(satchel, telegram):
    group = Group(satchel.configure(game__gather_seconds=0).start(), telegram)
    group.say("/game")
    group.say("/join Mira", EVA)
    group.say("/join Knut", BEN)
    return group


def scene(table, model, action, *replies):
    """What the chat shows, after the model has been asked for just these replies."""
    before = len(model.asked)
    model.will(*replies)
    shown = table.say(action, EVA)
    assert len(model.asked) - before == len(replies), shown
    return shown


def test_the_story_agrees_with_the_sheets(table, model):
    story = "Knut loses 4 hit points, Mira finds 10 gold."
    update = Call("game_update", {"changes": [{"who": "Knut", "hp": -4}, {"who": "Mira", "item": "gold", "count": 10}]})
    shown = scene(table, model, "we dig", story, [story, update])
    assert f"«{story}» is not what the sheets say" in model.asked[-1].said("user")[-1]
    assert "Knut −4 HP" in shown and shown.count(story) == 1 and "On the sheet" not in shown

    assert scene(table, model, "we dig on", story, "Only mud.") == "Only mud."  # the last scene's change is no cover

    shown = scene(table, model, "and again", story, story)
    assert shown.endswith(story) and "On the sheet, Knut has" in shown and "10 × gold" in shown

    assert scene(table, model, "once more", story, "[quiet]").endswith(story)

    paid = Call("game_use_item", {"hero": "Mira", "item": "gold", "count": 3})
    assert "Mira pays three gold." in scene(table, model, "i pay the frog", ["Mira pays three gold.", paid])


def test_good_lines_pass_at_once_and_no_doubted_one_is_cut(table, model):
    for line in (
        "Mira fragt nach dem Preis, und Olga knurrt: ‚Dreißig Gold.'",
        "Der Zwerg schüttelt den Becher und würfelt eine Sechs.",
    ):
        assert scene(table, model, "was kostet das", line) == line
    spoken = 'It is dark. "Stay close," Mira whispers.'
    assert scene(table, model, "i go in", spoken, "It is dark.") == "It is dark."
    shown = scene(table, model, "i go on", spoken, spoken)
    assert shown.endswith(spoken) and "is up to you" in shown


def test_what_the_heroes_have_not_met_is_not_named_until_they_do(table, model):
    assert scene(table, model, "i listen", "Morra snores, and Quill reads.", "Something snores.") == "Something snores."
    assert all(f"heard of {name}" in model.asked[-1].said("user")[-1] for name in ("Morra", "Quill"))

    quest = Call("game_file_quest", {"title": "Wake Morra", "status": "open"})
    ambush = Call("game_start_fight", {"foes": [{"name": "Grub", "hp": 5}]})
    assert scene(table, model, "i wait", [quest, ambush], "Frogs croak.").endswith("Frogs croak.")
    assert not any(name in each.text for each in table.messages for name in ("Morra", "Grub"))
    assert "Morra" not in table.say("/quests", EVA)

    told = 'The frog croaks: "Morra has it."'
    assert "Wake Morra" in scene(table, model, "i ask the frog", [told, quest])
    assert scene(table, model, "i nod", "Morra is far away.") == "Morra is far away."

    sign = "The sign points to Crow Pass."
    assert scene(table, model, "i read the sign", sign, sign) == sign


def test_a_secret_door_is_told_of_only_once_it_is_revealed(table, model):
    way = [
        Call("game_door", {"action": "open", "by": "Mira"}),
        Call("game_move", {"who": ["Mira"], "to": "hall"}),
        Call("game_door", {"action": "open", "by": "Mira", "at": "west door"}),
        Call("game_move", {"who": ["Mira"], "to": "D8"}),
    ]
    for step in way:
        model.will(["Dust whirls.", step])
        table.say("i go on", EVA)
    found = "There is a secret door in the north wall."
    assert scene(table, model, "i look around", found, "Bare walls.") == "Bare walls."
    assert "not revealed" in model.asked[-1].said("user")[-1]
    assert scene(table, model, "i knock", "You find no secret door.") == "You find no secret door."
    assert found in scene(table, model, "i search", [found, Call("game_door", {"action": "reveal"})])


def test_a_true_account_of_a_round_costs_one_call(table, model, satchel):
    def hit_points():
        state = {
            name: json.loads(document) for name, document in satchel.query("SELECT name, document FROM game_state")
        }
        return {each["name"]: each["hp"] for each in (*state["party"]["sheets"].values(), *state["fight"]["foes"])}

    def account(asked):
        told = [
            f"{name} loses {before[name] - hp} hit points and has {hp} hit points left."
            if hp < before[name]
            else f"Steel whistles past {name}, who steps aside effortlessly."
            for name, hp in hit_points().items()
        ]
        return " ".join([*told, "Dust settles."])

    def play_round():
        calls = len(model.asked)
        table.press("Ogre", EVA)
        shown = table.press("Ogre", BEN)
        return shown, len(model.asked) - calls

    foes = [{"name": "Ogre", "hp": 200, "guard": 8, "attack": 0, "damage": "1d4"}]
    model.will(["A brute blocks the way.", Call("game_start_fight", {"foes": foes})])
    table.say("i step outside", EVA)
    model.otherwise, before = account, hit_points()
    shown, calls = play_round()
    assert calls == 1 and "Dust settles." in shown and "On the sheet" not in shown

    model.will("Mira regains 9 hit points.", "The ogre grunts.")
    shown, calls = play_round()
    assert calls == 2 and "The ogre grunts." in shown and "regains" not in shown
