"""The real process on a model that always thinks."""

import json

import pytest

from satchel.toolservers.tutor.tutor import Tutor
from tests.common.test_thinking import NAMES
from tests.support.game_group import Group
from tests.support.game_night import Night
from tests.support.lesson_scripts import choice, number, sheet, solutions, word
from tests.support.standins.claude import Claude, Thinks, cost_ratio
from tests.support.standins.model import Call
from tests.support.standins.server import Gate
from tests.toolservers.tutor.test_building import drills

pytestmark = pytest.mark.slow

TRAIN = Call("transit_connections", {"destination": "Hauptbahnhof", "arrive_by": "09:30"})
LOAD = Call("load_skill", {"name": "reminders"})
REMIND = Call("timers_remind", {"text": "leave for the station", "at": "2026-11-26T08:50"})
DOWN = (503, {"error": {"message": "overloaded"}})


@pytest.fixture(params=NAMES)
def claude(request, satchel, clock):
    with Claude(clock) as server:
        provider, url = request.param, f"{server.url}/v1"
        satchel.configure(model__provider=provider, model__name=NAMES[provider], model__base_url=url)
        yield server
        assert not server.refusals


def test_when_to_leave_and_yes_please_to_an_offer_that_needs_another_skill(claude, bot, telegram):
    claude.will(TRAIN, offer := "Want a heads-up when it is time to go?")
    card, words = bot.ask("when do I have to leave to be at the main station by half past nine?")
    assert "Leave by 09:02" in card and words == offer

    claude.will(LOAD, REMIND, "Have a good trip!")
    receipt, words = bot.ask("yes please")
    assert "leave for the station" in receipt and words == "Have a good trip!"
    assert ["timers_remind" in asked.tools for asked in claude.asked[2:]] == [False, True, True]
    assert claude.thoughts_returned == [0, 1, 0, 0, 1]

    claude.will([Thinks(10**6), "Too late."])
    assert "thought for so long" in bot.ask("prove it")[0] and len(claude.asked) == 6


def test_a_turn_outlives_an_unloaded_skill_a_kill_and_a_retry(claude, bot, telegram):
    claude.will(Call("timers_overview"), TRAIN, [gate := Gate()], DOWN, DOWN, "There you go.")
    telegram.send("yes please")
    gate.await_arrival()
    bot.kill()
    gate.open()
    bot.clock.skip(minutes=10)  # so that the prompt now says that it is late
    bot.start().settle()
    bot.clock.skip(minutes=10)
    telegram.press(telegram.messages[-1], "Try again")
    telegram.expect("There you go.")
    assert telegram.count("Leave by 09:02") == 1


def test_the_fallback_takes_over_within_a_turn_and_hands_back(claude, satchel, model):
    satchel.configure(fallback__name="plain", fallback__base_url=f"{model.url}/v1").start().ask("/start")
    claude.will(LOAD, DOWN, DOWN, "Have a good trip!")
    model.will(REMIND)
    assert satchel.ask("yes please")[-1] == "Have a good trip!" and "signature" not in model.asked[0]


def test_the_doctor_loads_a_skill(claude, satchel):
    claude.will(Call("load_skill", {"name": "trains"}), Call("next_train", {"destination": "Hamburg"}))
    assert "✓ Model" in satchel.command("doctor")[1]
    assert [asked.tools for asked in claude.asked] == [["load_skill"], ["next_train"], ["next_train"], []]


def test_a_game_is_read_from_the_cache_while_its_history_moves_on(claude, satchel, telegram):
    satchel.configure(game__gather_seconds=0, limits__history_tokens=1300).start()
    (night := Night(Group(satchel, telegram), claude)).explore(until=12)
    assert night.told[0] not in claude.asked[-1] and all(told in claude.asked[-1] for told in night.told[-4:-1])
    assert cost_ratio(claude.bills) < 0.6 and "$ref" not in json.dumps(claude.asked[-1].body)


async def test_a_lesson_is_whole_after_long_thought(claude, runtime):
    claude.will([Thinks(8000), sheet(choice(), number(), word(), choice(8))], [Thinks(8000), solutions(54, "product")])
    lesson, _ = await drills(Tutor(runtime))
    assert len(lesson.items) == 4 and len(claude.asked) == 2
