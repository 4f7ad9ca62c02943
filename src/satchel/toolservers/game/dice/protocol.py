"""A night's seed and its rolls, as they are stored, and the file that players get."""

import secrets
from dataclasses import asdict

from pydantic import BaseModel, TypeAdapter

from satchel.common.storage.attachments import attach
from satchel.common.text.markdown import Markdown
from satchel.common.tools.cards import Attachment, Card
from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.dice.notation import parse
from satchel.toolservers.game.dice.records import (
    FORMAT,
    VERSION,
    Ending,
    Line,
    Opening,
    SealedLine,
    Withdrawer,
    WithdrawnLine,
    link,
    succeeds,
)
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
    inspired: bool = False  # the throw uses that up
    hidden: bool = False  # from the other players, until the night's end


class Roll(Line):
    """A line of the protocol, with what stays out of the file."""

    user: int | None
    trait: str
    scene: int
    turn: str  # in a fight
    salt: str = ""  # of a hidden roll, and in the file once that is revealed


_STORED = TypeAdapter[Roll | WithdrawnLine](Roll | WithdrawnLine)


def scene(games: Games, night: Night) -> int:
    """How many have been told tonight."""
    return games.chronicle.count(night, "narration")


def seal(games: Games, night: Night) -> Markdown:
    """Makes the night's seed, unless it has one, and returns the line that commits to it."""
    db, seed, campaign = games.runtime.db, secrets.token_hex(32), games.campaigns.get(night.campaign)
    name = campaign.name if campaign else ""
    opening = Opening(format=FORMAT, version=VERSION, campaign=name, night=night.number, commitment=commitment(seed))
    db.run("INSERT OR IGNORE INTO dice_nights VALUES (?, ?, ?, 0)", night.id, seed, opening.model_dump_json())
    return games.runtime.texts(__file__)("sealed", commitment=_opening(games, night).commitment)


def is_sealed(games: Games, night: Night) -> bool:
    """Dice fall only while there is a seed that the players do not know."""
    return bool(games.runtime.db.value("SELECT NOT revealed FROM dice_nights WHERE night = ?", night.id))


def can_hide(games: Games, night: Night) -> bool:
    """Not in a night that was opened with the format's first version."""
    return is_sealed(games, night) and _opening(games, night).version > 1


def reveal(games: Games, night: Night) -> Card:
    """After this, no dice fall in this night."""
    seal(games, night)
    games.runtime.db.run("UPDATE dice_nights SET revealed = 1 WHERE night = ?", night.id)
    games.campaigns.touch(night.campaign)
    text = games.runtime.texts(__file__)("revealed", scenes=scene(games, night), **_ending(games, night).model_dump())
    return Card(text=text, file=as_file(games, night))


def append(games: Games, night: Night, announced: Announcement) -> Roll:
    made, last = _head(games, night)
    thrown = throw(parse(announced.dice), _seed(games, night), made + 1)
    private = {"user", "trait", "turn"}
    line = announced.model_dump(exclude={*private, "inspired", "hidden"}) | asdict(thrown)
    line |= {
        "number": made + 1,
        "at": games.runtime.clock.now().isoformat(timespec="seconds"),
        "success": succeeds(thrown.total, announced.target),
    }
    if announced.hidden:
        line["salt"] = secrets.token_hex(32)
    roll = Roll(**line, **announced.model_dump(include=private), hash=link(last, line), scene=scene(games, night))
    games.runtime.db.run("INSERT INTO dice_rolls VALUES (?, ?, ?)", night.id, roll.number, roll.model_dump_json())
    return roll


def append_withdrawn(games: Games, night: Night, announced: Announcement, by: Withdrawer) -> None:
    """The format's first version has no line for it."""
    if not is_sealed(games, night) or _opening(games, night).version == 1:
        return
    made, last = _head(games, night)
    line = announced.model_dump(include={"who", "purpose", "dice", "target"})
    line |= {"number": made + 1, "at": games.runtime.clock.now().isoformat(timespec="seconds"), "withdrawn": by}
    stored = WithdrawnLine(**line, hash=link(last, line)).model_dump_json()
    games.runtime.db.run("INSERT INTO dice_rolls VALUES (?, ?, ?)", night.id, made + 1, stored)


def count(games: Games, night: Night) -> int:
    return int(games.runtime.db.value("SELECT count(*) FROM dice_rolls WHERE night = ?", night.id))


def rolls(games: Games, night: Night, latest: int = MAX_ROLLS, *, with_hidden: bool = False) -> list[Roll]:
    """Those that everyone may see, oldest first. Nothing made `with_hidden` may reach the group before the end."""
    rows = games.runtime.db.rows(
        "SELECT roll FROM dice_rolls WHERE night = ? AND (? OR coalesce(json_extract(roll, '$.salt'), '') = '') "
        "AND json_extract(roll, '$.withdrawn') IS NULL ORDER BY number DESC LIMIT ?",
        *(night.id, with_hidden or not is_sealed(games, night), latest),
    )
    return [Roll.model_validate_json(row["roll"]) for row in reversed(rows)]


def listed(games: Games, night: Night, latest: int = -1) -> list[Roll | SealedLine | WithdrawnLine]:
    """Every roll as everyone may see it, the withdrawn ones too, oldest first. All of them by default."""
    hiding = is_sealed(games, night)
    return [
        SealedLine(number=roll.number, sealed=True, hash=roll.hash)
        if isinstance(roll, Roll) and roll.salt and hiding
        else roll
        for roll in _chain(games, night, latest)
    ]


def export(games: Games, night: Night) -> str:
    """What players may have now: the seed is in it only once it has been revealed. Empty before the night is sealed."""
    if not (stored := games.runtime.db.row("SELECT opening, revealed FROM dice_nights WHERE night = ?", night.id)):
        return ""
    lines = [stored["opening"], *map(_as_line, listed(games, night))]
    if stored["revealed"]:
        lines.append(_ending(games, night).model_dump_json())
    return "\n".join(lines) + "\n"


def as_file(games: Games, night: Night) -> Attachment:
    # A phone opens .txt, and has no app for .jsonl.
    name = games.runtime.texts(__file__).plain("file_name", night=night.number)
    return attach(games.runtime.home, f"{name}.txt", export(games, night).encode())


def _chain(games: Games, night: Night, latest: int) -> list[Roll | WithdrawnLine]:
    sql = "SELECT roll FROM dice_rolls WHERE night = ? ORDER BY number DESC LIMIT ?"
    return [_STORED.validate_json(row["roll"]) for row in reversed(games.runtime.db.rows(sql, night.id, latest))]


def _as_line(roll: Roll | SealedLine | WithdrawnLine) -> str:
    return roll.model_dump_json(include={*Line.model_fields, "salt", "sealed", "withdrawn"}, exclude_defaults=True)


def _seed(games: Games, night: Night) -> str:
    return str(games.runtime.db.value("SELECT seed FROM dice_nights WHERE night = ?", night.id))


def _opening(games: Games, night: Night) -> Opening:
    stored = games.runtime.db.value("SELECT opening FROM dice_nights WHERE night = ?", night.id)
    return Opening.model_validate_json(stored)


def _head(games: Games, night: Night) -> tuple[int, str]:
    """The number and hash of the last roll."""
    for roll in _chain(games, night, latest=1):
        return roll.number, roll.hash
    return 0, link("", _opening(games, night).model_dump())


def _ending(games: Games, night: Night) -> Ending:
    made, last = _head(games, night)
    return Ending(seed=_seed(games, night), rolls=made, last=last)
