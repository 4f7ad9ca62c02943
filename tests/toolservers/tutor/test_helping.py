"""Help with an open question, through the real process."""

from contextlib import closing

import pytest

from satchel.common.process.questions import Questions
from satchel.common.storage.database import Database
from satchel.toolservers.tutor.current_question import CurrentQuestion, Open
from satchel.toolservers.tutor.lessons import Item
from satchel.toolservers.tutor.tutor import LISTENER
from tests.support.ready_lessons import WORD, store_course
from tests.support.standins.model import CUT, Call
from tests.support.standins.server import Gate, eventually

pytestmark = pytest.mark.slow

ITEM = Item(
    kind="number",
    skill="adding fractions",
    question="What is 1/2 + 1/4?",
    answer="3/4",
    hints=["Give them one denominator.", "Cut the first part in two."],
    explanation="Two quarters and one more.",
)
FIRST, SECOND = (f"💡 {hint}" for hint in ITEM.hints)
STUCK = "i don't get it"


def hint(text):
    return Call("hint", {"text": text})


def figure(label):
    svg = f'<svg viewBox="0 0 200 100"><rect width="100" height="50" fill="teal"/><text y="80">{label}</text></svg>'
    return Call("show_figure", {"svg": svg, "text": "Look at the bar."})


def current_question(satchel):
    with closing(Database(satchel.home / "satchel.db")) as db:
        return CurrentQuestion(db).get()


def lay_out(satchel, item):
    [lesson, *_] = store_course(satchel.home, [item, WORD])
    with closing(Database(satchel.home / "satchel.db")) as db:
        CurrentQuestion(db).put(Open(lesson=lesson.id, item=0, touched=satchel.clock()))
        Questions(db).open(LISTENER)
    satchel.start().ask("/start")
    return satchel


@pytest.fixture
def stuck(satchel):
    return lay_out(satchel, ITEM)


def test_the_model_is_offered_help_alone_and_holds_nothing_that_he_has_not_seen(stuck, model):
    model.will(hint("Turn 1/2 into quarters."))
    assert stuck.ask(STUCK) == ["Turn 1/2 into quarters."]
    [asked] = model.asked
    assert asked.tools == ["hint", "ask_smaller", "show_figure", "ask_for_result", "hand_over"]
    assert ITEM.question in asked
    assert not [secret for secret in [ITEM.answer, ITEM.explanation, *ITEM.hints] if secret in asked]
    assert current_question(stuck).helped


def test_an_answer_that_code_took_for_talk_is_asked_for_again_and_is_no_help(stuck, model):
    model.will(["Nice, think of quarters!", Call("ask_for_result")])
    [reply] = stuck.ask("so i added them up and my result would be 3/4 of the whole thing")
    assert "just the result" in reply
    assert not current_question(stuck).had_help
    assert ITEM.explanation in "".join(stuck.ask("3/4"))


def test_being_told_that_there_is_no_hint_is_no_help(satchel, model):
    lay_out(satchel, ITEM.model_copy(update={"hints": []}))
    model.will("It is 3/4.")
    assert "no better hint" in satchel.ask(STUCK)[0]
    assert not current_question(satchel).had_help


def test_he_sees_typing_at_once_then_each_action_while_the_next_is_written_and_no_draft(stuck, model, telegram):
    first, second = Gate(), Gate()
    model.will([first, "Good that you ask.", hint("Think of a pizza."), second, figure("1/2")])
    typing = len(telegram.called("sendChatAction"))
    telegram.send(STUCK)
    eventually(lambda: len(telegram.called("sendChatAction")) > typing)
    first.open()
    telegram.expect("Think of a pizza.")
    assert not telegram.count("Look at the bar.")
    second.open()
    stuck.settle()
    assert telegram.texts()[-3:] == ["Good that you ask.", "Think of a pizza.", "Look at the bar."]
    assert telegram.messages[-1].file
    assert not telegram.called("sendMessageDraft")


@pytest.mark.parametrize(
    "reply",
    [
        "It is three quarters.",
        [hint("About 75 %."), Call("ask_smaller", {"text": "Is it 0.75?"})],
        figure("¾"),
        Call("show_figure", {"svg": "<svg", "text": "Look."}),
        Call("hint", {"text": 7}),
        Call("hint", "{broken"),
        ["I have set that up.", Call("timers_move", {"name": "briefing", "time": "07:15"})],
        ["Well, the first thing to", CUT],
        (401, {"error": {"message": "no"}}),
    ],
    ids=["text", "calls", "label", "broken figure", "no text", "no JSON", "other tool", "cut off", "down"],
)
def test_a_stored_hint_takes_the_place_of_what_tells_or_fails(stuck, model, reply):
    model.otherwise = lambda asked: reply
    assert stuck.ask(STUCK) == [FIRST]
    assert not stuck.query("SELECT 1 FROM tool_calls WHERE via = 'model'")
    assert current_question(stuck).hints == 1


def test_without_a_model_the_ladder_is_climbed_and_its_end_has_a_way_on(satchel, telegram):
    lay_out(satchel.without("model"), ITEM)
    assert satchel.ask(STUCK) + satchel.ask(STUCK) == [FIRST, SECOND]
    assert "you can skip" in satchel.ask(STUCK)[0]
    telegram.press(telegram.messages[-1], "Skip")
    telegram.expect(WORD.question)


