"""Sends a push for what no device has shown within a moment. It never makes a message count as delivered."""

import asyncio

from satchel.bot.channels.web.channel import WebChannel
from satchel.bot.channels.web.devices import Devices
from satchel.bot.channels.web.push.service import PushService
from satchel.bot.channels.web.push.subscriptions import SUBSCRIBED, Subscription, Subscriptions
from satchel.bot.channels.web.push.unseen import last_message, push_for
from satchel.bot.core import Core
from satchel.common.process.tasks import at_most
from satchel.common.runtime import Runtime
from satchel.common.tools.cards import Card

MOMENT_SECONDS = 3  # a page that he is looking at has acknowledged by then
LOOK_SECONDS = 60  # for another try, and for the end of the quiet hours
LASTING_SECONDS = 1800
STOPPED_SECONDS = 7 * 86_400  # so long /status says that a device's have stopped, which he may have wanted
PROBLEM = "push:"  # and the device


async def send_pushes(core: Core) -> None:
    runtime, channel, notifier = core.runtime, core.channel.find(WebChannel), Notifier(core.runtime)
    while not (channel and notifier.has_work):
        await runtime.bell(SUBSCRIBED).wait()
        runtime.bell(SUBSCRIBED).clear()
    while True:
        channel.posted.clear()
        up_to = last_message(runtime)
        await asyncio.sleep(MOMENT_SECONDS)
        await notifier.announce(up_to)
        await at_most(LOOK_SECONDS, channel.posted.wait())


class Notifier:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._clock, self._problems = runtime, runtime.clock, runtime.problems
        self._subscriptions, self._service, self._devices = (
            Subscriptions(runtime),
            PushService(runtime),
            Devices(runtime),
        )

    @property
    def has_work(self) -> bool:
        return bool(self._subscriptions.all()) or any(each.key.startswith(PROBLEM) for each in self._problems.open())

    async def announce(self, up_to: int) -> None:
        """What is unseen up to that message, on each device that has not had a push for it."""
        self._drop_outdated_problems()
        await asyncio.gather(*(self._announce_to(each, up_to) for each in self._subscriptions.all()))

    async def _announce_to(self, to: Subscription, up_to: int) -> None:
        if not (push := push_for(self._runtime, to.announced, up_to)):
            return
        self._subscriptions.update(to, up_to, to.failing_since)  # first, so that a crash cannot make it ring twice
        fate = await self._service.send(to, push)
        if fate == "taken":
            self._subscriptions.update(to, up_to, None)
            self._problems.clear(PROBLEM + to.device)
        elif fate == "gone":
            self._subscriptions.drop(to)
            self._problems.drop(PROBLEM + to.device)  # or he would not hear that it has got worse
            self._report(to, "stopped")
        else:
            since = to.failing_since or self._clock.timestamp()
            self._subscriptions.update(to, to.announced if fate == "later" else up_to, since)
            if fate == "refused" or not self._clock.is_recent(since, LASTING_SECONDS):
                self._report(to, "failing")

    def _report(self, subscription: Subscription, text: str) -> None:
        if device := self._devices.get(subscription.device):
            say = self._runtime.texts(__file__)
            card, over = Card(text=say(text, name=device.name)), say("working_again", name=device.name)
            self._problems.report(PROBLEM + device.id, card, over=over)

    def _drop_outdated_problems(self) -> None:
        for problem in (each for each in self._problems.open() if each.key.startswith(PROBLEM)):
            device = problem.key.removeprefix(PROBLEM)
            is_news = self._devices.get(device) and self._clock.is_recent(problem.since, STOPPED_SECONDS)
            if not is_news and not self._subscriptions.of(device):
                self._problems.drop(problem.key)
