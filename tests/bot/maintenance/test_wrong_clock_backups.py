"""What a wrong clock must neither delete nor block, outside the timers."""

from datetime import timedelta

import pytest

from satchel.bot.chat.history import History
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.bot.maintenance.backup_retention import BackupFolder
from satchel.bot.maintenance.nightly import SINCE, Nightly
from satchel.bot.maintenance.pruning import KEEP_NIGHTS, prune
from satchel.common.tools.calls import Caller
from satchel.toolservers.calendar.tools import Calendar
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.night import auto_close
from satchel.toolservers.study.vocabulary.pool import Pool, Word
from tests.support.process import START
from tests.support.tool_calls import calling

pytestmark = pytest.mark.slow


def back_up(runtime, clock, days):
    clock.set(START + timedelta(days))
    backup_folder = BackupFolder(runtime)
    backup_folder.folder.mkdir(exist_ok=True)
    (fresh := backup_folder.place(clock(), complete=True)).touch()
    backup_folder.rotate(fresh, clock())
    return set(backup_folder.archives())


@pytest.mark.parametrize("step", [40, 3650, -40, -3650])
async def test_a_backup_under_a_wrong_clock_costs_no_more_than_a_night(runtime, clock, step):
    for day in range(21):
        before = back_up(runtime, clock, day)
    assert len(before - back_up(runtime, clock, 20 + step)) <= 1
    assert len(before - back_up(runtime, clock, 20.01)) <= 2
    assert next(iter(BackupFolder(runtime).archives().values())).date() == (START + timedelta(20)).date()


async def test_after_a_long_time_off_the_newest_three_stay_until_new_ones_replace_them(runtime, clock):
    for day in range(5):
        old = back_up(runtime, clock, day)
    assert [len(old & back_up(runtime, clock, day)) for day in (100, 200, 300)] == [5, 5, 0]
    assert len(BackupFolder(runtime).archives()) == 3


async def test_a_backup_from_the_future_does_not_keep_forgotten_things_for_good(runtime, clock):
    runtime.db.put(SINCE, clock())
    runtime.settings.backups.keep_days = 2
    nightly = Nightly(runtime, OwnerOutbox(runtime, Outbox(runtime, History(runtime.db)), lambda: 1))
    years = []
    for days in (3650, 1, 2, -20_000):
        clock.set(START + timedelta(days))
        await nightly.look()
        years.append(sorted(made.year for made in BackupFolder(runtime).archives().values()))
    assert years == [[2036], [2026, 2036], [2026, 2026], [2026, 2026]]


async def test_a_minute_ahead_does_not_end_a_game_night_and_real_silence_does(runtime, clock):
    games, looks = Games(runtime), {}
    games.campaigns.bring_to(campaign := games.campaigns.create("Crypt"), -1)
    games.campaigns.open_night(campaign)

    def is_on_after(*days):
        for day in days:
            clock.set(START + timedelta(day))
            auto_close.end_forgotten_nights(games, lambda *_: None, looks)
        return bool(games.campaigns.tonight(campaign))

    assert is_on_after(0, 40, 40, 0)
    assert not is_on_after(*[0.2] * auto_close.LOOKS)


async def test_a_look_for_music_in_the_future_hides_no_release(runtime, deezer, clock):
    nova = deezer.artist("Nova")
    async with calling(runtime, "music") as call:
        await call("follow", name="nova")
        for days in (400, 7):
            clock.set(START + timedelta(days))
            digest = await call("digest", Caller(via="code"), since=clock() - 1, leave_out=[])
            deezer.release(nova, f"After {days}", START.date() + timedelta(3))
    assert "After 400" in digest.data["card"]["text"]


async def test_a_drill_in_the_future_does_not_count_as_todays(runtime, clock):
    Pool(runtime.db).add(Word(term=f"word {n}", meaning=f"Wort {n}", unit="1") for n in range(30))
    async with calling(runtime, "study") as call:
        clock.skip(days=40)
        await call(**(await call("drill_vocab")).button("know"))
        assert not (await call("daily_vocab", Caller(via="code"))).data["card"]
        clock.set(START)
        assert (await call("daily_vocab", Caller(via="code"))).data["card"]


async def test_a_calendar_change_under_a_clock_that_is_ahead_costs_no_undo(runtime, clock):
    calendar = Calendar(runtime)
    await calendar.add(Caller(via="model", key="dentist"), "Dentist", "2026-11-30T15:00")
    clock.skip(days=400)
    await calendar.add(Caller(via="model", key="party"), "Party", "2028-01-05T18:00")
    await prune(runtime, clock())
    clock.set(START)
    await calendar.undo(Caller(via="button"), "dentist")
    assert (await calendar.events(Caller(via="code"))).data.events == []
    for night in range(1, KEEP_NIGHTS + 2):
        await prune(runtime, clock() + night * 86_400)
    assert runtime.db.value("SELECT count(*) FROM calendar_changes WHERE key LIKE '%dentist'") == 0
