"""Subjects are data: a name, strands and a ladder of levels. His own are in a `subjects.yaml` in the data folder."""

import functools
import unicodedata
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from satchel.common.language.words import fold
from satchel.common.process.errors import SetupError
from satchel.common.storage.files import read_yaml

SHIPPED = Path(__file__).with_name("subjects.yaml")
MAX_SUBJECTS = 30
MAX_ENTRIES = 12  # strands, levels or other names of one subject
MAX_CHARS = 200
FIELDS = ("name", "also", "strands", "levels")


class Subject(BaseModel, frozen=True):
    key: str  # what courses and results are stored under
    name: str
    strands: list[str] = []
    levels: list[str] = []  # from the lowest: what he can do once he has mastered the level
    also: list[str] = []  # other names for it
    own: bool = False  # from the data folder

    def rung(self, level: int | None) -> str:
        """What he is working on at this level, which may date from a longer ladder."""
        return self.levels[min(level or 0, len(self.levels) - 1)] if self.levels else ""

    def is_called(self, words: str) -> bool:
        return fold(words) in map(fold, [self.key, self.name, *self.also])


def read_subjects(home: Path, language: str = "en") -> dict[str, Subject]:
    """By key. One of his own replaces the shipped one of that name. Raises `SetupError`."""
    subjects, path = dict(shipped_subjects(language)), home / SHIPPED.name
    for own in _read(path, language) if path.exists() else []:
        key = next((each.key for each in subjects.values() if each.is_called(own.key)), own.key)
        subjects[key] = own.model_copy(update={"key": key, "own": True})
    return subjects


@functools.cache
def shipped_subjects(language: str) -> dict[str, Subject]:
    return {subject.key: subject for subject in _read(SHIPPED, language)}


def _read(path: Path, language: str) -> list[Subject]:
    entries = read_yaml(path)
    if len(entries) > MAX_SUBJECTS:
        raise SetupError(f"{path}: more than {MAX_SUBJECTS} subjects")
    return [_subject(title, fields, language, f"{path}: {title}") for title, fields in entries.items()]


def _subject(title: str, fields: Any, language: str, where: str) -> Subject:
    if not isinstance(fields, dict):
        raise SetupError(f"{where}: expected indented `strands:` and `levels:` below it")
    if unknown := fields.keys() - FIELDS:
        raise SetupError(f"{where}: `{min(unknown)}` is none of {', '.join(FIELDS)}")
    lists = {name: _texts(fields.get(name) or [], language, f"{where}: {name}") for name in FIELDS[1:]}
    if len(lists["levels"]) < 2:
        raise SetupError(f"{where}: levels: needs at least two, the easiest first")
    name = _text(fields.get("name", title), language, f"{where}: name")
    return Subject(key=_text(title, language, where).casefold(), name=name, **lists, own=False)


def _texts(entries: Any, language: str, where: str) -> list[str]:
    if not isinstance(entries, list):
        raise SetupError(f"{where}: expected a list, such as [one, two], or lines that start with `- `")
    if len(entries) > MAX_ENTRIES:
        raise SetupError(f"{where}: more than {MAX_ENTRIES} entries")
    return [_text(entry, language, where) for entry in entries]


def _text(entry: Any, language: str, where: str) -> str:
    if isinstance(entry, dict) and entry and entry.keys() <= {"en", "de"}:
        entry = entry.get(language) or next(iter(entry.values()))
    if not isinstance(entry, str):
        raise SetupError(f"{where}: expected text; put it in quotation marks if it holds a colon")
    text = " ".join(unicodedata.normalize("NFC", entry).split())
    if not 0 < len(text) <= MAX_CHARS:
        raise SetupError(f"{where}: each entry needs 1 to {MAX_CHARS} characters")
    return text
