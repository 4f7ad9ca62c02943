"""Entering what is due into the ledger, running it, and recording only what there is evidence for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from itertools import takewhile

from satchel.common.calls import Failure, Tools
from satchel.common.cards import Card
from satchel.common.markdown import Markdown, paragraphs
from satchel.common.post import Post
from satchel.common.rendering import plain_text
from satchel.common.runtime import Runtime
from satchel.common.tasks import Tasks
from satchel.timers.alerts import Alerts
from satchel.timers.catalogue import FIRST_START, Catalogue
from satchel.timers.ledger import Ledger, Run
from satchel.timers.timer import CATCH_UP, Occasion, Result, Timer

log = logging.getLogger(__name__)

LATE_SECONDS = 120
JOB_SECONDS = 180
MAX_ATTEMPTS = 30  # more than a day of hourly tries: only a run that takes the process down gets there


class Runner:
    def __init__(self, runtime: Runtime, tools: Tools, post: Post, check_health: Callable[[], Awaitable[None]]) -> None:
        self._runtime, self._clock, self._db, self._say = runtime, runtime.clock, runtime.db, runtime.texts(__file__)
        self._post, self._check_health = post, check_health
        self.catalogue = Catalogue(runtime, tools, self._catch_up)
        self.ledger = Ledger(runtime.db)
        self._alerts = Alerts(runtime, self.catalogue, self.ledger, post)
        self.tasks = Tasks()
        self._started = False

    def tick(self) -> None:
        """Safe at any moment and as often as wished: all that it knows is in the ledger."""
        if not self._post.addressed:
            return
        timers = self.catalogue.all()
        with self._db.transaction():
            if not self._started:
                self._recover()
            for timer in timers.values():
                self._enter_due_runs(timer)
            for run in self.ledger.unfinished():
                self.advance(run, timers.get(run.name))
            self._retire_reminders()
            if not self._quiet:
                self._alerts.tell_misses()
        self._started = True

    def advance(self, run: Run, timer: Timer | None) -> None:
        if run.state == "queued":
            self._settle(run)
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
            self.ledger.update(run, state="skipped", reason="missed", untold=timer.matters(due))
        elif now >= (run.not_before or 0):
            # A time that he chose himself is kept, quiet or not.
            chosen = not timer.can_wait and (not self._is_late(run) or self._was_quiet(run))
            return timer.name == CATCH_UP or chosen or not self._quiet
        return False

    def _of_use(self, run: Run, timer: Timer) -> bool:
        latest = self.ledger.latest(run.name)
        overtaken = bool(latest and latest.due > run.due)
        return not overtaken and self._clock.timestamp() < self._useful_until(run, timer)

    def _useful_until(self, run: Run, timer: Timer) -> float:
        return timer.useful_until(self._clock.at(run.not_before or run.due))

    async def _run(self, run: Run, timer: Timer) -> None:
        run = self.ledger.update(run, state="running", attempts=run.attempts + 1, late=self._is_late(run))
        try:
            async with asyncio.timeout(JOB_SECONDS):
                result = await timer.job(Occasion(self._clock.at(run.due), run.by_hand))
        except Failure as failure:
            result = Result(failure=failure.text)
        except Exception:
            log.exception("The timer %s broke", run.name)
            result = Result(failure=self._say("broke"))
        with self._db.transaction():
            run = self._record(run, timer, result)
        if run.state == "queued":
            self.tasks.start(self._await_delivery(run))

    def _record(self, run: Run, timer: Timer, result: Result) -> Run:
        if result.not_before:
            return self.ledger.update(run, state="due", not_before=result.not_before.timestamp(), attempts=0)
        if result.card:
            expires = self._useful_until(run, timer) if timer.perishable and not run.pressed else None
            self._post.send(run.key, self._marked(result.card, run, timer), expires=expires)
        if result.keep:
            result.keep()
        if result.failure:
            return self._fail(run, timer, result.failure)
        if result.card:
            return self.ledger.update(run, state="queued", reason=result.reason)
        self._alerts.clear(timer.kind)
        return self.ledger.update(run, state="skipped" if result.skipped else "nothing", reason=result.reason)

    async def _await_delivery(self, run: Run) -> None:
        await self._post.settled(run.key)
        with self._db.transaction():
            if (run := self.ledger.get(run.id) or run).state == "queued":
                self._settle(run)

    def _settle(self, run: Run) -> None:
        """Only a message id from the chat service makes a run delivered."""
        delivery, timer = self._post.delivery(run.key), self.catalogue.all().get(run.name)
        if not delivery or delivery.state == "failed":
            self._fail(run, timer, self._say("not_delivered"))
        elif delivery.state == "expired":
            self.ledger.update(run, state="failed", reason="not sent while it was of use", untold=True)
        elif delivery.state == "unconfirmed":
            self.ledger.update(run, state="unconfirmed")
        elif delivery.state == "delivered":
            self.ledger.update(run, state="delivered", message_id=delivery.message_id)
            self._alerts.clear(run.name.partition(":")[0])

    def _fail(self, run: Run, timer: Timer | None, cause: str) -> Run:
        if timer:
            self._alerts.failed(timer, run, cause, useful_until=self._useful_until(run, timer))
        return self.ledger.update(run, state="failed", reason=plain_text(cause), untold=not timer, pressed=False)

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
            elif not run or run.state in ("due", "running", "queued", "failed"):
                continue
            self.catalogue.reminders.end(reminder.id)

    def _marked(self, card: Card, run: Run, timer: Timer) -> Card:
        if not run.late or timer.can_wait:
            return card
        note = self._say("late", time=self._clock.when(self._clock.at(run.not_before or run.due)))
        return card.model_copy(update={"text": paragraphs(note, Markdown(card.text))})

    def _is_late(self, run: Run) -> bool:
        return not run.by_hand and self._clock.timestamp() > (run.not_before or run.due) + LATE_SECONDS

    def _was_quiet(self, run: Run) -> bool:
        return self._runtime.settings.quiet_hours.cover(self._clock.at(run.due).time())

    @property
    def _quiet(self) -> bool:
        return self._runtime.settings.quiet_hours.cover(self._clock.now().time())
