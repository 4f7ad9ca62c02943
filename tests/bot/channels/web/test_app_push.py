"""Notifications: what rings, when, with which words, and what happens when the service fails."""

import pytest

from satchel.bot.channels.web.channel import WebChannel
from satchel.bot.channels.web.push import notifier, service
from satchel.bot.channels.web.push.subscriptions import Subscription, Subscriptions
from satchel.bot.channels.web.push.unseen import last_message
from satchel.bot.chat.history import History
from satchel.bot.chat.outbox import Outbox
from satchel.common.tools.cards import Card
from tests.support.process import ticking
from tests.support.standins.model import Call
from tests.support.standins.push import PushService
from tests.support.standins.server import eventually
from tests.support.timer_runner import at
from tests.support.web_app import signed_in, words

NEUTRAL = "New message"


class Chat:
    """The app's chat with one subscribed device, in the test's own process."""

    def __init__(self, runtime, pushes):
        runtime.settings.web.push_service = pushes.url
        self.runtime, self.pushes = runtime, pushes
        self.channel, self.outbox = WebChannel(runtime), Outbox(runtime, History(runtime.db))
        self.device, _ = self.channel.devices.add("iPhone")
        given = pushes.subscription()
        Subscriptions(runtime).add(Subscription(self.device.id, given["endpoint"], **given["keys"], announced=0))

    async def post(self, key, text="Words", *, replaces=None, expires=None, **card):
        chat = self.channel.chat
        self.outbox.queue(key, chat, Card(text=text, **card), replaces=replaces, expires=expires)
        [queued] = self.outbox.waiting(chat, 1, urgent=card.get("urgent", False))
        self.outbox.mark([queued], "posted", posted := await self.channel.send(chat, queued.message))
        return posted

    async def rings(self):
        """With a new notifier each time, as after a restart."""
        before = len(self.pushes.taken)
        await notifier.Notifier(self.runtime).announce(last_message(self.runtime))
        return self.pushes.words[before:]

    @property
    def problems(self):
        return [problem.card.text for problem in self.runtime.problems.open()]


@pytest.fixture
def chat(runtime, pushes):
    return Chat(runtime, pushes)


async def test_only_what_is_new_and_unseen_rings_and_only_once(chat):
    seen = await chat.post("turn:1")
    chat.outbox.note_receipt(chat.channel.chat, [seen])
    await chat.post("turn:1:edit", replaces=seen)
    assert await chat.rings() == []
    await chat.post("turn:2", "Your average in maths is 4.5")
    await chat.post("turn:3")
    assert await chat.rings() == [NEUTRAL]
    assert await chat.rings() == [] and chat.outbox.state("turn:2") == "posted"


async def test_the_night_is_for_what_he_has_set_and_for_a_crisis(chat, clock):
    clock.set(at("21:00"))
    await chat.post("turn:1")
    assert await chat.rings() and chat.pushes.taken[-1].seconds == pytest.approx(3600, abs=30)
    clock.set(at("23:00"))
    await chat.post("timer:1:0", "🔔 **Gym** bag", lock_screen=True, expires=clock() + 120)
    await chat.post("turn:2")
    assert await chat.rings() == ["🔔 Gym bag"] and chat.pushes.taken[-1].seconds <= 120
    chat.runtime.crises.note(clock())
    await chat.post("crisis", "Call 116 111", urgent=True)
    assert await chat.rings() == [NEUTRAL]
    await chat.post("timer:2:0", "🔔 Ring the counsellor", lock_screen=True)
    assert await chat.rings() == [NEUTRAL]
    assert len({len(request.body) for request in chat.pushes.requests}) == 1
    await chat.post("turn:3")
    assert await chat.rings() == []
    clock.set(at("06:30", 1))
    assert await chat.rings() == [NEUTRAL]


async def test_a_failing_service_is_tried_again_and_he_hears_of_it_if_that_lasts(chat, clock):
    chat.pushes.status = 503
    await chat.post("turn:1")
    assert await chat.rings() == [] and not chat.problems
    clock.skip(minutes=31)
    assert await chat.rings() == [] and "can't get notifications through" in chat.problems[0]
    chat.pushes.status = 201
    assert await chat.rings() == [NEUTRAL] and not chat.problems

    chat.pushes.status = 403
    await chat.post("turn:2")
    await chat.rings()
    asked = len(chat.pushes.requests)
    assert chat.problems and await chat.rings() == [] and len(chat.pushes.requests) == asked

    chat.pushes.status = 410
    await chat.post("turn:3")
    await chat.rings()
    assert not Subscriptions(chat.runtime).all() and "have stopped: iPhone" in chat.problems[0]
    chat.channel.sign_out(chat.device.id)
    assert await chat.rings() == [] and not chat.problems


async def test_only_the_browsers_services_are_believed(runtime):
    """Nothing is sent here: it only reads the addresses."""
    is_known = service.PushService(runtime).is_known
    hosts = ["fcm.googleapis.com", "updates.push.services.mozilla.com", "web.push.apple.com", "db5p.notify.windows.com"]
    for host in hosts:
        assert is_known(f"https://{host}/send/1")
        lookalikes = [
            f"http://{host}/",
            f"https://{host}.example/",
            f"https://{host}@a.example/",
            f"https://{host}:81/",
        ]
        assert not any(map(is_known, [*lookalikes, f"https://a.example/{host}/", f"https://a.example#.{host}/"]))


def hurried():
    ticking()
    notifier.MOMENT_SECONDS = 0.2


@pytest.mark.slow
def test_the_real_process_rings_for_a_reminder_and_a_reply(satchel, pushes, model, clock):
    satchel.configure(web__push_service=pushes.url, alerts_to="app").start(hurried).await_timers()
    with signed_in(satchel) as phone, PushService(clock) as unlisted:
        good = pushes.subscription()
        no_key = good | {"keys": good["keys"] | {"p256dh": "B" * 87}}
        for bad in (unlisted.subscription(), no_key, good | {"keys": {}}):
            assert phone.post("push", **bad).status_code == 400
        pushes.status = 403
        assert "aren't on" in phone.post("push", **good).json()["error"]
        assert not unlisted.requests and not phone.get("push").json()["endpoint"]
        assert "for notifications" not in "".join(map(words, phone.ask("/privacy")))

        pushes.status = 201
        state = phone.post("push", **good).json()
        assert pushes.words == ["Notifications work on this device."] and pushes.taken[0].signed_by == state["key"]
        assert "for notifications (127.0.0.1)" in "".join(map(words, phone.ask("/privacy")))

        model.will(Call("timers_remind", {"text": "gym bag", "at": "23:10"}), "Will do.")
        phone.ask("remind me of my gym bag at ten past eleven tonight")
        clock.set(at("23:10"))
        eventually(lambda: "🔔 gym bag" in pushes.words, "the reminder's push")
        assert satchel.query("SELECT state FROM outbox WHERE key LIKE 'timer:%' AND message LIKE '%gym bag%'") == [
            ("posted",)
        ]
        before = len(pushes.taken)
        phone.send("ich will nicht mehr leben")
        eventually(lambda: pushes.words[before:] == [NEUTRAL], "the crisis card's push")

        phone.post("sign-out")
    assert not satchel.query("SELECT * FROM app_push")
    assert "/send/phone" not in satchel.output and "PRIVATE KEY" not in satchel.output
