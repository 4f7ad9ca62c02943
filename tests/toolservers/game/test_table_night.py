"""A whole night through the real process."""

import json
import re

import httpx2
import pytest

from tests.support.game_group import Group
from tests.support.game_night import HEROES, Night
from tests.support.game_tools import EVA
from tests.support.standins.model import Call

pytestmark = pytest.mark.slow


def test_after_74_scenes_and_a_kill_chat_sheets_page_and_book_agree(satchel, telegram, model, tmp_path):
    group = Group(satchel.configure(game__gather_seconds=0).start(), telegram)
    night, drink = Night(group, model), Call("game_use_item", {"hero": "Mira", "item": "healing potion"})

    def crash():
        satchel.kill()
        satchel.start()

    night.explore(until=20)
    night.scene("Tam", "We go in", Call("game_door", {"action": "open", "by": "Tam"}), Call("game_map"))
    night.start_fight()
    night.fight_a_round()
    night.fight_a_round(interrupt=crash)
    night.fight_a_round()
    assert night.state("fight")["round"] == 4
    assert [foe["hp"] for foe in night.state("fight")["foes"]] == [60 - 12 * 2, 60]  # no blow was struck twice
    night.scene("Tam", "I offer peace", Call("game_end_fight"))
    night.scene("Borin", "I tend Mira's wounds", Call("game_update", {"changes": [{"who": "Sol", "hp": -3}]}))
    assert "drinks" in night.scene("Mira", "I drink my potion", drink)
    crash()
    assert "drinks" not in night.scene("Mira", "I drink another potion", drink)
    night.explore(until=73)
    night.scene("Sol", "I remind ferry7 of our deal")
    assert "Ferryman number 7 owes" in model.asked[-1].said("user")[-1]
    assert len(night.told) == 74 and not model.script

    chat = "\n".join(message.text for message in group.messages)
    assert re.findall(r"Scene \d+ begins.*", chat) == night.told

    address = re.search(r"http://\S+", group.say("/table", EVA))[0]
    with httpx2.stream("GET", f"{address}events", trust_env=False) as stream:
        board = json.loads(next(line for line in stream.iter_lines() if line.startswith("data:"))[5:])
    assert board["scene"][0]["text"] == night.told[-1]
    on_page = {hero["name"]: hero for hero in board["heroes"]}
    assert [on_page[name]["max_hp"] - on_page[name]["hp"] for name in HEROES] == [0, 0, 3, 3]
    for name, user in HEROES.items():
        points, sheet = f"{on_page[name]['hp']}/{on_page[name]['max_hp']}", group.say("/sheet", user)
        assert points in sheet and re.findall(rf"{name} [^.\n]*?(\d+/\d+)", chat)[-1:] in ([], [points])
        assert ("potion" in sheet) == ("potion" in str(on_page[name]["items"])) == (name != "Mira")

    [(rolls,)] = satchel.query("SELECT count(*) FROM chronicle WHERE kind = 'roll'")
    assert re.findall(r"#(\d+)", "\n".join(line for line in chat.splitlines() if "🎲" in line)) == [
        str(number) for number in range(1, rolls + 1)
    ]
    summary = group.say("/end")
    assert f"Rolls: {rolls} · Scenes: 74" in summary
    (protocol := tmp_path / "protocol").write_bytes(list(telegram.documents.values())[-1])
    assert httpx2.get(f"{address}dice/1", trust_env=False).content == protocol.read_bytes()
    status, verdict = satchel.command("dice", "verify", str(protocol))
    assert status == 0 and f"{rolls} rolls" in verdict

    assert satchel.command("book", "--format", "markdown", "--out", str(book := tmp_path / "book.md"))[0] == 0
    assert re.findall(r"Scene \d+ begins.*", book.read_text()) == night.told
    assert book.read_text().count("drinks") == 1 and book.read_text().count("I try to strike Snik") == 12
    assert ".epub" in group.say("/book", EVA)
