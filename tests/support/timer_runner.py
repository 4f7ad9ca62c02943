"""The real runner, ledger and outbox in the test's own process, with a phone that keeps what it gets."""

import asyncio
from datetime import datetime, timedelta

from benchmarks.year import World
from satchel.bot.chat.history import History
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.timers.reminders import Reminder
from satchel.timers.runner import Runner
from tests.support.process import START
from tests.support.standins.motis import BERLIN


def at(time, days=0):
    """So many days after the Thursday on which the tests start."""
    return datetime.fromisoformat(f"{START.date() + timedelta(days)}T{time}").replace(tzinfo=BERLIN)


class Timekeeping:
    def __init__(self, runtime, clock):
        runtime.db.run("PRAGMA synchronous = OFF")
        self._runtime, self._clock, self.sources = runtime, clock, World(1, START)
        self.sources.random.uniform = lambda *_: 0  # they answer at once
        self.sources.now = 0  # before any lesson is cancelled
        Inbox(runtime.db)  # the outbox looks there for the topic
        self._outbox = Outbox(runtime, History(runtime.db))
        self._post = OwnerOutbox(runtime, self._outbox, lambda: 1)
        self.phone, self.online = [], True
        self.restart()

    def restart(self):
        self.runner = Runner(self._runtime, self.sources, self._post, lambda: asyncio.sleep(0))

    def remind(self, text, first, repeat="never"):
        return self.runner.catalogue.reminders.add(Reminder(text=text, first=first, repeat=repeat, since=self._clock()))

    async def go(self, *moments):
        """Set the clock to each in turn. Returns what he got meanwhile."""
        before = len(self.phone)
        for moment in moments:
            self._clock.set(moment)
            for _ in range(2):  # the second settles what the first has sent
                self.runner.tick()
                while any(map(self.runner.tasks.running, self.runner.catalogue.all())):  # noqa: ASYNC110
                    await asyncio.sleep(0)
                self._post.tell_problems()
                for queued in self._outbox.waiting(1, 100) if self.online else []:
                    self.phone.append(queued.message.shown.text)
                    self._outbox.mark([queued], "delivered", len(self.phone))
        return self.phone[before:]

    def runs(self, name):
        return [run for run in self.runner.ledger.log(10**6) if run.name == name]

    @property
    def reminders(self):
        return [reminder.text for reminder in self.runner.catalogue.reminders.active()]
