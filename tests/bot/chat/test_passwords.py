"""A password stays out of logs and errors, and does not censor what people say."""

import pytest
from pydantic import SecretStr

from satchel.common.config.settings import all_settings
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.common.tools.server import ToolServer
from tests.bot.tools.test_toolbox import Nothing, running
from tests.conftest import API_KEY
from tests.support.game_group import Group
from tests.support.standins.model import Call

WORDS = ["Sommerferien", "Fußballplatz", "Schalke04!", "Borussia Dortmund", "Spider-Man", "24.12.2011", "12345678"]
NO_WORDS = ["abcd-efgh-ijkl-mnop", "Xk3fP-9qLm2-ZZt7a", "S0mmer!2026", "correct horse battery staple"]


def with_password(password):
    return all_settings()(cloud={"password": password})


@pytest.mark.parametrize("password", WORDS + NO_WORDS)
def test_no_password_stays_in_an_error_and_none_can_be_tested_in_a_group(password):
    settings, text = with_password(password), f"is it {password} then"
    assert settings.redact(text) == "is it [secret] then"
    assert settings.redact_talk(text, group=True) == text
    assert settings.redact_talk(text) == (text if password in WORDS else "is it [secret] then")


@pytest.mark.parametrize("group", [False, True])
def test_a_key_goes_everywhere_even_if_it_looks_like_a_word(group):
    settings = all_settings()(model={"api_key": "ABCDEFABCDEFABCD"}, telegram={"token": "123456:onlyletters"})
    assert settings.redact_talk("ABCDEFABCDEFABCD 123456%3Aonlyletters", group=group) == "[secret] 123456%3A[secret]"


@pytest.mark.slow
def test_a_password_that_is_a_word_stays_in_his_memories_and_tells_his_friends_nothing(satchel, telegram, model):
    satchel.configure(calendar__password="Sommerferien", cloud__password="S0mmer!2026", game__gather_seconds=0)
    satchel.start().ask("/start")
    model.will(Call("memory_remember", {"text": "He goes to Italy in the Sommerferien"}), "")
    assert "Sommerferien" in satchel.ask(f"remember that i go to italy in the Sommerferien S0mmer!2026 {API_KEY}")[0]
    assert "Sommerferien [secret] [secret]" in model.asked[0]
    model.will(Call("memory_recall", {"query": "Italy"}), "In the Sommerferien.")
    assert satchel.ask("when do i go to italy")[-1] == "In the Sommerferien."
    assert "Sommerferien" in model.asked[-1].said("tool")[0]

    (group := Group(satchel, telegram)).say("/game")
    group.say("/join Tam")
    for guess in ("Sommerferien", "S0mmer!2026"):
        model.will(f"The door does not open at {guess}.")
        assert guess in group.say(f"I say {guess} to the door") and guess in model.asked[-1]
        assert "[secret]" not in group.say(f"/roll {guess}")


async def test_a_failure_of_a_tool_never_shows_a_password(runtime):
    runtime.settings.cloud.password = SecretStr("Sommerferien")

    async def log_in() -> Answer[Nothing]:
        raise Failure("The server refused tim:Sommerferien")

    async def start(tools):
        (server := ToolServer("cloud")).offer(log_in)
        return server

    async with running(runtime, cloud=start) as toolbox:
        outcome = await toolbox.call("cloud_log_in", {}, Caller())
    assert "tim:[secret]" in outcome.text and "Sommerferien" not in outcome.card.text
