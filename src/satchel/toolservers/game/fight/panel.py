"""What a player can choose, and what the table keeps about a fight apart from its state. No undo touches it."""

from typing import Literal

from pydantic import BaseModel, Field

from satchel.common.tools.cards import Button
from satchel.toolservers.game.state import Document


class Action(BaseModel):
    """The one thing that a hero does in a turn. The game master rules on one that is `free`."""

    do: Literal["attack", "ability", "potion", "aid", "hide", "flee", "free"]
    target: str = ""
    ability: str = ""
    words: str = ""  # the player's own, if he has typed it


class OpenMenu(BaseModel):
    """Choices that one player has been offered."""

    hero: str
    note: str
    buttons: list[list[Button]]


class Panel(Document):
    stored_as = "fight_panel"
    is_story = False

    held: dict[int, Action] = Field(default_factory=dict)  # by user: declared before his turn
    missed: list[int] = Field(default_factory=list)  # users whose last turn has run out
    unanswered: int = 0  # turns that have run out since anybody last did something
    since: float = 0  # when the turn began, or its player last stirred
    message: str = ""  # the standing message that presses are edited into; with none, the next begins one
    shown: list[str] = Field(default_factory=list)  # its lines
    menus: dict[int, OpenMenu] = Field(default_factory=dict)  # in it, by user: another's press must not close one
    to_tell: int = 1  # the next narration is due when this round is over
    untold: list[str] = Field(default_factory=list)  # what has happened since its last cue
