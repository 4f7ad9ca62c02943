"""Recall: the index, with and without an embedding model."""

import json
import os
from datetime import date, timedelta

import numpy as np
import pytest
import sentencepiece
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.memory.recall.index import Index
from satchel.toolservers.memory.recall.periods import named_period
from satchel.toolservers.memory.recall.ranking import Ranking
from satchel.toolservers.memory.setup import embedding_model
from satchel.toolservers.memory.types import Entity, Memory

HIS = ["personal"]
FACTS = {
    "exam": "Die Matheprüfung ist am Freitag",
    "bike": "I bought a bicycle",
    "nuts": "Ich bin allergisch gegen Haselnüsse",
    "dog": "Our dog had a good night",
}


def memory(name, text, domain="personal", **more):
    return Memory(id=name, text=text, domain=domain, source="told", **more)


def filled(runtime, folder=None):
    runtime.settings.memory.model_dir = folder
    index = Index(runtime)
    index.entries.put([memory(*fact) for fact in FACTS.items()])
    return index


@pytest.fixture
def tiny(tmp_path):
    """A model in the real format, with one layer, to which "Hund" means "dog"."""
    folder, width, random = tmp_path / "tiny", 128, np.random.default_rng(1)
    folder.mkdir()
    with (folder / "sentencepiece.bpe.model").open("wb") as file:
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter([*FACTS.values(), "Hund"]),
            model_writer=file,
            model_type="word",
            hard_vocab_limit=False,
            vocab_size=40,
            minloglevel=2,
        )
    pieces = sentencepiece.SentencePieceProcessor(model_file=str(folder / "sentencepiece.bpe.model"))
    words = random.normal(size=(41, width))
    words[:3] = 0  # the marks of start and end
    words[pieces.encode("Hund")[0] + 1] = sum(words[piece + 1] for piece in pieces.encode(FACTS["dog"]))
    tensors = {"embeddings.word_embeddings.weight": words}
    tensors |= {f"embeddings.{name}_embeddings.weight": np.zeros((128, width)) for name in ("position", "token_type")}
    layer = "encoder.layer.0."
    for name in ("embeddings", f"{layer}attention.output", f"{layer}output"):
        tensors |= {f"{name}.LayerNorm.weight": np.ones(width), f"{name}.LayerNorm.bias": np.zeros(width)}
    linear = [f"attention.self.{part}" for part in ("query", "key", "value")]
    for name in [*linear, "attention.output.dense", "intermediate.dense", "output.dense"]:
        tensors[f"{layer}{name}.weight"] = random.normal(scale=1e-9, size=(width, width))
        tensors[f"{layer}{name}.bias"] = np.zeros(width)
    header, data = {}, b""
    for name, tensor in tensors.items():
        start, data = len(data), data + tensor.astype("<f4").tobytes()
        header[name] = {"dtype": "F32", "shape": tensor.shape, "data_offsets": [start, len(data)]}
    head = json.dumps(header).encode()
    (folder / "model.safetensors").write_bytes(len(head).to_bytes(8, "little") + head + data)
    (folder / "config.json").write_text(json.dumps({"num_hidden_layers": 1, "num_attention_heads": 2}))
    return folder


async def test_words_are_found_as_people_type_them(runtime):
    index = filled(runtime)
    for name, queries in {
        "exam": ["Pruefungen", "prufung", "Wann ist Mathe?"],
        "bike": ["What did I buy?", "bicycles", "bicylce"],
        "nuts": ["HASELNUESSE", "alergisch", "Nüsse"],
    }.items():
        for query in queries:
            assert await index.search(query, HIS, 5) == [name], query
    for query in ["", "hi", "good night!", "What is the capital of Peru?"]:
        assert await index.search(query, HIS, 5) == [], query


@pytest.mark.parametrize(
    ("typed", "topic", "name"),
    [
        ("digga wogegn bin ich eig alergisch", "wogegn bin ich eigentlich allergisch", "nuts"),
        ("wann hatn die mateprüfung", "wann hat die Matheprüfung", "exam"),
        ("hazelnüse", "Haselnüsse", "nuts"),
        ("hasel nüsse", "haselnüsse", "nuts"),
        ("y did u hav a bycicle ngl", "why did you have a bicycle", "bike"),
        ("wo wont der dog", "wo wont der dog", "dog"),
        ("Wo ist mein dog?", "Wo ist mein dog?", "dog"),
    ],
)
async def test_sloppy_spelling_is_mended_for_the_words_and_for_the_model(runtime, typed, topic, name):
    assert await filled(runtime).search(typed, HIS, 5) == [name]
    assert Ranking(runtime.db, runtime.clock, typed, HIS).topic() == topic


async def test_a_short_form_that_a_memory_has_is_kept_and_no_spelling_comes_from_another_domain(runtime):
    index = filled(runtime)
    index.entries.put([memory("club", "Plays for GC Zürich"), memory("hidden", "Scheidung", "parents")])
    assert await index.search("my gc", HIS, 5) == ["club"]
    assert Ranking(runtime.db, runtime.clock, "sheidung", HIS).topic() == "sheidung"


async def test_any_text_is_a_query(runtime):

    filled(runtime)
    odd = ["dog", '"', "'", "*", "\0", "\ud800", "31.02.", "in May", "vor 99 Jahren", "2099-12-31", "²", "ﾞ", "NEAR("]

    @settings(suppress_health_check=list(HealthCheck))
    @given(st.lists(st.sampled_from(odd) | st.text(max_size=8)).map(" ".join))
    def search(text):
        ranking = Ranking(runtime.db, runtime.clock, text, HIS)
        named_period(text, date(2028, 2, 29))
        ranking.topic().encode()
        assert set(ranking.ids(ranking.by_words(), {}, 5)) <= set(FACTS)

    search()


