"""The skills that he has missed come back until the exam. When is worked out from his results, and not stored."""

from collections import defaultdict
from datetime import date

from satchel.common.language.words import fold
from satchel.common.process.repetition import Recall, Repetition, repeated
from satchel.toolservers.tutor.exams.preparation import Preparation
from satchel.toolservers.tutor.lessons import Item, Lesson, Outline
from satchel.toolservers.tutor.results import Outcome, Result

MAX_QUESTIONS = 5

Answered = list[tuple[Result, Item]]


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
    answered = preparation.answered()
    skills: dict[str, Answered] = defaultdict(list)
    for result, item in answered:
        if item.is_closed and not result.follow_up:
            skills[fold(result.skill)].append((result, item))
    today, asked_at = preparation.tutor.runtime.clock.today(), {item.wording: result.at for result, item in answered}
    due = [(day, pairs) for pairs in skills.values() if (day := _due_on(preparation, pairs)) and day <= today]
    due.sort(key=lambda each: each[0])
    return [_question(pairs, asked_at) for _, pairs in due[:MAX_QUESTIONS]]


def _due_on(preparation: Preparation, of_skill: Answered) -> date | None:
    """What he has just missed in the mock exam cannot wait for tomorrow."""
    clock, (last, _) = preparation.tutor.runtime.clock, of_skill[-1]
    was_missed = any(result.lesson == last.lesson and result.outcome != "hit" for result, _ in of_skill)
    if was_missed and any(each.id == last.lesson and each.state == "done" for each in preparation.lessons("mock")):
        return clock.at(last.at).date()
    outcomes: dict[date, set[Outcome]] = defaultdict(set)
    for result, _ in of_skill:
        outcomes[clock.at(result.at).date()].add(result.outcome)
    return next_time(outcomes, preparation.eve)


def _question(of_skill: Answered, asked_at: dict[tuple[str, str], float]) -> Item:
    """The twin of one that he missed, if that is new to him, or else the one that he has not seen for longest."""
    twins = [item.twin for result, item in of_skill if item.twin and result.outcome != "hit"]
    return min([*twins, *(item for _, item in of_skill)], key=lambda item: asked_at.get(item.wording, 0))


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
