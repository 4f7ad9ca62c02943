"""Freezes a data folder of this release, lived in through the real process: `uv run pytest -n 0 tests/frozen/make.py`.

It is run by pytest for the sake of the stand-ins. Once a version is released, its archive must never change.
"""

import shutil
import sqlite3
import tarfile
from contextlib import closing
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import satchel as package
from tests.support.game_group import Group
from tests.support.game_tools import EVA
from tests.support.lesson_scripts import Setter
from tests.support.standins.model import Call
from tests.support.standins.server import eventually
from tests.support.standins.telegram import OWNER, TOKEN

CONFIG = f"""\
timezone: Europe/Berlin
language: en
telegram:
  token: "{TOKEN}"  # the stand-in's
  owner_id: {OWNER}
model:
  name: frozen-model
place:
  region: DE-BY
"""
WORDS = "term,meaning,unit\nbutterfly,Schmetterling,Unit 3\nbridge,Brücke,Unit 3\nkitchen,Küche,Unit 3\n"
WEEK = [{"day": "fri", "start": "08:00", "end": "08:45", "subject": "Chemistry", "room": "B12"}]


def test_freeze(satchel, telegram, model, deezer):
    def press(label):
        telegram.press(next(m for m in reversed(telegram.messages) if any(label in b for b in m.buttons)), label)
        satchel.settle()

    def asks(text, tool, /, **arguments):
        satchel.clock.skip(seconds=30)
        model.will(Call(tool, arguments), "")
        satchel.ask(text)

    satchel.write("config.yaml", CONFIG)
    skill = (Path(package.__file__).parent / "skills/transit/SKILL.md").read_text()
    satchel.write("skills/transit/SKILL.md", skill + "\nHe always takes his bicycle along.\n")
    (words := satchel.folder / "words.csv").write_text(WORDS)
    assert satchel.command("vocab", "import", str(words))[0] == 0
    satchel.configure(model__name=None).start().ask("/start")

    satchel.ask("/remember Lena is allergic to hazelnuts")
    satchel.ask("/saveplace school = Hauptbahnhof")
    satchel.ask("/homework maths p. 42")
    asks("remind me on Saturday", "timers_remind", text="call Grandma", at="2026-11-28T17:00")
    asks("briefing at quarter past seven", "timers_move", name="briefing", time="07:15")
    asks("dentist appointment tomorrow", "calendar_add", title="Dentist", start="2026-11-27T17:00")
    asks("this is my timetable", "school_propose_week", lessons=WEEK)
    press("Save")
    asks("I have an exam", "school_add_exam", day="2026-12-11", subject="Chemistry", title="Acids")
    deezer.artist("Nova")
    satchel.ask("/music Nova")

    question = satchel.ask("/vocab")[0]
    pair = next(row.split(",")[:2] for row in WORDS.splitlines()[1:] if any(w in question for w in row.split(",")[:2]))
    satchel.ask(next(word for word in pair if word not in question))
    satchel.ask("stop")
    satchel.ask("/maths")
    press("Hint")

    Setter(model)
    asks("teach me about dozens", "tutor_teach", subject="arithmetic", topic="Dozens")
    eventually(lambda: any("▶" in label for m in telegram.messages for label in m.buttons), "the first lesson")
    press("▶")
    press("36")
    satchel.ask("stop")

    group = Group(satchel, telegram)
    group.say("/game")
    group.say("/join Mira", EVA)
    group.say("/roll 3d6+100", EVA)
    model.will(Call("game_settle", {"fact": "The ferryman owes Mira a crossing.", "keywords": "ferryman"}), "He nods.")
    group.say("I haggle with the ferryman", EVA)
    with next(satchel.home.glob("campaigns/*/lore.md")).open("a") as lore:
        lore.write("\n## Captain Vey\n\nWants her ship back.\n")

    model.will("Otto is a fine name.")
    satchel.ask("My tortoise is called Otto")
    assert satchel.stop() == 0
    _pack(satchel.home, Path(__file__).with_name(f"{package.__version__}.tar.xz"))


def test_freeze_the_texts():
    with ZipFile(Path(__file__).with_name(f"{package.__version__}.texts.zip"), "w", ZIP_DEFLATED) as archive:
        for path in sorted(Path(package.__file__).parent.rglob("*.texts.yaml")):
            archive.write(path, path.name)


def _pack(home, target):
    with closing(sqlite3.connect(home / "satchel.db")) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for name in ("outgoing", "backups"):
        shutil.rmtree(home / name, ignore_errors=True)
    with tarfile.open(target, "w:xz") as archive:
        for path in sorted(home.iterdir()):
            if path.suffix not in (".log", ".lock"):
                archive.add(path, path.name)