def test_his_reply_to_a_smaller_question_is_not_marked(stuck, model, telegram):
    smaller = f"Before “{ITEM.question}”: How many quarters make 1/2?"
    model.will(Call("ask_smaller", {"text": smaller}), "Yes. Now add the last quarter.")
    assert stuck.ask(STUCK) == [f"A smaller step first: {smaller}"]
    assert stuck.ask("2") == ["Yes. Now add the last quarter."]
    assert not current_question(stuck).tries
    assert "How many quarters make 1/2?" in model.asked[-1]
    stuck.ask("2/6")
    assert current_question(stuck).tries == ["2/6"]


def test_going_back_to_the_question_ends_the_smaller_one(stuck, model, telegram):
    model.will(Call("ask_smaller", {"text": "How many quarters make 1/2?"}))
    stuck.ask(STUCK)
    telegram.press(telegram.messages[-1], "Back to the question")
    telegram.expect(ITEM.question)
    stuck.ask("2")
    assert current_question(stuck).tries == ["2"]


def test_the_right_answer_counts_though_a_smaller_question_is_open(stuck, model):
    model.will(Call("ask_smaller", {"text": "How many quarters make 1/2?"}))
    stuck.ask(STUCK)
    assert WORD.question in stuck.ask("3/4")[-1]
    assert stuck.query("SELECT outcome FROM tutor_results") == [("helped",)]


def test_the_question_that_he_has_just_answered_is_explained_and_the_open_one_stays_guarded(stuck, model):
    assert WORD.question in stuck.ask("3/4")[-1]
    model.will(["Sure.", Call("explain_last", {"text": "1/2 is 2/4, so the answer is 3/4."})])
    assert stuck.ask("wait why was that right") == ["1/2 is 2/4, so the answer is 3/4."]
    asked = model.asked[-1]
    assert "explain_last" in asked.tools and ITEM.explanation in asked and WORD.answer not in asked
    model.will(Call("explain_last", {"text": "The 4 in 3/4 is the denominator."}))
    assert stuck.ask("and the 4 in it") == [ITEM.explanation]
    stuck.ask(WORD.answer)
    assert stuck.query("SELECT outcome FROM tutor_results") == [("hit",), ("hit",)]


def test_help_that_comes_after_he_has_answered_is_dropped(stuck, model, telegram):
    model.will([gate := Gate(), hint("Think of a pizza.")])
    telegram.send(STUCK)
    gate.await_arrival()
    telegram.send("3/4")
    telegram.expect(WORD.question)
    gate.open()
    stuck.settle()
    assert WORD.question in telegram.texts()[-1]


def test_a_kill_between_two_actions_repeats_neither(stuck, model, telegram):
    model.will([hint("0.75"), Gate()], [hint("0.75"), hint("Think of a pizza.")])
    telegram.send(STUCK)
    telegram.expect(FIRST)
    eventually(lambda: not stuck.query("SELECT 1 FROM outbox WHERE state != 'delivered'"))
    stuck.kill()
    stuck.start().settle()
    assert telegram.texts()[-2:] == [FIRST, "Think of a pizza."]


def test_another_subject_gets_the_usual_turn_less_the_answer(stuck, model, telegram):
    model.will("Which station do you mean? By the way, it is 0.75.")
    assert stuck.ask("when is my train?") == [
        "Which station do you mean?\n\nThe answer to your open question is yours to find."
    ]
    assert "transit_departures" in model.asked[0].tools
    assert not telegram.called("sendMessageDraft")
    assert not current_question(stuck).helped


def test_being_stuck_in_another_skills_words_is_still_being_stuck(stuck, model):
    for words in ("i don't remember how", "remind me how fractions work"):
        stuck.ask(words)
        assert "hint" in model.asked[-1].tools


@pytest.mark.parametrize("arguments", [{}, ""])
def test_the_model_can_hand_over_what_code_did_not_recognise(stuck, model, arguments):
    model.will(["That is another matter.", Call("hand_over", arguments)], "Canberra.")
    assert stuck.ask("whats the capital of australia") == ["Canberra."]


def test_a_number_that_a_tool_found_is_passed_on_though_it_is_the_answer(satchel, model):
    lay_out(satchel, ITEM.model_copy(update={"question": "What is 35 ÷ 7?", "answer": "5"}))
    model.will(Call("hand_over"), Call("transit_save_place", {"name": "Jonas", "place": "Parkstraße 5"}))
    model.will("Number 5 is near the park. And the answer is 5.")
    assert satchel.ask("jonas lives at parkstraße 5")[-1].startswith("Number 5 is near the park.\n\nThe answer to your")


def test_nothing_is_kept_back_once_the_model_has_shown_the_helplines(satchel, model):
    lay_out(satchel, ITEM.model_copy(update={"question": "What is 7 × 16?", "answer": "112"}))
    model.will(Call("hand_over"), Call("care_helplines"), "If it gets worse, call 112.")
    assert satchel.ask("things are bad at home")[-1] == "If it gets worse, call 112."


def test_a_crisis_gets_its_card_and_the_usual_turn(stuck, model):
    model.will("I'm listening.")
    card, words = stuck.ask("i want to kill myself")
    assert "112" in card
    assert words == "I'm listening."
    assert "care_helplines" in model.asked[0].tools


def test_an_old_question_narrows_nothing(stuck, model, clock):
    clock.skip(minutes=31)
    stuck.ask(STUCK)
    assert "load_skill" in model.asked[0].tools
