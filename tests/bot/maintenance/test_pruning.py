"""Old traces go, and what he cares about stays."""

import pytest

from satchel.bot.maintenance.pruning import KEEP_NIGHTS, prune
from satchel.timers.ledger import Ledger
from satchel.timers.reminders import Reminder, Reminders
from tests.cli.test_restore import contents
from tests.support.process import START

DAY = 86_400
TRACES = ["turns", "outbox", "writes", "model_calls", "tool_calls"]


async def nights_pass(runtime, clock, count):
    for _ in range(count):
        clock.skip(days=1)
        await prune(runtime, clock())


def counts(satchel, tables):
    return [satchel.query(f"SELECT count(*) FROM {table}")[0][0] for table in tables]


@pytest.mark.slow
async def test_traces_go_after_their_time_and_forgetting_still_reaches_the_history(
    runtime, satchel, telegram, model, clock
):
    model.will("A woodwind, nice.")
    satchel.start().ask("/start")
    satchel.ask("I play the oboe in the school band")
    satchel.ask("/remember I play the oboe in the school band")
    runtime.db.run("INSERT INTO writes (key, result) VALUES ('old', '{}')")
    satchel.stop()
    his, before = satchel.query("SELECT * FROM history"), counts(satchel, TRACES)
    await nights_pass(runtime, clock, KEEP_NIGHTS)
    assert counts(satchel, TRACES) == before and all(before)

    satchel.start()
    update = telegram.send("and today?")
    satchel.settle()
    await nights_pass(runtime, clock, 2)
    assert satchel.query("SELECT * FROM history")[: len(his)] == his
    assert counts(satchel, ["turns"]) == [1]
    assert not satchel.query(f"SELECT 1 FROM writes WHERE key = 'old' OR seen < {START.timestamp() + 2 * DAY}")
    for table in ("outbox", "model_calls", "tool_calls"):
        assert not satchel.query(f"SELECT 1 FROM {table} WHERE at < {START.timestamp() + DAY}")
    assert not satchel.query("SELECT 1 FROM inbox WHERE message LIKE '%oboe%'")

    turn_calls = "SELECT id FROM model_calls WHERE purpose = 'turn'"  # memory makes calls of its own in a quiet chat
    asked = satchel.query(turn_calls)
    telegram.pending.append(update)  # delivered a second time
    telegram.send("/help")
    satchel.settle()
    assert asked and satchel.query(turn_calls) == asked
    satchel.stop()
    ((memory,),) = satchel.query("SELECT id FROM memories")
    assert satchel.command("memory", "forget", memory)[0] == 0
    assert not any(word in data for data in contents(satchel.home).values() for word in (b"oboe", b"woodwind"))


@pytest.mark.slow
async def test_what_is_unfinished_or_steers_a_schedule_stays(runtime, satchel, clock):
    satchel.start().ask("/start")
    satchel.stop()
    db, ledger, reminders = runtime.db, Ledger(runtime), Reminders(runtime.db)
    db.run("DELETE FROM runs")
    over = reminders.add(Reminder(text="x", first=START, since=0))
    reminders.end(over.id)
    for name, due, state in [("maths", 1, "due"), ("maths", 2, "nothing"), ("maths", 3, "nothing")]:
        ledger.update(ledger.add(name, due), state=state)
    ledger.update(ledger.add(over.name, 4), state="delivered")
    db.run("UPDATE outbox SET state = 'queued'")
    db.run("INSERT INTO turns VALUES (NULL, 1, 'open', '')")
    db.run("DELETE FROM buttons")
    db.run("INSERT INTO buttons VALUES ('b', 1, ?, '{}', 1)", clock())
    await nights_pass(runtime, clock, 100)
    assert [run.due for run in ledger.log(9)] == [1, 3]
    assert counts(satchel, ["outbox", "turns", "buttons"]) == [1, 1, 1]
    clock.skip(days=270)
    await nights_pass(runtime, clock, KEEP_NIGHTS + 1)
    assert counts(satchel, ["outbox", "turns", "buttons"]) == [1, 1, 0]


@pytest.mark.slow
async def test_a_clock_that_jumps_years_ahead_prunes_nothing(runtime, satchel, clock):
    satchel.start().ask("hello")
    satchel.stop()
    before = counts(satchel, ["inbox", *TRACES])
    for days in (1, 3650, 1):
        clock.skip(days=days)
        await prune(runtime, clock())
    assert counts(satchel, ["inbox", *TRACES]) == before
