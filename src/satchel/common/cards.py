"""What code shows him."""

from typing import Any

from pydantic import BaseModel


class Button(BaseModel):
    """A press calls the tool with these arguments, without the model."""

    label: str
    tool: str
    arguments: dict[str, Any] = {}
    in_place: bool = False  # the answer replaces the message that holds the button


class Attachment(BaseModel):
    """Made by `attachments.attach`."""

    name: str
    path: str  # within the data folder


class Card(BaseModel):
    text: str  # Markdown
    buttons: list[list[Button]] = []
    file: Attachment | None = None
