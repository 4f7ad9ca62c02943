"""A night's seed and its rolls, as they are stored, and the file that players get."""

import secrets
from dataclasses import asdict

from pydantic import BaseModel

from satchel.common.storage.attachments import attach
from satchel.common.storage.database import Database
from satchel.common.tools.cards import Attachment
from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.dice.notation import parse
from satchel.toolservers.game.dice.records import FORMAT, VERSION, Ending, Line, Opening, link, succeeds
from satchel.toolservers.game.dice.throwing import commitment, throw
from satchel.toolservers.game.games import Games

MAX_ROLLS = 5000  # in one night


class Announcement(BaseModel):
    """All that is fixed before the dice fall."""

    who: str
    user: int | None = None  # None for the game master
    purpose: str = ""
    dice: str
    trait: str = ""  # whose bonus is in the dice
    target: int | None = None
    turn: str = ""  # in a fight: which one it is, since each turn is a new chance


class Roll(Line):
    """A line of the protocol, with what stays out of the file."""

    user: int | None
    trait: str
    scene: int
    turn: str  # in a fight


def tables(games: Games) -> Database:
    return games.runtime.db


def scene(games: Games, night: Night) -> int:
    """How many have been told tonight."""
    return games.chronicle.count(night, "narration")


def seal(games: Games, night: Night) -> Opening:
    """Makes the night's seed, unless it has one."""
    db, seed, campaign = tables(games), secrets.token_hex(32), games.campaigns.get(night.campaign)
    name = campaign.name if campaign else ""
    opening = Opening(format=FORMAT, version=VERSION, campaign=name, night=night.number, commitment=commitment(seed))
    db.run("INSERT OR IGNORE INTO dice_nights VALUES (?, ?, ?, 0)", night.id, seed, opening.model_dump_json())
    return _opening(games, night)


def is_sealed(games: Games, night: Night) -> bool:
    """Dice fall only while there is a seed that the players do not know."""
    return bool(tables(games).value("SELECT NOT revealed FROM dice_nights WHERE night = ?", night.id))


def reveal(games: Games, night: Night) -> Ending:
    seal(games, night)
    tables(games).run("UPDATE dice_nights SET revealed = 1 WHERE night = ?", night.id)
    return _ending(games, night)


def append(games: Games, night: Night, announced: Announcement) -> Roll:
    made, last = _head(games, night)
    thrown = throw(parse(announced.dice), _seed(games, night), made + 1)
    line = announced.model_dump(exclude={"user", "trait", "turn"}) | asdict(thrown)
    line |= {
        "number": made + 1,
        "at": games.runtime.clock.now().isoformat(timespec="seconds"),
        "success": succeeds(thrown.total, announced.target),
    }
    roll = Roll(
        **line,
        hash=link(last, line),
        user=announced.user,
        trait=announced.trait,
        scene=scene(games, night),
        turn=announced.turn,
    )
    tables(games).run("INSERT INTO dice_rolls VALUES (?, ?, ?)", night.id, roll.number, roll.model_dump_json())
    return roll


def count(games: Games, night: Night) -> int:
    return int(tables(games).value("SELECT count(*) FROM dice_rolls WHERE night = ?", night.id))


def rolls(games: Games, night: Night, latest: int = MAX_ROLLS) -> list[Roll]:
    """Oldest first."""
    rows = tables(games).rows(
        "SELECT roll FROM dice_rolls WHERE night = ? ORDER BY number DESC LIMIT ?", night.id, latest
    )
    return [Roll.model_validate_json(row["roll"]) for row in reversed(rows)]


def export(games: Games, night: Night) -> str:
    """What players may have now: the seed is in it only once it has been revealed. Empty before the night is sealed."""
    if not (stored := tables(games).row("SELECT opening, revealed FROM dice_nights WHERE night = ?", night.id)):
        return ""
    public = set(Line.model_fields)
    lines = [stored["opening"], *(roll.model_dump_json(include=public) for roll in rolls(games, night))]
    if stored["revealed"]:
        lines.append(_ending(games, night).model_dump_json())
    return "\n".join(lines) + "\n"


def as_file(games: Games, night: Night) -> Attachment:
    # A phone opens .txt, and has no app for .jsonl.
    name = games.runtime.texts(__file__).plain("file_name", night=night.number)
    return attach(games.runtime.home, f"{name}.txt", export(games, night).encode())


def _seed(games: Games, night: Night) -> str:
    return str(tables(games).value("SELECT seed FROM dice_nights WHERE night = ?", night.id))


def _opening(games: Games, night: Night) -> Opening:
    return Opening.model_validate_json(tables(games).value("SELECT opening FROM dice_nights WHERE night = ?", night.id))


def _head(games: Games, night: Night) -> tuple[int, str]:
    """The number and hash of the last roll."""
    for roll in rolls(games, night, latest=1):
        return roll.number, roll.hash
    return 0, link("", _opening(games, night).model_dump())


def _ending(games: Games, night: Night) -> Ending:
    made, last = _head(games, night)
    return Ending(seed=_seed(games, night), rolls=made, last=last)
