"""Rolls that the game master has called for, and that their players have yet to make. Each has at most one."""

from dataclasses import dataclass

from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.dice.protocol import Announcement, scene
from satchel.toolservers.game.games import Games

PATIENCE = 8  # scenes; after them the story has moved on, and a player who was away can be asked for something else


@dataclass(frozen=True)
class Call:
    id: int
    announced: Announcement


def calls(games: Games, night: Night) -> list[Call]:
    """Those that can still be answered."""
    return unanswered(games, night, since=scene(games, night) - PATIENCE)


def unanswered(games: Games, night: Night, since: int = 0) -> list[Call]:
    rows = games.runtime.db.rows("SELECT * FROM dice_calls WHERE night = ? AND scene >= ? ORDER BY id", night.id, since)
    return [Call(row["id"], Announcement.model_validate_json(row["announcement"])) for row in rows]


def of_scene(games: Games, night: Night, number: int) -> list[Call]:
    """Those that were made when so many scenes had been told."""
    later = unanswered(games, night, since=number + 1)
    return [call for call in unanswered(games, night, since=number) if call not in later]


def of_player(games: Games, night: Night, user: int | None) -> Call | None:
    return next((call for call in calls(games, night) if call.announced.user == user), None)


def add(games: Games, night: Night, announced: Announcement) -> int:
    values = night.id, announced.user, scene(games, night), announced.model_dump_json()
    return int(games.runtime.db.value("INSERT INTO dice_calls VALUES (NULL, ?, ?, ?, ?) RETURNING id", *values))


def close(games: Games, call: Call) -> None:
    games.runtime.db.run("DELETE FROM dice_calls WHERE id = ?", call.id)
