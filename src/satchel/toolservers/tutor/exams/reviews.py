"""The skills that he has missed come back until the exam. When is worked out from his results, and not stored."""

from collections import defaultdict
from datetime import date

from satchel.common.language.words import fold
from satchel.common.process.repetition import Recall, Repetition, repeated
from satchel.toolservers.tutor.exams.preparation import Preparation
from satchel.toolservers.tutor.lessons import Item, Lesson, Outline
from satchel.toolservers.tutor.results import Outcome, Result

MAX_QUESTIONS = 5


def next_time(outcomes: dict[date, set[Outcome]], eve: date) -> date | None:
    """None for a skill that he has always had at once. A day counts as its worst answer."""
    repetition: Repetition | None = None
    for day, of_day in sorted(outcomes.items()):
        recall: Recall = "again" if of_day & {"missed", "skipped"} else "hard" if "helped" in of_day else "good"
        if repetition or recall != "good":
            repetition = repeated(repetition, recall, day)
    if not repetition:
        return None
    return min(repetition.due, eve) if repetition.asked < eve else repetition.due


def due_questions(preparation: Preparation) -> list[Item]:
    """One for each skill that is due, the longest overdue first."""
    clock, answered = preparation.tutor.runtime.clock, preparation.answered()
    skills: dict[str, list[tuple[Result, Item]]] = defaultdict(list)
    for result, item in answered:
        if item.is_closed and not result.follow_up:
            skills[fold(result.skill)].append((result, item))
    due: list[tuple[date, Item]] = []
    asked_at = {item.wording: result.at for result, item in answered}
    for pairs in skills.values():
        outcomes: dict[date, set[Outcome]] = defaultdict(set)
        for result, _ in pairs:
            outcomes[clock.at(result.at).date()].add(result.outcome)
        if (day := next_time(outcomes, preparation.eve)) and day <= clock.today():
            missed = [item for result, item in pairs if result.outcome != "hit"]
            questions = [*missed, *(item.twin for item in missed if item.twin)]
            due.append((day, min(questions, key=lambda item: asked_at.get(item.wording, 0))))
    return [item for _, item in sorted(due, key=lambda pair: pair[0])][:MAX_QUESTIONS]


def begun_today(preparation: Preparation) -> Lesson | None:
    today = preparation.tutor.runtime.clock.today()
    return next((each for each in preparation.lessons("review") if each.state == "ready" and each.day == today), None)


def review(preparation: Preparation) -> Lesson | None:
    """The one that he has begun today, or a new one. None if nothing is due."""
    if begun := begun_today(preparation):
        return begun
    title, items = preparation.tutor.runtime.texts(__file__).plain("title_review"), due_questions(preparation)
    lesson = Lesson(course=0, number=1, outline=Outline(title=title), items=items)
    return preparation.add("review", lesson) if items else None
