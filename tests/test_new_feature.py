"""A feature is added from its own folder and one line, and the whole of Satchel knows it."""

import sqlite3
import zipfile
from contextlib import closing

import pytest

from satchel import app
from satchel.common.config.settings import all_settings
from satchel.common.feature import features
from tests.support.process import START, ticking

SECRET = "Quendolin sleeps in the boathouse"


def with_notes():
    app.FEATURES.append("tests.example.notes")
    features.cache_clear()  # the test's process is forked from one that has read the list already
    all_settings.cache_clear()
    ticking()


@pytest.mark.slow
def test_one_folder_and_one_line_are_enough(satchel, telegram, clock):
    def press(label):
        telegram.press(telegram.messages[-1], label)
        satchel.settle()
        return telegram.messages[-1].text

    satchel.write("config.yaml", "notes:\n  shown: 1")
    satchel.start(with_notes).await_timers().ask("/start")
    assert satchel.ask("/note buy ink") + satchel.ask(f"/note {SECRET}") == ["✅ Noted: buy ink", f"✅ Noted: {SECRET}"]
    assert satchel.ask("/notes") == [f"Your notes: {SECRET}"]
    assert satchel.ask("/notizen") == [f"Your notes: {SECRET}"]
    assert "/note  /notes" in satchel.ask("/help")[0].partition("School")[2].partition("Learning")[0]
    assert "The notes service (notes.example)" in "".join(satchel.ask("/privacy"))
    assert "daily at 15:00" in satchel.ask("/timers")[0]

    backup = satchel.command("backup", prepare=with_notes)[1].split()[-1]
    with zipfile.ZipFile(backup) as archive:
        copy = archive.extract("home/satchel.db", satchel.folder / "unpacked")
    with closing(sqlite3.connect(copy)) as db:
        assert db.execute("SELECT count(*) FROM notes").fetchone() == (2,)

    satchel.ask(f"/remember {SECRET}")
    satchel.ask("/memory")
    press("About you")
    press("1")
    press("Forget")
    assert "📝 Note" in press("Yes, forget it")
    press("Delete")
    assert satchel.query("SELECT text FROM notes") == [("buy ink",)]

    clock.set(START.replace(hour=15))
    telegram.expect("Notes to read: 1")
    satchel.stop()
    assert any(
        "✓" in line and "notes" in line for line in satchel.command("doctor", prepare=with_notes)[1].splitlines()
    )
