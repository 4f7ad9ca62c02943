"""How often the game master is asked, and with which tools, through the real process."""

import pytest

from tests.support.game_group import Group
from tests.support.game_tools import EVA
from tests.support.standins.model import Call
from tests.support.standins.server import Gate

pytestmark = pytest.mark.slow

FIND = Call("game_update", {"changes": [{"who": "Mira", "item": "Brass key"}]})


def seated(satchel, telegram):
    group = Group(satchel.configure(game__gather_seconds=0).start(), telegram)
    group.say("/game")
    group.say("/join Mira", EVA)
    return group


def played(group, model, *replies):
    """What the chat gets of a scene that takes exactly these replies."""
    before = len(model.asked)
    model.will(*replies)
    answer = group.say("I go on", EVA)
    assert len(model.asked) - before == len(replies)
    return answer


def test_the_model_is_asked_again_only_for_what_it_cannot_know(satchel, telegram, model):
    group, words = seated(satchel, telegram), "Something glints in the mud."
    for replies in (
        [[words, FIND]],
        [[FIND, words]],
        [[FIND, Call("game_narrate", {"text": words})]],
        [["Let me note that.", Call("game_narrate", {"text": words}), FIND]],
        [FIND, words],
        [["Let me note that.", FIND], words],
        [["Too early.", FIND, Call("game_look_up", {"topic": "Morra"})], words],
        [["Too early.", FIND, Call("game_master_roll", {"purpose": "luck", "dice": "1d6"})], words],
        [["Too early.", Call("game_update", {"changes": [{"who": "Nobody", "hp": -1}]})], [words, FIND]],
        [["Too early.", FIND, Call("game_door", {"action": "open", "by": "Mira"})], words],
    ):
        answer = played(group, model, *replies)
        assert answer.endswith(words) and "Brass key" in answer and "early" not in answer and "Let me" not in answer
    assert "10 × Brass key" in group.say("/sheet", EVA)


def test_a_change_is_made_once_if_the_process_dies_before_the_words(satchel, telegram, model):
    group = seated(satchel, telegram)
    model.will(FIND, [writing := Gate()], "Something glints.")
    group.post("I dig", EVA)
    writing.await_arrival()
    satchel.kill()
    writing.open()
    satchel.start().settle()
    assert group.messages[-1].text.endswith("Something glints.") and "Brass key" in group.messages[-1].text
    assert "Brass key" in (sheet := group.say("/sheet", EVA)) and "× Brass key" not in sheet


def test_tools_come_with_their_situation_and_the_others_can_be_loaded(satchel, telegram, model):
    group = seated(satchel, telegram)
    played(group, model, Call("load_skill", {"name": "map-making"}), "The fog lifts.")
    before, loaded = (set(asked.tools) for asked in model.asked)
    assert {"game_move", "game_settle", "game_start_fight"} <= before and "game_end_fight" not in before
    assert loaded - before == {"game_draw", "game_place", "game_map_notes"}
    model.will(["Claws scrape.", Call("game_start_fight", {"foes": [{"name": "Rat", "hp": 50}]})])
    group.say("I stamp my foot", EVA)
    assert set(model.asked[2].tools) == before
    group.press("⚔️ Rat", EVA)
    assert model.asked[-1].tools == ["load_skill", "care_helplines", "game_narrate", "game_end_fight", "game_act"]
    assert "Claws scrape." in model.asked[-1] and "Doors:" not in model.asked[-1]
    group.say("I offer it cheese", EVA)
    assert "game_end_fight" in model.asked[-1].tools and "game_settle" not in model.asked[-1].tools


def test_his_own_skill_and_persona_still_decide(satchel, telegram, model):
    head = "name: game-master\ndescription: Mine.\nallowed-tools: game_update game_draw"
    satchel.write("skills/game-master/SKILL.md", f"---\n{head}\n---\nFights\n- Rhyme every blow.")
    satchel.write("table-persona.md", "You are a pirate.")
    assert "Brass key" in played(seated(satchel, telegram), model, ["Arr.", FIND])
    [asked] = model.asked
    assert all(words in asked for words in ("You are a pirate.", "Rhyme every blow.", "ONE reply", "map-making"))
    assert asked.tools == ["load_skill", "care_helplines", "game_narrate", "game_update"] and "own-hero" not in asked
