"""A lesson's written question: from a verdict to its result, or to another try."""

from satchel.common.text.formulas import prose
from satchel.common.text.markdown import paragraphs
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.current_question import Open
from satchel.toolservers.tutor.helping.secret import Secret
from satchel.toolservers.tutor.lessons import Item
from satchel.toolservers.tutor.marking.cards import Cards
from satchel.toolservers.tutor.marking.marker import Verdict, outcome
from satchel.toolservers.tutor.marking.submissions import Work
from satchel.toolservers.tutor.sitting.flow import ASIDE, finish, make_current
from satchel.toolservers.tutor.tutor import Tutor


def task_of(current: Open) -> str:
    return f"item:{current.lesson}:{current.item}"


def unanswered(tutor: Tutor, lesson: int, place: int) -> Item | None:
    """The item, if it is a written one and has no result yet."""
    stored = tutor.courses.lesson(lesson)
    if not stored or place in {result.item for result in tutor.results.of_lesson(lesson)}:
        return None
    return stored.items[place] if place < len(stored.items) and stored.items[place].kind == "written" else None


def current_for(tutor: Tutor, work: Work) -> Open | None:
    current = tutor.current_question.get()
    return current if current and task_of(current) == work.task else None


def earlier_work(tutor: Tutor, work: Work) -> list[str]:
    """Also while the lesson is put aside, since he may be back before the marks are."""
    aside = tutor.runtime.db.get(ASIDE, {}).values()
    seen = [tutor.current_question.get(), *map(Open.model_validate, aside)]
    return next((each.earlier_work for each in seen if each and task_of(each) == work.task), [])


def take_up(tutor: Tutor, work: Work) -> None:
    if lesson := tutor.courses.lesson(work.numbers[0]):
        make_current(tutor, lesson, work.numbers[1])


def judge(tutor: Tutor, work: Work, item: Item, current: Open, verdict: Verdict) -> Card:
    cards = Cards(tutor)
    result = outcome(verdict, earlier_tries=len(current.tries), had_help=current.had_help)
    if verdict.unmet:
        current.tries.append("; ".join(item.criteria[mark.number - 1] for mark in verdict.unmet))
    if result:
        said = paragraphs(cards.feedback(verdict), result == "missed" and cards.say("enough"), prose(item.explanation))
        return finish(tutor, result, next(iter(current.tries), ""), said)
    current.touched = tutor.runtime.clock.timestamp()
    current.earlier_work.append(verdict.transcript or "")
    tutor.current_question.put(current)
    secret = Secret(item, tutor.language_of(item), known="\n".join(current.earlier_work))
    for mark in verdict.unmet:
        if secret.is_in(mark.note or ""):
            mark.note = None
    if secret.is_in(verdict.praise or ""):
        verdict.praise = None
    return Card(text=paragraphs(cards.feedback(verdict), cards.say("revise")), buttons=[cards.way_on(work)])


def move_on(tutor: Tutor, work: Work, item: Item) -> Card:
    """Only work that was marked can be missed: with a blurred photo or no marker, the question is skipped."""
    take_up(tutor, work)
    tries = current.tries if (current := tutor.current_question.get()) else []
    return finish(tutor, "missed" if tries else "skipped", next(iter(tries), ""), prose(item.explanation))
