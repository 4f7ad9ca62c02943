"""The edits that reviews have proposed, and what he made of each."""

import json
from collections.abc import Set
from typing import Literal

from pydantic import BaseModel, Json

from satchel.common.runtime import Runtime

State = Literal["proposed", "approved", "rejected", "undone"]


class Change(BaseModel, str_strip_whitespace=True):
    """One amendment added, reworded or removed."""

    skill: str | None  # None for the persona
    old: str = ""
    new: str = ""
    why: str = ""


class Edit(Change):
    id: int
    week: str
    turns: Json[set[int]]  # that the model was shown, and so may have taken words from
    state: State


class Edits:
    def __init__(self, runtime: Runtime) -> None:
        self._db = runtime.db

    def all(self) -> list[Edit]:
        return [Edit.model_validate(dict(row)) for row in self._db.rows("SELECT * FROM edits ORDER BY id")]

    def get(self, number: int) -> Edit | None:
        return next((edit for edit in self.all() if edit.id == number), None)

    def add(self, week: str, change: Change, turns: Set[int]) -> None:
        inherited = (turn for edit in self.all() if change.old and edit.new == change.old for turn in edit.turns)
        self._db.run(
            "INSERT INTO edits (week, skill, old, new, why, turns) VALUES (?, ?, ?, ?, ?, ?)",
            *(week, change.skill, change.old, change.new, change.why, json.dumps(sorted({*turns, *inherited}))),
        )

    def settle(self, edit: Edit, state: State) -> None:
        self._db.run("UPDATE edits SET state = ? WHERE id = ?", state, edit.id)
