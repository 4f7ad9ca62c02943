"""The terminal chat, the guided set-up and the doctor."""

import pytest
import yaml

from tests.conftest import API_KEY
from tests.support.standins.model import Call
from tests.support.standins.ollama import Ollama
from tests.support.standins.server import eventually
from tests.support.standins.telegram import TOKEN, refusal

pytestmark = pytest.mark.slow

PROOF = Call("load_skill", {"name": "trains"}), Call("next_train", {"destination": "Hamburg"}), "At 10:04.", "walnut"


def lines(*answers):
    return "".join(f"{answer}\n" for answer in answers)


def test_with_no_token_it_chats_in_the_terminal_with_numbered_buttons(satchel, model, motis):
    model.will(Call("transit_connections", {"destination": "Hauptbahnhof", "arrive_by": "09:30"}), "", "Bye\x1b[2J.")
    code, output = satchel.without("telegram").command(stdin=lines("when do I leave?", "2", "", "7"))
    assert code == 0
    assert output.index("I'm an AI") < output.index("Leave by 09:02") < output.index("Leave by 08:52")
    assert "[1] 🔄 Refresh  [2] Earlier" in output
    assert model.asked[-1].said("user")[-1].endswith("] 7") and "\x1b" not in output
    assert satchel.query("SELECT DISTINCT state FROM outbox") == [("delivered",)]


def test_a_number_typed_at_an_open_question_is_his_answer_and_presses_no_button(satchel):
    output = satchel.without("telegram").command(stdin=lines("/maths", "#1", "2"))[1]
    assert "[#1] 💡 Hint  [#2] Show solution" in output and "Hint 1 of 3" in output
    assert "not it yet" in output or "Right!" in output  # the problem is drawn by chance


def test_the_terminal_leaves_what_is_meant_for_telegram_alone(bot, telegram):
    telegram.faults["sendMessage"].append(refusal(429, "Wait", retry_after=60))
    telegram.send("/places")
    telegram_only = "No saved places yet"
    eventually(lambda: not telegram.faults["sendMessage"])
    bot.stop()
    assert telegram_only not in bot.command("chat", stdin="hi\n")[1]
    bot.start()
    telegram.expect(telegram_only)


def test_set_up_tries_each_answer_and_ends_in_a_paired_bot(satchel, telegram, model):
    satchel.without("telegram__token", "telegram__owner", "model", "place", "timezone")
    model.will("I call no tools.", *PROOF)
    town, server = ["Atlantis", "Parkstraße 5", "1"], ["7", f"{model.url}/v1", API_KEY, "scripted"]
    tokens = ["nonsense", "7001:wrong", f"  {TOKEN} "]
    code, output = satchel.command("setup", stdin=lines("2", *town, *tokens, "", *server, *server, "ears", "", "", "n"))
    assert code == 0
    for words in ("„Atlantis“ finde ich nicht", "/newbot", "nimmt dieses Token nicht an", "✓ @satchel_test_bot"):
        assert words in output
    assert output.index("kein Werkzeug") < output.index("✓ scripted hat ein Werkzeug") < output.index("✓ ears")
    assert output.index("✓ ears") < output.index("Gedächtnis (empfohlen)") < output.index("Das reicht für den Start")
    assert TOKEN not in output and API_KEY not in output
    assert "Das ist kein Bot-Token" in output and "expected" not in output

    config = satchel.home / "config.yaml"
    assert config.stat().st_mode & 0o777 == 0o600
    stored = yaml.safe_load(config.read_text())
    assert stored["timezone"] == "Europe/Berlin"
    assert stored["place"] == {
        "name": "Parkstraße 5, Augsburg",
        "latitude": 48.3801,
        "longitude": 10.9001,
        "region": "DE-BY",
    }

    telegram.send("/start " + output.partition("?start=")[2].split()[0])
    satchel.start()
    telegram.expect("Ich bin eine KI")
    assert satchel.ask("hallo") == ["All right."]


def test_every_step_can_be_skipped_and_keeps_what_is_set(satchel):
    satchel.write("config.yaml", "language: de\nquiet_hours:\n  end: 6:45\n")
    code, output = satchel.without("telegram", "model").command("setup", stdin="\n" * 6 + "j" + "\n" * 20)
    assert code == 0 and all(step in output for step in ("WebUntis", "Nextcloud", "Moodle", "CalDAV", "Hugging Face"))
    assert yaml.safe_load((satchel.home / "config.yaml").read_text()) == {
        "language": "de",
        "quiet_hours": {"end": "6:45"},
    }


def test_the_doctor_uses_each_part(satchel, telegram, model, motis):
    model.will(*PROOF)
    code, report = satchel.command("doctor")
    assert code == 0 and "✗" not in report
    assert "✓ Model: scripted called a tool" in report and "– Fallback model: not set up" in report
    assert motis.asked("stoptimes") and telegram.called("sendChatAction") and not telegram.called("getUpdates")


def test_with_no_model_the_doctor_says_so(satchel):
    code, report = satchel.without("model").command("doctor")
    assert code == 0 and "No faults" not in report and "No model is set up" in report.splitlines()[-1]


def test_set_up_and_doctor_find_a_context_that_is_silently_cut(satchel):
    with Ollama() as ollama:
        ollama.will(*[*PROOF[:3], "I see no code word."] * 3)
        answers = lines("1", "", "", "", "1", f"{ollama.url}/v1", "", "qwen", *[""] * 30)
        output = satchel.without("telegram", "model", "place").command("setup", stdin=answers)[1]
        assert "✓ qwen called a tool" in output and "✗ qwen lost the start" in output
        code, report = satchel.command("doctor")
        assert code == 1 and "✗ Model: qwen lost the start" in report and "OLLAMA_CONTEXT_LENGTH" in report
        ollama.context = 16_384  # a model that is merely inattentive is not blamed on the server
        assert "✓ Model" in satchel.command("doctor")[1]


def test_the_doctor_names_each_fault(satchel, telegram, model, motis):
    model.will((401, {"error": {"message": f"bad key {API_KEY}"}}))
    motis.override["stoptimes"] = 503, b""
    telegram.faults["sendChatAction"].append(refusal(403, "Forbidden: bot was blocked by the user"))
    satchel.write("skills/chess/SKILL.md", "no head")
    code, report = satchel.configure(timezon="x").command("doctor")
    faults = [line.partition(":")[0] for line in report.splitlines() if line.startswith("✗")]
    assert code == 1 and faults == ["✗ Data folder", "✗ Skills", "✗ Telegram", "✗ Model", "✗ Server transit"]
    assert "Did you mean `timezone`" in report and "key was not accepted" in report and API_KEY not in report


def test_serve_without_a_server_says_what_was_expected(satchel):
    code, output = satchel.command("serve", "trains")
    assert code == 1 and "Expected one of: care, timers, transit" in output


def test_a_second_set_up_takes_a_new_key_and_a_new_home(satchel, model):
    satchel.without("telegram", "model", "place")
    model.will(*PROOF, *PROOF)
    satchel.command(
        "setup", stdin=lines("1", "", "", "", "7", f"{model.url}/v1", "sk-the-old-key", "scripted", *[""] * 30)
    )
    satchel.command("chat", stdin=lines("/saveplace home = Lindenplatz"))
    satchel.command("setup", stdin=lines("1", "Parkstraße 5", "1", "", "", "7", f"{model.url}/v1", API_KEY, *[""] * 30))
    assert yaml.safe_load((satchel.home / "config.yaml").read_text())["model"]["api_key"] == API_KEY
    assert satchel.query("SELECT * FROM places") == []
