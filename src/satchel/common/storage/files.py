"""Reading and writing the small files that people edit by hand."""

import os
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from satchel.common.process.errors import SetupError

MAX_FILE_BYTES = 256_000
MAX_NESTING = 20
HINTS = {
    "\t": "indent with spaces, not tabs",
    "\N{NO-BREAK SPACE}": "holds a no-break space, as pasted from a web page; type a plain one",
    "```": "remove the ``` line",
}
PACKAGE = Path(__file__).parents[2]


def read_shipped(home: Path, shipped: Path) -> str:
    """A file of the same name in the data folder takes precedence."""
    own = home / shipped.name
    return read_text(own if own.exists() else shipped).strip()


def read_text(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SetupError(f"{path}: larger than {MAX_FILE_BYTES // 1000} kB")
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise SetupError(f"{path}: not UTF-8 text. Save it again with the encoding UTF-8.") from None
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None


def write_whole(path: Path, text: str) -> None:
    """Replaces the file in one step, so that a power cut leaves the old one or the new. Only its owner can read it."""
    draft = path.with_suffix(".draft")
    with open(draft, "wb", opener=partial(os.open, mode=0o600)) as file:
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def read_yaml(path: Path) -> dict[str, Any]:
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> dict[str, Any]:
    """A mapping whose values all stay text, so that 16:30 is not 990 and `no` is not False."""
    try:
        _check_shape(text)
        data = yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        # Not str(error): that quotes the line, which may hold a secret.
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        written = "".join(text.splitlines()[line - 1 : line])
        hint = next((hint for sign, hint in HINTS.items() if sign in written), error.problem)
        raise SetupError(f"{path}, line {line}: {hint}") from None
    except yaml.YAMLError:
        raise SetupError(f"{path}: holds control characters. Save it again as plain UTF-8 text.") from None
    if data and not isinstance(data, dict):
        raise SetupError(f"{path}: expected lines like `key: value`, with a space after the colon")
    return data or {}


def _check_shape(text: str) -> None:
    """Refuse what could take unbounded time or stack to load."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_NESTING:
            raise _complaint(f"nested more than {MAX_NESTING} levels deep", event.start_mark)
        if isinstance(event, yaml.AliasEvent):
            raise _complaint("a value that starts with * needs quotation marks", event.start_mark)


def _complaint(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


class _Loader(yaml.CBaseLoader):
    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if str(key.value) in seen:
                raise _complaint(f"`{key.value}` appears twice", key.start_mark)
            seen.add(str(key.value))
        return super().construct_mapping(node, deep)
