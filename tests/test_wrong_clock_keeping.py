"""What a wrong clock must neither delete nor block, outside the timers."""

from datetime import timedelta

import pytest

from satchel.bot.history import History
from satchel.bot.keeping.nightly import SINCE, Nightly
from satchel.bot.keeping.shelf import Shelf
from satchel.bot.outbox import Outbox
from satchel.bot.post import OwnerPost
from satchel.bot.remembering import tables
from tests.process import START


def back_up(runtime, clock, days):
    clock.set(START + timedelta(days))
    shelf = Shelf(runtime)
    shelf.folder.mkdir(exist_ok=True)
    (fresh := shelf.place(clock(), complete=True)).touch()
    shelf.rotate(fresh, clock())
    return set(shelf.archives())


@pytest.mark.parametrize("step", [40, 3650, -40, -3650])
async def test_a_backup_under_a_wrong_clock_costs_no_more_than_a_night(runtime, clock, step):
    for day in range(21):
        before = back_up(runtime, clock, day)
    assert len(before - back_up(runtime, clock, 20 + step)) <= 1
    assert len(before - back_up(runtime, clock, 20.01)) <= 2
    assert next(iter(Shelf(runtime).archives().values())).date() == (START + timedelta(20)).date()


async def test_after_a_long_time_off_the_newest_three_stay_until_new_ones_replace_them(runtime, clock):
    for day in range(5):
        old = back_up(runtime, clock, day)
    assert [len(old & back_up(runtime, clock, day)) for day in (100, 200, 300)] == [5, 5, 0]
    assert len(Shelf(runtime).archives()) == 3


async def test_a_backup_from_the_future_does_not_keep_forgotten_things_for_good(runtime, clock):
    tables.migrate(runtime.db)
    runtime.db.put(SINCE, clock())
    runtime.settings.backups.keep_days = 2
    nightly = Nightly(runtime, OwnerPost(runtime, Outbox(runtime, History(runtime.db)), lambda: 1))
    years = []
    for days in (3650, 1, 2, -20_000):
        clock.set(START + timedelta(days))
        await nightly.look()
        years.append(sorted(made.year for made in Shelf(runtime).archives().values()))
    assert years == [[2036], [2026, 2036], [2026, 2026], [2026, 2026]]
