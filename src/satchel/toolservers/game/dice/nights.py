"""The seal that opens a night, and the seed that ends it."""

from satchel.common.text.markdown import Markdown
from satchel.common.tools.cards import Card
from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.games import Games


def begin(games: Games, night: Night) -> Markdown:
    """Called again for the same night, it gives the same line."""
    return games.runtime.texts(__file__)("sealed", commitment=protocol.seal(games, night).commitment)


def finish(games: Games, night: Night) -> Card:
    """After this, no dice fall in this night."""
    ending, say = protocol.reveal(games, night), games.runtime.texts(__file__)
    games.campaigns.touch(night.campaign)
    text = say("revealed", scenes=protocol.scene(games, night), **ending.model_dump())
    return Card(text=text, file=protocol.as_file(games, night))
