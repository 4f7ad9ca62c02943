"""He goes back and forth between Telegram and the app."""

import pytest

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat import queries
from satchel.bot.chat.access import admit
from satchel.bot.chat.erasing import remove_traces
from satchel.bot.chat.history import History, Summary
from satchel.bot.chat.journal import Journal
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.traces import Traces
from satchel.bot.chat.whereabouts import bring_unseen
from satchel.bot.conversation.confirmations import button_confirmed_by
from satchel.common.tools.cards import Button, Card
from tests.bot.chat.test_confirmations import LIST
from tests.support.core import idle_core
from tests.support.standins.telegram import OWNER
from tests.support.web_app import signed_in, words

TERMINAL = 0


@pytest.fixture
def history(runtime):
    return History(runtime.db)


@pytest.fixture
def app(runtime, history):
    """Its chat, once he has written there."""
    chat = runtime.chats.his_in("app")
    history.add("first", chat, 0, "user", "before pairing")
    admit(runtime, Outbox(runtime, history), Incoming(key="k", chat=chat, user=OWNER, at=0), lambda _: False)
    return chat


def test_the_talk_and_its_summary_are_one_and_are_forgotten_as_one(runtime, history, app):
    db = runtime.db
    history.add("here", OWNER, 0, "user", "in Telegram")
    history.add("there", app, 0, "user", "in the app")
    for chat in (OWNER, app):
        assert [line.text for line in history.recent(chat, 1000)] == ["before pairing", "in Telegram", "in the app"]
        assert [key for key, _ in queries.his_latest(db, chat, 2)] == ["there", "here"]
    assert not history.recent(TERMINAL, 1000)

    first, _, follow_up = (Journal(db).begin(chat).id for chat in (OWNER, TERMINAL, app))
    assert queries.turns_after(db, [first], 3) == {follow_up}

    history.set_summary(app, Summary("all of it", queries.last_line(db)))
    assert history.summary(OWNER).text == "all of it"
    remove_traces(db, Traces(lines={"here"}), lambda key, at: None)
    assert history.summary(app).text == ""


def test_he_is_not_taken_to_answer_a_timer_in_the_other_chat(runtime, history, app, clock):
    outbox = Outbox(runtime, history)
    outbox.queue("reply", OWNER, Card(text="Save these?"))
    outbox.queue("timer:1", OWNER, Card(text="Delete those?"), unasked=True)
    assert (history.last(app).text, history.last(OWNER).text) == ("Save these?", "Delete those?")
    assert [queries.last_shown(runtime.db, chat, before=clock()) for chat in (app, OWNER)] == ["reply", "timer:1"]


def test_a_yes_confirms_a_card_in_the_other_chat_only_if_he_has_come_from_there(runtime, app, clock):
    core, save = idle_core(runtime), Button(label="Save", tool="x", confirms=True)
    core.outbox.queue("late", OWNER, Card(text="Save these?", buttons=[[save]]))
    core.outbox.mark(core.outbox.waiting(OWNER, 1), "delivered", 1)
    for chat in (OWNER, app):
        core.inbox.add(Incoming(key=f"from:{chat}", chat=chat, user=OWNER, at=clock()), "done")
        yes = Incoming(key="yes", chat=app, user=OWNER, at=clock(), text="ja")
        assert bool(button_confirmed_by(core, yes)) == (chat == OWNER)


def test_a_reminder_that_he_has_not_seen_comes_to_where_he_writes(runtime, history, app, clock):
    outbox = Outbox(runtime, history)
    outbox.queue("timer:1", app, Card(text="Feed the cat"), unasked=True)
    outbox.queue("reply", app, Card(text="a reply"))
    clock.skip(minutes=1)
    outbox.queue("timer:2", app, Card(text="on its way to his screen"), unasked=True)
    bring_unseen(runtime.chats, outbox, OWNER)
    assert [each.message.text for each in outbox.waiting(OWNER, 5)] == ["Feed the cat"]


@pytest.mark.slow
def test_he_goes_on_in_the_other_chat(satchel, model, clock):
    with signed_in(satchel.start()) as phone:
        model.will("A wombat digs.", "Up to a metre.")
        satchel.ask("tell me about an animal")
        phone.ask("how long does it get")
        assert "A wombat digs." in model.asked[-1]
        phone.ask("/new")
        satchel.ask("tell me about a plant")
        assert "wombat" not in model.asked[-1] and "a metre" not in model.asked[-1]

        clock.skip(minutes=1)
        satchel.ask(LIST)
        assert "Saved 2 new words" in words(phone.ask("ja")[0])

        phone.send("/sos")  # and he has put the phone away before the card was shown
        satchel.settle()
        clock.skip(minutes=1)
        card = phone.start()["messages"][-1]
        satchel.ask("/status")
        assert card not in phone.start()["messages"]
        assert satchel.query("SELECT chat, state FROM outbox WHERE key LIKE '%:sos'") == [(OWNER, "delivered")]
