"""Entering what is due into the ledger, and deciding what runs now, later or never."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from itertools import takewhile

from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.common.process.tasks import Tasks
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure, Tools
from satchel.common.tools.cards import Card
from satchel.timers.alerts import Alerts
from satchel.timers.catalogue import FIRST_START, Catalogue
from satchel.timers.clock_steps import DAY, ClockSteps
from satchel.timers.ledger import UNFINISHED, Ledger, Run
from satchel.timers.outcomes import Outcomes
from satchel.timers.timer import CATCH_UP, LATE_SECONDS, Occasion, Result, Timer, Trouble

log = logging.getLogger(__name__)

GRACE_SECONDS = 1800  # a run for 21:55 is not held overnight by a restart
JOB_SECONDS = 180
MAX_ATTEMPTS = 30  # more than a day of hourly tries: only a run that takes the process down gets there
OWED_SECONDS = 31 * DAY  # however long it was away; a monthly reminder falls into that
MAX_OWED = 100  # runs of one timer
LONGEST_USE = 3 * DAY  # of any timer's run
CLOCK_NOT_SET = "clock"  # a problem's key


class Runner:
    """The engine. At each tick it enters the runs that are due, starts their jobs, and closes those that are over."""

    def __init__(
        self, runtime: Runtime, tools: Tools, outbox: OwnerOutbox, check_health: Callable[[], Awaitable[None]]
    ) -> None:
        self._runtime, self._clock, self._db, self._say = runtime, runtime.clock, runtime.db, runtime.texts(__file__)
        self._tools, self._outbox, self._check_health = tools, outbox, check_health
        self.catalogue = Catalogue(runtime, self._catch_up)
        self.ledger = Ledger(runtime)
        self._alerts = Alerts(runtime, self.catalogue, self.ledger, outbox)
        self._outcomes = Outcomes(runtime, self.ledger, self._alerts, outbox)
        self._steps = ClockSteps(runtime, self.catalogue, self.ledger)
        self.tasks = Tasks()
        self._started = False

    def tick(self) -> None:
        """Safe at any moment and as often as wished: all that it knows is in the ledger."""
        if not self._db.is_being_rewritten:  # a write would interrupt that
            self._report_clock()
            if self._clock.is_set and self._outbox.addressed:
                self._look()
        self._runtime.liveness.beat("scheduler")

    def _report_clock(self) -> None:
        if self._clock.is_set:
            self._runtime.problems.clear(CLOCK_NOT_SET)
        elif not self._runtime.problems.is_open(CLOCK_NOT_SET):
            card = Card(text=self._say("clock_not_set"))
            self._runtime.problems.report(CLOCK_NOT_SET, card, over=self._say("clock_set"))

    def _look(self) -> None:
        with self._db.transaction():
            if self._steps.has_stepped_back():
                self._undo_the_future()
            self._steps.put_back_if_returned()
            if not self._started:
                self._recover()
            timers = self.catalogue.all()
            for timer in timers.values():
                self._enter_due_runs(timer)
            for run in self.ledger.unfinished():
                self.advance(run, timers.get(run.name))
            self._retire_reminders()
            self._alerts.drop_all_but(timers)
            if not self._runtime.in_quiet_hours and not self._runtime.crises.ongoing:
                self._alerts.tell_misses()
        self._started = True

    def advance(self, run: Run, timer: Timer | None) -> None:
        if run.state == "queued" and timer and self._is_held_back(run, timer) and self._outbox.withdraw(run.key):
            self.ledger.update(run, state="due", tells={})
        elif run.state == "queued":
            self._outcomes.settle(run, timer)
        elif not timer:
            self.ledger.update(run, state="skipped", reason="cancelled")
        elif not self.tasks.running(run.name) and self._is_to_run(run, timer):  # "running" then means cut off
            self.tasks.start(self._run(run, timer), run.name)

    def _recover(self) -> None:
        if self._db.get(FIRST_START) is None:  # it owes no runs from before
            self._db.put(FIRST_START, self._clock.timestamp())
        self.ledger.add(CATCH_UP, self._clock.timestamp(), by_hand=True)

    def _undo_the_future(self) -> None:
        """After a step back: what the clock had made due is owed again, and so is what it gave up too soon."""
        now, timers = self._clock.timestamp(), self.catalogue.all()
        for run in self.ledger.due_after(now):
            if run.state == "queued" and self._outbox.withdraw(run.key):
                self.ledger.update(run, state="due", tells={})
            elif run.state == "queued":
                self._outcomes.settle(run, timers.get(run.name))
        if self._steps.set_future_aside().undid_a_jump:
            self._alerts.take_back_misses()
        for run in self.ledger.due_after(now - LONGEST_USE):
            reminder = self.catalogue.reminder(run.name)
            timer = self.catalogue.of_reminder(reminder) if reminder else timers.get(run.name)
            if timer and (run.state == "failed" or run.reason in ("missed", "held back")) and self._of_use(run, timer):
                self.ledger.update(run, state="due", untold=False, reason=run.reason if run.state == "failed" else "")
                self.catalogue.revive(run)
        self.ledger.add(CATCH_UP, now, by_hand=True)

    def _enter_due_runs(self, timer: Timer) -> None:
        latest, now = self.ledger.latest(timer.name), self._clock.timestamp()
        # A reminder can be older than the first start, if it was made through another MCP client.
        start = timer.control.since if timer.kind == "reminder" else max(timer.control.since, self._db.get(FIRST_START))
        is_rare = timer.schedule.once or timer.schedule.repeat == "yearly"
        start = max(start, latest.due if latest else 0, 0 if is_rare else now - OWED_SECONDS)
        for due in deque(takewhile(lambda due: due <= now, timer.schedule.after(start, self._clock.zone)), MAX_OWED):
            self.ledger.add(timer.name, due)

    def _is_to_run(self, run: Run, timer: Timer) -> bool:
        """Closes the run if it is never to."""
        now, due = self._clock.timestamp(), self._clock.at(run.due)
        wanted_now = run.pressed or (run.by_hand and now < run.due + timer.useful_for.total_seconds())
        if wanted_now and run.attempts < MAX_ATTEMPTS:
            return True
        if excuse := timer.control.excuse(due.date()):
            self.ledger.update(run, state="skipped", reason=excuse)
        elif run.attempts >= MAX_ATTEMPTS or not self._of_use(run, timer):
            # One that has failed before stays that, and he has been told.
            missed = {
                "state": "skipped",
                "reason": "missed",
                "untold": not timer.live and timer.matters(self._runtime, due),
            }
            if self._was_held_back(run, timer):
                missed |= {"reason": "held back", "untold": False}
            self.ledger.update(run, **{"state": "failed"} if run.reason else missed)
        elif self._is_held_back(run, timer):
            return False
        elif timer.can_wait and any(other.state == "queued" for other in self.ledger.before(run, 1)):
            return False  # its last message is still on its way, and this run would say the same
        elif now >= (run.not_before or 0):
            # A time that he chose himself is kept, quiet or not.
            chosen = not timer.can_wait and (now < run.planned + GRACE_SECONDS or run.by_hand or self._was_quiet(run))
            return timer.name == CATCH_UP or timer.live or chosen or not self._runtime.in_quiet_hours
        return False

    def _of_use(self, run: Run, timer: Timer) -> bool:
        latest = self.ledger.latest(run.name)
        overtaken = bool(latest and latest.due > run.due)
        return not overtaken and self._clock.timestamp() < timer.useful_until(self._clock, run)

    async def _run(self, run: Run, timer: Timer) -> None:
        run = self.ledger.update(run, state="running", attempts=run.attempts + 1, late=self._is_late(run, timer))
        try:
            async with asyncio.timeout(JOB_SECONDS):
                result = await timer.job(Occasion(self._runtime, self._tools, self._clock.at(run.due), run.by_hand))
        except Failure as failure:
            result = Result(trouble=Trouble(failure.text, passing=failure.retry))
        except Exception:
            log.exception("The timer %s broke", run.name)
            result = Result(trouble=Trouble(self._say("broke")))
        with self._db.transaction():
            if not self.ledger.get(run.id):  # the clock has stepped back meanwhile
                return
            if self._is_held_back(run, timer):
                run = self.ledger.update(run, state="due")
            else:
                run = self._outcomes.record(run, timer, result)
        if run.state == "queued":
            self.tasks.start(self._await_delivery(run, timer))

    async def _await_delivery(self, run: Run, timer: Timer) -> None:
        await self._outbox.settled(run.key)
        with self._db.transaction():
            if (stored := self.ledger.get(run.id)) and stored.state == "queued":
                self._outcomes.settle(stored, timer)

    async def _catch_up(self, occasion: Occasion) -> Result:
        """Missed runs need nothing more than a tick. This gives failed ones another try, and checks the rest."""
        for timer in self.catalogue.all().values():
            run = self.ledger.latest(timer.name)
            if run and run.state == "failed" and self._of_use(run, timer):
                self.advance(self.ledger.update(run, state="due"), timer)
        await self._check_health()
        return Result()

    def _retire_reminders(self) -> None:
        for reminder in self.catalogue.reminders.active():
            run = self.ledger.latest(reminder.name) if reminder.repeat == "never" else None
            if not run or run.due < reminder.first.timestamp():  # that run was before he changed it
                continue
            if run.state == "failed" and not self._of_use(run, self.catalogue.of_reminder(reminder)):
                self.ledger.update(run, untold=True)
            elif run.state in (*UNFINISHED, "failed"):
                continue
            self.catalogue.reminders.end(reminder.id)

    def _is_late(self, run: Run, timer: Timer) -> bool:
        overdue = self._clock.timestamp() > run.planned + LATE_SECONDS
        return overdue and not run.by_hand and not self._was_held_back(run, timer)

    def _is_held_back(self, run: Run, timer: Timer) -> bool:
        return timer.optional and not run.by_hand and not run.pressed and self._runtime.crises.ongoing

    def _was_held_back(self, run: Run, timer: Timer) -> bool:
        return timer.optional and self._runtime.crises.cover(run.planned)

    def _was_quiet(self, run: Run) -> bool:
        return self._runtime.settings.quiet_hours.cover(self._clock.at(run.due).time())
