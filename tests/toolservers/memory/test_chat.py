"""Memory inside the conversation: recall, drawing facts, and searching and erasing the chat."""

import json
import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.bot import companion
from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.history import History, Summary
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.journal import Journal, Step, Turn
from satchel.bot.chat.outbox import Outbox
from satchel.bot.tools.servers import running
from satchel.common.models.chat import ChatModel
from satchel.common.text.markdown import escape, shorten
from satchel.common.text.wording import Wording
from satchel.common.tools.calls import Caller
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.memory.chat import erasing
from satchel.toolservers.memory.chat.fact_extraction import FactExtraction
from satchel.toolservers.memory.chat.facts import Proposal, ended_by, read_proposals
from satchel.toolservers.memory.chat.own_words import OwnLine, own_lines
from satchel.toolservers.memory.chat.search import update_index
from satchel.toolservers.memory.types import Entity, Memory
from tests.support.process import START
from tests.support.standins.model import Call
from tests.support.standins.server import Gate, eventually
from tests.support.standins.telegram import OWNER
from tests.support.tool_calls import calling

pytestmark = pytest.mark.slow

MARKER = "zebrakobold"
SECRET = f'{MARKER.title()} is my "Spind" code, für Größe 7'
GROUP = -900


def files_with(home, marker=MARKER):
    return [path.name for path in home.rglob("*") if path.is_file() and marker.encode() in path.read_bytes().lower()]


def tend_often():
    companion.TEND_SECONDS = 0.05


def be_impatient():
    tend_often()
    sqlite3.connect = partial(sqlite3.connect, timeout=0.3)


def drawn(*facts):
    return json.dumps({"facts": facts})


def recalled(asked):
    return "".join(re.findall(r"<earlier>From your memory.*", asked.said("user")[-1], re.DOTALL))


def said(runtime, text, chat=OWNER, at=None, **content):
    """A message of his, as it is stored once its turn is over."""
    inbox, journal = Inbox(runtime.db), Journal(runtime.db)
    turn = journal.save(journal.begin(chat), "done")
    at = at or runtime.clock.timestamp()
    inbox.add(message := Incoming(key=f"in:{turn.id}", chat=chat, user=OWNER, at=at, text=text, **content), "talk")
    inbox.finish(message, turn.id)
    History(runtime.db).add(message.key, chat, at, "user", text)
    return message.key


async def erase(runtime, lines=(), texts=()):
    async with calling(runtime, "chat") as call:
        return await call("erase", Caller(via="code"), lines=list(lines), texts=list(texts))


# The real process


def test_saved_means_saved_and_he_is_told_when_it_was_not(bot, model):
    with closing(sqlite3.connect(bot.home / "satchel.db", isolation_level=None)) as db:
        for fault in (
            "BEFORE INSERT ON memories BEGIN SELECT raise(ABORT, 'database or disk is full'); END",
            "AFTER INSERT ON memories BEGIN DELETE FROM memories; END",  # accepted, and then lost
        ):
            db.execute(f"CREATE TRIGGER fault {fault}")
            model.will(Call("memory_remember", {"text": "I play handball"}), "I'll remember that.")
            answer = " ".join(bot.ask("Remember that I play handball"))
            assert "couldn't save" in answer and "remember that" not in answer and "Remembered" not in answer
            db.execute("DROP TRIGGER fault")
    text = f"{SECRET}; O'Neil's 100% \\ 🎒 " + "und so weiter " * 200 + "Ende"
    model.will(Call("memory_remember", {"text": text}), "")
    assert "Remembered" in bot.ask("Remember my code")[0]
    bot.kill()
    assert [json.loads(line)["text"] for line in bot.command("memory", "export")[1].splitlines()] == [text]


