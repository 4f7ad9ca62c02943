"""A tool's schema without what tells a model nothing. It is paid for in every prompt that offers the tool."""

from typing import Any

NULL = {"type": "null"}


def lean(schema: Any) -> Any:
    """An argument that is not required may be left out anyway, so neither an empty default nor "or null" is news."""
    if isinstance(schema, list):
        return [lean(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    kept = {key: lean(value) for key, value in schema.items() if key != "default" or value not in (None, "", [])}
    match schema:
        case {"default": None, "anyOf": [one, other]} if other == NULL:
            del kept["anyOf"]
            return lean(one) | kept
    return kept
