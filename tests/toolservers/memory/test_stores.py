"""The contract of a memory store. Each test runs on SQLite, and with `-m bolt` on a Bolt server."""

import asyncio
import json
import random
from datetime import UTC, datetime

import pytest
from pydantic import SecretStr

from satchel.common.process.errors import SetupError
from satchel.toolservers.memory.file_formats import as_lines
from satchel.toolservers.memory.memories import Memories, open_store
from satchel.toolservers.memory.stores import bolt as bolt_store
from satchel.toolservers.memory.stores.store import StoreError, fingerprint
from satchel.toolservers.memory.transfer import copy_store, import_file
from satchel.toolservers.memory.types import Entity, Fact, Memory, Relation
from tests.support.standins.bolt import Wire, bolt, bolt_server, query  # noqa: F401
from tests.support.tool_calls import calling

AWKWARD = "O'Brien sagt: \"Grüße\" 🧗 \\ '}) DETACH DELETE m // $domains; DROP TABLE memories;--\n\u2028" + "ä" * 9000


def memory(id, text=None, domain="personal", **more):
    return Memory(id=id, text=text or f"text {id}", domain=domain, source="told", **more)


def tie(id, source, target, domain="people", **more):
    return memory(id, domain=domain, relations=[Relation(source=source, kind="knows", target=target)], **more)


def ids(memories):
    return [memory.id for memory in memories]


@pytest.fixture
async def opening(runtime):
    """Opens a store as another start would, perhaps with another list."""
    opened = []

    def open_it(name=None, domains=None):
        listed = runtime.settings.memory.domains
        runtime.settings.memory.domains = domains or listed
        opened.append(open_store(runtime, name or runtime.settings.memory.store))
        runtime.settings.memory.domains = listed
        return opened[-1]

    yield open_it
    for store in opened:
        await store.close()


@pytest.fixture(params=["sqlite", pytest.param("neo4j", marks=pytest.mark.bolt)])
def chosen(request, runtime):
    runtime.settings.memory.store = request.param
    if request.param == "neo4j":
        runtime.settings.memory.neo4j = request.getfixturevalue("bolt")


@pytest.fixture
def neo4j(request, runtime):
    runtime.settings.memory.neo4j = request.getfixturevalue("bolt")
    return runtime.settings.memory.neo4j


@pytest.fixture
async def memories(runtime, chosen):
    yield (memories := Memories(runtime))
    await memories.store.close()


async def test_memories_are_found_by_the_line_that_they_came_from(memories):
    await memories.save([memory("a", lines=["in:1", "in:2"]), memory("b", "in:1", lines=["in:12"])])
    await memories.store.write([memory("c", domain="secret", lines=["in:1"])])
    assert ids(await memories.store.from_line("in:1")) == ["a"]


async def test_every_field_comes_back_after_a_restart(memories, opening):
    whole = tie("a'\"", "Léna", "O'Brien", at=datetime(2026, 5, 1, tzinfo=UTC), speaker="Ich", thread="t", lines=["1"])
    whole.text, whole.about = AWKWARD, [Entity(name="Léna", kind="person")]
    await memories.save([whole, memory("b")])
    again = opening()
    assert await again.get(["b", "a'\"", "b", "unknown"]) == [whole, memory("b")]
    assert await again.worded([fingerprint(AWKWARD.upper())]) == [whole]
    assert await again.counts() == {"people": 1, "personal": 1}
    assert await again.ids("people") == [whole.id]


async def test_no_read_and_no_hop_passes_the_list(memories, opening):
    parents = opening(domains=["parents"])
    await parents.write([tie("secret", "Lena", "Lawyer", "parents", about=[Entity(name="Jonas")])])
    await parents.write([memory("earlier", domain="parents", replaced_by="sister")])
    await memories.save([tie("sister", "Lena", "Jonas"), memory("beyond", about=[Entity(name="Lawyer")])])
    memories.index.entries.put([memory("secret", "Lena divorce")])  # even an index that lies about the domain
    store = memories.store
    assert await store.get(["secret"]) == await store.read_back(["secret"]) == []
    assert await store.ids() == ["sister", "beyond"] and await store.ids("parents") == []
    assert await store.worded([fingerprint("text secret")]) == await store.replaced_by("sister") == []
    assert "parents" not in await store.counts()
    assert await store.neighbours("lena") == {"jonas"} and await store.neighbours("lawyer") == set()
    assert ids(await memories.connected("Lena")) == ids(await memories.connected("JONAS")) == ["sister"]
    assert "secret" not in ids(await memories.search("Lena divorce", 10))
    assert await store.off_list(["secret", "sister", "unknown"]) == {"secret"}
    await store.write(remove=["secret"])
    assert ids(await parents.about(["lawyer"])) == ["secret"] and await parents.neighbours("lena") == {"lawyer"}


async def test_a_write_that_breaks_halfway_leaves_nothing(memories):
    await memories.save([tie("kept", "Lena", "Jonas")])
    broken = tie("broken", "a", "b")
    broken.relations = [Relation.model_construct(source="a", kind=2**70, target="b")]  # fits neither store
    with pytest.raises(OverflowError), pytest.warns(UserWarning, match="serializer"):
        await memories.store.write([memory("new"), broken], remove=["kept"])
    assert await memories.store.ids() == ["kept"] and await memories.store.neighbours("lena") == {"jonas"}


