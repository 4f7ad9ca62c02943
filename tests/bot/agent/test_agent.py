"""The loop, its limits and its guards, against a model that misbehaves."""

import pytest

from tests.support.standins.model import CUT, TOO_LONG, Call, Model
from tests.support.standins.server import Gate, eventually

BOARD = Call("transit_departures", {"stop": "Lindenplatz"})
SAVE = Call("transit_save_place", {"name": "Jonas", "place": "Parkstraße 5"})
BROKEN = (500, {"error": {"message": "Internal server error", "type": "server_error"}})


def test_a_skill_enters_the_prompt_when_needed_and_lapses(bot, model):
    for text in ("hi", "Ich fahre gern Zug", "ok", "ok", "ok", "ok"):
        bot.ask(text)
    assert ["transit_departures" in asked.tools for asked in model.asked] == [False, True, True, True, True, False]
    assert ["# Getting around" in asked for asked in model.asked] == [False, True, True, True, True, False]
    assert "- transit: Trains" in model.asked[0]


def test_the_model_can_load_a_skill_and_a_card_activates_one(bot, model, clock):
    model.will(Call("load_skill", {"name": "transit"}), "Ready.")
    assert bot.ask("hi") == ["Ready."]
    clock.skip(hours=1)
    bot.ask("hi")
    bot.ask("/next")
    bot.ask("and the one after that?")
    assert ["transit_trip" in asked.tools for asked in model.asked] == [False, True, False, True]
    assert "Tram 14" in model.asked[-1]


@pytest.mark.slow
def test_his_own_skills_and_persona_take_precedence_and_a_broken_one_is_reported(satchel, telegram, model):
    satchel.write("persona.md", "You are a pirate.")
    satchel.write(
        "skills/chess/SKILL.md",
        "---\nname: chess\ndescription: Chess.\nmetadata:\n  triggers: rook\n---\nCastle early.",
    )
    broken = satchel.write("skills/cooking/SKILL.md", "name: cooking")
    satchel.start().ask("rook and train")
    assert all(words in model.asked[0] for words in ("You are a pirate.", "Castle early.", "# Getting around"))
    assert telegram.count("I can't read the skill “cooking”") == 1

    satchel.stop()
    satchel.start().ask("/status")
    assert telegram.count("can't read the skill") == 2  # in /status, and no second alert
    satchel.stop()
    broken.write_text("---\nname: cooking\ndescription: Food.\n---\n")
    satchel.start()
    telegram.expect("The trouble with the skill “cooking” is over")


def test_an_alert_waits_out_the_quiet_hours(satchel, telegram, clock):
    satchel.write("config.yaml", "quiet_hours:\n  start: 22:00\n  end: 8:30\n")
    satchel.write("skills/cooking/SKILL.md", "")
    satchel.start().ask("/start")
    assert not telegram.count("cooking")
    satchel.stop()
    clock.skip(minutes=31)
    satchel.start()
    telegram.expect("cooking")


def test_a_read_runs_while_the_model_still_writes_and_a_write_waits(bot, telegram, model):
    model.will([BOARD, SAVE, gate := Gate()], "")
    telegram.send("bus")
    telegram.expect("Departures")
    assert not bot.query("SELECT * FROM places")
    gate.open()
    telegram.expect("Saved Jonas")


@pytest.mark.parametrize("ending", [CUT, TOO_LONG])
def test_a_write_in_a_reply_that_was_cut_off_never_runs(bot, model, ending):
    model.otherwise = lambda asked: [SAVE, ending]
    assert ["Sorry" in text for text in bot.ask("save it")] == [True]
    assert not bot.query("SELECT * FROM places")


@pytest.mark.parametrize(
    ("call", "correction"),
    [
        (Call("transit_connections", '{"destination": "Haupt'), "not a JSON object"),
        (Call("transit_connections", {}), "destination"),
        (Call("transit_connections", {"destination": "Hauptbahnhof", "arrival": "9:30"}), "Unknown arguments"),
        (Call("transit_connections", {"destination": "Hauptbahnhof", "arrive_by": "soon"}), "HH:MM"),
        (Call("transit_departures", {"caller": {"audience": "owner"}}), "Unknown arguments"),
        (Call("shell", {"command": "ls"}), "no tool called shell"),
    ],
)
@pytest.mark.slow
def test_an_invalid_call_goes_back_to_be_corrected(bot, model, call, correction):
    model.will(call, BOARD, "")
    assert ["Departures" in text for text in bot.ask("bus")] == [True]
    assert correction in model.asked[1].said("tool")[0]


def test_a_claim_after_a_failed_write_does_not_reach_him(bot, model):
    model.will(Call("transit_save_place", {"name": "Jonas", "place": "Nowhere"}), "I've saved Jonas for you.")
    failure, reply = bot.ask("save it")
    assert "can't find “Nowhere”" in failure
    assert reply == "I haven't saved or changed anything just now."