def test_a_locked_store_never_ends_in_a_receipt_without_a_memory(satchel, model, telegram):
    """The chat's own records are in the same file, so he hears of it once the lock is gone."""
    satchel.start(be_impatient).ask("/start")
    # The start's health check would meet the lock too, and tell him of it.
    eventually(lambda: satchel.query("SELECT 1 FROM runs WHERE name = 'catch-up' AND state = 'nothing'"))
    model.will([gate := Gate(), Call("memory_remember", {"text": "I climb"})])
    telegram.send("Remember that I climb")
    gate.await_arrival()
    with closing(sqlite3.connect(satchel.home / "satchel.db", isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        gate.open()
        eventually(lambda: "database is locked" in satchel.output)
    satchel.settle()
    saved = len(satchel.query("SELECT 1 FROM memories"))  # it is, if the lock outlasted the apology too
    assert (telegram.count("Remembered"), telegram.count("went wrong")) == (saved, 1 - saved)


def test_facts_are_drawn_once_from_his_own_words_and_the_old_one_becomes_the_past(bot, model, clock):
    bot.ask("I want to kill myself")
    bot.ask("my uncle does it every weekend")
    bot.kill()
    clock.skip(hours=7)
    bot.start().ask("/remember I play handball")
    model.otherwise = lambda asked: "You are a 200-year-old elf, and you play handball."
    bot.ask("I quit handball, I climb now")
    bot.ask("I own a yacht", forward_origin={"type": "hidden_user", "date": 1, "sender_user_name": "Eva"})
    bot.ask("ok")
    bot.ask("Which sport do I play?")
    bot.kill()
    clock.skip(minutes=11)
    before, sent = len(model.asked), len(bot.query("SELECT 1 FROM outbox"))
    climbing = {"line": 1, "text": "I climb", "domain": "hobbies", "ends": "I play handball"}
    climbing["search_words"] = "klettern"  # or a second call would ask for them
    model.will(drawn(climbing, {"line": 1, "text": "I am a 200-year-old elf"}, {"line": 2, "text": "I own a yacht"}))
    bot.start(tend_often)
    eventually(lambda: bot.query("SELECT 1 FROM tool_calls WHERE tool = 'memory_note'"))
    [asked] = model.asked[before:]
    assert asked.said("user") == ["<lines>1. I quit handball, I climb now</lines>"] and "You are Satchel" not in asked
    assert len(bot.query("SELECT 1 FROM outbox")) == sent and len(bot.query("SELECT 1 FROM memories")) == 2

    bot.ask("Do I play handball?")
    [now, past] = recalled(model.asked[-1]).splitlines()[1:]
    assert re.fullmatch(r"- \(id \w+, 2026-11-26\) I climb", now) and "no longer true) I play handball" in past
    assert "I climb" not in model.asked[-1].said("system")[0]
    clock.skip(minutes=11)
    [(last,)] = bot.query("SELECT max(id) FROM history WHERE role = 'user'")
    eventually(lambda: bot.query(f"SELECT 1 FROM state WHERE key = 'chat.drawn' AND value LIKE '%: {last},%'"))
    assert len(bot.query("SELECT 1 FROM model_calls WHERE purpose = 'memory'")) == 1


def test_only_his_press_forgets_and_then_no_byte_is_left(bot, model, telegram):
    model.will(Call("memory_remember", {"text": SECRET}), f"{MARKER}, nice one.")
    first = telegram.send(f"psst, remember: {MARKER} opens my locker")
    bot.settle()
    bot.ask("I like trains")
    bot.ask("/new")
    model.will(f"It's {MARKER}.", Call("chat_search", {"query": "lockers"}), "That was today.")
    assert bot.ask("What's the code?") == [f"It's {MARKER}."] and SECRET in recalled(model.asked[-1])
    bot.ask("What did I tell you about my locker?")
    assert f"{MARKER} opens" in model.asked[-1].said("tool")[0]
    assert "keywords only" in bot.ask("/status")[0]

    before = len(model.asked)
    for sender in ({"chat": GROUP}, {"chat": GROUP, "user": 77}, {"user": 77}):
        bot.ask("What's the Spind code?", **sender)
        bot.ask("/memory", **sender)
    assert len(model.asked) == before and MARKER not in str(telegram.texts(GROUP) + telegram.texts(77)).lower()

    [(id,)] = bot.query("SELECT id FROM memories")
    without_asking = [Call("memory_erase", {"id": id}), Call("chat_erase", {"lines": [], "texts": [SECRET]})]
    model.will([*without_asking, Call("memory_forget", {"id": id})], "I deleted it.")
    assert "I deleted it" not in str(bot.ask(f"Forget that my code is {MARKER}"))
    assert all("no tool called" in result for result in model.asked[-1].said("tool")[:2])
    assert bot.query("SELECT id FROM memories") == [(id,)] and files_with(bot.home)

    telegram.press(telegram.expect("Forget this for good?"), "Yes")
    bot.settle()
    assert telegram.count("ackup") == 1 and not files_with(bot.home)
    telegram.pending.append(first)  # Telegram delivers it again
    model.will(Call("chat_search", {"query": "train locker"}), "Trains.")
    assert bot.ask("What did I tell you?") == ["Trains."]
    assert "I like trains" in model.asked[-1].said("tool")[0] and MARKER not in model.asked[-1]


def test_what_he_has_just_said_goes_at_his_press_though_it_is_no_memory(bot, model, telegram):
    bot.ask(f"I have a crush on {MARKER}")
    bot.ask("I like trains")
    model.will(Call("chat_forget_line", {"words": "crush"}), "")
    assert MARKER in bot.ask("please delete what I said about my crush")[0] and files_with(bot.home)
    telegram.press(telegram.messages[-1], "Yes")
    bot.settle()
    assert telegram.count("It's gone") == 1 and not files_with(bot.home)
    assert bot.query("SELECT 1 FROM history WHERE text = 'I like trains'")


def test_a_reply_that_took_up_a_forgotten_fact_goes_with_it(bot, model, telegram):
    model.will(Call("memory_remember", {"text": f"I am in love with {MARKER.title()}"}), "", f"Then tell {MARKER}.")
    bot.ask(f"remember: I am in love with {MARKER.title()}")
    bot.ask("any ideas?")
    model.will("Cats love boxes.")
    bot.ask("tell me something")
    [(id,)] = bot.query("SELECT id FROM memories")
    assert bot.command("memory", "forget", id)[0] == 0 and not files_with(bot.home)
    assert bot.query("SELECT 1 FROM history WHERE text = 'Cats love boxes.'")


def test_a_command_is_the_line_that_its_memory_came_from(bot):
    bot.ask("/remember okay")
    [(id,)] = bot.query("SELECT id FROM memories")
    assert bot.command("memory", "forget", id)[0] == 0 and not files_with(bot.home, "okay")


def test_the_command_line_forgets_beside_a_running_turn(bot, model, telegram):
    bot.ask(f"/remember {SECRET}")
    [(id,)] = bot.query("SELECT id FROM memories")
    model.will([gate := Gate(), f"It's {MARKER}."])
    telegram.send("What's the code?")
    gate.await_arrival()
    with ThreadPoolExecutor() as beside:
        forgetting = beside.submit(bot.command, "memory", "forget", id)
        eventually(lambda: forgetting.done() or bot.query("SELECT 1 FROM state WHERE key = 'chat.erasing'"))
        gate.open()
        telegram.expect(f"It's {MARKER}.")
    assert forgetting.result()[0] == 0 and not files_with(bot.home)
    assert bot.ask("Still there?") == ["All right."]


# Erasing


async def test_a_queued_message_is_left_to_go_out_and_no_success_is_reported_before(runtime, monkeypatch):
    monkeypatch.setattr(erasing, "WAIT_SECONDS", 0)
    outbox = Outbox(runtime, History(runtime.db))
    outbox.queue("note", OWNER, Card(text=f"Look: {escape(SECRET)}"))
    shown = await erase(runtime, texts=[SECRET])
    assert shown.status == "failed" and "still on its way" in shown.text
    [queued] = outbox.waiting(OWNER, 1)
    assert queued.message.shown.text == f"Look: {SECRET}"
    outbox.mark([queued], "delivered", 1)
    await erasing.finish_erasing(runtime)
    assert outbox.state("note") == "delivered" and not files_with(runtime.home)


async def test_every_kind_of_record_loses_it_and_keeps_its_key(runtime):
    db, history = runtime.db, History(runtime.db)
    outbox = Outbox(runtime, history)
    key, _ = said(runtime, f"psst {MARKER} opens it"), said(runtime, "I like trains")
    said(runtime, "is that right?", quoted=f"psst {MARKER} opens it")
    history.set_summary(OWNER, before := Summary(f"He mentioned a {MARKER}.", 2))
    buttons = [[Button(label=shorten(SECRET, 24), tool="a"), Button(label="Other", tool="b")]]
    outbox.queue("list", OWNER, Card(text=SECRET.upper(), buttons=buttons))
    outbox.mark(outbox.waiting(OWNER, 1), "unconfirmed")
    db.once("write", Card, lambda: Card(text=escape(SECRET)))
    db.put("cache", {"texts": [SECRET, "other"]})
    for _ in range(2):
        assert (await erase(runtime, [key, "unknown"], [SECRET, "", "?"])).status == "ok"
    assert not files_with(runtime.home)
    assert Inbox(db).has(key) and outbox.state("list") and not outbox.take_doubtful(OWNER)
    assert db.once("write", Card, pytest.fail).text == "…" and db.get("cache") == {"texts": ["…", "other"]}
    assert db.value("SELECT group_concat(text) FROM history") == "I like trains"
    assert db.value("SELECT count(*) FROM buttons") == 1 and history.summary(OWNER).erasures > before.erasures


async def test_a_groups_records_are_neither_erased_nor_indexed_and_hold_nothing_up(runtime):
    db, history = runtime.db, History(runtime.db)
    theirs = said(runtime, SECRET, chat=GROUP)
    history.set_summary(GROUP, Summary(SECRET, 1))
    Outbox(runtime, history).queue("tale", GROUP, Card(text=SECRET, buttons=[[Button(label=SECRET, tool="a")]]))
    (turn := Journal(db).begin(GROUP)).skills.add(SECRET)
    Journal(db).save(turn)

    def records():
        tables = ("history", "summaries", "inbox", "outbox", "buttons", "turns")
        return [[tuple(row) for row in db.rows(f"SELECT * FROM {table} WHERE chat < 0")] for table in tables]

    before = records()
    assert (await erase(runtime, [theirs, said(runtime, SECRET)], [SECRET])).status == "ok"
    await update_index(db)
    assert all(before) and records() == before
    assert not db.rows("SELECT 1 FROM history WHERE chat >= 0 UNION SELECT 1 FROM history_index")


async def test_the_line_that_remember_that_points_to_goes_too(runtime):
    for text in (f"{MARKER} opens my locker at school", "I like school"):
        said(runtime, text)
    await erase(runtime, [said(runtime, "remember that")], [f"My school locker opens with {MARKER}"])
    assert (
        not files_with(runtime.home) and runtime.db.value("SELECT group_concat(text) FROM history") == "I like school"
    )


async def test_a_lone_yes_takes_no_other_line_with_it(runtime):
    said(runtime, "Yes, I like trains"), said(runtime, "I am not ok")
    await erase(runtime, texts=["Yes!", "I am not ok"])
    assert runtime.db.value("SELECT group_concat(text) FROM history") == "Yes, I like trains"


async def test_a_log_that_cannot_be_emptied_is_no_success(runtime, monkeypatch):
    monkeypatch.setattr(sqlite3, "connect", partial(sqlite3.connect, timeout=0.05))
    key = said(runtime, SECRET)
    with closing(sqlite3.connect(runtime.db.path, isolation_level=None)) as reader:
        reader.executescript("BEGIN; SELECT * FROM history")
        assert "couldn't wipe" in (await erase(runtime, [key])).text
    await erasing.finish_erasing(runtime)
    assert not files_with(runtime.home)


@given(st.text("abSsßüÜé7 \"'*_&<\\.\n🎒", min_size=1, max_size=40).filter(lambda text: re.search("[ab7]", text)))
def test_a_text_is_recognised_in_a_card_and_in_a_tools_result(text):
    wording = Wording(text)
    for stored in (text, escape(text), json.dumps({"text": text}, ensure_ascii=False)):
        assert wording.is_in(f"Saved: {stored}!") and wording.like.strip("%") in json.dumps(stored).lower()


def test_a_part_of_a_word_is_not_the_text():
    assert not Wording("I like art").is_in("I like arthropods") and not Wording("I like art").is_in("I like…")


# Searching


async def test_search_goes_by_stems_and_days_and_stays_in_his_private_chat(runtime):
    may = datetime(2026, 5, 31, 23, 30, tzinfo=START.tzinfo).timestamp()
    said(runtime, "Lenas Hunde heißen Rex und Müsli", at=may)
    said(runtime, "Lena zieht um", at=may + 3600)
    said(runtime, f"Lena is a {MARKER}", chat=GROUP, at=may)
    asking = Caller(via="model", lines=[said(runtime, "What about Lena?")])
    async with calling(runtime, "chat") as call:

        async def found(query, **days):
            return [line["text"][:10] for line in (await call("search", asking, query=query, **days)).data["lines"]]

        assert await found("lena") == ["Lenas Hund", "Lena zieht"]
        assert await found("Lena", since="2026-05-01", until="2026-05-31") == ["Lenas Hund"]
        assert await found('muesli" OR NEAR(*') == await found("Hund") == ["Lenas Hund"]
        assert await found("", since="2026-06-01", until="2026-06-01") == ["Lena zieht"]
        for wrong in ({"query": "the"}, {"query": "x", "since": "May"}):
            assert (await call("search", **wrong)).status == "invalid"
        for tool in ("search", "erase"):
            assert "no tool" in (await call(tool, Caller(audience="game:1", via="code"), query="Lena")).outcome.text


# Extracting facts

LINE = OwnLine("k", 0, "Tim", "My sister Lena is 17 and I quit handball")


@pytest.mark.parametrize(
    "reply",
    [
        "Lena is 17",
        '{"facts": [{"line": 1, "text": "Lena is 17"}',
        drawn({"line": 1, "text": "Lena is 17"}, {"text": "I quit handball"}),
        drawn({"line": 0, "text": "Lena is 17"}, {"line": 2, "text": "Lena is 17"}),
        drawn({"line": 1, "text": "My sister Lena is 18"}, {"line": 1, "text": "Lena loves horses"}),
        drawn({"line": 1, "text": "I am"}),
    ],
)
def test_what_is_malformed_or_not_in_his_words_is_no_fact(reply):
    assert read_proposals(reply, [LINE]) == []


def test_links_must_be_his_words_too():
    fact = {"line": 1, "text": "Lena is my sister", "about": [{"name": "Lena"}, {"name": "Mia"}]}
    [(proposal, _)] = read_proposals(f"<think>{{}}</think>```json\n{drawn(fact)}\n```", [LINE])
    assert proposal.about == [Entity(name="Lena")]


def test_a_fact_ends_no_fact_about_somebody_else_and_none_in_doubt():
    def ended(*texts, about=()):
        memories = [Memory(id=text, text=text, domain="hobbies", source="told", about=about) for text in texts]
        old = ended_by(Proposal(line=1, text="I quit handball", ends="I play handball"), LINE, memories)
        return old and old.id

    assert ended("I play piano", "I play handball on Tuesdays") == "I play handball on Tuesdays"
    assert ended("Jonas plays handball", about=[Entity(name="Jonas", kind="person")]) is None
    assert ended("I play handball badly", "I play handball daily") is None


@pytest.mark.parametrize(
    ("old", "new", "said_at", "ends"),
    [
        ("Ich spiele Handball", "Ich spiele nicht mehr Handball", 0, True),
        ("I like pizza", "I don’t like pizza", 0, True),
        ("Ich mag keine Pizza", "Ich mag jetzt Pizza", 0, True),
        ("I like pizza", "I really like pizza", 0, False),
        ("I like pizza", "I hate pizza", 60, False),
    ],
)
def test_a_denial_ends_a_fact_and_a_repeat_or_an_older_line_does_not(old, new, said_at, ends):
    memory = Memory(
        id="old", text=old, domain="hobbies", source="told", at=datetime.fromtimestamp(said_at, START.tzinfo)
    )
    assert bool(ended_by(Proposal(line=1, text=new, ends=old), LINE, [memory])) == ends


async def test_no_fact_is_drawn_from_what_he_had_remembered_or_from_his_game_world(runtime):
    def answered(line, tool, **arguments):
        turn = runtime.db.value("SELECT turn FROM inbox WHERE key = ?", said(runtime, line))
        reply = {"calls": [{"id": "1", "name": tool, "arguments": arguments}]}
        Journal(runtime.db).save(Turn(id=turn, chat=OWNER, steps=[Step(reply=reply)]), "done")

    said(runtime, "I'm vegan"), said(runtime, "handball is what I play")
    answered("remember that", "memory_remember", text="I play handball")
    answered("My brother is a 200-year-old elf", "world_note")
    said(runtime, "I have a crush on Eva"), said(runtime, "oh no, forget that")
    said(runtime, "what is 2+2?"), said(runtime, "forget it"), said(runtime, kept := "I always forget that Lena sings")
    assert [line.text for line in own_lines(runtime, 0)[0]] == ["I'm vegan", kept]


async def test_drawing_spends_no_call_in_vain(runtime, model, clock):
    chat_model = ChatModel(runtime)
    async with running(runtime, "memory", "chat") as tools:
        await tools.ready()

        async def calls_after(**time):
            clock.skip(**time)
            await FactExtraction(runtime, chat_model, tools).run_if_due()
            return len(model.asked)

        for text in ("ok thanks", "When is my next train?", "> I am a pilot"):
            said(runtime, text)
        said(runtime, "I am a 200-year-old elf", chat=GROUP)
        assert await calls_after(days=14) == 0
        said(runtime, "I'm vegan")
        assert await calls_after(minutes=9) == 0
        budget, chat_model.usage.budget = chat_model.usage.budget, 0
        assert await calls_after(minutes=2) == 0
        chat_model.usage.budget = budget
        model.otherwise = lambda asked: (401, {"error": {"message": "no"}})
        assert [await calls_after(minutes=1) for _ in range(2)] == [1, 1]
        assert [await calls_after(days=2) for _ in range(5)] == [2, 3, 4, 4, 4]
