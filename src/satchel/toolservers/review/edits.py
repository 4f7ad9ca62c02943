"""The edits that reviews have proposed, and what he made of each."""

import json
from collections.abc import Sequence, Set
from typing import Literal

from pydantic import BaseModel, Json

from satchel.common.runtime import Runtime
from satchel.common.text.wording import Wording, mostly_alike
from satchel.toolservers.memory.chat.traces import Traces
from satchel.toolservers.review.amendments import Amendments
from satchel.toolservers.review.marks import turn_of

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
        self._db, self._amendments = runtime.db, Amendments(runtime.home)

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

    def forget(self, wordings: Sequence[Wording], traces: Traces) -> set[str]:
        """Take out what holds a forgotten text, or may have been made from its traces. Returns its words."""
        turns = traces.turns | {self._db.value("SELECT turn FROM inbox WHERE key = ?", key) for key in traces.lines}
        marks = self._db.rows("SELECT message, remark FROM marks")
        turns |= {turn_of(key) for key, remark in marks if remark in traces.lines}

        def holds(text: str) -> bool:
            return any(wording.is_in(text) or mostly_alike(wording.text, text) for wording in wordings)

        tainted = [edit for edit in self.all() if edit.turns & turns or any(map(holds, (edit.old, edit.new, edit.why)))]
        gone = {text for edit in tainted for text in (edit.new, edit.why) if text}
        for skill in self._amendments.targets():
            for line in self._amendments.of(skill):
                if line in gone or holds(line):
                    self._amendments.swap(skill, line, "")
        for edit in tainted:
            self._db.run("DELETE FROM edits WHERE id = ?", edit.id)
        return gone
