"""The argument `then`, with which the model says what is to follow a call. No tool ever sees it."""

from dataclasses import replace
from typing import get_args

from satchel.bot.chat.journal import Then
from satchel.bot.tools.toolbox import Tool
from satchel.common.models.messages import ToolCall, ToolSchema

THEN = "then"
HOW_TO_CALL = """\
Calling tools
- Make every call that he now needs, in one reply if you can. What <shown> has as done is done.
- Most tools show him a card. Do not announce or repeat it.
- `then` says what follows a call. `continue`: you get the result, to judge it, answer from it or call more. \
`stop`: the cards are the whole answer, and your turn ends. `hide`: as `continue`, but he sees no card, since you \
only need an id or a date for your next call. In doubt, `continue`."""


def with_then(tool: Tool) -> ToolSchema:
    """A receipt cannot be hidden. Nor can the source of a text from the web, which is no answer by itself."""
    if _has_its_own(tool) or tool.from_web:
        return tool.schema
    parameters = tool.schema.parameters
    choices = [each for each in get_args(Then) if each != "hide" or not tool.writes]
    properties = parameters.get("properties", {}) | {THEN: {"type": "string", "enum": choices}}
    required = [*parameters.get("required", []), THEN]
    return replace(tool.schema, parameters=parameters | {"properties": properties, "required": required})


def without_then(call: ToolCall, tool: Tool | None) -> tuple[ToolCall, Then]:
    """The call as its tool is to get it. A `then` that is missing or unknown means to go on."""
    if not call.arguments or (tool and _has_its_own(tool)):
        return call, "continue"
    arguments = dict(call.arguments)
    then = arguments.pop(THEN, None)
    may_choose = then in get_args(Then) and not (tool and tool.from_web)
    return call.model_copy(update={"arguments": arguments}), then if may_choose else "continue"


def _has_its_own(tool: Tool) -> bool:
    """As one of a household's servers may."""
    return THEN in tool.schema.parameters.get("properties", {})
