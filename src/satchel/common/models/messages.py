"""What goes to a model and what comes back, in terms that belong to no provider."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from pydantic import BaseModel

PICTURE_TOKENS = 1000


@dataclass(frozen=True)
class Said:
    role: Literal["user", "assistant"]
    text: str
    pictures: Sequence[bytes] = ()  # JPEG
    if_unseen: str = ""  # stands in for pictures that a model can do without


class ToolCall(BaseModel):
    id: str
    name: str
    arguments: dict[str, Any] | None  # None when they were not a JSON object

    @property
    def values(self) -> list[object]:
        """Those of the arguments, however deep they lie."""
        return list(_leaves(self.arguments or {}))


def _leaves(value: object) -> Iterator[object]:
    if isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _leaves(each)
    else:
        yield value


class Reply(BaseModel):
    text: str = ""
    calls: list[ToolCall] = []
    cut: bool = False  # it ran into the cap on output
    thought: bool = False  # the model was seen to think first
    tokens_in: int | None = None  # None when the provider did not say
    tokens_out: int | None = None
    # The provider's own record, with the reasoning and signatures that it wants back. No other model gets it.
    model: str = ""
    original: str = ""
    made_after: str = ""  # a digest of the prompt that it answered


@dataclass(frozen=True)
class Returned:
    call: ToolCall
    text: str


Message = Said | Reply | Returned


@dataclass(frozen=True)
class ToolSchema:
    name: str
    description: str
    parameters: dict[str, Any]


@dataclass(frozen=True)
class Prompt:
    system: str
    messages: Sequence[Message]
    tools: Sequence[ToolSchema] = ()
    answer_tokens: int | None = None  # what the answer itself may need, for a task that wants room to think beside it
    may_be_empty: bool = False  # otherwise an empty answer to a message is a fault

    @property
    def pictures(self) -> int:
        return sum(len(message.pictures) for message in self.messages if isinstance(message, Said))

    def unillustrated(self) -> "Prompt":
        """For a model that cannot see."""
        messages = [Said(m.role, m.if_unseen) if isinstance(m, Said) and m.if_unseen else m for m in self.messages]
        return replace(self, messages=messages)

    def estimated_tokens(self) -> int:
        schemas = json.dumps([vars(tool) for tool in self.tools])
        text = "".join([self.system, schemas, *(message.text for message in self.messages)])
        return estimate_tokens(text) + self.pictures * PICTURE_TOKENS


@dataclass(frozen=True)
class Listener:
    """Hears a reply while it is being written."""

    on_text: Callable[[str], object] = lambda text: None  # all of the text so far
    on_call: Callable[[ToolCall], object] = lambda call: None  # once its arguments are complete


Fault = Literal["busy", "silent", "key", "credit", "unknown_model", "refused", "blind", "budget", "cap"]


class ModelError(Exception):
    """`fault` chooses what he reads. The text is for the log and the doctor."""

    def __init__(self, fault: Fault, detail: str = "", retry_after: float | None = None) -> None:
        super().__init__(detail or fault)
        self.fault, self.retry_after = fault, retry_after


def estimate_tokens(text: str) -> int:
    """On the high side for English and about right for German, without a tokenizer in memory."""
    return len(text.encode()) * 2 // 7 + 1
