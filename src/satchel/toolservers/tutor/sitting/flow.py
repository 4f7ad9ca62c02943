"""Into a lesson, and from one question to the next. All of it is synchronous, so that a step is one transaction."""

from satchel.common.language.answers.judge import warm
from satchel.common.text.markdown import Markdown, paragraphs
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.building.orders import obstacle, order
from satchel.toolservers.tutor.current_question import Open
from satchel.toolservers.tutor.lessons import Course, Lesson
from satchel.toolservers.tutor.results import Outcome, Result
from satchel.toolservers.tutor.sitting.buttons import to_lesson, to_subjects
from satchel.toolservers.tutor.sitting.cards import question_card
from satchel.toolservers.tutor.sitting.endings import conclude
from satchel.toolservers.tutor.tutor import HAND_IN, LISTENER, Tutor

ASIDE = "tutor.aside"  # by lesson: the hints and tries of a question that he has left


def to_sit(tutor: Tutor, lesson_id: int) -> Lesson | None:
    """This lesson, or once it is done, the first of its course that is not."""
    lesson = tutor.courses.lesson(lesson_id)
    return tutor.courses.next_lesson(lesson.course) if lesson and lesson.state == "done" else lesson


def open_lesson(tutor: Tutor, lesson_id: int) -> Card:
    say, lesson = tutor.runtime.texts(__file__), to_sit(tutor, lesson_id)
    if not lesson:
        return Card(text=say("all_done"), buttons=[[to_subjects(tutor)]])
    if lesson.state == "ready" and (place := next_place(tutor, lesson)) is not None:
        return question(tutor, lesson, place)
    has_failed, course = lesson.state == "failed", tutor.courses.get(lesson.course)
    others = [each for each in tutor.courses.lessons(lesson.course) if each.state == "ready"]
    rows = [[to_lesson(f"▶ {each.outline.title}", each.id)] for each in others[:1]]
    if course and (has_failed or obstacle(tutor)):
        card = order(tutor, course)
        if obstacle(tutor):
            return card.model_copy(update={"buttons": [*rows, *card.buttons]})
    rows.append([to_lesson(say.plain("look_again"), lesson.id), to_subjects(tutor)])
    return Card(text=say("building_again" if has_failed else "not_ready", title=lesson.outline.title), buttons=rows)


def question(tutor: Tutor, lesson: Lesson, place: int) -> Card:
    return question_card(tutor, lesson, make_current(tutor, lesson, place))


def make_current(tutor: Tutor, lesson: Lesson, place: int) -> Open:
    """Make this the open question. If he has seen it before, his hints and tries still count."""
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
    warm(lesson.items[place].key, tutor.runtime.algebra)
    return current


def finish(tutor: Tutor, outcome: Outcome, given: str, said: Markdown) -> Card:
    """Record how the open question went. The card has `said`, and then the next question or the lesson's end."""
    if not (found := tutor.open_question()):
        return Card(text=said, buttons=[[to_subjects(tutor)]])
    current, lesson, course = found
    item, now = lesson.items[current.item], tutor.runtime.clock.timestamp()
    with tutor.runtime.db.transaction():
        result = Result(lesson.id, current.item, course.subject, item.skill, outcome, given, now, bool(item.asked_as))
        tutor.results.add(result)
        if outcome == "missed" and not course.is_unmarked:
            follow_ups = {"smaller": item.smaller, "twin": item.twin}
            lesson.items += [each.model_copy(update={"asked_as": name}) for name, each in follow_ups.items() if each]
            tutor.courses.save_lesson(lesson)
        if (place := next_place(tutor, lesson)) is not None:
            return after(said, question(tutor, lesson, place))
        return after(said, end(tutor, course, lesson))


def end(tutor: Tutor, course: Course, lesson: Lesson) -> Card:
    _clear(tutor)
    return conclude(tutor, course, lesson)


def next_place(tutor: Tutor, lesson: Lesson) -> int | None:
    """What a miss has added comes first."""
    over = {result.item for result in tutor.results.of_lesson(lesson.id)}
    left = [place for place in range(len(lesson.items)) if place not in over]
    return min(left, key=lambda place: not lesson.items[place].asked_as, default=None)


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
