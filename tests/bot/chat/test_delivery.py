"""Nothing is lost and nothing is doubled, whatever Telegram does and whenever the process dies."""

import pytest

from tests.support.process import ticking
from tests.support.standins.model import Call
from tests.support.standins.server import Gate, HangUp, eventually
from tests.support.standins.telegram import dropped, refusal

SAVE = Call("transit_save_place", {"name": "Jonas", "place": "Parkstraße 5"})
RECEIPT, REPLY = "Saved Jonas", "Say hi to him."


def saves_then_replies(asked):
    return REPLY if asked.said("tool") else SAVE


def held(gate, *, takes_effect):
    def fault(perform):
        if takes_effect:
            perform()
        gate.hold()
        raise HangUp

    return fault


def test_an_update_that_comes_twice_is_answered_once_also_across_a_restart(bot, telegram, model):
    model.otherwise = saves_then_replies
    update = telegram.send("Jonas lives at Parkstraße 5")
    telegram.push(update)
    bot.settle()
    bot.kill()
    telegram.push(update)
    bot.start().settle()
    assert (telegram.count(RECEIPT), telegram.count(REPLY), len(model.asked)) == (1, 1, 2)


def test_a_send_whose_answer_is_lost_is_not_repeated_but_offered(bot, telegram):
    telegram.faults["sendMessage"].append(dropped)
    assert bot.ask("hi") == ["All right."]
    assert bot.query("SELECT message_id FROM outbox WHERE state = 'unconfirmed'") == [(None,)]
    offer, _ = bot.ask("hello?")
    assert "not sure that what I sent at 08:00 reached you" in offer
    for _ in range(2):
        telegram.press(telegram.expect(offer), "Send it again")
    assert bot.ask("thanks").count("All right.") == 2  # the copy, once, and the new reply
    assert telegram.count(offer) == 1


@pytest.mark.slow
def test_retry_after_is_waited_out_and_the_message_sent_once(bot, telegram):
    telegram.faults["sendMessage"].append(refusal(429, "Too Many Requests: retry after 2", retry_after=2))
    assert bot.ask("hi") == ["All right."]
    refused, accepted = telegram.called("sendMessage")[-2:]
    assert accepted["at"] - refused["at"] >= 2


@pytest.mark.parametrize("fault", [refusal(502, "Bad Gateway"), (503, b"<html>busy</html>")])
@pytest.mark.slow
def test_a_server_error_is_retried(bot, telegram, fault):
    telegram.faults["sendMessage"].append(fault)
    assert bot.ask("hi") == ["All right."]
    assert bot.query("SELECT message_id FROM outbox ORDER BY id DESC LIMIT 1") == [(telegram.messages[-1].id,)]


def test_what_he_missed_while_he_had_blocked_the_bot_is_offered(bot, telegram):
    telegram.faults["sendMessage"].append(refusal(403, "Forbidden: bot was blocked by the user"))
    assert bot.ask("hi") == []
    assert "not sure" in bot.ask("back again")[0]


@pytest.mark.slow
def test_a_long_reply_arrives_whole_and_in_order(bot, telegram, model):
    table = "| " + " | ".join(f"col{n}" for n in range(30)) + " |\n" + "|---" * 30 + "|\n" + "| 🎲 " * 30 + "|"
    words = [f"word{n}🚆" for n in range(900)]
    model.will(f"{table}\n\na < b and a lone * star, 2*3*4, <x>\n\n**{' '.join(words)}** end")
    parts = bot.ask("go")
    assert len(parts) >= 3
    assert "a < b and a lone * star, 2*3*4, <x>" in parts[0] and "col29" in parts[0]
    assert " ".join(parts).split()[-901:] == [*words, "end"]
    assert all(any(entity["type"] == "bold" for entity in part.entities) for part in telegram.messages[-2:])


