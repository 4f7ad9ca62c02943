"""The words that his school uses, by unit."""

import hashlib
import unicodedata
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict, field_validator

from satchel.common.storage.database import Database

MAX_SIDE = 300  # characters
MAX_UNIT = 80
MAX_WORDS = 20_000
MAX_FOUND = 40


class PoolFull(Exception):
    """It would hold more than MAX_WORDS. Nothing was added."""


class Word(BaseModel):
    """Each side is as the book has it, with its alternatives, articles and brackets."""

    model_config = ConfigDict(frozen=True)

    term: str  # in the language that he learns
    meaning: str  # in his own
    unit: str
    note: str = ""  # such as an example, shown once he has answered

    @field_validator("*")
    @classmethod
    def _one_line(cls, text: str) -> str:
        return " ".join(unicodedata.normalize("NFC", text).split())

    @property
    def id(self) -> str:
        """Progress hangs on this, so it outlasts the word's removal and is shared between units."""
        return hashlib.sha256(f"{self.term}\n{self.meaning}".lower().encode()).hexdigest()[:16]

    def swapped(self) -> "Word":
        return self.model_copy(update={"term": self.meaning, "meaning": self.term})


class Pool:
    def __init__(self, db: Database) -> None:
        self._db = db

    def __len__(self) -> int:
        return int(self._db.value("SELECT count(*) FROM vocabulary_words"))

    def add(self, words: Iterable[Word]) -> int:
        """All or none. Returns how many were new to their unit; a known word only takes a new note."""
        with self._db.transaction():
            before, units = len(self), {unit.casefold(): unit for unit in self.units()}
            for word in words:
                _check(word)
                self._db.run(
                    "INSERT INTO vocabulary_words VALUES (?, ?, ?, ?, ?)"
                    " ON CONFLICT DO UPDATE SET note = excluded.note WHERE excluded.note != ''",
                    *(word.id, units.setdefault(word.unit.casefold(), word.unit), word.term, word.meaning, word.note),
                )
            if len(self) > MAX_WORDS:
                raise PoolFull
            return len(self) - before

    def words(self, unit: str | None = None) -> list[Word]:
        """In the order in which they were added."""
        rows = self._db.rows(
            "SELECT term, meaning, unit, note FROM vocabulary_words WHERE ? IS NULL OR unit = ? ORDER BY rowid",
            *(unit, unit and self._spelling(unit)),
        )
        return [Word.model_construct(**row) for row in rows]

    def containing(self, word: str) -> list[Word]:
        """The shortest entries that may hold this lower-case word on either side."""
        rows = self._db.rows(
            "SELECT term, meaning, unit, note FROM vocabulary_words WHERE term || ' ' || meaning LIKE ?"
            " ORDER BY min(length(term), length(meaning)) LIMIT ?",
            *(f"%{word if word.isascii() else '_' + word[1:]}%", MAX_FOUND),  # LIKE does not know that Ä is ä
        )
        return [Word.model_construct(**row) for row in rows]

    def units(self) -> dict[str, int]:
        """How many words each has, oldest unit first."""
        rows = self._db.rows("SELECT unit, count(*) FROM vocabulary_words GROUP BY unit ORDER BY min(rowid)")
        return {row[0]: row[1] for row in rows}

    def remove(self, unit: str) -> None:
        self._db.run("DELETE FROM vocabulary_words WHERE unit = ?", self._spelling(unit))

    def _spelling(self, unit: str) -> str:
        return next((known for known in self.units() if known.casefold() == unit.casefold()), unit)


def _check(word: Word) -> None:
    """Whoever reads a list says what is wrong with it. This only keeps the drill safe."""
    sides_fit = all(0 < len(side) <= MAX_SIDE for side in (word.term, word.meaning))
    if not (sides_fit and 0 < len(word.unit) <= MAX_UNIT and len(word.note) <= MAX_SIDE):
        raise ValueError(f"A side or the unit is empty or too long: {word.term[:40]!r}")
