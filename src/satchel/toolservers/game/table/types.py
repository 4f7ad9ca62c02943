"""The fields that the game adds to a card, a message and a caller."""

from typing import Self

from pydantic import Field

from satchel.bot.channels.channel import Incoming
from satchel.common.tools.calls import Caller
from satchel.common.tools.cards import Card, Extensible


class TableCard(Card):
    at_once: bool = False  # it does not wait for the narration
    cue: str = ""  # after a command, a button or a fight's own step, the game master is told this and goes on
    is_move: bool = False  # the cue is about something that the player's own hero has done
    speaker: int | None = None  # that player, if he is not the one who has pressed
    optional: bool = False  # play goes on without an answer to the cue, so nobody is told if there is none


class Move(Incoming, Extensible):
    """A message that the game master answers."""

    cue: str = ""  # what came of this command or button
    is_move: bool = True  # false if it was not the sender's hero who acted
    optional: bool = False  # see `TableCard`

    @classmethod
    def cued_by(cls, card: Card, message: Incoming) -> Self | None:
        """What the game master answers after this card, if anything."""
        if not (shown := TableCard.of(card)).cue:
            return None
        user = shown.speaker or message.user
        return cls.of(message, user=user, cue=shown.cue, is_move=shown.is_move, optional=shown.optional)


class TableCaller(Caller):
    speakers: list[int] = Field(default_factory=list)  # the users whose actions this turn answers
