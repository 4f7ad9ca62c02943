"""What code shows him."""

import hashlib
from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel

Kind = Literal["file", "picture", "voice", "audio"]


class Button(BaseModel):
    """A press calls the tool with these arguments, without the model. One with a `url` opens that instead."""

    label: str
    tool: str = ""
    url: str = ""
    arguments: dict[str, Any] = {}
    in_place: bool = False  # the answer replaces the message that holds the button
    only_for: int | None = None  # in a group: the one user who may press it
    reusable: bool = False  # each press is a call of its own; otherwise a button writes once


class Attachment(BaseModel):
    """Made by `attachments.attach`."""

    name: str
    path: str  # within the data folder
    kind: Kind = "file"  # all but a file take a short text as their caption


class Card(BaseModel):
    text: str  # Markdown
    buttons: list[list[Button]] = []
    file: Attachment | None = None
    for_model: str | None = None  # where no model may read the text: what history and quotes hold instead
    slot: str = ""  # names its last paragraph, so that later progress can be edited into it
    urgent: bool = False  # it is sent ahead of all that waits
    at_once: bool = False  # at the table: it does not wait for the narration
    cue: str = ""  # at the table: after a command or button, the game master is told this and goes on
    is_move: bool = False  # the cue is about something that the player's own hero has done

    @property
    def digest(self) -> str:
        """For a key, so that a model that repeats a call, or a turn that resumes, shows the card once."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]


def in_rows(buttons: Sequence[Button], across: int) -> list[list[Button]]:
    return [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]