@pytest.mark.slow
def test_an_endless_reply_is_capped_and_a_held_reminder_says_so(satchel, telegram, model, clock):
    bot = satchel.start(ticking)
    bot.ask("/start")
    words = [f"word{n}" for n in range(3000)]
    model.will("- " * 1000, " ".join(words))
    assert len(bot.ask("go")) == 1
    parts = bot.ask("more")
    assert len(parts) == 5
    telegram.press(telegram.messages[-1], "Show more")
    bot.settle()
    assert " ".join(telegram.texts()[-7:]).split() == words

    model.will(Call("timers_remind", {"text": "Leave now", "in_minutes": 30}), "Set.")
    bot.ask("remind me in 30 minutes to leave")
    telegram.faults["sendMessage"] += [refusal(429, "Wait", retry_after=1)] * 1000
    clock.skip(minutes=30)
    eventually(lambda: len(telegram.faults["sendMessage"]) < 1000)
    clock.skip(hours=18)
    tries = len(telegram.faults["sendMessage"])
    eventually(lambda: len(telegram.faults["sendMessage"]) < tries)
    telegram.faults["sendMessage"].clear()
    assert "Leave now" in telegram.expect("this is late. It couldn't get through at Thu 26 Nov 08:30").text


@pytest.mark.slow
def test_refused_formatting_falls_back_to_plain_text(bot, telegram, model):
    model.will("**bold** move")
    telegram.faults["sendMessage"].append(refusal(400, "Bad Request: can't parse entities"))
    assert bot.ask("go") == ["bold move"]
    assert telegram.messages[-1].entities == []


@pytest.mark.slow
def test_later_parts_still_go_out_when_one_is_unconfirmed(bot, telegram, model):
    model.will("first " * 600 + "\n\n" + "second " * 500)
    telegram.faults["sendMessage"].append(dropped)
    assert [part.split()[0] for part in bot.ask("go")] == ["first", "second"]


@pytest.mark.slow
def test_a_poll_that_hangs_is_noticed_and_replaced(satchel, telegram):
    telegram.faults["getUpdates"] += [held(gate := Gate(), takes_effect=False) for _ in range(2)]
    satchel.configure(telegram__poll_seconds=1).without("model").start()
    telegram.send("/next")
    gate.await_arrival()
    code, report = satchel.command("doctor")
    assert code == 1 and "trouble fetching your messages" in report
    telegram.expect("Departures")
    assert "No problems" in satchel.ask("/status")[0]


def test_a_message_sent_while_it_was_down_is_read_against_its_own_time(bot, telegram, model, clock):
    bot.stop()
    telegram.send("next bus?")
    telegram.send("hello??")
    clock.skip(hours=3)
    bot.start().settle()
    assert telegram.texts()[1:] == [
        "Sorry, I was offline and have only just seen what you wrote at 08:00.",
        "All right.",
    ]
    asked = model.asked[0].said("user")[-1]
    assert "[Thu 2026-11-26 08:00] next bus?" in asked and "It is now Thu 2026-11-26 11:00" in asked


def test_an_update_that_cannot_be_read_does_not_block_the_rest(bot, telegram):
    telegram.push({"message": {"chat": "nonsense"}})
    assert bot.ask("hi") == ["All right."]


def test_update_ids_may_start_again_lower(satchel, telegram):
    satchel.configure(telegram__poll_seconds=1).start().ask("/start")
    eventually(lambda: "offset" not in telegram.called("getUpdates")[-1])
    telegram.push({"update_id": 3, "message": telegram.envelope(text="after a quiet week")})
    telegram.expect("All right.")


@pytest.mark.slow
def test_a_second_program_on_the_same_token_is_reported(satchel, telegram):
    telegram.faults["getUpdates"] += [refusal(409, "Conflict: terminated by other getUpdates request")] * 3
    satchel.start()
    telegram.expect("Another program is using my Telegram login")


def test_a_token_that_telegram_refuses_ends_the_run_with_a_sentence(satchel):
    code, output = satchel.configure(telegram__token="7001:wrong-token-wrong").command("run")
    assert code == 1 and "does not accept the bot token" in output
    assert "Traceback" not in output and "wrong-token" not in output


