"""Import, export and the command line."""

import json
import sqlite3
from contextlib import closing
from datetime import UTC

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from satchel.common.process.errors import SetupError
from satchel.toolservers.memory import cli as console
from satchel.toolservers.memory import file_formats, transfer
from satchel.toolservers.memory.file_formats import as_lines, as_record, read_records
from satchel.toolservers.memory.memories import Memories
from satchel.toolservers.memory.stores.sqlite import SqliteStore
from satchel.toolservers.memory.transfer import import_file
from satchel.toolservers.memory.types import Entity, Memory, Relation
from tests.support.standins.motis import BERLIN

WORDS = st.text(min_size=1, max_size=12)
MEMORIES = st.builds(
    Memory,
    id=st.text("aB3:-ä ", min_size=1),
    text=st.text().filter(str.strip),
    domain=st.just("school"),
    at=st.none() | st.datetimes(timezones=st.just(UTC)).map(lambda at: at.replace(year=2024)),
    speaker=st.none() | WORDS,
    thread=st.none() | WORDS,
    about=st.lists(st.builds(Entity), max_size=2),
    relations=st.lists(st.builds(Relation), max_size=2),
    search_words=st.sampled_from(["", "Hund pet"]),
    replaced_by=st.none() | WORDS,
    lines=st.lists(WORDS, max_size=2),
    mistaken=st.booleans(),
)


def saved(folder, content, name="memories.jsonl"):
    text = content if isinstance(content, str | bytes) else "\n".join(map(json.dumps, content))
    (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return folder / name


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow])
@given(st.lists(MEMORIES, max_size=3))
def test_what_is_exported_is_read_as_it_was(tmp_path, memories):
    read = read_records(saved(tmp_path, as_lines(memories))).values()
    assert [record.memory(record.id, "personal", BERLIN) for record in read] == memories


