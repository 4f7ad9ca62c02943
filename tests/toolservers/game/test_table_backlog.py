"""Bursts of commands and presses in one poll, through the real process."""

import pytest

from satchel.toolservers.game.table.backlog import MAX_BACKLOG
from tests.support.game_group import Group
from tests.support.game_tools import BEN, EVA, TIM

pytestmark = pytest.mark.slow


def test_a_burst_gets_one_answer_for_each_request_and_no_more_than_the_backlog(satchel, telegram):
    group = Group(satchel.without("model").start(), telegram)
    for text, user in (("/game", TIM), ("/join Mira", EVA), ("/join Borin", BEN)):
        group.say(text, user)

    def in_one_poll(*orders):
        def send():
            with telegram._arrived:
                for order, user in orders:
                    (group.post if order.startswith("/") else group.tap)(order, user)

        return group._answer(send)

    in_one_poll(*[("/map", EVA), ("/map", BEN), ("Map", TIM), ("/map welt", BEN)] * 25)
    assert sorted(each.text for each in group.messages if each.file) == ["🗺 Around Mistfen", "🗺 Sunken Tower"]

    sheets = in_one_poll(*[("/sheet", EVA), ("/sheet", BEN)] * 10)
    assert (sheets.count("Mira"), sheets.count("Borin")) == (1, 1)

    told = in_one_poll(*[("/roll 1d6 for luck", EVA)] * 90, ("/game", TIM))
    assert satchel.query("SELECT count(*) FROM dice_rolls")[0][0] == MAX_BACKLOG
    assert told.count("skipping new commands") == 1