def test_a_clean_stop_in_mid_turn_loses_nothing(bot, telegram, model):
    model.will([gate := Gate()])
    telegram.send("hi")
    gate.await_arrival()
    assert bot.stop() == 0
    bot.start().settle()
    assert telegram.texts()[1:] == ["All right."]


STAGES = [
    "fetched but not confirmed",
    "model is writing",
    "call is streamed but the stream is open",
    "tool is running",
    "write is made",
    "reply is queued",
    "reply is being sent",
    "reply is delivered",
]


@pytest.mark.parametrize("stage", STAGES)
@pytest.mark.slow
def test_kill_9_at_any_stage_gives_one_write_one_receipt_and_one_reply(bot, telegram, model, motis, stage):
    gate, model.otherwise = Gate(), saves_then_replies
    match stage:
        case "fetched but not confirmed":
            telegram.faults["getUpdates"].append(held(gate, takes_effect=False))
            model.will([Gate()])
        case "model is writing":
            model.will(["Let me", gate])
        case "call is streamed but the stream is open":
            model.will([SAVE, gate])
        case "tool is running":
            motis.override["geocode"] = lambda request: gate.hold()
        case "write is made":
            model.will(SAVE, [gate])
        case "reply is queued":
            telegram.faults["sendMessage"] += [lambda perform: perform(), refusal(429, "Wait", retry_after=60)]
        case "reply is being sent":
            telegram.faults["sendMessage"] += [lambda perform: perform(), held(gate, takes_effect=True)]
    telegram.send("Jonas lives at Parkstraße 5")
    if stage == "reply is delivered":
        bot.settle()
    elif stage == "reply is queued":
        eventually(lambda: not telegram.faults["sendMessage"])
        eventually(lambda: not bot.query("SELECT 1 FROM outbox WHERE state = 'sending'"))
    else:
        gate.await_arrival()
        if stage == "write is made":
            eventually(lambda: not bot.query("SELECT 1 FROM outbox WHERE state != 'delivered'"))
    bot.kill()
    gate.open()
    model.script.clear()

    bot.start().settle()
    assert (telegram.count(RECEIPT), telegram.count(REPLY)) == (1, 1)
    assert bot.query("SELECT count(*) FROM writes") == bot.query("SELECT count(*) FROM places") == [(1,)]
    assert len(bot.query("SELECT 1 FROM outbox WHERE state = 'unconfirmed'")) == (stage == "reply is being sent")
    model.will("Still here.")
    assert bot.ask("and now?")[-1] == "Still here."
    assert "Jonas lives at" in model.asked[-1]


def die_after_a_write():
    import os

    from satchel.toolservers.transit.cards import Cards

    Cards.receipt = lambda *_: os.kill(os.getpid(), 9)


@pytest.mark.parametrize("text", ["Jonas lives at Parkstraße 5", "/saveplace Jonas = Parkstraße 5"])
def test_kill_9_between_a_write_and_its_record_does_not_write_again(satchel, telegram, model, text):
    model.otherwise = saves_then_replies
    satchel.start(die_after_a_write)
    telegram.send(text)
    satchel.process.join(30)
    assert satchel.query("SELECT name FROM places") == [("Jonas",)] and not telegram.count(RECEIPT)
    satchel.start().settle()
    # A second write would have found the first, and its undo would then keep the place.
    telegram.press(telegram.expect(RECEIPT), "Undo")
    telegram.expect("Removed Jonas")


@pytest.mark.slow
def test_a_turn_that_keeps_taking_the_process_down_is_given_up(bot, telegram, model):
    telegram.send("poison")
    bot.kill()
    while not bot.query("SELECT 1 FROM turns WHERE journal LIKE '%\"starts\":5%'"):
        model.script[:] = [[gate := Gate()]]
        bot.start()
        gate.await_arrival()
        bot.kill()
    bot.start()
    telegram.expect("something went wrong on my side")
