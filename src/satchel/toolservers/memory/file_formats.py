"""Memories in files: JSON Lines both ways, and a Markdown or text list on the way in."""

import json
import re
from collections.abc import Iterable
from datetime import datetime, tzinfo
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt, ValidationError, field_validator
from pydantic_core import from_json

from satchel.common.process.errors import SetupError
from satchel.toolservers.memory.list_items import list_items
from satchel.toolservers.memory.memories import MAX_TEXT
from satchel.toolservers.memory.types import Entity, Memory, Relation, SearchWords

MAX_RECORDS = 200_000
MAX_FILE_BYTES = 100_000_000
JSON_SUFFIXES = {".jsonl", ".ndjson", ".json"}
OTHER_FORMATS = {".csv", ".tsv", ".rtf", ".htm", ".html", ".xml"}  # text, so each line would pass for a memory

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f]")
_STRAY_BYTE = re.compile(r"[\udc80-\udcff]")  # as "surrogateescape" hands it on
_JSON = re.compile(r"""\s*(\[\s*)?\{\s*(["'“„]|$)""")  # also misquoted or spread over lines, to be named as such
_FENCE = re.compile(r"\s*```\w*")


class Record(BaseModel):
    """One line of a file. The fields after `thread` are those that an export adds."""

    model_config = ConfigDict(extra="allow")

    text: str = Field(max_length=MAX_TEXT)
    id: StrictInt | Annotated[str, Field(max_length=200, pattern=r"^[^\x00-\x1f]+$")] | None = None
    at: datetime | None = None
    domain: str | None = None
    speaker: str | None = Field(None, coerce_numbers_to_str=True, max_length=200)
    thread: str | None = Field(None, coerce_numbers_to_str=True, max_length=200)
    source: Literal["told", "drawn", "imported"] = "imported"
    about: list[Entity] = Field([], max_length=1000)
    relations: list[Relation] = Field([], max_length=1000)
    search_words: SearchWords = ""
    replaced_by: str | None = Field(None, coerce_numbers_to_str=True)
    lines: list[str] = []
    mistaken: bool = False

    @field_validator("text")
    @classmethod
    def _says_something(cls, text: str) -> str:
        if not text.strip():
            raise ValueError("is empty")
        return text

    @field_validator("at", mode="before")
    @classmethod
    def _is_iso(cls, value: object) -> datetime:
        try:
            if isinstance(value, str) and 1900 <= (moment := datetime.fromisoformat(value.strip())).year < 2200:
                return moment
        except ValueError:
            pass
        raise ValueError(f"expected a time like 2026-05-08 or 2026-05-08T13:56:00+02:00, not {str(value)[:40]!r}")

    def memory(self, id: str, default_domain: str, zone: tzinfo) -> Memory:
        own = {
            "id": id,
            "numeric_id": isinstance(self.id, int),
            "domain": (self.domain or "").strip().lower() or default_domain,
            "at": self.at and self.at.replace(tzinfo=self.at.tzinfo or zone),
        }
        return Memory.model_validate(vars(self) | own)


def as_record(memory: Memory) -> dict[str, Any]:
    record = memory.model_dump(mode="json", exclude_defaults=True, exclude={"numeric_id"})
    return record | ({"id": int(memory.id)} if memory.numeric_id else {})


def as_lines(memories: Iterable[Memory]) -> bytes:
    text = "".join(json.dumps(as_record(memory), ensure_ascii=False) + "\n" for memory in memories)
    # Some readers take these three for the end of a line.
    return re.sub("[\x85\u2028\u2029]", lambda match: f"\\u{ord(match[0]):04x}", text).encode()


def read_records(path: Path) -> dict[int, Record]:
    """By line number. The first bad line raises a `SetupError` that names it."""
    if path.suffix.lower() in OTHER_FORMATS:
        raise SetupError(f"{path}: expected JSON Lines, or a Markdown or plain text list. Nothing was imported.")
    lines = _read_lines(path)
    is_json = path.suffix.lower() in JSON_SUFFIXES or any(map(_JSON.match, lines.values()))
    records = {}
    for number, line in lines.items() if is_json else list_items(lines, path):
        try:
            if _CONTROL.search(line):
                raise ValueError("holds control characters. Save the file again as plain UTF-8 text")
            records[number] = Record.model_validate(_fields(line.lstrip()) if is_json else {"text": line})
        except ValueError as error:
            raise SetupError(f"{path}, line {number}: {_complaint(error)}. Nothing was imported.") from None
    return records


def _read_lines(path: Path) -> dict[int, str]:
    """Those that are not blank, with their indentation."""
    try:
        with path.open(encoding="utf-8-sig", errors="surrogateescape") as file:
            too_large = (
                path.stat().st_size > MAX_FILE_BYTES or len(text := file.read(MAX_FILE_BYTES + 1)) > MAX_FILE_BYTES
            )
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from None
    if too_large or text.count("\n") > 2 * MAX_RECORDS:
        raise _too_large(path)
    if stray := _STRAY_BYTE.search(text):
        number = text.count("\n", 0, stray.start()) + 1
        raise SetupError(f"{path}, line {number}: not UTF-8 text. Save it again with the encoding UTF-8.")
    stripped = enumerate((line.lstrip("\ufeff").rstrip() for line in text.split("\n")), 1)
    lines = {number: line for number, line in stripped if line and not _FENCE.fullmatch(line)}
    if len(lines) > MAX_RECORDS:
        raise _too_large(path)
    return lines


def _too_large(path: Path) -> SetupError:
    return SetupError(f"{path}: more than {MAX_RECORDS:,} lines or {MAX_FILE_BYTES // 10**6} MB. Import it in parts.")


def _fields(line: str) -> dict[str, Any]:
    try:
        fields = from_json(line, allow_inf_nan=False)
    except ValueError as error:
        fields = None
        if not line.startswith("["):
            raise ValueError(f"not JSON ({str(error).replace('line 1 ', '')})") from None
    if not isinstance(fields, dict):
        raise ValueError('expected one object on each line, like {"text": "I play handball"}')
    return {key.strip().lower(): value for key, value in fields.items() if value not in (None, "")}


def _complaint(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    first = error.errors()[0]
    if first["loc"][0] == "id":
        return "id: expected a whole number, or a text of up to 200 characters on one line"
    return f"{'.'.join(map(str, first['loc']))}: {first['msg'].removeprefix('Value error, ')}"
