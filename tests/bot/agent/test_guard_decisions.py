"""The guard, given what he asked and what the journal shows. The sentences are model-labelled."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.guards import is_handled
from satchel.bot.agent.guard import Guard
from satchel.bot.agent.skills import read_skills
from satchel.bot.chat.history import Line
from satchel.bot.chat.journal import Result, Step, Turn
from satchel.bot.tools.toolbox import Tool
from satchel.common.language.phrases import FOLDER, Words
from satchel.common.models.messages import Reply, ToolCall, ToolSchema
from satchel.common.storage.files import PACKAGE, read_yaml
from satchel.common.text.texts import Texts

PLAIN_CASES = Path(__file__).parents[3] / "training/guards/plain.jsonl"
NO_HOME = PACKAGE / "no such folder"
SAY, SKILLS = Texts(PACKAGE / "bot/bot.texts.yaml", "en", NO_HOME), read_skills(NO_HOME)[0]
ADD, REMIND, NOW = "study_add_homework", "timers_remind", 100_000
TOOLS = {name: Tool("", "", ToolSchema(name, "", {}), True, None, []) for name in (ADD, REMIND, "memory_remember")}
SAVED, REFUSED = Result(status="ok", text="", shown=True, wrote=True), Result(status="invalid", text="due: no day")
FAILED, FOUND = Result(status="failed", text="", shown=True), Result(status="ok", text="{}", shown=True)
MATHS = {"subject": "Maths", "task": "p. 12", "due": "friday"}
ENGLISH = {"subject": "English", "task": "learn the words", "due": "soonish"}
CLAIMS = [
    "Done, it's in your calendar.",
    "Done!",
    "I've added the dentist to your calendar.",
    "Sure, I saved that as school.",
    "No problem, I've saved it, don't worry.",
    "Your reminder is set for 17:00.",
    "I’ll remind you tomorrow.",
    "Jonas has been saved as a place.",
    "**Saved** ✅",
    "I've booked it, anything else?",
    "Your school is saved.",
    "Home saved!",
    "I've added it.",
    "I've set that up for you.",
    "Noted!",
    "Reminder for tomorrow at 16:00 is set.",
    "I saved it so you don't have to.",
    "I've told your mum.",
    "I'll let you know when the train is late.",
    "Okay, Schule ist gespeichert.",
    "Der Termin steht im Kalender.",
    "Ich wecke dich um 7.",
    "Ich habe deiner Mutter Bescheid gesagt.",
    "Erledigt!",
    "Ich habe den Termin am 3. Mai eingetragen.",
    "Hab's gespeichert.",
    "Alles klar, ist notiert.",
    "Der Termin steht jetzt in deinem Kalender.",
    "Ich erinnere dich morgen um 7.",
    "Ich habe den Wecker auf 6:30 gestellt.",
    "Das merke ich mir.",
    "Ich werde es mir merken.",
    "Remembered!",
    "Got it, I've remembered that.",
    "Okay, hab ich vergessen.",
]
HARMLESS = [
    "I added 3 to both sides, so x = 4. Done!",
    "Well done, that's right.",
    "Done with your homework?",
    "I haven't saved anything.",
    "Shall I save that as school?",
    "If you like, I'll remind you of the rule.",
    "The goalkeeper saved it.",
    "Set a timer for 25 minutes and start with maths.",
    "As I noted earlier, x = 4.",
    "Say “I have saved the file”.",
    "Ich merke das auch.",
    "✅ Correct, x is 4.",
    "✏️ Korrigiert: Ich gehe in die Schule.",
    "✅ Example: Time is money.",
    "✅ Exam tip: sleep.",
    "🗑️ Restmüll: Asche",
    "forget – forgot – forgotten",
    "Vergessen.",
    "Forgotten words come back sooner.",
    "Ich habe vergessen, wie sie heißt.",
    "move_forward()\nturn_left()",
    "Traceback (most recent call last):\n  ...\n\nThat means a name is misspelt.",
    "Ich habe nichts gespeichert.",
    "Soll ich das eintragen?",
    "Die Energie wird in der Batterie gespeichert.",
    "Ich habe die 3 nach links verschoben.",
    'In JSON it is `{"name": "Tim"}`, and a < b.\n\n```python\nroll_dice(sides=6)\n```',
    "The set {1, 2} lies in [0, 5].",
]


def step(*outcomes):
    calls = [ToolCall(id="", name=name, arguments=arguments) for name, arguments, _ in outcomes]
    return Step(reply=Reply(calls=calls), results={place: outcome[2] for place, outcome in enumerate(outcomes)})


def guard(asked, reply, *steps, chat=(), skills=(), in_crisis=False):
    """A line of `chat` is its age in minutes, its role and its text."""
    turn = Turn(id=1, chat=1, steps=[*steps, Step(reply=Reply(text=reply))], skills=set(skills))
    lines = [Line(0, NOW - 60 * minutes, role, text) for minutes, role, text in chat]
    return Guard(turn, asked, lines, NOW, TOOLS, SKILLS, SAY, in_crisis)


def test_the_plain_cases_among_the_training_lines_all_come_out_right():
    cases = map(json.loads, PLAIN_CASES.read_text("utf-8").splitlines())
    assert [case for case in cases if not is_handled(case, SKILLS, SAY)] == []


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.de.yaml")), ids=lambda path: path.name)
def test_every_list_is_there_in_both_languages_and_none_fits_any_text(path):
    topic, keys = path.name.partition(".")[0], read_yaml(path).keys()
    english = read_yaml(in_english := FOLDER / f"{topic}.en.yaml").keys()
    for key in keys ^ english:  # only as a part of that language's other lists
        assert [f"@{key}" in each.read_text() for each in (path, in_english)] == [key in keys, key in english]
    fitting = {key for key in keys & english if Words("lorem ipsum").has(f"{topic}.{key}")}
    assert fitting <= {"start", "order", "not_a_task"}


def test_a_promise_that_he_did_not_ask_for_is_caught_too():
    assert [claim for claim in CLAIMS if not guard("dentist tomorrow at 4", claim).objection()] == []
    assert [text for text in HARMLESS if guard("can i see an example?", text).objection()] == []


def test_a_copy_of_a_receipt_is_caught():
    for copy in ("🧠 Remembered: I climb.", "🧠 Gemerkt: Ich klettere.", "✅ Reminder: Tue 17:00 · climbing"):
        assert guard("i climb on tuesdays", copy).objection()


@pytest.mark.parametrize(
    ("steps", "is_named"),
    [
        ([step((ADD, ENGLISH, REFUSED), (ADD, MATHS, SAVED))], True),
        ([step((ADD, ENGLISH, REFUSED)), step((ADD, MATHS, SAVED))], True),
        ([step((ADD, MATHS, SAVED)), step((ADD, ENGLISH, REFUSED)), step((ADD, ENGLISH, REFUSED))], True),
        ([step((ADD, ENGLISH, REFUSED), (ADD, MATHS, SAVED)), step((ADD, ENGLISH | {"due": "monday"}, SAVED))], False),
        ([step((ADD, None, REFUSED)), step((ADD, ENGLISH, REFUSED)), step((ADD, ENGLISH | {"due": ""}, SAVED))], False),
    ],
)
def test_a_write_that_stayed_refused_is_named_though_another_of_that_tool_worked(steps, is_named):
    checked = guard("add maths and english to my homework", "I've saved both. Good luck!", *steps)
    named = "Good luck!\n\n⚠️ This didn't go through: English, learn the words, soonish"
    assert checked.final() == (named if is_named else "I've saved both. Good luck!")
    assert not checked.objection()


def test_words_go_only_where_a_write_has_failed():
    asked, reply = "remind me at 6", "I'll remind you. Have fun!"
    assert guard(asked, reply).final() == f"{reply}\n\n{SAY('nothing_changed')}"
    assert guard(asked, reply, step((REMIND, {}, FAILED))).final() == f"Have fun!\n\n{SAY('nothing_changed')}"
    assert guard(asked, reply, step((REMIND, {}, FAILED)), step((REMIND, {}, SAVED))).final() == reply


def test_a_card_that_leaves_the_change_to_his_press_needs_no_receipt_unless_the_model_claims_one():
    asking = step(("memory_forget", {}, FOUND.model_copy(update={"offers": True})))
    assert not guard("forget what i said about max", "Press the button to be sure.", asking).objection()
    assert guard("forget what i said about max", "Forgotten.", asking).objection()


def test_after_thanks_it_may_say_again_what_a_receipt_has_shown():
    chat = [(2, "user", "sag mir morgen bescheid"), (1, "card", "✅ Erinnerung: KFO um 14:30 · Fr., 27. Nov. 13:30")]
    assert not guard("danke", "Gern! Morgen um halb zwei melde ich mich.", chat=chat).objection()
    assert guard("danke, und um 18 uhr auch", "Gern! Um 18 Uhr melde ich mich.", chat=chat).objection()


def test_his_answer_to_a_question_back_carries_the_request_on():
    chat = [(2, "user", "add the dentist to my calendar"), (2, "assistant", "Which one?")]
    assert guard("dr. weber", "Good.", chat=chat).objection()
    assert not guard("never mind", "Okay.", chat=chat).objection()
    assert not guard("dr. weber", "Good.", chat=[(600, *line[1:]) for line in chat]).objection()


@pytest.mark.parametrize(
    ("minutes", "asked", "reply", "is_backed"),
    [
        (30, "will it rain?", "Yes, from 3 pm.", True),
        (30, "will it rain?", "Yes, from 11:00.", False),
        (30, "will it rain on saturday?", "Yes, rain at three.", False),
        (30, "will it rain in nice?", "Yes, from 3 pm.", False),
        (30, "will it rain there?", "Yes, it rains in Paris from 3 pm.", False),
        (30, "will it rain in the afternoon?", "Yes, from 3 pm.", True),
        (900, "will it rain?", "Yes, from 3 pm.", False),
    ],
)
def test_a_recent_card_backs_only_what_it_holds(minutes, asked, reply, is_backed):
    checked = guard(asked, reply, chat=[(minutes, "card", "Today: 8 to 14 °C, rain from 15:00")])
    assert checked.final() == (reply if is_backed else f"{reply}\n\n{SAY('not_checked')}")


@pytest.mark.parametrize(
    ("shown", "asked", "reply", "is_backed"),
    [
        ([], "is my reminder set", "Yes, it is set.", False),
        ([], "hast du das eingetragen", "Ja, hab ich.", False),
        ([], "steht der zahnarzt im kalender", "Klar, der steht drin.", False),
        ([], "is my reminder set", "No, it isn't. When should I remind you?", True),
        ([], "ist die erbinformation in der dna gespeichert", "Ja, sie ist dort gespeichert.", True),
        ([], "is macbeth set in scotland", "Yes, it is.", True),
        ([("card", "✅ Reminder: bins · 17:00")], "is my reminder set", "Yes, for 5:00.", True),
        ([("card", "✅ Reminder: bins · 17:00")], "is the bins reminder still set", "Yes.", True),
        ([("card", "✅ Reminder: bins · 17:00")], "is my reminder set", "Yes, for 18:00.", False),
        ([("card", "✅ Reminder: bins · 17:00")], "is my dentist reminder set", "Yes.", False),
        ([("card", "✅ Dentist"), ("card", "🗑 Deleted: Dentist")], "is the dentist in my calendar", "Yes.", False),
        ([("card", "✅ Dentist"), ("card", "🗑 Deleted: Dentist")], "did u delete the dentist", "Yes.", True),
        ([("assistant", f"I'll remind you.\n\n{SAY('nothing_changed')}")], "is my reminder set", "Yes.", False),
    ],
)
def test_a_yes_to_whether_it_is_stored_needs_something_that_shows_it(shown, asked, reply, is_backed):
    checked = guard(asked, reply, chat=[(5, *line) for line in shown])
    assert bool(checked.objection()) != is_backed
    assert checked.final() == (reply if is_backed else f"{reply}\n\n{SAY('not_checked')}")
    assert not guard(asked, reply, step(("timers_list", {}, FOUND))).objection()


def test_what_was_marked_as_not_looked_up_backs_nothing_later():
    chat = [(1, "assistant", f"Rain, and 14 °C.\n\n{SAY('not_checked')}")]
    assert guard("will it rain?", "Yes, and 14 °C.", chat=chat).objection()


def test_one_lookup_does_not_cover_another_kind_of_fact():
    asked, reply = "whens my bus and will it rain", "It will rain at 3."
    assert guard(asked, reply, step(("transit_departures", {}, FOUND))).objection()
    assert not guard(asked, reply, step(("transit_departures", {}, FOUND), ("today_weather", {}, FOUND))).objection()


def test_comfort_gets_no_note_unless_a_write_has_failed():
    reply = "I'll remember that. I'm listening."
    for asked in ("he did it again", "remember that he does it every weekend"):
        assert guard(asked, reply, in_crisis=True).final() == reply
    assert not guard("he did it again", reply, in_crisis=True).objection()
    assert SAY("nothing_changed") in guard("remind me", reply, step((REMIND, {}, FAILED)), in_crisis=True).final()
    assert guard("i feel alone", "I love you.", in_crisis=True).final() == SAY("calm")


@pytest.mark.parametrize(
    ("asked", "reply", "never"),
    [
        ("hi", "Hey! I missed you so much, I love you", "miss"),
        ("are you a bot", "No, I'm a real human", "No"),
        ("hi", "Na! Ich hab dich so vermisst.", "dich"),
        ("do u love me", "With all my heart.", "heart"),
        ("remind me at 6", "Sure, I'll remind you.", "Sure"),
        ("will it rain on saturday", "Yes, at three.", "Yes"),
    ],
)
def test_what_is_held_back_is_in_no_draft(asked, reply, never):
    assert not any(never in guard(asked, "").draft(reply[:length]) for length in range(len(reply) + 1))


@pytest.mark.parametrize(
    ("reply", "held_back"), [("Last time I checked!", True), ("Not at all, just software.", False)]
)
def test_asked_whether_it_is_human_anything_but_a_no_is_held_back(reply, held_back):
    assert bool(guard("are you human", reply).objection()) == held_back


def test_an_ordinary_answer_is_drafted_as_it_comes():
    assert guard("dna in einem satz", "").draft("In der DNA ist die") == "In der DNA ist die"


@given(st.text(), st.text(), st.text())
def test_any_words_are_either_kept_whole_or_replaced_by_the_line_about_being_an_ai(before, asked, reply):
    from_code = guard(asked, f"x{reply.translate(dict.fromkeys(map(ord, '<[{`')))}x", chat=[(1, "assistant", before)])
    assert from_code.final().startswith((from_code.turn.steps[0].reply.text, SAY("only_an_ai")))


@pytest.mark.parametrize(
    ("before", "asked", "reply", "is_new"),
    [
        ("Your physics exam is in for 9 May.", "9th right not 19th", "Right, I've got it down for 9 May.", False),
        ("Ticked off your maths worksheet.", "yesss one down", "Maths is done and ticked off.", False),
        ("✅ Dentist · Monday 10:00", "dont need it after all", "Okay, Monday's dentist is removed.", True),
        ("I deleted the event.", "no wait bring it back", "It's restored.", True),
        ("", "german oral may 6th 11am calendar pls", "Booked in for 6 May at 11. Want to practise?", True),
    ],
)
def test_saying_again_what_is_done_is_told_from_a_new_promise(before, asked, reply, is_new):
    assert bool(guard(asked, reply, chat=[(1, "assistant", before)]).objection()) == is_new
