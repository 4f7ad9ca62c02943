"""Dice that a player has typed without a purpose. They wait for him to say what they are for."""

from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.games import Games

WAIT_SECONDS = 180  # after that, his words are a move again


def of_player(games: Games, night: Night, user: int | None) -> str | None:
    """The dice, in the notation."""
    kept = games.runtime.db.get(_key(night, user))
    return str(kept["dice"]) if kept and games.runtime.clock.is_recent(kept["at"], WAIT_SECONDS) else None


def keep(games: Games, night: Night, user: int | None, dice: str) -> None:
    games.runtime.db.put(_key(night, user), {"dice": dice, "at": games.runtime.clock.timestamp()})


def drop(games: Games, night: Night, user: int | None) -> None:
    games.runtime.db.drop(_key(night, user))


def _key(night: Night, user: int | None) -> str:
    return f"dice.unexplained.{night.id}.{user}"
