"""A prompt in the library's terms, as one model is to get it."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import TypeAdapter
from pydantic_ai import messages as library
from pydantic_ai.exceptions import UserError
from pydantic_ai.profiles import InlineDefsJsonSchemaTransformer
from pydantic_ai.tools import ToolDefinition

from satchel.common.models.messages import Message, Prompt, Reply, Returned, Said, ToolSchema

RESPONSE = TypeAdapter(library.ModelResponse)


class Request:
    """A skill, a restart or a note may change the prompt within a turn, so each reply is held against its digest."""

    def __init__(self, prompt: Prompt, model: str, *, binds_thinking: bool, cache_history: bool) -> None:
        self._model, self._binds_thinking = model, binds_thinking
        self._so_far = hashlib.sha256(repr((prompt.system, list(prompt.tools))).encode())
        self.tools = [_definition(tool) for tool in prompt.tools]
        self.messages: list[library.ModelMessage] = [library.ModelRequest([library.SystemPromptPart(prompt.system)])]
        settled = _last_answered(prompt.messages) if cache_history else None
        for place, message in enumerate(prompt.messages):
            self._add(message, cache=place == settled)

    @property
    def digest(self) -> str:
        return self._so_far.hexdigest()

    def _add(self, message: Message, *, cache: bool) -> None:
        if isinstance(message, Reply) and not message.text.strip() and not message.calls:
            return  # providers refuse an empty message
        if isinstance(message, Reply) and not self._goes_back_whole(message):
            message = Reply(text=message.text, calls=message.calls)
        self.messages.append(_translated(message, cache=cache))
        self._so_far.update(repr(message).encode())

    def _goes_back_whole(self, reply: Reply) -> bool:
        """Claude refuses its thinking once anything before it has changed. DeepSeek insists on its own even then."""
        return reply.model == self._model and (reply.made_after == self.digest or not self._binds_thinking)


def _last_answered(messages: Sequence[Message]) -> int | None:
    """The place of the newest user message in the history. The next turn's prompt begins the same way up to there."""
    answers = (place for place, each in enumerate(messages) if isinstance(each, Said) and each.role == "assistant")
    return max((place - 1 for place in answers), default=None)


def _translated(message: Message, *, cache: bool) -> library.ModelMessage:
    match message:
        case Said(role="assistant"):
            return library.ModelResponse([library.TextPart(message.text)])
        case Said():
            more: list[Any] = [library.BinaryContent(data, media_type="image/jpeg") for data in message.pictures]
            more += [library.CachePoint()] * cache
            content = [message.text, *more] if more else message.text
            return library.ModelRequest([library.UserPromptPart(content)])
        case Returned(call=call):
            return library.ModelRequest([library.ToolReturnPart(call.name, message.text, call.id)])
        case Reply() if message.original:
            return RESPONSE.validate_json(message.original)
        case Reply():
            words = [library.TextPart(message.text)] if message.text else []
            calls = [library.ToolCallPart(call.name, call.arguments or {}, call.id) for call in message.calls]
            return library.ModelResponse([*words, *calls])


def _definition(tool: ToolSchema) -> ToolDefinition:
    """With `$defs` written out in place: Ollama does not show them to some models."""
    schema = tool.parameters
    if '"$ref"' in json.dumps(schema):
        with suppress(UserError):  # an outside server's schema that is too large, or refers to nothing
            schema = InlineDefsJsonSchemaTransformer(schema).walk()
    return ToolDefinition(name=tool.name, description=tool.description, parameters_json_schema=schema)
