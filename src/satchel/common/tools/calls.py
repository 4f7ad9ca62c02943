"""The two sides of a tool call: who asks, and what comes back. Nothing here needs the MCP library."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeVar

from pydantic import BaseModel, Field
from pydantic_core import to_jsonable_python

from satchel.common.tools.cards import Card, Extensible

Data = TypeVar("Data", bound=BaseModel)

# Keys in MCP's `_meta`.
CALLER = "satchel/caller"
CARD = "satchel/card"
COMMAND = "satchel/command"
FROM_WEB = "satchel/from-web"
ONLY_BY = "satchel/only-by"
RANDOM = "satchel/random"
RETRY = "satchel/retry"

OWNER = "owner"  # the audience of his private chat
GROUP = "table"  # and that of a group, under the name that is stored
GUEST = "guest"  # and that of anyone else's private chat

Via = Literal["model", "command", "button", "code", "client"]  # "code" is any part that wants the data alone
Status = Literal["ok", "invalid", "failed"]


class Location(BaseModel):
    latitude: float
    longitude: float


class Caller(Extensible):
    """Set by code and carried in `_meta`, so the model cannot fill it in. The defaults fit any other MCP client."""

    audience: str = OWNER
    chat: int | None = None
    user: int | None = None
    name: str = ""  # the user's first name, which is neither unique nor lasting
    is_owner: bool = True
    via: Via = "client"
    key: str = Field(default_factory=lambda: uuid.uuid4().hex)  # the same when a call is repeated after a crash
    asked_at: float | None = None  # when he wrote, which can be hours ago
    location: Location | None = None  # where he said he is, while that is fresh
    lines: list[str] = Field(default_factory=list)  # history keys of the messages that this turn answers
    follows: str = ""  # for an open question: the message that he replies to, or else the last one in the chat


class Command(BaseModel):
    """A slash command that calls a tool."""

    name: str
    about: str
    argument: str | None = None  # the parameter that gets the words after the command
    on_location: str | None = None  # with no model, a sent location runs the command with these words
    on_file: list[str] = []  # a file with such an ending runs it, if its caption says so or there is no model


@dataclass(frozen=True)
class Answer(Generic[Data]):
    """What a tool returns: data for the caller, and perhaps a card for him."""

    data: Data
    card: Card | None = None
    pictures: Sequence[bytes] = ()  # JPEG, for the model to look at


class Failure(Exception):
    """A tool could not do it. The text is Markdown in his words, and he is shown it."""

    def __init__(self, text: str, *, retry: bool = False) -> None:
        super().__init__(text)
        self.text, self.retry = text, retry


class BadArgument(ValueError):
    """The call was wrong. The text goes back to the model, to be corrected."""


class Outcome(BaseModel):
    """How a call ended, as the toolbox reports it."""

    status: Status
    text: str  # for the model
    data: Any = None
    card: Card | None = None
    pictures: list[str] = []  # JPEG in Base64


class Tools(Protocol):
    """The toolbox, as the layers below it see it."""

    async def call(self, name: str, arguments: dict[str, Any], caller: Caller) -> Outcome: ...

    async def offers(self, name: str) -> bool:
        """False for a tool whose service is not set up. True if its server is merely down."""


async def fetch(tools: Tools, name: str, kind: type[Data], /, **arguments: Any) -> Data:
    """Call a tool for its data. No card is shown; a failure raises `Failure` with the words that he would have read."""
    outcome = await tools.call(name, to_jsonable_python(arguments), Caller(via="code"))
    if outcome.status == "ok":
        return kind.model_validate(outcome.data)
    if outcome.card:
        raise Failure(outcome.card.text, retry=bool(outcome.card.buttons))
    raise RuntimeError(f"{name} was called wrongly: {outcome.text}")
