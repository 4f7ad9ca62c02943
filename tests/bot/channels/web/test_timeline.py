"""What the app's chat shows, as the inbox, the outbox and the history change below it."""

import os
import random

import pytest

from satchel.bot.channels.combined import Channels
from satchel.bot.channels.web import timeline, uploads
from satchel.bot.channels.web.channel import WebChannel
from satchel.bot.channels.web.messages import words_of
from satchel.bot.chat.erasing import remove_traces
from satchel.bot.chat.history import History
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.sender import Sender
from satchel.bot.chat.traces import Traces
from satchel.bot.chat.whereabouts import follow_him, last_used
from satchel.bot.maintenance.pruning import KEEP_NIGHTS, NIGHTS, prune
from satchel.common.tools.cards import Button, Card
from tests.support.standins.telegram import OWNER


class App:
    def __init__(self, runtime):
        self.channels, self.outbox = Channels(runtime), Outbox(runtime, History(runtime.db))
        self.channel = self.channels.find(WebChannel)
        self.chat, self.timeline = self.channel.chat, self.channel.timeline
        self.channel.devices.add("phone")

    async def post(self, key, text, **how):
        self.outbox.queue(key, self.chat, Card(text=text, buttons=[[Button(label="Done", tool="x")]]), **how)
        await self.send()

    async def send(self):
        await Sender(self.outbox, self.channels)._empty(self.chat)

    def shown(self):
        return {entry.id: words_of(entry).text for entry in self.timeline.before()}


@pytest.fixture
def app(runtime):
    return App(runtime)


@pytest.mark.parametrize("seed", range(3))
async def test_a_device_that_catches_up_at_any_time_sees_the_chat_as_it_is(app, runtime, clock, seed):
    runtime.db.run("PRAGMA synchronous = OFF")
    chance, device, cursor = random.Random(seed), {}, 0
    for step in range(45):
        expires = chance.choice([None, clock() + 100])
        await app.post(f"m{step}", f"text {step}", expires=expires, replaces=chance.choice([None, None, step // 2]))
        clock.skip(seconds=chance.choice([1, 150]))
        app.outbox.drop_expired()
        if chance.random() < 0.3:
            for entry in app.timeline.changed_since(cursor):
                device[entry.id], cursor = entry.content and words_of(entry).text, entry.change
            app.outbox.note_receipt(app.chat, app.timeline.seen_by(cursor, app.outbox.posted(app.chat)))
            assert {number: text for number, text in device.items() if text} == app.shown()


async def test_a_briefing_that_no_device_has_shown_expires(app, runtime, clock):
    await app.post("seen", "Monday", expires=clock() + 60)
    app.outbox.note_receipt(app.chat, app.outbox.posted(app.chat))
    await app.post("unseen", "Tuesday", expires=clock() + 60)
    assert list(app.shown().values()) == ["Monday", "Tuesday"]
    clock.skip(minutes=2)
    app.outbox.drop_expired()
    assert list(app.shown().values()) == ["Monday"] and await app.outbox.settled("unseen") == "expired"
    assert [line.text for line in History(runtime.db).recent(app.chat, 1000)] == ["Monday"]


async def test_a_first_page_reaches_back_to_all_that_it_will_acknowledge(app, monkeypatch):
    monkeypatch.setattr(timeline, "PAGE", 2)
    for number in range(5):
        await app.post(f"m{number}", str(number))
    app.outbox.note_receipt(app.chat, [min(app.outbox.posted(app.chat))])
    first_page = app.timeline.before(including=app.outbox.posted(app.chat))
    assert [words_of(entry).text for entry in first_page] == ["1", "2", "3", "4"]
    monkeypatch.setattr(timeline, "MAX_MORE", 1)
    assert len(app.timeline.before(including=app.outbox.posted(app.chat))) == 3


async def test_a_kill_just_after_posting_doubles_nothing(app):
    app.outbox.queue("key", app.chat, Card(text="once"))
    await app.channel.send(app.chat, app.outbox.waiting(app.chat, 1)[0].message)
    app.outbox.recover()
    await app.send()
    assert list(app.shown().values()) == ["once"] and app.outbox.state("key") == "posted"


async def test_alerts_leave_an_app_that_he_no_longer_opens(app, runtime, clock):
    runtime.choose({"alerts_to": "app"})
    await app.post("reply", "a reply")
    await app.post("alert", "an alert", unasked=True)
    follow_him(app.channels, app.outbox)
    assert app.channels.owner_chat() == app.chat and not app.outbox.waiting(OWNER, 5)
    clock.skip(days=8)
    follow_him(app.channels, app.outbox)
    [moved] = app.outbox.waiting(OWNER, 5)
    assert moved.message.text == "an alert" and app.outbox.button(OWNER, moved.message.buttons[0][0][1])
    assert app.channels.owner_chat() == OWNER and list(app.shown().values()) == ["a reply"]


async def test_a_reminder_that_has_gone_back_and_forth_can_be_forgotten(app, runtime):
    await app.post("alert", "an alert", unasked=True)
    app.outbox.pass_on_unseen(app.chat, OWNER)
    app.outbox.pass_on_unseen(OWNER, app.chat)
    await app.send()
    assert list(app.shown().values()) == ["an alert"]
    remove_traces(runtime.db, Traces(messages={"alert"}), lambda key, at: None)
    assert not app.shown()


async def test_a_late_answer_goes_where_he_last_wrote(app, runtime):
    for chat in (app.chat, OWNER, app.chat):
        runtime.db.run("INSERT INTO inbox VALUES (NULL, hex(randomblob(8)), ?, '{}', 'done', NULL)", chat)
        assert last_used(app.channels, Inbox(runtime.db)) == chat


async def test_after_pruning_the_history_shows_what_was_said(app, runtime, clock):
    await app.post("kept", "**kept**", role="assistant")
    await app.post("gone", "gone")
    History(runtime.db).remove("out:gone")
    old, new = (uploads.path_of(runtime.home, uploads.keep(runtime.home, "a.jpg", b"x")) for _ in range(2))
    os.utime(old, (0, 0))
    clock.skip(days=1)
    runtime.db.put(NIGHTS, [[clock(), 0, 0]] * KEEP_NIGHTS)
    clock.skip(days=KEEP_NIGHTS + 1)
    await app.post("new", "new")
    await prune(runtime, clock())
    assert runtime.db.value("SELECT count(*) FROM outbox") == 1 and list(app.shown().values()) == ["kept", "new"]
    assert runtime.db.value("SELECT count(*) FROM app_messages") == 2 and new.exists() and not old.exists()


async def test_opening_the_chat_takes_as_many_steps_however_long_it_is(app, runtime):
    def steps_at(count):
        runtime.db.run(
            "INSERT OR IGNORE INTO outbox (id, key, part, chat, at, message, state) "
            "SELECT value, value, 0, ?, 0, '{}', 'delivered' FROM json_each(?)",
            *(app.chat, str(list(range(1, count)))),
        )
        runtime.db.run("INSERT OR IGNORE INTO app_messages SELECT id, id, 0, key, id, NULL, NULL, 0 FROM outbox")
        steps = []
        runtime.db._connection.set_progress_handler(lambda: steps.append(1), 10)
        app.outbox.drop_expired()
        assert len(app.timeline.before()) == len(app.timeline.before(60)) == 50
        assert not app.timeline.changed_since(app.timeline.cursor) and not app.outbox.posted(app.chat)
        runtime.db._connection.set_progress_handler(None, 0)
        return len(steps)

    assert steps_at(100) * 1.05 > steps_at(20_000)
