"""The seal that opens a night, and the seed that ends it."""

from satchel.common.cards import Card
from satchel.common.markdown import Markdown
from satchel.game.campaigns import Night
from satchel.game.dice import protocol
from satchel.game.games import Games


def begin(games: Games, night: Night) -> Markdown:
    """Called again for the same night, it gives the same line."""
    return games.runtime.texts(__file__)("sealed", commitment=protocol.seal(games, night).commitment)


def finish(games: Games, night: Night) -> Card:
    """After this, no dice fall in this night."""
    ending, say = protocol.reveal(games, night), games.runtime.texts(__file__)
    games.campaigns.touch(night.campaign)
    text = say("revealed", scenes=protocol.scene(games, night), **ending.model_dump())
    return Card(text=text, file=protocol.as_file(games, night))
