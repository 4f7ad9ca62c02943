"""What the model is shown of an outside tool, and what code adds to each call."""

import contextlib
import json
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from mcp.types import Tool, ToolAnnotations
from pydantic import FiniteFloat, TypeAdapter

from satchel.bot.agent.prompt import data
from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import BadArgument
from satchel.toolservers.household.settings import HOUSEHOLD, ListedTool, proxied_name

MAX_NAME_CHARS = 64  # what model APIs take
MAX_DESCRIPTION_CHARS = 400
MAX_SCHEMA_CHARS = 4000
SCALARS: dict[str, Any] = {"string": str, "boolean": bool, "integer": int, "number": FiniteFloat}

Schema = dict[str, Any]


class Unfit(Exception):
    """The tool cannot be offered safely. `reason` is the key of a text."""

    def __init__(self, reason: str, argument: str = "") -> None:
        self.reason, self.argument = reason, argument


@dataclass(frozen=True)
class Offer:
    own_name: str
    shown: Tool
    pins: dict[str, Any]

    def complete(self, arguments: dict[str, Any]) -> dict[str, Any]:
        known = self.shown.input_schema["properties"].keys()
        if unknown := arguments.keys() - known - self.pins.keys():
            raise BadArgument(f"Unknown arguments {sorted(unknown)}; this tool takes {sorted(known)}")
        return arguments | self.pins


def make_offer(server: str, listed: ListedTool, tool: Tool | None, redact: Callable[[str], str]) -> Offer:
    name = proxied_name(server, listed.name)
    if tool is None:
        raise Unfit("tool_missing")
    if len(f"{HOUSEHOLD}_{name}") > MAX_NAME_CHARS:
        raise Unfit("name_too_long")
    try:
        pins = {argument: _pin(argument, value, tool.input_schema) for argument, value in listed.pin.items()}
        schema = _tidied(_without(pins, tool.input_schema), redact)
    except (AttributeError, KeyError, TypeError, RecursionError):  # not a schema, or one that refers to itself
        raise Unfit("schema_unusable") from None
    if len(json.dumps(schema, ensure_ascii=False)) > MAX_SCHEMA_CHARS:
        raise Unfit("schema_unusable")
    # The list says that it is for reading. Its own hint can only make us more careful.
    reads = not (tool.annotations and tool.annotations.read_only_hint is False)
    description = data("outside", _tidied(tool.description or "", redact))
    hints = ToolAnnotations(read_only_hint=reads)
    return Offer(tool.name, Tool(name=name, description=description, input_schema=schema, annotations=hints), pins)


def _without(pins: dict[str, Any], schema: Schema) -> Schema:
    free = {name: part for name, part in schema.get("properties", {}).items() if name not in pins}
    if not all(isinstance(part, dict | bool) for part in free.values()):
        raise Unfit("schema_unusable")  # a provider would refuse the whole prompt
    required = [name for name in schema.get("required", []) if name in free]
    definitions: Schema = {
        key: schema[key] for key in ("$defs", "definitions") if key in schema and "$ref" in str(free)
    }
    return {"type": "object", "properties": free, "required": required, **definitions}


def _tidied(value: Any, redact: Callable[[str], str]) -> Any:
    """With every text in it short and free of secrets."""
    if isinstance(value, dict):
        return {redact(key): _tidied(part, redact) for key, part in value.items()}
    if isinstance(value, list):
        return [_tidied(part, redact) for part in value]
    return shorten(redact(value), MAX_DESCRIPTION_CHARS) if isinstance(value, str) else value


def _pin(argument: str, value: Any, schema: Schema) -> Any:
    if argument not in schema.get("properties", {}):
        raise Unfit("pin_unknown", argument)  # the server would ignore it, and answer without the filter
    try:
        return _typed(value, schema["properties"][argument], schema)
    except ValueError:
        raise Unfit("pin_unfit", argument) from None


def _typed(value: Any, schema: Schema, root: Schema) -> Any:
    """config.yaml holds only text, and a server may well take the text "false" for true."""
    if "$ref" in schema:
        _, group, name = schema["$ref"].split("/")
        return _typed(value, root[group][name], root)
    kind, choices = schema.get("type"), schema.get("enum", [schema["const"]] if "const" in schema else None)
    options = [schema | {"type": each} for each in kind] if isinstance(kind, list) else []
    for option in (options := options or schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf") or []):
        with contextlib.suppress(ValueError):
            return _typed(value, option, root)
    if options:
        raise ValueError
    if kind in SCALARS:
        value = TypeAdapter(SCALARS[kind]).validate_python(value)
    elif kind == "array" and not isinstance(value, dict):
        items = value if isinstance(value, list) else [item.strip() for item in str(value).split(",")]
        if "" in items:
            raise ValueError
        value = [_typed(item, schema.get("items", {}), root) for item in items]
    elif kind == "object" and isinstance(value, dict):
        parts = schema.get("properties")
        if parts and value.keys() - parts.keys():
            raise ValueError
        others = extra if isinstance(extra := schema.get("additionalProperties"), dict) else {}
        value = {key: _typed(part, parts[key] if parts else others, root) for key, part in value.items()}
    elif kind:
        raise ValueError
    if choices is None:
        return value
    for choice in choices:
        if value in (choice, json.dumps(choice)):
            return choice
    raise ValueError
