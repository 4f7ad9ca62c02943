"""From one question to the next. All of it is synchronous, so that a step is one transaction."""

from satchel.common.text.markdown import Markdown, paragraphs
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.current_question import Open
from satchel.toolservers.tutor.lessons import Lesson
from satchel.toolservers.tutor.results import Outcome, Result
from satchel.toolservers.tutor.sitting.buttons import to_subjects
from satchel.toolservers.tutor.sitting.cards import question_card
from satchel.toolservers.tutor.sitting.endings import conclude
from satchel.toolservers.tutor.tutor import HAND_IN, LISTENER, Tutor

ASIDE = "tutor.aside"  # by lesson: the hints and tries of a question that he has left


def question(tutor: Tutor, lesson: Lesson, place: int) -> Card:
    return question_card(tutor, lesson, lay(tutor, lesson, place))


def lay(tutor: Tutor, lesson: Lesson, place: int) -> Open:
    """Lay this question on the desk. If he has seen it before, his hints and tries still count."""
    db, now = tutor.runtime.db, tutor.runtime.clock.timestamp()
    with db.transaction():
        if (current := tutor.current_question.get()) and current.lesson != lesson.id:
            put_aside(tutor)
            current = None
        aside = db.get(ASIDE, {})
        if left := aside.pop(str(lesson.id), None):
            db.put(ASIDE, aside)
            current = current or Open.model_validate(left)
        if not current or current.item != place:
            current = Open(lesson=lesson.id, item=place, touched=now)
        current.touched, current.smaller = now, False
        tutor.current_question.put(current)
        tutor.runtime.questions.open(LISTENER)
        if lesson.items[place].kind == "written":
            tutor.runtime.questions.open(HAND_IN, pictures=True)
    return current


def finish(tutor: Tutor, outcome: Outcome, given: str, said: Markdown) -> Card:
    """Record how the open question went. The card has `said`, and then the next question or the lesson's end."""
    current = tutor.current_question.get()
    lesson = tutor.courses.lesson(current.lesson) if current else None
    course = tutor.courses.get(lesson.course) if lesson else None
    if not (current and lesson and course):
        return Card(text=said, buttons=[[to_subjects(tutor)]])
    skill, now = lesson.items[current.item].skill, tutor.runtime.clock.timestamp()
    with tutor.runtime.db.transaction():
        tutor.results.add(Result(lesson.id, current.item, course.subject, skill, outcome, given, now))
        if (place := next_place(tutor, lesson)) is not None:
            return after(said, question(tutor, lesson, place))
        _clear(tutor)
        return after(said, conclude(tutor, course, lesson))


def next_place(tutor: Tutor, lesson: Lesson) -> int | None:
    over = {result.item for result in tutor.results.of_lesson(lesson.id)}
    return next((place for place in range(len(lesson.items)) if place not in over), None)


def put_aside(tutor: Tutor) -> None:
    if current := tutor.current_question.get():
        db = tutor.runtime.db
        db.put(ASIDE, db.get(ASIDE, {}) | {str(current.lesson): current.model_dump()})
        _clear(tutor)


def after(said: Markdown, card: Card) -> Card:
    return card.model_copy(update={"text": paragraphs(said, Markdown(card.text))})


def _clear(tutor: Tutor) -> None:
    tutor.current_question.put(None)
    tutor.runtime.questions.close(LISTENER)