async def test_random_writes_match_a_dictionary(memories):
    dice, expected, store, names = random.Random(4), {}, memories.store, ["ann", "ben", "cem", "dia"]
    for _ in range(25):
        put, remove = dice.sample("abcdef", 2)
        expected[put] = tie(put, *dice.sample(names, 2), replaced_by=dice.choice([None, None, "z"]))
        expected.pop(remove, None)
        await store.write([expected[put]], [remove])
        assert await memories.everything() == list(expected.values())
        name, ends = (
            dice.choice(names),
            {m.id: {m.relations[0].source, m.relations[0].target} for m in expected.values()},
        )
        about = [id for id in expected if name in ends[id]]
        assert ids(await store.about([name])) == about
        assert await store.neighbours(name) == {n for id in about if not expected[id].replaced_by for n in ends[id]} - {
            name
        }


async def test_a_new_fact_makes_the_old_one_the_past_until_it_is_undone(memories):
    old = (await memories.remember("1", Fact(text="I play handball", domain="hobbies"), "told")).memory
    new = (await memories.remember("2", Fact(text="I climb now", replaces=old.id), "told")).memory
    found = await memories.recall("handball", 5, lone_past=False)
    assert [(m.text, m.domain, m.replaced_by) for m in found] == [
        ("I climb now", "hobbies", None),
        ("I play handball", "hobbies", new.id),
    ]
    assert await memories.recall("handball", 1, lone_past=False) == [new]
    assert await memories.undo(new.id, old.id) == old
    assert await memories.everything() == [old]


async def test_a_lost_or_stale_index_is_rebuilt_from_the_store(runtime, memories):
    await memories.store.write([memory("a", "Lena likes pizza")])
    memories.index.entries.put([memory("leftover", "pizza")])
    await memories.catch_up()
    assert memories.index.entries.ids() == {"a"} and ids(await memories.search("pizza", 5)) == ["a"]


async def test_an_import_of_several_batches_is_exported_as_it_came(memories, tmp_path):
    records = [{"id": f"n{n}", "text": "same", "domain": "school", "source": "told"} for n in range(600, 0, -1)]
    (file := tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert (await import_file(memories, file, UTC)).added == 600
    assert (await import_file(memories, file, UTC)).merged == 600
    assert [json.loads(line) for line in as_lines(await memories.everything()).splitlines()] == records


@pytest.mark.bolt
async def test_neo4j_holds_a_real_graph_and_forgetting_leaves_nothing_in_either_store(runtime, neo4j, opening):
    await opening("sqlite").write([tie("a", "Lena", "Jonas")])
    await copy_store(opening("sqlite"), opening("neo4j"), replace=False)
    assert query(neo4j, "MATCH (a)-[r:RELATED]->(b) RETURN a.name, r.kind, b.name") == [["Lena", "knows", "Jonas"]]
    runtime.settings.memory.store = "neo4j"
    async with calling(runtime, "memory") as call:
        assert "Forgotten" in (await call(**(await call("forget", id="a")).button("Yes"))).text
    assert query(neo4j, "MATCH (n:SatchelEntity) RETURN n") == query(neo4j, "MATCH (n:SatchelMemory) RETURN n") == []
    assert await opening("sqlite").ids() == []


@pytest.mark.bolt
async def test_a_move_goes_both_ways_and_brings_nothing_forgotten_back(neo4j, opening, satchel):
    local, server = opening("sqlite"), opening("neo4j")
    await local.write(originals := [tie("b", "Lena", "Jonas", replaced_by="a"), memory("a", AWKWARD), memory("c")])
    satchel.configure(**{f"memory__neo4j__{name}": getattr(neo4j, name) for name in ("url", "user")})
    satchel.configure(memory__neo4j__password=neo4j.password.get_secret_value())
    assert satchel.command("memory", "move")[1].startswith("3 copied to neo4j and verified")
    assert await server.get(await server.ids()) == originals
    await server.write(remove=["c"])
    with pytest.raises(SetupError, match="holds 1 memories that the source does not"):
        await copy_store(server, local, replace=False)
    assert satchel.command("memory", "move", "sqlite", "--replace")[0] == 0
    assert await local.get(await local.ids()) == originals[:2]


@pytest.mark.bolt
async def test_a_wrong_password_is_named(neo4j, opening):
    neo4j.password = SecretStr("wrong")
    with pytest.raises(StoreError) as error:
        await opening("neo4j").ids()
    assert error.value.cause == "neo4j_login"


@pytest.mark.bolt
@pytest.mark.parametrize("outage", ["cut", "silent"])
async def test_an_outage_is_reported_and_clears_by_itself(runtime, neo4j, monkeypatch, outage):
    async with Wire(neo4j.model_copy()) as wire:
        runtime.settings.memory.store, neo4j.url = "neo4j", wire.url
        async with calling(runtime, "memory") as call:
            assert (await call("remember", text="I climb")).status == "ok"
            with monkeypatch.context() as impatient:
                impatient.setattr(bolt_store, "ANSWER_SECONDS", 0.5)
                wire.cut() if outage == "cut" else setattr(wire, "state", outage)
                assert "couldn't save that" in (await call("remember", text="I swim")).text
            assert [problem.key for problem in runtime.problems.open()] == ["memory:store"]
            wire.state = "up"
            async with asyncio.timeout(30):
                while runtime.problems.open():
                    runtime.problems.changed.clear()
                    await runtime.problems.changed.wait()
            assert (await call("remember", text="I swim")).data["status"] == "saved"
