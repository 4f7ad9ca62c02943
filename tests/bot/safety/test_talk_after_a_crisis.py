"""The model can follow a long talk after a crisis card, and reads none of it on a later day."""

import pytest

from satchel.bot.agent.summary import summarise
from satchel.bot.chat.history import History
from satchel.common.models.chat import ChatModel
from tests.support.standins.telegram import OWNER
from tests.toolservers.memory.test_chat import said

TOLD = "he does it every weekend"


def known(runtime, line):
    history, key = History(runtime.db, runtime.crises), said(runtime, line)
    return " ".join([history.summary(OWNER).text, *(each.text for each in history.recent(OWNER, 2000, before=key))])


@pytest.mark.slow
async def test_a_long_talk_keeps_its_beginning_until_the_stretch_is_over(runtime, model, clock):
    history = History(runtime.db, runtime.crises)
    model.otherwise = lambda asked: TOLD if TOLD in asked else "Nothing much."
    runtime.crises.note(clock())
    said(runtime, TOLD)
    for _ in range(40):
        assert TOLD in known(runtime, "i just dont know what to do now " * 10)
        await summarise(runtime, history, ChatModel(runtime), OWNER)
    clock.skip(days=1)
    for _ in range(40):
        assert TOLD not in known(runtime, "and how do i solve the next equation " * 10)
        await summarise(runtime, history, ChatModel(runtime), OWNER)
    assert history.summary(OWNER).text == "Nothing much."


async def test_a_later_card_does_not_bring_back_an_earlier_stretch(runtime, clock):
    runtime.crises.note(clock())
    said(runtime, TOLD)
    clock.skip(days=1)
    said(runtime, "I play the oboe")
    clock.skip(days=1)
    runtime.crises.note(clock())
    assert known(runtime, "what now").strip() == "I play the oboe"


async def test_the_stretch_does_not_end_in_the_middle_of_a_talk(runtime, clock):
    history = History(runtime.db, runtime.crises)
    runtime.crises.note(clock())
    history.add("first", OWNER, clock(), "user", TOLD)
    clock.skip(hours=5, minutes=30)
    for number in range(6):
        clock.skip(minutes=20)
        history.add(f"more:{number}", OWNER, clock(), "user", "he lives next door")
        assert runtime.crises.ongoing and history.recent(OWNER, 2000)[0].text == TOLD
    clock.skip(minutes=31)
    history.add("later", OWNER, clock(), "user", "hi")
    assert not runtime.crises.ongoing and [line.text for line in history.recent(OWNER, 2000)] == ["hi"]
