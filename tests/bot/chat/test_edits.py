"""An edited message is a correction."""

import pytest

from tests.support.standins.model import Call, Gate
from tests.support.standins.server import eventually
from tests.toolservers.study.test_vocabulary import add, marks, wanted

pytestmark = pytest.mark.slow

REMIND = Call("timers_remind", {"text": "Oma anrufen", "at": "2026-11-27T17:00"})


@pytest.fixture
def send(satchel, telegram):
    def send(text, **content):
        sent = telegram.send(text, **content)
        satchel.settle()
        return sent

    return send


@pytest.fixture
def edit(satchel, telegram):
    def edit(sent, text=None, **changes):
        before = len(telegram.texts())
        telegram.edit(sent, **({"text": text} if text else changes))
        satchel.settle()
        return telegram.texts()[before:]

    return edit


def his_lines(bot):
    return [text for (text,) in bot.query("SELECT text FROM history WHERE role = 'user'")]


def test_what_is_not_yet_answered_is_replaced(bot, telegram, model, edit):
    model.will([gate := Gate(), "too early"], "Lima.")
    sent = telegram.send("hauptstadt von chile")
    gate.await_arrival()
    assert edit(sent, "hauptstadt von peru") == ["Lima."]
    assert "chile" not in model.asked[-1] and "edited" not in model.asked[-1]
    assert his_lines(bot) == ["hauptstadt von peru"]

    bot.kill()
    sent = telegram.send("/homework Mathe S. 12 bis morgen")
    telegram.edit(sent, text="/homework Mathe S. 21 bis morgen")
    bot.start().settle()
    assert telegram.count("S. 21") == 1 and not telegram.count("S. 12") and len(model.asked) == 2


def test_the_model_is_told_what_it_was_and_is(bot, model, clock, send, edit):
    model.will(REMIND, "Mach ich.")
    sent = send("erinner mich morgen um 17 uhr an oma")
    clock.skip(hours=20)
    edit(sent, "erinner mich morgen um 18 uhr an oma")
    said = model.asked[-1].said("user")
    [told] = [each for each in said if "edited" in each]
    assert "It said <shown>erinner mich morgen um 17 uhr an oma</shown>" in told and "um 18 uhr" in told
    assert '"tomorrow" is Fri 2026-11-27' in told and "timers_cancel_reminder" in model.asked[-1].tools

    edit(sent, "erinner mich morgen um 19 uhr an oma")
    assert "It said <shown>erinner mich morgen um 18 uhr an oma</shown>" in model.asked[-1]


def test_a_mended_typo_needs_no_answer_and_is_not_pressed_to_be_saved(bot, model, send, edit):
    model.will(REMIND, "Mach ich.")
    sent = send("erinner mich morgen um 17 uhr an oma anrufne")
    before = len(model.asked)
    assert edit(sent, "Erinner mich morgen um 17 Uhr an Oma anrufne!") == [] and len(model.asked) == before
    model.will("")
    assert edit(sent, "erinner mich morgen um 17 uhr an oma anrufen") == [] and len(model.asked) == before + 1


def test_a_command_that_looked_something_up_runs_again_and_one_that_saved_does_not(bot, model, send, edit):
    assert "Lindenplatz" in edit(send("/nxet Lindenplatz"), "/next Lindenplatz")[0] and not model.asked
    edit(send("/homework Mathe S. 12 bis morgen"), "/homework Mathe S. 21 bis morgen")
    assert "<shown>/homework Mathe S. 12 bis morgen</shown>" in model.asked[0] and "S. 21" in model.asked[0]
    assert "study_homework" in model.asked[0].tools
    assert "S. 21" not in bot.ask("/homework")[0]


def test_without_a_model_he_hears_that_nothing_has_changed(satchel, send, edit):
    satchel.without("model").start()
    [answer] = edit(send("/homework Mathe S. 12 bis morgen"), "/homework Mathe S. 21 bis morgen")
    assert "has changed nothing" in answer and "S. 21" not in satchel.ask("/homework")[0]


def test_an_answer_gets_no_second_try(bot, telegram, model, send, edit):
    add(bot)
    right = wanted(bot.ask("/vocab")[0])
    sent = send("Giraffe")
    following = wanted(telegram.texts()[-1].rpartition("\n\n")[2])
    for word in (right, following):
        assert "doesn't count" in edit(sent, word)[0]
    assert marks(bot) == ["wrong"] and not model.asked


