"""When something that he has been asked is due again. FSRS does the reckoning."""

from datetime import UTC, date, datetime, time
from typing import Literal

from fsrs import Card, Rating, Scheduler, State
from pydantic import BaseModel

LONGEST_GAP = 180  # days, so that everything comes up within a school year
RATINGS = {"good": Rating.Good, "hard": Rating.Hard, "again": Rating.Again}

Recall = Literal["good", "hard", "again"]


class Repetition(BaseModel):
    stability: float
    difficulty: float
    asked: date
    due: date


def repeated(before: Repetition | None, recall: Recall, day: date) -> Repetition:
    card = Card(card_id=0)
    if before:
        card.state, card.step, card.last_review = State.Review, None, _moment(before.asked)
        card.stability, card.difficulty = before.stability, before.difficulty
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), maximum_interval=LONGEST_GAP, enable_fuzzing=False)
    card, _ = scheduler.review_card(card, RATINGS[recall], _moment(day))
    return Repetition(stability=card.stability, difficulty=card.difficulty, asked=day, due=card.due.date())


def _moment(day: date) -> datetime:
    """FSRS counts whole days, and would take 16:35 yesterday and 16:30 today for the same one."""
    return datetime.combine(day, time(), UTC)
