"""Word lists in the chat, in the set-up and at the command line."""

import io

import pytest

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.tools.calls import Caller
from satchel.toolservers.study.setup import word_list
from satchel.toolservers.study.vocabulary import pool
from tests.support.standins.webdav import PASSWORD, USER, WebDav
from tests.support.tool_calls import calling

LIST = "Klasse 9\nEnglisch;Deutsch\nhouse;Haus\n-ly;-lich\nthe *door*;die Tür\n"
EXPORTED = "term,meaning,unit,note\nhouse,Haus,Unit 3,\n'-ly,'-lich,Unit 3,\nthe *door*,die Tür,Unit 3,\n"


def stored(runtime):
    return [(word.term, word.meaning, word.unit) for word in pool.Pool(runtime.db).words()]


async def test_words_from_a_photo_are_all_shown_and_need_his_press(runtime):
    words = [{"term": f"word {number}", "meaning": f"Wort {number}"} for number in range(30)]
    async with calling(runtime, "study") as call:
        shown = await call("propose_words", unit="Unit 3", words=words)
        assert "word 29 – Wort 29" in shown.text and "Not saved yet" in shown.text
        assert (await call(**shown.button("Save", Caller(via="model")))).status == "invalid"
        assert (await call("propose_words", unit="3", words=[{"term": "a", "meaning": " "}])).status == "invalid"
        assert not stored(runtime)
        press = shown.button("Save")
        assert (await call(**press)).data == (await call(**press)).data == {"new": 30, "known": 0}
        assert len(stored(runtime)) == 30
        sent = (await call("export_words")).outcome.card.file
        assert (runtime.home / sent.path).read_text().startswith("\ufeffterm,meaning,unit,note\nword 0,Wort 0,Unit 3,")


async def test_a_pasted_list_can_be_saved_the_other_way_round(runtime, monkeypatch):
    monkeypatch.setattr(pool, "MAX_WORDS", 3)
    async with calling(runtime, "study") as call:

        async def paste(text):
            return await call("paste_words", Caller(via="command"), text=text)

        assert "/words Unit 3\nhouse - Haus" in (await paste("")).text
        assert "line 2: “Hund” has no translation" in (await paste("Haus - house\nHund")).text
        await call(**(await paste("Unit 3\nHaus - house\nHund - dog")).button("Swap"))
        assert "nothing was saved" in (await call(**(await paste("a - b\nc - d")).button("Save"))).text
        assert stored(runtime) == [("house", "Haus", "Unit 3"), ("dog", "Hund", "Unit 3")]
        assert "['Unit 3']" in (await call("remove_unit", unit="Unit 4")).outcome.text
        removed = await call("remove_unit", unit="unit 3")
        assert removed.text == "Removed: Unit 3 (2)" and not stored(runtime)
        assert (await call(**removed.button("Undo"))).data == {"new": 2, "known": 0}
        assert "don't have that file" in (await call("import_words", path="received/../satchel.db")).text
        assert "No school cloud" in (await call("import_words", path="/a.csv")).text


@pytest.mark.parametrize(
    ("text", "unit"),
    [
        ("Unit 3: dog - Hund\ncat - Katze", "Unit 3 (2)"),
        ("Unit 8 dog - Hund", "Unit 8 (1)"),
        ("Unit 2 - Pets\ndog - Hund", "Unit 2 – Pets (1)"),
        ("Unit 3: London - a big city\ndog - Hund", "Unit 3: London – a big city (1)"),
        ("Französisch - Deutsch\nle chien - Hund", "Französisch (1)"),
    ],
)
async def test_a_pasted_list_finds_its_unit(runtime, text, unit):
    async with calling(runtime, "study") as call:
        assert (await call("paste_words", Caller(via="command"), text=text)).text.startswith(unit)


@pytest.mark.slow
def test_a_file_with_the_command_as_its_caption_needs_no_model(bot, telegram, model):
    [shown] = bot.ask(document=telegram.upload(LIST.encode(), file_name="y.csv"), caption="/words Animals")
    assert "Animals (3)" in shown and not model.asked


@pytest.fixture
def dav(tmp_path, satchel):
    with WebDav(tmp_path / "dav") as server:
        server.put("Englisch/Unit 3.csv", LIST.encode("cp1252"))
        satchel.configure(cloud__url=server.url, cloud__user=USER, cloud__password=PASSWORD)
        yield server


@pytest.mark.slow
async def test_a_list_comes_from_the_school_cloud(dav, runtime):
    async with calling(runtime, "study") as call:
        assert (await call("import_words", path="/Englisch/Unit 4.csv")).status == "failed"
        assert (await call("import_words", path="/Englisch")).status == "invalid"
        await call(**(await call("import_words", path="/Englisch/Unit 3.csv")).button("Save"))
    assert stored(runtime)[2] == ("the *door*", "die Tür", "Unit 3")


@pytest.mark.slow
def test_a_sent_file_is_imported_without_a_model(satchel, telegram):
    satchel.without("model").start().ask("/start")
    [shown] = satchel.ask(document=telegram.upload(LIST.encode("utf-16"), file_name="Unit 3.CSV"))
    assert "the *door* – die Tür" in shown and "line 1: “Klasse 9”" in shown
    telegram.press(telegram.expect("Not saved yet"), "Save")
    satchel.settle()
    assert satchel.command("vocab", "export") == (0, EXPORTED)
    assert "Unit 4 (3)" in satchel.ask("/words Unit 4")[0]
    assert "satchel setup" in satchel.ask(document=telegram.upload(b"%PDF-", file_name="a.pdf"))[0]


@pytest.mark.slow
def test_the_command_imports_all_or_nothing(satchel, tmp_path):
    satchel.without("model", "telegram")
    (file := tmp_path / "Unit 3.csv").write_text(LIST + "dog;\n")
    code, output = satchel.command("vocab", "import", str(file))
    assert code == 1 and "Unit 3.csv, line 6: “dog” has no translation" in output
    assert satchel.command("vocab", "export") == (0, "term,meaning,unit,note\n")
    file.write_text(LIST)
    code, output = satchel.command("vocab", "import", str(file))
    assert code == 0 and "Saved 3 new words.\nUnit 3 (3)" in output
    assert satchel.command("vocab", "export") == (0, EXPORTED)
    file.write_text(EXPORTED)
    assert "No new words. Already there: 3." in satchel.command("vocab", "import", str(file))[1]


def test_the_set_up_asks_again_until_a_file_works(tmp_path, monkeypatch, capsys):
    (file := tmp_path / "Unit 3.csv").write_text(LIST)
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{tmp_path}/missing.csv\n'{file}'\n\n"))
    assert [word_list(SetupWizard(tmp_path)) for _ in range(3)] == [False, True, True]
    assert "✗ missing.csv: I can't open it" in (output := capsys.readouterr().out) and "✓ Saved 3 new words" in output
