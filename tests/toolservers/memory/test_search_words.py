"""The other words that lead to a memory: given with it or filled in later, and gone with it."""

import json

import pytest

from satchel.bot.tools.servers import running
from satchel.common.models.chat import ChatModel
from satchel.common.tools.calls import Caller
from satchel.toolservers.memory.chat import search_words
from satchel.toolservers.memory.chat.fact_extraction import FactExtraction
from satchel.toolservers.memory.chat.search_words import SearchWordFilling
from satchel.toolservers.memory.tools import memory_tools
from satchel.toolservers.memory.types import Fact, Memory
from tests.support.standins.model import Call
from tests.toolservers.memory.test_chat import MARKER, drawn, files_with, recalled, said


class Session:
    """The memory server with its background work."""

    def __init__(self, runtime, tools, clock):
        self.runtime, self.tools, self.clock, self.model = runtime, tools, clock, ChatModel(runtime)
        self.memory = memory_tools(runtime, tools)

    async def save(self, *texts, **fields):
        new = [Memory(id=text, text=text, domain="personal", source="imported", **fields) for text in texts]
        await self.memory.memories.save(new)

    async def found(self, query):
        return [memory.text for memory in await self.memory.memories.search(query, 5)]

    async def fill_after(self, **time):
        self.clock.skip(**time)
        await SearchWordFilling(self.runtime, self.model, self.tools).run_if_due()


@pytest.fixture
async def session(runtime, model, clock):
    async with running(runtime, "memory", "chat") as tools:
        await tools.ready()
        yield Session(runtime, tools, clock)


@pytest.mark.parametrize(
    ("given", "kept"),
    [("Hund,  pet\n", "Hund pet"), (["Hund", "a pet", 3], "Hund a pet"), (None, ""), ("x " * 99, " ".join("x" * 30))],
)
def test_they_are_taken_in_any_form(given, kept):
    assert Fact(text="I have a dog", search_words=given).search_words == kept


async def test_the_text_counts_for_more_than_they_do(session):
    await session.save("Mein Hund bellt")
    await session.save("Minka is our cat", search_words="Katze Hund")
    assert await session.found("mein hund") == ["Mein Hund bellt", "Minka is our cat"]


async def test_a_correction_does_not_inherit_them_and_its_undo_brings_them_back(session):
    memories = session.memory.memories
    old = await memories.remember("1", Fact(text="I have a dog", search_words="Hund"), "told")
    fact = Fact(text="I have a cat", search_words="Katze", replaces=old.memory.id)
    new = await memories.remember("2", fact, "told", corrects=True)
    assert (await session.found("Hund"), await session.found("Katze")) == ([], ["I have a cat"])
    await memories.undo(new.memory.id, old.memory.id)
    assert (await session.found("Hund"), await session.found("Katze")) == (["I have a dog"], [])


async def test_an_extracted_fact_has_them_and_no_byte_of_them_outlasts_it(session, runtime, model, clock):
    said(runtime, "I climb a lot")
    clock.skip(minutes=11)
    model.will(drawn({"line": 1, "text": "I climb", "search_words": ["klettern", MARKER]}))
    await FactExtraction(runtime, session.model, session.tools).run_if_due()
    [memory] = await session.memory.memories.search("wo kletter ich", 5)
    assert files_with(runtime.home)
    assert (await session.tools.call("memory_erase", {"id": memory.id}, Caller(via="button"))).status == "ok"
    assert not files_with(runtime.home)


async def test_those_that_lack_them_are_filled_in_a_batch_at_a_time(session, runtime, model, monkeypatch):
    monkeypatch.setattr(search_words, "BATCH", 3)
    await session.save("Bye, Lena", speaker="Tom")
    await session.save("I play handball", replaced_by="I climb")
    await session.save("I like tea", search_words="Tee")
    await session.save("I climb", "I have a dog")
    model.will('```json\n{"1": "klettern", "7": "Hund"}\n```', '{"1": ["Hund", "pet"]}')
    said(runtime, "hi")
    await session.fill_after(minutes=9)
    assert not model.asked
    await session.fill_after(minutes=2)
    await session.fill_after(minutes=2)
    assert (await session.found("klettern"), await session.found("Hund")) == (["I climb"], [])
    await session.fill_after(minutes=15)
    await session.fill_after(days=1)
    assert await session.found("Hund") == ["I have a dog"]
    assert [asked.said("user") for asked in model.asked] == [
        ["<lines>1. I climb</lines>"],
        ["<lines>1. I have a dog</lines>"],
    ]


async def test_filling_leaves_him_half_of_the_budget_and_gives_up_on_a_batch(session, runtime, model):
    await session.save("I climb")
    said(runtime, "hi")
    with session.model.usage.record("turn", "scripted", None) as spent:
        spent.estimate = session.model.usage.budget // 2
    await session.fill_after(minutes=11)
    assert not model.asked
    model.otherwise = lambda asked: "I would rather not."
    for _ in range(7):
        await session.fill_after(days=2)
    assert len(model.asked) == 4


async def test_what_is_forgotten_during_the_call_does_not_come_back(session, runtime, model, monkeypatch):
    ask = session.model.ask

    async def forget_meanwhile(*arguments):
        await session.memory.memories.save(remove=["I climb"])
        return await ask(*arguments)

    await session.save("I climb", "I have a dog")
    said(runtime, "hi")
    model.will(json.dumps({1: "klettern", 2: "Hund"}))
    monkeypatch.setattr(session.model, "ask", forget_meanwhile)
    await session.fill_after(minutes=11)
    assert [(m.text, m.search_words) for m in await session.memory.memories.everything()] == [("I have a dog", "Hund")]


@pytest.mark.slow
def test_the_saving_call_gives_them_and_neither_he_nor_the_model_is_shown_them(bot, model, telegram):
    model.will(Call("memory_remember", {"text": "I climb", "search_words": ["klettern", MARKER]}))
    shown = bot.ask("remember that I climb") + bot.ask("/memory")
    assert "in the other language" in json.dumps(model.asked[0].body["tools"])
    bot.ask("/new")
    bot.ask("wo kletter ich")
    assert "I climb" in recalled(model.asked[-1])
    assert MARKER not in model.asked[-1] and MARKER not in str(shown)
