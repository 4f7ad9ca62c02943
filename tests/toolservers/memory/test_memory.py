"""The memory server's tools and buttons, through the real toolbox."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest

from satchel.common.tools.calls import Caller, Failure
from satchel.toolservers.memory.forgetting import Forgetting
from satchel.toolservers.memory.memories import Memories
from satchel.toolservers.memory.server import build
from satchel.toolservers.memory.stores import bolt
from satchel.toolservers.memory.stores.sqlite import SqliteStore
from satchel.toolservers.memory.types import Memory
from tests.support.standins.bolt import Wire
from tests.support.tool_calls import calling

CODE = Caller(via="code")


async def stored(runtime):
    return await Memories(runtime).everything()


async def for_turn(call, text):
    return [memory["text"] for memory in (await call("for_turn", CODE, text=text)).data["memories"]]


def files_holding(home, word):
    return [path.name for path in home.rglob("*") if path.is_file() and word.encode() in path.read_bytes().lower()]


async def test_a_receipt_can_be_undone_and_a_repeat_merges(runtime):
    async with calling(runtime, "memory") as call:
        first = Caller(via="model", lines=["1"])
        receipt = await call("remember", first, text="Ich mag *Müsli*")
        assert receipt.text == "🧠 Remembered: Ich mag *Müsli*"
        assert (await call("remember", first, text="Ich mag *Müsli*")).outcome == receipt.outcome  # after a crash
        repeat = await call("remember", Caller(via="model", lines=["2"]), text="ich mag  *Muesli*.")
        assert "already know" in repeat.text and not repeat.outcome.card.buttons
        assert [(m.domain, m.source, m.lines) for m in await stored(runtime)] == [("personal", "told", ["1", "2"])]
        await call(**receipt.button("Undo"))
        assert await stored(runtime) == []
        for text in ("Ich kann zahlen", "Ich kann zählen"):
            assert (await call("remember", text=text)).data["status"] == "saved"


@pytest.mark.parametrize(
    "wrong", [{"domain": "parents"}, {"text": " "}, {"text": "x" * 10_001}, {"replaces": "unknown"}]
)
async def test_a_wrong_call_stores_nothing(runtime, wrong):
    async with calling(runtime, "memory") as call:
        assert (await call("remember", **{"text": "I climb"} | wrong)).status == "invalid"
    assert await stored(runtime) == []


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("locked", "another program"), ("full", "disk is full"), ("deaf", "wasn't there"), ("deleted", "isn't working")],
)
async def test_he_is_told_when_it_was_not_saved(runtime, monkeypatch, fault, cause):
    db, remember = runtime.db, Memories.remember
    async with calling(runtime, "memory") as call:
        await call("overview")
        if fault == "locked":

            async def while_locked(*arguments, **more):
                with closing(sqlite3.connect(db.path)) as other:
                    other.execute("BEGIN IMMEDIATE")
                    return await remember(*arguments, **more)

            db.run("PRAGMA busy_timeout = 1")
            monkeypatch.setattr(Memories, "remember", while_locked)
        elif fault == "full":
            db.run(f"PRAGMA max_page_count = {db.value('PRAGMA page_count')}")
        elif fault == "deaf":
            db.run("CREATE TRIGGER deaf BEFORE INSERT ON memories BEGIN SELECT raise(IGNORE); END")
        else:
            db.path.unlink()
        refusal = await call("remember", text="🧗" * 9000)
    assert refusal.status == "failed" and refusal.text.startswith("I couldn't save that") and cause in refusal.text


async def test_the_past_reaches_a_turn_only_with_the_present(runtime):
    async with calling(runtime, "memory") as call:
        old = await call("remember", text="I play handball")
        new = await call("remember", text="I climb now", replaces=old.data["id"])
        assert new.text == "🧠 Remembered: I climb now\nIn the past now: I play handball"
        assert await for_turn(call, "handball?") == ["I climb now", "I play handball"]
        await call(**(await call("forget", id=new.data["id"])).button("Yes"))
        assert await for_turn(call, "handball?") == []
        assert [m["no_longer_true"] for m in (await call("recall", query="handball")).data["memories"]] == [True]


async def test_undoing_the_middle_of_three_facts_leaves_the_first_in_the_past(runtime):
    async with calling(runtime, "memory") as call:
        first = await call("remember", text="I play handball")
        second = await call("remember", text="I climb", replaces=first.data["id"])
        third = await call("remember", text="I swim", replaces=second.data["id"])
        await call(**second.button("Undo"))
        assert await for_turn(call, "handball") == ["I swim", "I play handball"]
        await call(**third.button("Undo"))
        assert await for_turn(call, "handball") == ["I play handball"]


async def test_an_undo_revives_no_wrong_wording_and_works_after_a_forgetting(runtime):
    async with calling(runtime, "memory") as call:
        first = await call("remember", text="My friend is Lena")
        second = await call("correct", text="My friend is Lina", id=first.data["id"])
        third = await call("correct", text="My friend is Linah", id=second.data["id"])
        await call(**second.button("Undo"))
        assert await for_turn(call, "my friend Lena") == ["My friend is Linah"]
        fourth = await call("remember", text="Mia took her place", replaces=third.data["id"])
        await call(**(await call("forget", id=fourth.data["id"])).button("Yes"))
        assert "holds again: My friend is Linah" in (await call(**fourth.button("Undo"))).text


async def test_what_somebody_else_said_is_not_his_fact(runtime):
    hers = Memory(id="1", text="I play handball", domain="people", source="imported", speaker="Lena")
    await Memories(runtime).save([hers])
    async with calling(runtime, "memory") as call:
        assert (await call("remember", text="I play handball")).data["status"] == "saved"
    assert [memory.speaker for memory in await stored(runtime)] == ["Lena", None]


async def test_a_line_from_before_a_change_does_not_bring_the_old_fact_back(runtime, clock):
    async with calling(runtime, "memory") as call:
        old = await call("remember", text="I play handball")
        line = {"text": "I play handball", "at": runtime.clock.now().isoformat()}
        await call("remember", text="I climb now", replaces=old.data["id"])
        assert (await call("note", Caller(via="code"), facts=[line])).data == {"added": []}
        clock.skip(days=30)
        assert (await call("note", Caller(via="code"), facts=[{"text": "I play handball"}])).data["added"]


async def test_a_group_has_no_memory_and_the_model_cannot_delete(runtime):
    async with calling(runtime, "memory") as call:
        id = (await call("remember", text="My marker is zebrafink")).data["id"]
        for tool, arguments in {"recall": {"query": "marker"}, "overview": {}, "for_turn": {"text": "marker"}}.items():
            for via in ("model", "command", "code"):
                answer = await call(tool, Caller(audience="group:-5", via=via), **arguments)
                assert answer.status == "invalid" and "zebrafink" not in answer.outcome.model_dump_json()
        assert "Forget this for good?" in (await call("forget", id=id)).text
        assert (await call("erase", id=id)).status == (await call("undo", remove=id, restore=None)).status == "invalid"
    assert len(await stored(runtime)) == 1


async def test_connected_follows_relations_one_hop(runtime):
    sister = {"source": "Lena", "kind": "sister of", "target": "Jonas"}
    async with calling(runtime, "memory") as call:
        await call("remember", text="Lena is the sister of Jonas", relations=[sister])
        await call("remember", text="He has a dog", about=[{"name": "jonas", "kind": "person"}])
        await call("remember", text="Mia sings", about=[{"name": "Mia"}])
        found = (await call("connected", name="lena")).data
    assert [memory["text"] for memory in found["memories"]] == ["Lena is the sister of Jonas", "He has a dog"]
    assert found["relations"] == [sister]


async def test_connected_keeps_a_corrected_fact_and_one_that_only_names_her(runtime):
    async with calling(runtime, "memory") as call:
        await call("remember", text="She has a dog", about=[{"name": "Lena"}])
        wrong = await call("remember", text="Lena's birthday is 4 May", about=[{"name": "Lena"}, {"name": "Tom"}])
        await call("correct", text="Lena's birthday is 5 May", id=wrong.data["id"])
        await call("remember", text="Lena is allergic to nuts")
        found = {memory["text"] for memory in (await call("connected", name="Lena")).data["memories"]}
    assert found == {"She has a dog", "Lena's birthday is 5 May", "Lena is allergic to nuts"}
    [corrected] = [memory for memory in await stored(runtime) if "5 May" in memory.text]
    assert [entity.name for entity in corrected.about] == ["Lena"]


async def test_drawn_facts_are_noted_once_and_a_refused_one_stops_no_other(runtime):
    facts = [{"text": "Dad earns a lot", "domain": "parents"}, {"text": "I climb", "lines": ["7"]}, {"text": "i climb"}]
    async with calling(runtime, "memory") as call:
        noted = (await call("note", CODE, facts=facts)).data
        assert (await call("note", CODE, facts=facts)).data == noted
        assert (await call("note", Caller(via="code"), facts=facts)).data == {"added": []}
    assert [(m.text, m.source, m.lines) for m in await stored(runtime)] == [("I climb", "drawn", ["7"])]


async def test_he_pages_through_a_domain_and_corrects_by_button(runtime, clock):
    async with calling(runtime, "memory") as call:
        assert "haven't remembered anything" in (await call("overview")).text
        await call("note", CODE, facts=[{"text": f"Room {number}", "domain": "school"} for number in range(1, 8)])
        page = await call(**(await call("overview")).button("School (7)"))
        assert "1/2" in page.text and "1 Room 7" in page.text and "Room 1" not in page.text
        one = await call(**(await call(**page.button("Older"))).button("1"))
        assert one.text == "Room 1\n\nFrom our chat · Thu 26 Nov 2026"
        assert "First pick" in (await call("correct", text="Hall 100")).text
        await call(**one.button("Correct"))
        receipt = await call("correct", text="Hall 100")
        assert receipt.text == "✏️ Corrected: Hall 100\nInstead of: Room 1"
        assert "First pick" in (await call("correct", text="Hall 101")).text
        assert "Room 1" not in [m["text"] for m in (await call("recall", query="Room 1")).data["memories"]]
        assert "This holds again: Room 1" in (await call(**receipt.button("Undo"))).text
        assert "Room 1" in [m["text"] for m in (await call("recall", query="Room 1")).data["memories"]]


async def test_forgetting_leaves_no_byte_of_it_or_of_its_earlier_wording(runtime):
    async with calling(runtime, "memory") as call:
        await call("remember", text="I climb")
        wrong = await call("remember", text="I fancy zebrafinq", about=[{"name": "zebrafinq"}])
        right = await call("correct", id=wrong.data["id"], text="I fancy zebrafink", about=[{"name": "zebrafink"}])
        export = (await call(**(await call("overview")).button("file"))).outcome.card.file
        assert [json.loads(line)["text"] for line in (runtime.home / export.path).read_text().splitlines()] == [
            "I climb",
            "I fancy zebrafinq",
            "I fancy zebrafink",
        ]
        question = await call("forget", id=right.data["id"])
        receipt = await call(**question.button("Yes"))
        assert "backups" in receipt.text and "zebra" not in receipt.outcome.model_dump_json()
        assert await asyncio.to_thread(files_holding, runtime.home, "zebrafin") == []
        assert "don't have that memory" in (await call(**question.button("Yes"))).text
    assert [memory.text for memory in await stored(runtime)] == ["I climb"]


async def test_a_forgetting_that_was_cut_off_is_finished_at_the_next_start(runtime):
    async with calling(runtime, "memory") as call:
        id = (await call("remember", text="I fancy zebrafink")).data["id"]
    forgetting = Forgetting(runtime, Memories(runtime), None)
    await forgetting.begin(id)
    async with calling(runtime, "memory") as call, asyncio.timeout(30):
        while forgetting.unfinished():
            assert await for_turn(call, "zebrafink") == []
            await asyncio.sleep(0.01)
    assert await stored(runtime) == []


async def test_it_is_not_called_forgotten_while_the_chat_holds_it(runtime, monkeypatch):
    async def refuse(*_):
        raise Failure("no")

    monkeypatch.setattr("satchel.toolservers.memory.chat.erasing.erase", refuse)
    async with calling(runtime, "memory") as call:
        id = (await call("remember", text="I fancy zebrafink")).data["id"]
        answer = await call(**(await call("forget", id=id)).button("Yes"))
        assert answer.status == "failed" and "isn't fully forgotten yet" in answer.text
        assert await for_turn(call, "zebrafink") == []


@pytest.mark.parametrize("outage", ["cut", "silent"])
async def test_with_neo4j_down_nothing_is_saved_elsewhere_and_he_is_alerted(runtime, monkeypatch, outage):
    monkeypatch.setattr(bolt, "ANSWER_SECONDS", 0.1)
    async with Wire() as wire:
        runtime.settings.memory.store, runtime.settings.memory.neo4j.url, wire.state = "neo4j", wire.url, outage
        async with calling(runtime, "memory") as call:
            refusal = await call("remember", text="I climb")
            assert refusal.text.startswith("I couldn't save that: my memory server (Neo4j) isn't answering.")
            assert (await call("for_turn", CODE, text="climb")).status == "failed"
        with pytest.raises(Failure, match="Neo4j"):
            await build(runtime, None).check()
    assert [problem.key for problem in runtime.problems.open()] == ["memory:store"]
    assert await SqliteStore(runtime.db, ["personal"]).ids() == []


def test_in_telegram_a_memory_outlives_a_kill_and_is_forgotten_by_his_press(bot, telegram):
    assert bot.ask("/remember I fancy zebrafink") == ["🧠 Remembered: I fancy zebrafink"]
    bot.kill()
    bot.start().ask("/memory")
    telegram.press(telegram.expect("What I remember"), "About you")
    telegram.press(telegram.expect("Tap a number"), "1")
    telegram.press(telegram.expect("You told me"), "Forget")
    telegram.press(telegram.expect("for good"), "Yes")
    telegram.expect("Forgotten")
    bot.settle()
    assert files_holding(bot.home, "zebrafink") == []
