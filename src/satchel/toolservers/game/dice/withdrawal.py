"""A called roll that is not made goes on the record, so that nobody can call rolls and quietly drop them."""

from satchel.common.text.markdown import Markdown, lines
from satchel.common.text.rendering import plain_text
from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.dice import awaited, protocol
from satchel.toolservers.game.dice.records import Withdrawer
from satchel.toolservers.game.games import Games


def withdraw(games: Games, night: Night, call: awaited.Call, by: Withdrawer) -> Markdown:
    """Enters it in the protocol and the chronicle, and returns the line for the chat."""
    announced = call.announced
    if by == "skipped":  # no word of a skipped scene is kept
        announced = announced.model_copy(update={"purpose": ""})
    awaited.close(games, call)
    protocol.append_withdrawn(games, night, announced, by)
    told = games.runtime.texts(__file__)(f"withdrawn_{by}", who=announced.who, purpose=announced.purpose)
    games.chronicle.add(night, f"withdrawn:{call.id}", "change", plain_text(told))
    games.campaigns.touch(night.campaign)
    return told


def lapse(games: Games, night: Night, user: int | None = None) -> Markdown:
    """All calls that are left, or this player's."""
    left = [call for call in awaited.unanswered(games, night) if user in (None, call.announced.user)]
    return lines(*(withdraw(games, night, call, "lapsed") for call in left))
