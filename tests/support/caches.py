"""Every start derives the same tool schemas and parses the same texts, which took most of the tests' time."""

import inspect
import pickle
from functools import lru_cache

from mcp.server.mcpserver.tools.base import Tool

from satchel.common.storage import files

_derive, _derived = Tool.from_function, {}
_parse = files.parse_yaml


def _tool(fn, **details):
    key = fn.__module__, fn.__qualname__, fn.__name__, str(inspect.signature(getattr(fn, "__wrapped__", fn)))
    if not key[0].startswith("satchel.") or details["name"]:
        return _derive(fn, **details)
    if key not in _derived:
        _derived[key] = _derive(fn, **details)
    return _derived[key].model_copy(
        update={"fn": fn} | {each: details[each] for each in ("annotations", "meta", "description")}
    )


@lru_cache(maxsize=256)
def _parsed(text, path):
    return pickle.dumps(_parse(text, path))


Tool.from_function = _tool
files.parse_yaml = lambda text, path: pickle.loads(_parsed(text, path))
