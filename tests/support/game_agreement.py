"""Reads chat, pinned message, sheets, page, book and protocol as a player would, and says where they differ."""

import json
import re
from contextlib import suppress
from itertools import zip_longest

import httpx2

from tests.support.game_night import HEROES
from tests.support.game_table import is_pinned
from tests.support.standins.server import eventually

BLOW = re.compile(r"(\w+) [−+]\d+ HP(?: \((\d+)/\d+\)|, knocked out)")
PINNED_ROW = re.compile(r"(\w+) \(\w+\) (\d+)/(\d+)")
TURN = re.compile(r"Round (\d+): it's (\w+)'s turn")
CHECK = re.compile(r"🎲 (\d+) against (\d+)")


def kill_and_compare(table):
    """Kills the process right after a press, and again while the model narrates the round. Returns the differences."""
    satchel, rolls = table.group.satchel, len(_protocol(table))
    table.group.tap(f"⚔️ {table.foe}", HEROES[table.on_turn])
    eventually(lambda: len(_protocol(table)) > rolls, "the press to be played")
    satchel.kill()
    satchel.start().settle()
    found = in_a_fight(table)

    def restart():
        satchel.kill()
        satchel.start()

    table.master.interrupt = restart
    while table.master.interrupt:
        table.attack()
    return found + (in_a_fight(table) if table.fight else [])


def in_a_fight(table):
    eventually(lambda: _is_up(table.page), "the page, which comes some seconds after a start")
    group, board = table.group, _board(table)
    chat = _chat(table).rpartition("⚔️ Fight!")[2]
    turn, pinned = TURN.findall(chat)[-1], _pinned(table, chat)
    rows = {name: (int(hp), int(most)) for name, hp, most in PINNED_ROW.findall(pinned)}
    heroes, foes = ({name: hp for name, (hp, _) in rows.items() if (name in HEROES) == side} for side in (True, False))
    in_chat = {name: int(hp or 0) for name, hp in BLOW.findall(chat)}
    rolls, order = [roll for roll in _protocol(table) if "total" in roll], board["fight"]["order"]
    dealt = {name: sum(roll["total"] for roll in rolls if roll["purpose"] == f"Damage → {name}") for name in foes}
    checks = [(str(roll["total"]), str(roll["target"])) for roll in rolls if "→" in roll["purpose"] and roll["target"]]
    sheets = {name: _on_sheet(group, user) for name, user in HEROES.items()}
    return _differences(
        ("fighters, pinned and on the page", list(rows), [each["name"] for each in order]),
        ("hit points, pinned and in the chat", {name: rows.get(name, [None])[0] for name in in_chat}, in_chat),
        ("hit points, pinned and on the sheets", heroes, sheets),
        ("hit points, on the sheets and the page", sheets, {hero["name"]: hero["hp"] for hero in board["heroes"]}),
        ("hit points, pinned and by the protocol", foes, {name: max(0, rows[name][1] - dealt[name]) for name in foes}),
        ("the turn, pinned and in the chat", TURN.findall(pinned), [turn]),
        ("the turn, in the chat and on the page", [turn], _turn_on(board)),
        ("attacks, in the chat and the protocol", _attacks(table), checks),
        ("the scene, told and on the page", table.master.told[-1], board["scene"][0]["text"]),
    )


def at_the_end(table):
    """Ends the night."""
    group, satchel, told = table.group, table.group.satchel, table.master.told
    chat, summary = _chat(table), group.say("/end")
    (protocol := satchel.folder / "protocol").write_bytes(list(group.telegram.documents.values())[-1])
    rolls = len(_protocol(table)[1:-1])
    status, verdict = satchel.command("dice", "verify", str(protocol))
    satchel.command("book", "--format", "markdown", "--replace", "--out", str(book := satchel.folder / "book.md"))
    scenes = re.compile("|".join(map(re.escape, told)))
    return _differences(
        ("scenes, told and in the chat", told, scenes.findall(chat)),
        ("scenes, told and in the book", told, scenes.findall(book.read_text())),
        ("the summary", [(str(rolls), str(len(told)))], re.findall(r"Rolls: (\d+) · Scenes: (\d+)", summary)),
        ("the protocol, in the chat and on the page", _lines(protocol.read_text()), _protocol(table)),
        ("the protocol's check", (0, True), (status, f"{rolls} rolls" in verdict)),
        ("messages left pinned", set(), group.telegram.pinned),
    )


def _differences(*pairs):
    return [f"{what}: {_first_difference(one, other)}" for what, one, other in pairs if one != other]


def _first_difference(one, other):
    pairs = zip_longest(one, other) if isinstance(one, list) else [(one, other)]
    return next(f"{this} and {that}" for this, that in pairs if this != that)


def _on_sheet(group, user):
    """In little time, or the turn would run out meanwhile."""
    group.satchel.clock.skip(seconds=4)
    before = len(group.messages)
    group.post("/sheet", user)
    group.satchel.settle()
    return int(re.search(r"❤️ (\d+)/", "".join(message.text for message in group.messages[before:]))[1])


def _chat(table):
    return "\n".join(message.text for message in table.group.messages if not is_pinned(message.text))


def _attacks(table):
    return [found for line in _chat(table).splitlines() if "→" in line for found in CHECK.findall(line)]


def _pinned(table, chat):
    """It follows the fight some seconds behind."""
    group = table.group

    def text():
        return "".join(message.text for message in group.messages if message.id in group.telegram.pinned)

    group.satchel.clock.skip(seconds=10)
    with suppress(AssertionError):  # then it is a difference
        eventually(lambda: TURN.findall(text()) == TURN.findall(chat)[-1:])
    return text()


def _turn_on(board):
    return [(str(board["fight"]["round"]), each["name"]) for each in board["fight"]["order"] if each["turn"]]


def _is_up(address):
    with suppress(httpx2.ConnectError):
        return httpx2.get(address, trust_env=False).is_success


def _board(table):
    with httpx2.stream("GET", f"{table.page}events", trust_env=False) as stream:
        return json.loads(next(line for line in stream.iter_lines() if line.startswith("data:"))[5:])


def _protocol(table):
    return _lines(httpx2.get(f"{table.page}dice/1", trust_env=False).text)


def _lines(text):
    return [json.loads(line) for line in text.splitlines()]
