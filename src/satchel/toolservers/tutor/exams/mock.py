"""The mock exam: its questions, its time and its mark. It is made of stored questions, so it needs no model."""

import math
from collections import Counter

from satchel.common.language.words import fold
from satchel.toolservers.tutor.exams.preparation import Preparation
from satchel.toolservers.tutor.lessons import Item, Lesson, Outline
from satchel.toolservers.tutor.tutor import Tutor

FEWEST, ENOUGH, MOST = 4, 6, 12  # questions; those that he has seen only fill it up to `ENOUGH`
MINUTES = {"choice": 1, "word": 1}
MINUTES_TO_CALCULATE = 3
LEAST_PERCENT = (87, 73, 59, 45, 18)  # for the German marks 1 to 5


def grade(percent: int) -> int:
    return 1 + sum(percent < least for least in LEAST_PERCENT)


def percent(tutor: Tutor, lesson: Lesson) -> int | None:
    """None if the time ran out before he had come to half of it: he was most likely called away."""
    results = tutor.results.of_lesson(lesson.id)
    if 2 * len(results) < len(lesson.items):
        return None
    return round(100 * sum(result.outcome in ("hit", "helped") for result in results) / len(lesson.items))


def begun(preparation: Preparation) -> Lesson | None:
    return next(iter(_current(preparation, "ready")), None)


def reached(preparation: Preparation) -> int | None:
    """His per cent, once he has sat it."""
    sat = _current(preparation, "done")
    return percent(preparation.tutor, sat[-1]) if sat else None


def _current(preparation: Preparation, state: str) -> list[Lesson]:
    """One from before the exam was put off does not count."""
    mocks = preparation.lessons("mock")
    return [each for each in mocks if each.state == state and each.day and each.day >= preparation.eve]


def is_due(preparation: Preparation) -> bool:
    is_time = preparation.tutor.runtime.clock.today() >= preparation.eve and reached(preparation) is None
    return is_time and not preparation.unfinished("diagnosis") and len(questions(preparation)) >= FEWEST


def mock_exam(preparation: Preparation) -> Lesson | None:
    """The one that he has begun, or a new one if it is due."""
    if (lesson := begun(preparation)) or not is_due(preparation):
        return lesson
    say, items = preparation.tutor.runtime.texts(__file__).plain, questions(preparation)
    minutes = 5 * math.ceil(sum(MINUTES.get(item.kind, MINUTES_TO_CALCULATE) for item in items) / 5)
    outline, intro = Outline(title=say("title_mock")), say("mock_intro", count=len(items), minutes=minutes)
    lesson = Lesson(course=0, number=1, outline=outline, intro=intro, items=items, seconds_left=60 * minutes)
    return preparation.add("mock", lesson)


def questions(preparation: Preparation) -> list[Item]:
    """Those that he has not seen, twins first, with each skill in turn and its later, harder questions first."""
    lessons = preparation.lessons("diagnosis", "topic")
    own = [item for lesson in reversed(lessons) for item in reversed(lesson.own_items) if item.is_closed]
    stock = {item.wording: item for item in [*(item.twin for item in own if item.twin), *own]}
    seen = {item.wording for _, item in preparation.answered()}
    chosen = _skills_in_turn([item for wording, item in stock.items() if wording not in seen])[:MOST]
    known, tested = [item for wording, item in stock.items() if wording in seen], {fold(each.skill) for each in chosen}
    untested = {fold(item.skill): item for item in reversed(known) if fold(item.skill) not in tested}
    chosen = _skills_in_turn([*chosen, *untested.values()])[:MOST]
    chosen += _skills_in_turn([item for item in known if item not in chosen])[: max(ENOUGH - len(chosen), 0)]
    return [item.model_copy(update={"hints": [], "smaller": None, "twin": None}) for item in chosen]


def _skills_in_turn(items: list[Item]) -> list[Item]:
    taken: Counter[str] = Counter()

    def turn(item: Item) -> int:
        taken[fold(item.skill)] += 1
        return taken[fold(item.skill)]

    return sorted(items, key=turn)