@pytest.mark.parametrize("domain", ["personal", "parents"])
async def test_no_word_vector_neighbour_link_or_date_leaves_the_domains(runtime, tiny, domain):
    index, lena, at = filled(runtime, tiny), [Entity(name="Lena")], runtime.clock.now() - timedelta(1)
    others = [
        memory("word", "A sister called", domain),
        memory("vector", "Hund", domain),
        memory("neighbour", "Upstairs", domain, thread="chat"),
        memory("link", "Studies law", domain, about=lena),
        memory("date", "Rain", domain, at=at),
    ]
    index.entries.put([memory("lead", "Where is my sister?", thread="chat", about=lena), *others])
    await index.embed_pending()
    found = set()
    for query in ["sister", FACTS["dog"], "What did I tell you yesterday?"]:
        found |= set(await index.search(query, HIS, 20))
        assert await index.search(query, [], 20) == []
    hidden = {other.id for other in others}
    assert found & hidden == (hidden if domain in HIS else set())


async def test_the_present_the_named_speaker_and_the_named_time_come_first(runtime):
    index, now = Index(runtime), runtime.clock.now()
    index.entries.put([memory("new", "Plays chess"), memory("old", "Plays chess", replaced_by="new")])
    index.entries.put([memory("ann", "Baked bread", speaker="Ann"), memory("bo", "Baked bread", speaker="Bo")])
    index.entries.put([memory("then", "Streit", at=now - timedelta(7)), memory("now", "Streit", at=now)])
    assert await index.search("chess", HIS, 5) == ["new", "old"]
    assert await index.search("What did Ann bake?", HIS, 5) == ["ann", "bo"]
    assert await index.search("mein Streit letzte Woche", HIS, 5) == ["then", "now"]


@pytest.mark.parametrize(
    ("text", "first", "days"),
    [
        ("in May", "2025-05-01", 31),
        ("am 3. März", "2026-03-03", 1),
        ("on October 13, 2023", "2023-10-13", 1),
        ("letzte Woche", "2026-03-02", 7),
        ("vor zwei Tagen", "2026-03-09", 1),
        ("last Tuesday", "2026-03-10", 1),
        ("letzten Monat", "2026-02-01", 28),
    ],
)
def test_periods(text, first, days):
    start, end = named_period(text, date(2026, 3, 11))
    assert (start.isoformat(), (end - start).days) == (first, days)


async def test_a_removed_memory_leaves_no_trace_in_the_file(runtime):
    runtime.db.run("PRAGMA secure_delete = ON")
    index = filled(runtime)
    index.entries.put([memory("secret", "xylophon", speaker="qwertz", about=[Entity(name="zyxwv")])])
    for present in (True, False):
        runtime.db.run("PRAGMA wal_checkpoint(TRUNCATE)")
        assert {word in runtime.db.path.read_bytes() for word in (b"xylophon", b"qwertz", b"zyxwv")} == {present}
        index.entries.remove(["secret"])
    assert index.entries.ids() == set(FACTS)


async def test_meaning_follows_what_another_connection_embeds_and_corrects(runtime, tiny):
    index = filled(runtime, tiny)
    assert await index.search("Hund", HIS, 1) == [] and await index.search("bicycle", HIS, 1) == ["bike"]
    async with Runtime(runtime.home, runtime.settings) as elsewhere:
        other = Index(elsewhere)
        await other.embed_pending()
        assert await index.search("Hund", HIS, 1) == ["dog"]
        other.entries.put([memory("dog", "Freitag")])
        assert await index.search("Hund", HIS, 1) == []


@pytest.mark.parametrize("name", ["config.json", "sentencepiece.bpe.model", "model.safetensors"])
async def test_a_damaged_model_leaves_keywords_and_is_reported_until_mended(runtime, tiny, name):
    whole = (tiny / name).read_bytes()
    (tiny / name).write_bytes(whole[: len(whole) // 2])
    index = filled(runtime, tiny)
    assert await index.search("bicycle", HIS, 5) == ["bike"]
    assert not index.meaning and runtime.problems.open()
    with pytest.raises(Failure, match="keywords alone"):
        await index.check()
    (tiny / name).write_bytes(whole)
    assert "meaning" in await Index(runtime).check() and not runtime.problems.open()


@pytest.mark.parametrize(("answer", "over", "kept"), [("", True, False), ("{}/no", False, False), ("{}", True, True)])
def test_the_set_up_keeps_only_a_folder_that_works(tmp_path, tiny, monkeypatch, answer, over, kept):
    monkeypatch.setattr(SetupWizard, "ask", lambda *_, **__: answer.format(tiny))
    assert embedding_model(SetupWizard(tmp_path)) == over
    assert SetupWizard(tmp_path).settings().memory.model_dir == (tiny if kept else None)


@pytest.mark.skipif("EMBEDDING_MODEL" not in os.environ, reason="set EMBEDDING_MODEL to the real model's folder")
async def test_the_real_model_crosses_languages(runtime):
    index = filled(runtime, runtime.home / os.environ["EMBEDDING_MODEL"])
    await index.embed_pending()
    assert await index.search("Habe ich ein Fahrrad gekauft?", HIS, 1) == ["bike"]
    assert await index.search("When is my maths exam?", HIS, 1) == ["exam"]
    assert await index.search("Wer war Napoleon?", HIS, 1) == []
