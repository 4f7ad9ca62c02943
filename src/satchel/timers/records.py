"""His reminders and the timers' runs, for pruning, forgetting and restoring."""

from collections.abc import Iterator
from itertools import takewhile

from satchel.common.runtime import Runtime
from satchel.common.storage.database import Database
from satchel.common.storage.records import Entry, InDatabase, Records, Restored
from satchel.timers.catalogue import FIRST_START
from satchel.timers.ledger import Ledger
from satchel.timers.reminders import Reminders

# A timer's newest run says where its schedule goes on.
NEWEST_RUN = (
    "due = (SELECT max(due) FROM runs AS other WHERE other.name = runs.name AND by_hand = 0) "
    "AND (name NOT LIKE '%:%' OR name IN (SELECT 'reminder:' || id FROM reminders WHERE active))"
)


def _reminders(db: Database) -> Iterator[Entry]:
    """Also those that are over, since their words are still there."""
    for (number,) in db.rows("SELECT id FROM reminders ORDER BY id DESC"):
        if reminder := Reminders(db).get(number):
            yield Entry(str(number), reminder.text, reminder.first.timestamp(), reminder.first)


def _delete(runtime: Runtime, id: str) -> None:
    runtime.db.run("DELETE FROM reminders WHERE id = ?", id)


async def _skip_what_fell_due(runtime: Runtime, restored: Restored) -> None:
    db, ledger, now = runtime.db, Ledger(runtime), runtime.clock.timestamp()
    db.run("UPDATE runs SET untold = 0 WHERE untold")
    if db.get(FIRST_START):
        db.put(FIRST_START, now)
        restored.was_in_use = True
    for reminder in (active := Reminders(db).active()):
        latest = ledger.latest(reminder.name)
        dues = reminder.schedule.after(max(reminder.since, latest.due if latest else 0), runtime.clock.zone)
        for due in list(takewhile(lambda due: due <= now, dues))[-1:]:
            ledger.add(reminder.name, due)
    owed = [run for run in ledger.unfinished() if run.planned <= now]
    for run in owed:
        ledger.update(run, state="skipped", reason="restored", tells={})
    restored.missed += [reminder.text for reminder in active if reminder.name in {run.name for run in owed}]


RECORDS = Records(
    old={"runs": f"due < ?1 AND state NOT IN ('due', 'running', 'queued') AND NOT untold AND NOT ({NEWEST_RUN})"},
    kinds=[InDatabase(name="reminder", texts=__file__, entries=_reminders, delete=_delete)],
    after_restore=_skip_what_fell_due,
)
