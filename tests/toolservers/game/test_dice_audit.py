"""Forged protocols, held against the command line's verifier and the browser's."""

import copy
import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from typer.testing import CliRunner

from satchel.cli.main import app
from satchel.common.process.errors import SetupError
from satchel.toolservers.game.dice import audit, protocol
from satchel.toolservers.game.dice.records import Line, link
from tests.support.game_tools import bare_night

# Written by version 1. It must verify for as long as players may hold such files.
SAMPLE = Path(__file__).with_name("test_dice_night.txt")
SOUND = SAMPLE.read_text(encoding="utf-8")
RECORDS = [json.loads(line) for line in SOUND.split("\n") if line]
ROLLS = len(RECORDS) - 2


def written(records):
    return "\n".join(json.dumps(record) for record in records)


def changed(place, **fields):
    records = copy.deepcopy(RECORDS)
    records[place] |= fields
    return records


def in_order(*places):
    return [dict(RECORDS[place]) for place in places]


def rechained(records, renumber=False, ending=False):
    last = link("", records[0])
    for number, roll in enumerate(records[1:-1], 1):
        roll["number"] = number if renumber else roll["number"]
        roll["hash"] = last = link(last, roll)
    if ending:
        records[-1] |= {"rolls": len(records) - 2, "last": last}
    return written(records)


def sealed(records, place):
    """As a file from before the night's end shows a hidden roll."""
    line = {"number": place, "sealed": True, "hash": records[place]["hash"]}
    return [*records[:place], line, *records[place + 1 :]]


def with_hidden_roll(place):
    records = changed(place, salt="5" * 64)
    records[0]["version"] = 2
    return [json.loads(line) for line in rechained(records, ending=True).split("\n")]


HIDING = with_hidden_roll(2)

CASES = {
    "sound": (SOUND, None, None),
    "saved on Windows": (SOUND.replace("\n", " \r\n\r\n"), None, None),
    "JSON written another way": (written(dict(sorted(record.items())) for record in RECORDS), None, None),
    "purpose": (written(changed(2, purpose="other")), "changed", 2),
    "total": (written(changed(1, total=23)), "changed", 1),
    "total, rechained": (rechained(changed(1, total=23), ending=True), "changed", 1),
    "face, rechained": (rechained(changed(1, faces=[[20]], total=23, success=True), ending=True), "changed", 1),
    "success, rechained": (rechained(changed(1, success=not RECORDS[1]["success"]), ending=True), "changed", 1),
    "kept, rechained": (rechained(changed(3, kept=[True] * 4), ending=True), "changed", 3),
    "huge dice, rechained": (rechained(changed(2, dice="999999d999999"), ending=True), "changed", 2),
    "purpose, rechained": (rechained(changed(2, purpose="other")), "rewritten", None),
    "dropped": (written(in_order(0, 1, 3, 4, 5, 6, 7)), "dropped", 2),
    "dropped, rechained": (rechained(in_order(0, 1, 3, 4, 5, 6, 7), ending=True), "dropped", 2),
    "dropped, renumbered": (rechained(in_order(0, 1, 3, 4, 5, 6, 7), renumber=True, ending=True), "changed", 2),
    "dropped tail": (written(in_order(0, 1, 2, 3, 4, 7)), "dropped", 5),
    "swapped": (written(in_order(0, 1, 3, 2, 4, 5, 6, 7)), "reordered", 2),
    "swapped, renumbered": (rechained(in_order(0, 1, 3, 2, 4, 5, 6, 7), renumber=True, ending=True), "changed", 2),
    "doubled": (written(in_order(0, 1, 2, 2, 3, 4, 5, 6, 7)), "reordered", 3),
    "added": (written(changed(-1, rolls=ROLLS - 1)), "added", ROLLS),
    "another seed": (written(changed(-1, seed="0" * 64)), "commitment", None),
    "no seed": (written(RECORDS[:-1]), "unrevealed", None),
    "no seed, changed": (written(changed(4, total=1)[:-1]), "changed", 4),
    "hidden, revealed": (written(HIDING), None, None),
    "hidden, before the end": (written(sealed(HIDING, 2)[:-1]), "unrevealed", None),
    "hidden, before the end, dropped": (written([*HIDING[:2], *HIDING[3:-1]]), "dropped", 2),
    "hidden, with another hash": (written(sealed(HIDING, 2)[:-1]).replace(HIDING[2]["hash"], "0" * 64), "changed", 3),
    "hidden for good": (written(sealed(HIDING, 2)), "changed", 2),
    "hidden, with another salt": (written(HIDING).replace("5" * 64, "6" * 64), "changed", 2),
    "hidden in version 1": (written(sealed(RECORDS, 2)[:-1]), "unreadable", 2),
    "newer": (written(changed(0, version=3, more=1)), "version", None),
    "a field more": (written(changed(2, note="20")), "unreadable", 2),
    "cut off": (SOUND[:-30], "unreadable", ROLLS + 1),
    "nested": (written(RECORDS[:1]) + "\n" + "[" * 100_000, "unreadable", 1),
    "empty": ("", "unreadable", None),
    "something else": ("null\n[]", "unreadable", None),
}


