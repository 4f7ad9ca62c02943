"""What was under way when a backup was made has most likely happened since, so a restore does not do it again."""

from itertools import takewhile

from satchel.bot.maintenance.nightly import MADE, RESTORED
from satchel.common.runtime import Runtime
from satchel.timers.catalogue import FIRST_START
from satchel.timers.ledger import Ledger
from satchel.timers.reminders import Reminders

SHORT_GAP = 3600  # such as that of an update that was rolled back; he is told only if something was dropped

OWED_TO_HIM = {
    "inbox": "UPDATE inbox SET state = 'done' WHERE state != 'done'",
    "turns": "UPDATE turns SET state = 'failed' WHERE state = 'open'",
    "outbox": "UPDATE outbox SET state = 'unconfirmed' WHERE state IN ('queued', 'sending')",
    "letters": "UPDATE letters SET text = NULL WHERE text NOT NULL",
    "audiobook_orders": "DELETE FROM audiobook_orders",
}
MOOT = {
    "outbox": "UPDATE outbox SET offered = 1 WHERE state != 'delivered'",
    "problems": "UPDATE problems SET told = open",
    "runs": "UPDATE runs SET untold = 0 WHERE untold",
    "stage_jobs": "UPDATE stage_jobs SET done = 1, job = '' WHERE NOT done",
}


def tie_up(runtime: Runtime, made: float) -> None:
    db, now = runtime.db, runtime.clock.timestamp()
    ledger, reminders, there = Ledger(runtime), Reminders(db), db.tables()
    with db.transaction():
        dropped = sum(db.run(sql).rowcount for table, sql in OWED_TO_HIM.items() if table in there)
        for table in MOOT.keys() & there:
            db.run(MOOT[table])
        passed = _pass_over_timers(runtime, ledger, reminders)
        # A turn's number is in the keys of its writes, and a calendar has seen those of the turns that are lost.
        db.run("UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'turns'", int(now // 10))
        db.put(MADE, None)  # this machine has yet to make one
        if db.get(FIRST_START) and (dropped or passed or now - made > SHORT_GAP):
            db.put(RESTORED, {"made": made, "reminders": passed})


def _pass_over_timers(runtime: Runtime, ledger: Ledger, reminders: Reminders) -> list[str]:
    """Nothing is owed from before now. Returns the reminders that fell into the gap."""
    clock, now = runtime.clock, runtime.clock.timestamp()
    if runtime.db.get(FIRST_START):
        runtime.db.put(FIRST_START, now)
    for reminder in reminders.active():
        latest = ledger.latest(reminder.name)
        dues = reminder.schedule.after(max(reminder.since, latest.due if latest else 0), clock.zone)
        for due in list(takewhile(lambda due: due <= now, dues))[-1:]:
            ledger.add(reminder.name, due)
    owed = [run for run in ledger.unfinished() if run.planned <= now]
    for run in owed:
        ledger.update(run, state="skipped", reason="restored", tells={})
    return [reminder.text for reminder in reminders.active() if reminder.name in {run.name for run in owed}]
