"""Messages that arrive together, or from nobody in particular, through the real process."""

import pytest

from tests.support.game_group import Group
from tests.support.game_tools import BEN, EVA, OTHER_EVA, TIM

pytestmark = pytest.mark.slow

ANONYMOUS = {"sender_chat": {"id": -4001, "type": "supergroup", "title": "Table"}}


@pytest.fixture
def group(satchel, telegram):
    satchel.configure(game__gather_seconds=0).start()
    return Group(satchel, telegram)


def test_a_message_waits_for_the_command_or_press_in_the_same_poll(group, satchel, telegram, model):
    model.will(*["It creaks."] * 9)
    with telegram.in_one_poll():
        group.post("/game")
        group.post("/join Mira", EVA)
        group.post("ich mach die tür auf", EVA)
        group.post("wer hat die hausis", OTHER_EVA)
    satchel.settle()
    assert "Mira: ich mach die tür auf" in model.asked[-1] and "hausis" not in model.asked[-1]
    assert not satchel.query("SELECT 1 FROM inbox WHERE message LIKE '%hausis%'")

    satchel.clock.skip(seconds=60)
    with telegram.in_one_poll():
        group.tap("Join", BEN)
        group.post("ich geh hinterher", BEN)
    satchel.settle()
    assert "Ben: ich geh hinterher" in model.asked[-1]

    satchel.clock.skip(seconds=60)
    with telegram.in_one_poll():
        group.post("/roll 2 w6", EVA)
        group.post("schaden plus 3", EVA)
    satchel.settle()
    assert telegram.count("Mira · schaden\n2d6+3", group.chat) == 1

    assert "what is the 1d17 for?" in group.say("/roll 1d17", OTHER_EVA)
    assert "Eva · wer anfängt\n1d17" in group.say("wer anfängt", OTHER_EVA)
    assert "🎲" not in group.say("ich schau mich um", EVA)


def test_an_anonymous_admin_is_told_what_to_do_and_is_never_the_host(group):
    assert "Remain anonymous" in (answer := group.say("/game", TIM, **ANONYMOUS)) and "night 1" not in answer
    assert "night 1" in group.say("/game").lower()
    group.satchel.clock.skip(seconds=60)
    assert "Remain anonymous" in group.say("/end", TIM, **ANONYMOUS)
    assert "That was night 1" in group.say("/end")
