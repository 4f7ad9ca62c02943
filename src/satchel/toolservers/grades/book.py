"""The stored marks and weights."""

import json
from collections import defaultdict
from datetime import date
from fractions import Fraction
from typing import Any, Literal

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Caller
from satchel.toolservers.grades.averages import Mark, Ratio, Sheet
from satchel.toolservers.grades.manifest import GradeSettings, ScaleName
from satchel.toolservers.grades.scales import SCALES

Rule = Literal["ratio", "step"]
EVERY_SUBJECT = ""
OF_YEAR = "removed_at IS NULL AND json_extract(mark, '$.year') = ?"


class Book:
    """A deleted mark stays for a while, and a changed one keeps its version before, so that buttons need only ids."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._db = runtime, runtime.db

    @property
    def scale(self) -> ScaleName:
        return self._runtime.settings.of(GradeSettings).scale

    @property
    def is_scale_known(self) -> bool:
        """The default is the German one. It holds where that is likely, or once he has a mark on it."""
        settings, configured = self._runtime.settings, self._runtime.chosen.configured.of(GradeSettings)
        region = settings.place.region
        is_german = region.startswith(("DE", "AT")) if region else settings.language == "de"
        is_set = "scale" in configured.model_fields_set or self.scale != configured.scale
        return is_german or is_set or any(self.scale in self.scales_used(year) for year in self.years())

    @property
    def this_year(self) -> int:
        return self.year_of(self._runtime.clock.today())

    def year_of(self, day: date) -> int:
        return day.year - (day.month < self._runtime.settings.of(GradeSettings).first_month)

    def years(self) -> list[int]:
        sql = "SELECT DISTINCT json_extract(mark, '$.year') FROM grade_marks WHERE removed_at IS NULL ORDER BY 1"
        return [year for (year,) in self._db.rows(sql)]

    def subjects(self) -> set[str]:
        marked = "SELECT json_extract(mark, '$.subject') FROM grade_marks WHERE removed_at IS NULL"
        return {name for (name,) in self._db.rows(f"{marked} UNION SELECT subject FROM grade_rules") if name}

    def marks(self, year: int, subject: str | None = None) -> list[Mark]:
        """In the order in which he entered them."""
        return self._read(f"{OF_YEAR} AND coalesce(json_extract(mark, '$.subject') = ?, true)", year, subject)

    def scales_used(self, year: int) -> list[ScaleName]:
        """That of each mark."""
        sql = f"SELECT json_extract(mark, '$.scale') FROM grade_marks WHERE {OF_YEAR}"
        return [scale for (scale,) in self._db.rows(sql, year)]

    def get(self, id: int, *, removed: bool = False) -> Mark | None:
        return next(iter(self._read("id = ? AND (removed_at IS NOT NULL) = ?", id, removed)), None)

    def sheets(self, year: int, subject: str | None = None) -> list[Sheet]:
        shared: dict[tuple[str, ScaleName], list[Mark]] = defaultdict(list)
        for mark in sorted(self.marks(year, subject), key=lambda mark: mark.day):
            shared[mark.subject, mark.scale].append(mark)
        return [
            Sheet(name, year, SCALES[scale], marks, self.ratio(year, name), self._step(year, name, scale))
            for (name, scale), marks in sorted(shared.items())
        ]

    def sheet_of(self, mark: Mark) -> Sheet | None:
        return next((sheet for sheet in self.sheets(mark.year, mark.subject) if sheet.scale.name == mark.scale), None)

    def add(self, mark: Mark, caller: Caller) -> int:
        sql = "INSERT INTO grade_marks (at, mark, lines) VALUES (?, ?, '[]') RETURNING id"
        id = int(self._db.value(sql, self._runtime.clock.timestamp(), mark.model_dump_json(exclude={"id"})))
        self.note_request(id, caller)
        return id

    def change(self, mark: Mark) -> None:
        sql = "UPDATE grade_marks SET earlier = mark, mark = ?, version = version + 1 WHERE id = ?"
        self._db.run(sql, mark.model_dump_json(exclude={"id"}), mark.id)

    def note_request(self, id: int, caller: Caller) -> None:
        """The messages in which he spoke of a mark go with it, if he has it forgotten."""
        for key in caller.lines or [caller.key]:
            self._db.run("UPDATE grade_marks SET lines = json_insert(lines, '$[#]', ?) WHERE id = ?", key, id)

    def version(self, id: int) -> int:
        return int(self._db.value("SELECT version FROM grade_marks WHERE id = ?", id))

    def revert(self, id: int) -> None:
        self._db.run("UPDATE grade_marks SET mark = earlier, earlier = mark, version = version + 1 WHERE id = ?", id)

    def set_removed(self, id: int, removed: bool) -> None:
        at = self._runtime.clock.timestamp() if removed else None
        self._db.run("UPDATE grade_marks SET removed_at = ? WHERE id = ?", at, id)

    def stamps(self, subject: str) -> dict[int, float]:
        """By id, when each mark was entered, of every year and also if it is deleted."""
        sql = "SELECT id, at FROM grade_marks WHERE ? IN (json_extract(mark, '$.subject'), ?)"
        return {row["id"]: row["at"] for row in self._db.rows(sql, subject, EVERY_SUBJECT)}

    def ratio(self, year: int, subject: str) -> Ratio | None:
        shares = self._rule(year, subject, "ratio")
        return (shares[0], shares[1]) if shares else None

    def set_rule(self, subject: str, name: Rule, value: object) -> None:
        """It holds from this school year on, so earlier averages stay as they were."""
        sql = "INSERT OR REPLACE INTO grade_rules VALUES (?, ?, ?, ?)"
        self._db.run(sql, self.this_year, subject, name, json.dumps(value))

    def _step(self, year: int, subject: str, scale: ScaleName) -> Fraction:
        usual = SCALES[scale].step
        return Fraction(self._rule(year, subject, "step") or usual) if usual else Fraction(0)

    def _rule(self, year: int, subject: str, name: Rule) -> Any:
        """The subject's own comes before the one for all."""
        sql = "SELECT value FROM grade_rules WHERE year <= ? AND subject IN (?, ?) AND name = ?"
        stored = self._db.value(f"{sql} ORDER BY subject DESC, year DESC", year, subject, EVERY_SUBJECT, name)
        return stored and json.loads(stored)

    def _read(self, where: str, *values: object) -> list[Mark]:
        rows = self._db.rows(f"SELECT json_set(mark, '$.id', id) FROM grade_marks WHERE {where} ORDER BY id", *values)
        return [Mark.model_validate_json(mark) for (mark,) in rows]