@pytest.mark.parametrize("case", CASES)
def test_the_first_wrong_roll_is_named(case):
    text, fault, at = CASES[case]
    verdict = audit.verify(text)
    assert (verdict.fault, verdict.at) == (fault, at)


def test_a_file_that_was_forged_throughout_has_another_last_hash_than_the_chat():
    assert audit.verify(rechained(changed(2, purpose="other"), ending=True)).last not in ("", RECORDS[-1]["last"])


def test_the_command_needs_no_data_folder_and_exits_with_1_unless_all_is_proven(tmp_path):
    def verify(content):
        (file := tmp_path / "night.txt").write_bytes(content)
        return CliRunner().invoke(app, ["dice", "verify", str(file)])

    sound = verify(SOUND.encode("utf-8-sig"))
    assert sound.exit_code == 0 and "Verified: 6 rolls" in sound.output and RECORDS[-1]["last"] in sound.output
    for case, words in [("dropped", "roll 2 is missing"), ("no seed", "Not yet provable")]:
        result = verify(CASES[case][0].encode())
        assert result.exit_code == 1 and words in result.output
    for content, words in [(SOUND.encode("utf-16"), "not UTF-8"), (b"hello", "not the opening")]:
        error = verify(content).exception
        assert isinstance(error, SetupError) and words in str(error)
    assert not (tmp_path / "home").exists()


def test_the_command_speaks_the_language_that_is_set_up_or_asked_for(tmp_path):
    (file := tmp_path / "night.txt").write_text(CASES["dropped"][0], encoding="utf-8")
    command = ["dice", "verify", str(file)]
    assert "Wurf 2 fehlt" in CliRunner().invoke(app, [*command, "--language", "de"]).output
    (tmp_path / "home").mkdir()
    (tmp_path / "home/config.yaml").write_text("language: de")
    assert "Wurf 2 fehlt" in CliRunner().invoke(app, command).output


def test_a_hidden_roll_cannot_be_found_by_trying_what_it_might_be(runtime):
    games, _, night = bare_night(runtime)
    protocol.seal(games, night)
    roll = protocol.append(games, night, protocol.Announcement(who="Mira", purpose="steal", dice="1d20", hidden=True))
    opening, line = map(json.loads, protocol.export(games, night).splitlines())
    assert line == {"number": 1, "sealed": True, "hash": roll.hash} and not protocol.rolls(games, night)
    right_guess = roll.model_dump(include=set(Line.model_fields))
    assert link(link("", opening), right_guess) != roll.hash

    protocol.reveal(games, night)
    assert protocol.rolls(games, night) == [roll] and audit.verify(protocol.export(games, night)).last == roll.hash


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_browsers_verifier_agrees(runtime):
    chance, (games, _, night) = random.Random(5), bare_night(runtime)
    protocol.seal(games, night)
    with runtime.db.transaction():
        for length in range(200):  # every length of a line, for the padding of SHA-256
            dice = chance.choice(["1d20+3", "2d20kl1", "9d2!kh4-1", "-3d1000+4d3kl2", "100d6!kh50"])
            purpose = "".join(chance.choices('aä"\\/\x01\x7f\u2028🐉', k=length))
            roll = protocol.Announcement(who="Zoë", purpose=purpose, dice=dice, target=9, hidden=length % 7 == 3)
            protocol.append(games, night, roll)
    unfinished = protocol.export(games, night)
    protocol.reveal(games, night)
    texts = [protocol.export(games, night), unfinished, *(text for text, _, _ in CASES.values())]
    for _ in range(300):
        place, field = chance.choice([(place, field) for place, record in enumerate(RECORDS) for field in record])
        value = chance.choice([None, True, 0, 3, "", "1d20", "d20", "2d6+0", [], [[1]], {}])
        texts.append(chance.choice([written, rechained])(changed(place, **{field: value})))

    script = Path(audit.__file__).with_name("verify.js").read_text(encoding="utf-8")
    script += ';console.log(JSON.stringify(JSON.parse(require("fs").readFileSync(0, "utf8")).map(verifyProtocol)))'
    ran = subprocess.run(["node", "-e", script], input=json.dumps(texts), capture_output=True, text=True, check=True)
    verdicts = [audit.verify(text) for text in texts]
    assert (verdicts[0].fault, verdicts[0].rolls) == (None, 200)
    assert (verdicts[1].fault, verdicts[1].rolls) == ("unrevealed", 200)
    assert json.loads(ran.stdout) == [
        {"ok": not each.fault, "rolls": each.rolls, "fault": each.fault, "at": each.at} for each in verdicts
    ]
