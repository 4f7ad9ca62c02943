"""Every release must open the data folder of each earlier one whole. `frozen/make.py` says what is in them."""

import itertools
import json
import tarfile
from datetime import timedelta
from pathlib import Path

import pytest

from satchel import __version__
from satchel.common.storage.database_file import data_format
from tests.support.game_group import Group
from tests.support.game_tools import EVA
from tests.support.process import START, ticking

FROZEN = sorted((Path(__file__).parents[2] / "frozen").glob("*.tar.xz"))
SHOWN = {
    "/places": "Hauptbahnhof",
    "/homework": "p. 42",
    "/timers": "call Grandma",
    "/timetable tomorrow": "Chemistry · B12",
    "/exams": "Acids",
    "/calendar": "Dentist",
    "/vocab progress": "1 of 3",
    "/game": "The Bell of Mistfen",
    "/maths": "Hint 1 of",
    "/music": "Glow",
    "/learn": "learn",
}


def test_the_format_has_not_fallen_behind_a_release():
    assert data_format() >= 40


def test_this_version_has_a_frozen_folder():
    assert f"{__version__}.tar.xz" in [archive.name for archive in FROZEN]


@pytest.mark.slow
@pytest.mark.parametrize("archive", FROZEN, ids=lambda archive: archive.name)
def test_a_frozen_folder_opens_whole(satchel, telegram, model, deezer, clock, archive):
    def press(label):
        telegram.press(next(m for m in reversed(telegram.messages) if any(label in b for b in m.buttons)), label)
        satchel.settle()
        return telegram.messages[-1].text

    with tarfile.open(archive) as frozen:
        frozen.extractall(satchel.home, filter="data")
    deezer.release(deezer.artist("Nova"), "Glow", START.date())
    clock.set(START + timedelta(minutes=20))
    telegram._ids = itertools.count(10_000)  # or his new messages would be taken for repeats
    satchel.configure(timezone=None, telegram__token=None, telegram__owner_id=None, model__name=None).start(ticking)

    question, reply = satchel.ask("which train do I take?")
    assert "Three quick questions" in question and reply == "All right."
    assert telegram.texts() == [question, reply]  # nothing old is resent
    asked = next(asked for asked in model.asked if "which train do I take?" in asked)
    assert asked.body["model"] == "frozen-model"
    assert "My tortoise is called Otto" in asked and "He always takes his bicycle along." in asked

    for command, words in SHOWN.items():
        clock.skip(seconds=10)
        assert words in satchel.ask(command)[0]
    assert "Dozens · 2/6" in press("Dozens")
    assert "hazelnuts" in satchel.command("memory", "search", "Lena")[1]
    assert "bridge,Brücke,Unit 3" in satchel.command("vocab", "export")[1]
    timers = {timer["name"]: timer["next"] for timer in json.loads(satchel.command("timers", "list", "--json")[1])}
    assert timers["briefing"] == "2026-11-27T07:15:00+01:00"

    group = Group(satchel, telegram)
    assert "3d6+100" in group.say("/rolls", EVA)
    assert "Mira" in group.say("/sheet", EVA)
    group.say("I ask the ferryman about Captain Vey", EVA)
    assert any("owes Mira a crossing" in asked and "Wants her ship back" in asked for asked in model.asked)

    clock.set(START.replace(day=28, hour=17))
    telegram.expect("call Grandma", nth=2)
