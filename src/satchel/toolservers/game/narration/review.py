"""The one way from the model's replies to the words of a scene."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from satchel.bot.chat.journal import Turn
from satchel.common.text.leaks import clean
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.narration.impersonation import without_impersonation
from satchel.toolservers.game.narration.player_agency import without_speaking_for_heroes
from satchel.toolservers.game.narration.rolls import without_made_up_rolls
from satchel.toolservers.game.party.sheets import heroes
from satchel.toolservers.game.table.types import Move

MAX_ENTRIES = 120


@dataclass(frozen=True)
class Review:
    words: str  # fit to send, also if the model cannot be asked again
    objection: str = ""  # why to write the scene again, for the model. A turn gets one at most.
    correction: str = ""  # what is true, in code's voice, to go out with the words


def review(
    games: Games, campaign: Campaign, night: Night, turn: Turn, messages: Sequence[Move], tools: Collection[str]
) -> Review:
    """Call it when the turn's calls have run. Words that came with a refused call tell of what has not happened."""
    second = next((place + 1 for place, step in enumerate(turn.steps) if step.objection), 0)
    steps = [step for step in turn.steps[second:] if all(each.status == "ok" for each in step.results.values())]
    parts = dict.fromkeys(without_impersonation(clean(step.reply.text, tools)).strip() for step in steps)
    text = without_made_up_rolls("\n\n".join(filter(None, parts)), _untold_rolls(games, night, messages[0].at))
    names = [hero.name for hero in heroes(games, campaign)]
    return Review(without_speaking_for_heroes(text, names, " ".join(message.text for message in messages)).strip())


def _untold_rolls(games: Games, night: Night, began: float) -> list[protocol.Roll]:
    """Those since the last scene, or since this one's first message. An older one would cover a made-up number."""
    entries = games.chronicle.latest(night.campaign, MAX_ENTRIES)
    told = max((each.at for each in entries if each.kind in ("narration", "skipped")), default=0)
    count = sum(each.kind == "roll" and each.at >= min(told, began) for each in entries)
    return protocol.rolls(games, night, latest=count)
