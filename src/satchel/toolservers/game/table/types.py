"""The fields that the game adds to a card, a message and a caller."""

from pydantic import Field

from satchel.bot.channels.channel import Incoming
from satchel.common.tools.calls import Caller
from satchel.common.tools.cards import Card, Extensible


class TableCard(Card):
    at_once: bool = False  # it does not wait for the narration
    cue: str = ""  # after a command or button, the game master is told this and goes on
    is_move: bool = False  # the cue is about something that the player's own hero has done
    speaker: int | None = None  # that player, if he is not the one who has pressed
    optional: bool = False  # play goes on without an answer to the cue, so nobody is told if there is none


class Move(Incoming, Extensible):
    """A message that the game master answers."""

    cue: str = ""  # what came of this command or button
    is_move: bool = True  # false if it was not the sender's hero who acted
    optional: bool = False  # see `TableCard`


class TableCaller(Caller):
    speakers: list[int] = Field(default_factory=list)  # the users whose actions this turn answers
