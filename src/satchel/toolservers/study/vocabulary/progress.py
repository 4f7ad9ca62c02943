"""How well he knows each word, and when it is due again. FSRS does the reckoning."""

from datetime import UTC, date, datetime, time

from fsrs import Card, Rating, Scheduler, State
from pydantic import BaseModel

from satchel.common.storage.database import Database
from satchel.toolservers.study.vocabulary.marking import RIGHT, Mark

LONGEST_GAP = 180  # days, so that every word comes up within a school year


class Memory(BaseModel):
    stability: float
    difficulty: float
    asked: date
    due: date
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
    card = Card(card_id=0)
    if before:
        card.state, card.step, card.last_review = State.Review, None, _moment(before.asked)
        card.stability, card.difficulty = before.stability, before.difficulty
    rating = {"right": Rating.Good, "wrong": Rating.Again}.get(mark, Rating.Hard)
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_GAP, enable_fuzzing=False)
    card, _ = scheduler.review_card(card, rating, _moment(today))
    known = mark in RIGHT
    return Memory(
        stability=card.stability,
        difficulty=card.difficulty,
        asked=today,
        due=card.due.date(),
        known=known,
        ask_term=asked_term != known,
    )


def _moment(day: date) -> datetime:
    """FSRS counts whole days, and would take 16:35 yesterday and 16:30 today for the same one."""
    return datetime.combine(day, time(), UTC)
