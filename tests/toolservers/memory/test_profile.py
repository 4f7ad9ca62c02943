"""His standing profile: the first questions, what a prompt gets, and changing or forgetting it."""

import json
from datetime import datetime

import pytest

from satchel.common.models.messages import estimate_tokens
from tests.support.game_group import Group
from tests.support.lesson_scripts import Setter
from tests.support.standins.model import Call
from tests.support.standins.motis import BERLIN
from tests.support.standins.server import eventually
from tests.support.standins.untis import Untis

FULL = "<earlier>His profile: My name is Tim; I'm in year 9; My school: Gymnasium</earlier>"


@pytest.fixture
def tap(satchel, telegram):
    """Presses these buttons in turn, each on the newest message that has it. Returns the last message."""

    def tap(*labels):
        for label in labels:
            holder = next(each for each in reversed(telegram.messages) if any(label in b for b in each.buttons))
            telegram.press(holder, label)
            satchel.settle()
        return telegram.messages[-1]

    return tap


@pytest.fixture
def prompt(satchel, model):
    """Has a turn, and returns what the model was asked."""

    def prompt(text="hi"):
        model.will("Hey.")
        satchel.ask(text)
        return model.asked[-1]

    return prompt


def notes(asked):
    return asked.said("user")[-1].rpartition("] hi")[2].strip()


def test_three_taps_put_it_into_each_private_turn_and_into_no_groups(bot, telegram, model, tap, prompt):
    [hello] = telegram.messages
    empty = prompt()
    assert list(hello.buttons) == ["Tim", "Something else", "Skip"] and notes(empty) == ""
    assert "My school: Gymnasium" in tap("Tim", "9", "Gymnasium").text and "I'm an AI" in hello.text
    bot.clock.skip(hours=1)
    known = prompt()
    assert notes(known) == FULL and estimate_tokens(FULL) <= 30
    # What a provider may have cached is as it was.
    assert known.said("system") == empty.said("system") and known.tools == empty.tools
    assert not any("His profile" in earlier for earlier in prompt().said("user")[:-1])

    group = Group(bot, telegram)
    group.say("/game")
    group.say("/join Mira")
    model.will("The door creaks.")
    group.say("I open the door")
    assert "I open the door" in model.asked[-1] and "Gymnasium" not in model.asked[-1]


def test_it_needs_no_model_and_offers_the_school_and_its_courses(satchel, telegram, clock, tap):
    with Untis(clock) as untis:
        satchel.without("model").configure(language="de", school__untis__name="Linden-Gymnasium", **untis.settings)
        satchel.start().ask("/start")
        assert "/profile name" in tap("Anders").text
        assert "Gemerkt: Ich heiße *Timmy*" in satchel.ask("/profile Name:  *Timmy*")[0]
        assert "French, Latin" in tap("10", "Linden-Gymnasium").text
        assert "ausgeblendet: Latin" in tap("French").text
        assert "Latin" not in satchel.ask("/timetable morgen")[0]
        assert satchel.ask("/profile")[0].splitlines()[1:5] == [
            "• Ich heiße *Timmy*",
            "• Ich bin in Klasse 10",
            "• Meine Schule: Linden-Gymnasium",
            "• Meine Kurse: French",
        ]
        tap("Kurse", "Beides")
        assert "Latin" in satchel.ask("/timetable morgen")[0] and "Kurse:" not in satchel.ask("/profile")[0]
        for words in ("klasse", "alter 15", f"name {'x' * 61}"):
            assert "höchstens 60 Zeichen" in satchel.ask(f"/profile {words}")[0]


def test_skipping_keeps_nothing_and_he_is_not_asked_again(bot, tap, prompt):
    assert "No problem" in tap("Skip", "Skip", "Skip").text
    bot.clock.skip(days=400)
    assert notes(prompt()) == "" and "call you" not in bot.ask("/start")[0]
    assert not bot.query("SELECT 1 FROM memories") and not bot.query("SELECT 1 FROM outbox WHERE key LIKE '%:question'")


def test_after_a_crisis_it_waits_and_then_takes_no_message_away(satchel, telegram, model, prompt):
    satchel.start()
    prompt("I want to kill myself")
    satchel.clock.skip(hours=1)
    prompt()
    assert not any("call you" in text for text in telegram.texts())
    satchel.clock.skip(days=1)
    assert "call you" not in prompt()
    assert "call you" in telegram.texts()[-2] and telegram.texts()[-1] == "Hey."
    satchel.clock.skip(days=1)
    prompt()
    assert sum("call you" in text for text in telegram.texts()) == 1


def test_he_changes_corrects_exports_and_forgets_it_like_any_memory(bot, telegram, model, tap, prompt):
    tap("Tim", "9", "Gymnasium")
    bot.clock.skip(days=1)
    model.will(Call("memory_set_profile", {"item": "class", "value": "10"}), "")
    assert "In the past now: I'm in year 9" in bot.ask("ich bin jetzt in der 10")[0]
    assert "year 10" in notes(prompt())
    tap("Undo")
    assert notes(prompt()) == FULL

    bot.ask("/memory")
    tap("About you", "1", "Correct")
    bot.ask("/correct Call me Timmy")
    assert "His profile: Call me Timmy; I'm in year 9" in notes(prompt())

    bot.ask("/memory")
    tap("Everything as a file")
    (export := bot.folder / "export.jsonl").write_bytes(telegram.documents["satchel-memories.jsonl"])
    assert len([json.loads(line) for line in export.read_text().splitlines()]) == 4
    tap("About you", "1", "Forget", "Yes, forget it")
    forgotten = prompt()
    assert notes(forgotten) == FULL.replace("My name is Tim; ", "")
    assert "Timmy" not in forgotten and "is Tim" not in forgotten

    bot.stop()
    assert bot.command("memory", "import", str(export))[0] == 0
    bot.start()
    assert "His profile: Call me Timmy; I'm in year 9" in notes(prompt())


@pytest.mark.parametrize("now_in", ["10", "9"])
def test_after_the_summer_the_class_is_marked_as_old_and_asked_for_once(bot, telegram, tap, prompt, now_in):
    tap("Tim", "9", "Gymnasium")
    bot.clock.set(datetime(2027, 7, 20, 15, tzinfo=BERLIN))
    assert notes(prompt()) == FULL
    for day in (14, 15):
        bot.clock.set(datetime(2027, 9, day, 15, tzinfo=BERLIN))
        assert "year 9 (in an earlier school year)" in notes(prompt())
    assert sum("A new school year" in text for text in telegram.texts()) == 1
    tap(now_in)
    assert notes(prompt()) == FULL.replace("9", now_in)


def test_a_timetable_that_comes_later_brings_the_choice_and_the_planner_gets_it_all(bot, model, tap, prompt):
    tap("Tim", "9", "Gymnasium")
    slots = [{"day": "mon", "start": "08:00", "end": "08:45", "subject": name} for name in ("Art", "Music")]
    model.will(Call("school_propose_week", {"lessons": slots}), "")
    bot.ask("this is my timetable")
    tap("Save")
    bot.clock.skip(hours=1)
    assert "same time in your timetable: Art, Music" in bot.ask("/exams")[0]
    tap("Music")
    assert notes(prompt()) == f"<earlier>His electives: Music</earlier>\n{FULL}"

    setter = Setter(model)
    model.will(Call("tutor_teach", {"subject": "arithmetic", "topic": "Dozens"}), "")
    bot.ask("teach me about dozens")
    eventually(lambda: setter.told, "the planner")
    assert setter.told[0]["profile"] == "My name is Tim; I'm in year 9; My school: Gymnasium; His electives: Music"
