"""Entering what is due into the ledger, and deciding what runs now, later or never."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import takewhile

from satchel.common.calls import Failure, Tools
from satchel.common.post import Post
from satchel.common.runtime import Runtime
from satchel.common.tasks import Tasks
from satchel.timers.alerts import Alerts
from satchel.timers.catalogue import FIRST_START, Catalogue
from satchel.timers.ledger import UNFINISHED, Ledger, Run
from satchel.timers.outcomes import Outcomes
from satchel.timers.timer import CATCH_UP, Occasion, Result, Timer, Trouble

log = logging.getLogger(__name__)

GRACE_SECONDS = 1800  # a run for 21:55 is not held overnight by a restart
LATE_SECONDS = 120
JOB_SECONDS = 180
MAX_ATTEMPTS = 30  # more than a day of hourly tries: only a run that takes the process down gets there


class Runner:
    def __init__(self, runtime: Runtime, tools: Tools, post: Post, check_health: Callable[[], Awaitable[None]]) -> None:
        self._runtime, self._clock, self._db, self._say = runtime, runtime.clock, runtime.db, runtime.texts(__file__)
        self._post, self._check_health = post, check_health
        self.catalogue = Catalogue(runtime, tools, self._catch_up)
        self.ledger = Ledger(runtime)
        self._alerts = Alerts(runtime, self.catalogue, self.ledger, post)
        self._outcomes = Outcomes(runtime, self.ledger, self._alerts, post)
        self.tasks = Tasks()
        self._started = False

    def tick(self) -> None:
        """Safe at any moment and as often as wished: all that it knows is in the ledger."""
        if self._post.addressed:
            self._look()
        self._runtime.pulses.beat("scheduler")

    def _look(self) -> None:
        timers = self.catalogue.all()
        with self._db.transaction():
            if not self._started:
                self._recover()
            if self._clock.timestamp() > self._db.get(FIRST_START):  # or it is this clock that is wrong
                self.ledger.void_the_future()
            for timer in timers.values():
                self._enter_due_runs(timer)
            for run in self.ledger.unfinished():
                self.advance(run, timers.get(run.name))
            self._retire_reminders()
            self._alerts.drop_all_but(timers)
            if not self._runtime.in_quiet_hours:
                self._alerts.tell_misses()
        self._started = True

    def advance(self, run: Run, timer: Timer | None) -> None:
        if run.state == "queued":
            self._outcomes.settle(run, timer)
        elif not timer:
            self.ledger.update(run, state="skipped", reason="cancelled")
        elif not self.tasks.running(run.name) and self._is_to_run(run, timer):  # "running" then means cut off
            self.tasks.start(self._run(run, timer), run.name)

    def _recover(self) -> None:
        if self._db.get(FIRST_START) is None:  # it owes no runs from before
            self._db.put(FIRST_START, self._clock.timestamp())
        self.ledger.add(CATCH_UP, self._clock.timestamp(), by_hand=True)

    def _enter_due_runs(self, timer: Timer) -> None:
        latest, now = self.ledger.latest(timer.name), self._clock.timestamp()
        # A reminder can be older than the first start, if it was made through another MCP client.
        start = timer.control.since if timer.kind == "reminder" else max(timer.control.since, self._db.get(FIRST_START))
        dues = timer.schedule.after(max(start, latest.due if latest else 0), self._clock.zone)
        for due in takewhile(lambda due: due <= now, dues):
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
            missed = {"state": "skipped", "reason": "missed", "untold": timer.matters(due)}
            self.ledger.update(run, **{"state": "failed"} if run.reason else missed)
        elif timer.can_wait and any(other.state == "queued" for other in self.ledger.before(run, 1)):
            return False  # its last message is still on its way, and this run would say the same
        elif now >= (run.not_before or 0):
            # A time that he chose himself is kept, quiet or not.
            chosen = not timer.can_wait and (now < run.planned + GRACE_SECONDS or run.by_hand or self._was_quiet(run))
            return timer.name == CATCH_UP or chosen or not self._runtime.in_quiet_hours
        return False

    def _of_use(self, run: Run, timer: Timer) -> bool:
        latest = self.ledger.latest(run.name)
        overtaken = bool(latest and latest.due > run.due)
        return not overtaken and self._clock.timestamp() < timer.useful_until(self._clock, run)

    async def _run(self, run: Run, timer: Timer) -> None:
        run = self.ledger.update(run, state="running", attempts=run.attempts + 1, late=self._is_late(run))
        try:
            async with asyncio.timeout(JOB_SECONDS):
                result = await timer.job(Occasion(self._clock.at(run.due), run.by_hand))
        except Failure as failure:
            result = Result(trouble=Trouble(failure.text, passing=failure.retry))
        except Exception:
            log.exception("The timer %s broke", run.name)
            result = Result(trouble=Trouble(self._say("broke")))
        with self._db.transaction():
            run = self._outcomes.record(run, timer, result)
        if run.state == "queued":
            self.tasks.start(self._await_delivery(run, timer))

    async def _await_delivery(self, run: Run, timer: Timer) -> None:
        await self._post.settled(run.key)
        with self._db.transaction():
            if (run := self.ledger.get(run.id) or run).state == "queued":
                self._outcomes.settle(run, timer)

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
            if run and run.state == "failed" and not self._of_use(run, self.catalogue.of_reminder(reminder)):
                self.ledger.update(run, untold=True)
            elif not run or run.state in (*UNFINISHED, "failed"):
                continue
            self.catalogue.reminders.end(reminder.id)

    def _is_late(self, run: Run) -> bool:
        return not run.by_hand and self._clock.timestamp() > run.planned + LATE_SECONDS

    def _was_quiet(self, run: Run) -> bool:
        return self._runtime.settings.quiet_hours.cover(self._clock.at(run.due).time())
