"""A doubted scene is written again, through the real process."""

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
