"""What the game master is told about the dice. A model that is left alone stops asking for rolls."""

from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.dice import awaited, protocol
from satchel.toolservers.game.games import Games

LONG_STRETCH = 10  # scenes
REST_SECONDS = 3 * 24 * 3600


def brief(games: Games, night: Night, key: str) -> str:
    """For the prompt of the turn with this key. A turn that starts again keeps its nudge."""
    say = games.runtime.texts(__file__).plain
    waiting = [say("awaited", **call.announced.model_dump()) for call in awaited.calls(games, night)]
    scenes = _scenes_without_dice(games, night)
    if scenes >= LONG_STRETCH and _may_nudge(games, night, key):
        return say("nudge", scenes=scenes)
    return "\n".join(waiting)


def hint(games: Games, night: Night) -> str:
    """For tool results. Unlike the nudge, it stays until dice are called for."""
    scenes = _scenes_without_dice(games, night)
    return games.runtime.texts(__file__).plain("hint", scenes=scenes) if scenes >= LONG_STRETCH else ""


def _scenes_without_dice(games: Games, night: Night) -> int:
    if awaited.calls(games, night):
        return 0
    return protocol.scene(games, night) - sum(roll.scene for roll in protocol.rolls(games, night, latest=1))


def _may_nudge(games: Games, night: Night, key: str) -> bool:
    db, now, stored_as = games.runtime.db, games.runtime.clock.timestamp(), f"dice.nudged.{night.campaign}"
    last = db.get(stored_as)
    if last and games.runtime.clock.is_recent(last["at"], REST_SECONDS):
        return bool(last["key"] == key)
    db.put(stored_as, {"at": now, "key": key})
    return True
