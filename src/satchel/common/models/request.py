"""A prompt in the library's terms, as one model is to get it."""

import hashlib
import json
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

    def __init__(self, prompt: Prompt, model: str, *, binds_thinking: bool) -> None:
        self._model, self._binds_thinking = model, binds_thinking
        self._so_far = hashlib.sha256(repr((prompt.system, list(prompt.tools))).encode())
        self.tools = [_definition(tool) for tool in prompt.tools]
        self.messages: list[library.ModelMessage] = [library.ModelRequest([library.SystemPromptPart(prompt.system)])]
        for message in prompt.messages:
            self._add(message)

    @property
    def digest(self) -> str:
        return self._so_far.hexdigest()

    def _add(self, message: Message) -> None:
        if isinstance(message, Reply) and not self._goes_back_whole(message):
            message = Reply(text=message.text, calls=message.calls)
        self.messages.append(_translated(message))
        self._so_far.update(repr(message).encode())

    def _goes_back_whole(self, reply: Reply) -> bool:
        return reply.model == self._model and (reply.made_after == self.digest or not self._binds_thinking)


def _translated(message: Message) -> library.ModelMessage:
    match message:
        case Said(role="assistant"):
            return library.ModelResponse([library.TextPart(message.text)])
        case Said():
            pictures = [library.BinaryContent(data, media_type="image/jpeg") for data in message.pictures]
            content: Any = [message.text, *pictures] if pictures else message.text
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
