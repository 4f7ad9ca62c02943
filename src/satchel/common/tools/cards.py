"""What code shows him."""

import hashlib
from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import BaseModel

Kind = Literal["file", "picture", "voice", "audio"]


class Extensible(BaseModel, extra="allow"):
    """A feature may add fields in a subclass. The core stores them and passes them on without knowing them."""

    @classmethod
    def of(cls, plain: BaseModel, **changes: object) -> Self:
        return cls.model_validate(plain.model_dump() | changes)


class Button(BaseModel):
    """A press calls the tool with these arguments, without the model. One with a `url` opens that instead."""

    label: str
    tool: str = ""
    url: str = ""
    arguments: dict[str, Any] = {}
    in_place: bool = False  # the answer replaces the message that holds the button
    only_for: int | None = None  # in a group: the one user who may press it
    reusable: bool = False  # each press is a call of its own; otherwise a button writes once
    confirms: bool = False  # a typed yes presses it too; never for one that deletes or forgets


class Attachment(BaseModel):
    """Made by `attachments.attach`."""

    name: str
    path: str  # within the data folder
    kind: Kind = "file"  # all but a file take a short text as their caption


class Card(Extensible):
    """A message that code has worded, with its buttons and file. It reaches the chat as it is."""

    text: str  # Markdown
    buttons: list[list[Button]] = []
    file: Attachment | None = None
    for_model: str | None = None  # where no model may read the text: what history and quotes hold instead
    slot: str = ""  # names its last paragraph, so that later progress can be edited into it
    standing: str = ""  # names a message that stays: a later card of the same name is edited into it
    pinned: bool | None = None  # True pins a new message where the chat allows it, and False unpins a standing one
    asks: bool = False  # its buttons ask which one he means, so the tool has changed nothing yet
    urgent: bool = False  # it is sent ahead of all that waits
    lock_screen: bool = False  # a notification may show its words to whoever sees the phone

    @property
    def is_plain(self) -> bool:
        """Words and buttons alone, so that it may wait, or share a message."""
        return not (self.file or self.for_model or self.slot or self.standing or self.urgent)

    @property
    def digest(self) -> str:
        """For a key, so that a model that repeats a call, or a turn that resumes, shows the card once."""
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]


def in_rows(buttons: Sequence[Button], across: int) -> list[list[Button]]:
    return [list(buttons[start : start + across]) for start in range(0, len(buttons), across)]