async def test_an_import_counts_and_can_be_repeated(runtime, tmp_path):
    await SqliteStore(runtime.db, ["parents"]).write([Memory(id="p", text="Salary", domain="parents", source="told")])
    memories = Memories(runtime)
    lines = [
        {"id": 7, "text": "Bye!", "at": "2026-05-08 13:56", "speaker": "Lena", "thread": 3, "mood": "fine"},
        {"id": "07", "text": "Bye!", "Domain": " School", "speaker": None},
        {"text": "bye"},
        {"text": "Bye!", "speaker": "Jonas"},
        {"text": "Salary", "domain": "parents"},
        {"id": "p", "text": "Mine now"},
        {"id": "07", "text": "Something else"},
    ]
    first = await import_file(memories, saved(tmp_path, lines), BERLIN)
    assert (first.added, first.merged, list(first.refused), first.unknown_fields) == (3, 1, [5, 6, 7], {"mood"})
    again = await import_file(memories, saved(tmp_path, lines), BERLIN)
    assert (again.added, again.merged, again.refused) == (0, 4, first.refused)
    one, two, _ = map(as_record, await memories.everything())
    assert (one["id"], one["at"], one["domain"], one["thread"]) == (7, "2026-05-08T13:56:00+02:00", "personal", "3")
    assert two == {"id": "07", "text": "Bye!", "domain": "school", "source": "imported"}


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('{"text": "cut off', "not JSON"),
        ('{"txt": "a"}', "text: Field required"),
        ('{"text": " "}', "text: is empty"),
        ('{"text": 5}', "text: Input should be a valid string"),
        ('{"text": "a", "at": "01/02/2026"}', "at: expected a time like"),
        ('{"text": "a", "at": 1700000000}', "at: expected a time like"),
        ('{"text": "a", "id": true}', "id: expected"),
        ('{"text": "\\ud800"}', "not JSON"),
        ('[{"text": "a"}]', "expected one object on each line"),
        ('{"text": ' + "[" * 100_000, "not JSON"),
        (json.dumps({"text": "a" * 10_001}), "text: String should have at most 10000"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_line_is_named(tmp_path, line, complaint):
    with pytest.raises(SetupError, match=f"line 3: {complaint}"):
        read_records(saved(tmp_path, f'{{"text": "fine"}}\n\n{line}\n', "memories.txt"))


@pytest.mark.parametrize(
    ("content", "texts"),
    [
        ("\ufeff# Ich\r\n\r\n- Müsli\r\n  * [x] Tee\r\n---\r\n• Reis\r\n", ["Müsli", "Müsli: Tee", "Reis"]),
        ("---\ntags: me\n---\nMe\n===\n1. Tee\n2) Reis\xa0pur", ["Tee", "Reis pur"]),
        (
            "3. Mai hat Lena Geburtstag\n-5 Grad sind kalt\n#1 Fan",
            ["3. Mai hat Lena Geburtstag", "-5 Grad sind kalt", "#1 Fan"],
        ),
    ],
)
def test_a_list_gives_one_memory_a_line(tmp_path, content, texts):
    assert [record.text for record in read_records(saved(tmp_path, content, "list.md")).values()] == texts


@pytest.mark.parametrize(
    ("name", "content", "complaint"),
    [
        ("list.csv", "text,domain\nI like tea,people", "expected JSON Lines"),
        ("list.RTF", "{\\rtf1\nI like tea}", "expected JSON Lines"),
        ("list.txt", '[\n  {\n    "text": "I like tea"\n  }\n]', "line 1: expected one object on each line"),
        ("list.txt", "{“text”: “I like tea”}", "line 1: not JSON"),
    ],
)
def test_another_format_does_not_pass_for_a_list(tmp_path, name, content, complaint):
    with pytest.raises(SetupError, match=complaint):
        read_records(saved(tmp_path, content, name))


async def test_the_same_words_off_the_list_do_not_stand_in_the_way(runtime, tmp_path):
    for domain in ("parents", "personal"):
        runtime.settings.memory.domains = [domain]
        assert (await import_file(Memories(runtime), saved(tmp_path, "Tea", "list.txt"), BERLIN)).added == 1


def test_a_file_that_is_too_long_or_not_utf8_is_refused(tmp_path, monkeypatch):
    for encoding in ("cp1252", "utf-16", "utf-16-le"):
        with pytest.raises(SetupError, match="UTF-8"):
            read_records(saved(tmp_path, "Müsli".encode(encoding), "list.txt"))
    with pytest.raises(SetupError, match="line 3: not UTF-8"):
        read_records(saved(tmp_path, "Käse\r\n\r\n".encode() + "Müsli".encode("cp1252"), "list.txt"))
    monkeypatch.setattr(file_formats, "MAX_RECORDS", 2)
    with pytest.raises(SetupError, match="more than 2 lines"):
        read_records(saved(tmp_path, "a\nb\nc", "list.txt"))


def test_the_commands_work_beside_the_running_bot(bot, tmp_path):
    lines = [{"id": "D1:1", "text": "Lena mag Pizza"}, {"id": "D1:2", "text": "Ich klettere"}]
    code, said = bot.command("memory", "import", str(saved(tmp_path, [{"text": "Never"}, {}])))
    assert code == 1 and "line 2" in said
    assert bot.command("memory", "import", str(saved(tmp_path, lines))) == (0, "2 added, 0 merged, 0 refused\n")
    _, found = bot.command("memory", "search", "--json", "--limit", "1", stdin="pizza\n\nklettern\n")
    assert [[hit["id"] for hit in json.loads(line)] for line in found.splitlines()] == [["D1:1"], [], ["D1:2"]]
    assert bot.command("memory", "forget", "D1:1") == (0, "Forgotten. Backups keep it for up to 30 days.\n")
    assert bot.command("memory", "forget", "D1:1")[0] == 1
    assert json.loads(bot.command("memory", "export")[1])["id"] == "D1:2"


async def test_a_command_names_a_locked_store_and_does_not_move_onto_the_one_in_use(runtime, monkeypatch, tmp_path):
    async def refusal(command, *arguments):
        works = []
        monkeypatch.setattr(console, "with_runtime", works.append)
        command(*arguments)
        with pytest.raises(SetupError) as error:
            await works[0](runtime)
        return str(error.value)

    (facts := tmp_path / "facts.md").write_text("- I like cocoa")
    runtime.db.run("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(runtime.db.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "another program" in await refusal(console.import_, facts)
    await Memories(runtime).save([Memory(id="1", text="Tea", domain="personal", source="told")])
    monkeypatch.setattr(transfer, "copy_store", lambda *_, **__: pytest.fail("copied"))
    assert "sqlite is the store in use" in await refusal(console.move, "sqlite")


def test_a_line_without_a_subject_takes_its_heading(tmp_path):
    notes = "## Lena\n- Geburtstag: 5. Mai\n- hat einen Hund\n## Tom\n- hat\xa0einen Hund\n- Ich mag ihn\n|---|---|"
    texts = [record.text for record in read_records(saved(tmp_path, notes, "notes.md")).values()]
    assert texts == ["Lena: Geburtstag: 5. Mai", "Lena: hat einen Hund", "Tom: hat einen Hund", "Ich mag ihn"]


NESTED = """\
# Memory

## People
- Lena (sister)
  - is allergic to nuts
  - Birthday on 3 May
- Jonas (best friend)
  - is afraid of dogs

## School
- He does not like it when anyone
  calls him Timmy in front of his class.
"""


def texts_in(folder, notes):
    return [record.text for record in read_records(saved(folder, notes, "notes.md")).values()]


@pytest.mark.parametrize("indent", ["  ", "    ", "\t", "\xa0\xa0"])
@pytest.mark.parametrize("line_end", ["\n", " \r\n"])
def test_a_nested_item_keeps_its_subject_and_a_wrapped_one_stays_whole(tmp_path, indent, line_end):
    assert texts_in(tmp_path, NESTED.replace("  ", indent).replace("\n", line_end)) == [
        "People: Lena (sister)",
        "People: Lena (sister): is allergic to nuts",
        "People: Lena (sister): Birthday on 3 May",
        "People: Jonas (best friend)",
        "People: Jonas (best friend): is afraid of dogs",
        "School: He does not like it when anyone calls him Timmy in front of his class.",
    ]


@pytest.mark.parametrize(
    ("notes", "texts"),
    [
        ("- Lena:\n  - Essen:\n    - vegan\n  - 19\n- Tee", ["Lena: Essen: vegan", "Lena: 19", "Tee"]),
        ("**Lena**\n- vegan\nTom:\n\n- 19\n\nIch klettere", ["Lena: vegan", "Tom: 19", "Ich klettere"]),
        (
            "Lena\n  vegan\n  19\nich klettere\nich lese",
            ["Lena", "Lena: vegan", "Lena: 19", "ich klettere", "ich lese"],
        ),
        ("1. Lena\n   1. vegan\n2. Ich mag keinen\n   Kaffee", ["Lena", "Lena: vegan", "Ich mag keinen Kaffee"]),
        (
            "## Lena\n- Allergic to nuts\nVegan\n- She rides\n- Allergies\n  - Cats\n- Lena is 19\n- I miss her",
            [
                *("Lena: Allergic to nuts", "Lena: Vegan", "Lena: She rides"),
                *("Lena: Allergies", "Lena: Allergies: Cats", "Lena is 19", "I miss her"),
            ],
        ),
        ("# Lena\n- Mag Reis\n# Tom\n- 19 Jahre alt", ["Lena: Mag Reis", "Tom: 19 Jahre alt"]),
        ("> - Lena\n>   - vegan", ["Lena", "Lena: vegan"]),
        ("## Lena\n### Essen\n- mag Reis\n## Tom\n  - mag Tee", ["Lena: Essen: mag Reis", "Tom: mag Tee"]),
        (
            "- I hate it when\npeople shout\nSchool\n- Tea\n - Rice",
            ["I hate it when people shout", "School", "Tea", "Rice"],
        ),
    ],
)
def test_other_ways_to_nest_and_wrap(tmp_path, notes, texts):
    assert texts_in(tmp_path, notes) == texts


def test_a_list_that_is_nested_too_deep_is_refused(tmp_path):
    with pytest.raises(SetupError, match="line 11: nested more than 10 deep"):
        texts_in(tmp_path, "\n".join(f"{'  ' * depth}- Tee" for depth in range(11)))