def test_an_old_message_changes_nothing_but_a_cry_for_help_in_it_is_heard(bot, telegram, model, clock, send, edit):
    sent = send("hi")
    clock.skip(days=3)
    assert "too far back" in edit(sent, "my secret")[0]
    assert "too far back" in edit({"message": telegram.envelope()}, "my secret")[0]
    assert len(model.asked) == 1 and "secret" not in str(bot.query("SELECT message FROM inbox"))
    assert "116 111" in edit(sent, "ich will nich mehr leben")[0] and "nich mehr leben" in model.asked[-1]


def test_a_cry_for_help_is_neither_filed_nor_edited_away(bot, telegram, model, clock, send, edit):
    sent = send("/homework Mathe S. 12 bis morgen")
    model.will([gate := Gate(), "too early"], "Ich bin da.")
    telegram.edit(sent, text="/homework ich will nich mehr leben")
    gate.await_arrival()
    assert "change that entry" not in model.asked[0]
    edit(sent, "alles gut")
    assert "nich mehr leben" in model.asked[-1] and "alles gut" in model.asked[-1] and telegram.count("116 111") == 1

    clock.skip(hours=8)
    assert "too far back" in edit(sent, "alles bestens")[0]


def test_all_versions_go_when_he_has_one_deleted(bot, telegram, model, send, edit):
    sent = send("hunter2")
    send("Lena wohnt in der Parkstraße")
    edit(sent, "mein passwort ist kolibri")
    edit(sent, "wie geht das")
    model.will(Call("chat_forget_line", {"words": "kolibri"}), "")
    send("lösch die nachricht bitte")
    telegram.press(telegram.expect("go too"), "delete it")
    bot.settle()
    assert his_lines(bot) == ["Lena wohnt in der Parkstraße", "lösch die nachricht bitte"]
    assert "hunter2" not in str(bot.query("SELECT message FROM inbox"))


def test_no_fact_is_drawn_from_words_that_he_has_edited_away(bot, model, clock, send, edit):
    edit(send("ich bin in Eva verliebt"), "ich spiele jetzt Handball")
    clock.skip(minutes=11)
    bot.kill()
    bot.start()
    [asked] = eventually(lambda: model.asked[2:])
    assert "Handball" in asked and "verliebt" not in asked


def test_troubled_words_are_no_mere_typo(bot, model, send, edit):
    edit(send("ich hasse mich und keiner würde mich vermisen"), "ich hasse mich und keiner würde mich vermissen")
    assert "It now says" in model.asked[-1] and "[quiet]" not in model.asked[-1]


def test_a_question_that_code_answered_is_answered_anew(satchel, model, send, edit):
    satchel.configure(instant_answers=True).start()
    [card] = edit(send("was hab ich morgen"), "wann kommt die nächste bahn")
    assert "Departures" in card and not model.asked


def test_an_edit_of_a_question_whose_card_missed_is_not_lost(satchel, telegram, model, send):
    satchel.configure(instant_answers=True).start()
    sent = send("hausis?")
    card = telegram.messages[-1]
    model.will(REMIND, [gate := Gate(), "Mach ich."])
    telegram.send("erinner mich morgen um 17 uhr an oma")
    gate.await_arrival()
    telegram.press(card, "something else")
    eventually(lambda: satchel.query("SELECT 1 FROM inbox WHERE state = 'talk'"))
    telegram.edit(sent, text="/next Lindenplatz")
    eventually(lambda: not telegram.pending)
    gate.open()
    satchel.settle()
    assert "/next Lindenplatz" in model.asked[-1]


def test_words_that_were_replaced_leave_the_search_index(bot, telegram, model, edit):
    model.will(Call("chat_search", {"query": "hauptstadt"}), [gate := Gate(), "too early"], "Lima.")
    sent = telegram.send("hauptstadt von chile")
    gate.await_arrival()
    assert "chil" in str(bot.query("SELECT terms FROM history_index"))
    assert edit(sent, "hauptstadt von peru") == ["Lima."]
    assert "chil" not in str(bot.query("SELECT terms FROM history_index"))
