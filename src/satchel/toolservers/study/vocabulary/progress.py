"""How well he knows each word, and when it is due again."""

from datetime import date

from satchel.common.process.repetition import Repetition, repeated
from satchel.common.storage.database import Database
from satchel.toolservers.study.vocabulary.marking import RIGHT, Mark


class Memory(Repetition):
    known: bool  # he had it right the last time
    ask_term: bool  # the direction for the next time


class Progress:
    def __init__(self, db: Database) -> None:
        self._db = db

    def all(self) -> dict[str, Memory]:
        """By the word's id."""
        return {row["word"]: Memory(**row) for row in self._db.rows("SELECT * FROM vocabulary_progress")}

    def put(self, word: str, memory: Memory | None) -> None:
        self._db.run("DELETE FROM vocabulary_progress WHERE word = ?", word)
        if memory:
            self._db.run(
                "INSERT INTO vocabulary_progress VALUES (?, ?, ?, ?, ?, ?, ?)",
                *(word, memory.stability, memory.difficulty, str(memory.asked), str(memory.due)),
                *(memory.known, memory.ask_term),
            )


def reviewed(before: Memory | None, mark: Mark, asked_term: bool, today: date) -> Memory:
    """A word that he knew comes the other way round next time, and one that he missed the same way."""
    known = mark in RIGHT
    repetition = repeated(before, "good" if mark == "right" else "again" if mark == "wrong" else "hard", today)
    return Memory(**repetition.model_dump(), known=known, ask_term=asked_term != known)