def test_leaks_reach_no_message_and_no_draft(bot, telegram, model):
    model.will('<think>he is slow</think><tool_call>{"name": "x", "arguments": {}}</tool_call>{"error": {"code": 5}}')
    assert [text.partition("\n")[0] for text in bot.ask("hi")] == ["Sorry, I didn't come up with a proper answer."]
    assert not telegram.called("sendMessageDraft")


@pytest.mark.parametrize("status", [403, 429, 503])
@pytest.mark.slow
def test_a_transit_outage_is_told_and_a_guessed_time_is_marked(bot, telegram, model, motis, status):
    motis.override["stoptimes"] = (status, b"<html>no</html>")
    model.will(BOARD, "The next one is probably at 08:15. Sorry about that!")
    failure, reply = bot.ask("next bus?")
    assert "timetable service" in failure and str(status) not in failure
    assert reply.endswith("I didn't look those times up, so don't plan your day by them.")
    motis.override.clear()
    telegram.press(telegram.expect(failure), "Try again")
    telegram.expect("08:08 Tram 14")


@pytest.mark.parametrize("fault", [BROKEN, ["Half a", CUT], "", (200, b"<html>a proxy</html>")])
@pytest.mark.slow
def test_a_model_that_breaks_gets_one_sentence_and_a_retry_button(bot, telegram, model, fault):
    model.will(fault, fault)
    [text] = bot.ask("hi")
    assert text.startswith("Sorry, my language model isn't answering right now.") and "/sos" in text
    apology = telegram.messages[-1]
    assert "failed last time" in bot.ask("/status")[0]
    telegram.press(apology, "Try again")
    telegram.expect("All right.")
    telegram.press(apology, "Try again")
    telegram.expect("already picked that one up")


@pytest.mark.slow
def test_retry_goes_on_after_a_write_without_repeating_it(bot, telegram, model):
    model.will(SAVE, BROKEN, BROKEN, "There you go.")
    assert "as far as I got" in bot.ask("save it")[-1]
    telegram.press(telegram.messages[-1], "Try again")
    telegram.expect("There you go.")
    assert bot.query("SELECT tool, outcome FROM tool_calls WHERE via = 'model'") == [("transit_save_place", "ok")]


@pytest.mark.slow
def test_the_fallback_takes_over_in_mid_turn_and_every_call_is_on_record(satchel, model):
    with Model() as second:
        model.will(BOARD, BROKEN, BROKEN)
        satchel.configure(fallback__name="second", fallback__base_url=second.url).start()
        assert satchel.ask("bus")[-1] == "All right."
        assert "Tram 14" in second.asked[0].said("tool")[0]
    calls = satchel.query("SELECT purpose, model, outcome, tokens_out, seconds > 0 FROM model_calls")
    assert calls == [
        ("turn", "scripted", "ok", 7, 1),
        *[("turn", "scripted", "busy", None, 1)] * 2,
        ("turn", "second", "ok", 7, 1),
    ]


@pytest.mark.parametrize("limit", ["model__timeout_seconds", "limits__turn_seconds"])
@pytest.mark.slow
def test_a_silent_model_is_given_up(satchel, model, limit):
    model.will([Gate()])
    assert "taking too long" in satchel.configure(**{limit: 1}).start().ask("hi")[-1]


@pytest.mark.slow
def test_a_model_that_goes_round_in_circles_is_stopped(satchel, model):
    model.otherwise = lambda asked: BOARD
    _, card, apology = satchel.configure(limits__steps=3).start().ask("bus")
    assert "Departures" in card and "going round in circles" in apology
    assert len(model.asked) == 3


def test_the_daily_budget_stops_the_model_until_midnight(satchel, model, clock):
    satchel.configure(limits__daily_tokens=100).start().ask("hi")
    assert "used up today's budget" in satchel.ask("more")[0]
    assert "Departures" in satchel.ask("/next")[0]
    assert len(model.asked) == 1
    clock.skip(hours=16)
    assert satchel.ask("more") == ["All right."]


def test_a_reply_that_hit_the_cap_says_so(bot, model):
    model.will(["The first step is", TOO_LONG])
    assert bot.ask("explain") == ["The first step is … (I ran out of room. Say “go on” for the rest.)"]


@pytest.mark.slow
def test_history_stays_bounded_and_the_summary_holds_up_no_reply(satchel, model):
    """The stand-in refuses a prompt in which a call and its result were parted."""
    gate = Gate()

    def respond(asked):
        if "Summarise this chat" in asked:
            return [gate, "He has a dog called Bello."]
        return "Fine." if asked.said("tool") else BOARD

    model.otherwise = respond
    satchel.configure(limits__history_tokens=600).start().ask("my dog is called Bello")
    for number in range(12):
        assert satchel.ask(f"bus number {number}")[-1] == "Fine."
    gate.open()
    eventually(lambda: satchel.query("SELECT 1 FROM summaries"))
    satchel.ask("and?")
    talks = ["".join(asked.said("user")) for asked in model.asked if asked.tools]
    assert max(map(len, talks)) < 600 * 4
    assert "<earlier>He has a dog called Bello.</earlier>" in talks[-1] and "my dog is" not in talks[-1]
    assert ("summary",) in satchel.query("SELECT purpose FROM model_calls")
