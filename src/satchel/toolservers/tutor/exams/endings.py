"""What he reads after a diagnosis, a review or a mock exam, and after an exam's last lesson."""

from satchel.common.text.formulas import prose
from satchel.common.text.markdown import Markdown, join, lines, paragraphs, shorten
from satchel.common.text.texts import Texts
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.tutor.building.orders import order
from satchel.toolservers.tutor.exams import mock
from satchel.toolservers.tutor.exams.cards import ExamCards
from satchel.toolservers.tutor.exams.preparation import Preparation
from satchel.toolservers.tutor.lessons import Course, Item, Lesson
from satchel.toolservers.tutor.results import Result
from satchel.toolservers.tutor.sitting.analysis import by_skill
from satchel.toolservers.tutor.sitting.buttons import to_subjects
from satchel.toolservers.tutor.tutor import Tutor

MAX_QUESTION_CHARS = 600  # a passage before it is left out


def diagnosed(tutor: Tutor, course: Course, lesson: Lesson) -> Card:
    """Orders the lessons."""
    say, results = tutor.runtime.texts(__file__), tutor.results.of_lesson(lesson.id)
    # Without their explanations: the lessons give those, and their progress is edited into this same message.
    slips = [_correction(say, each, lesson.items[each.item]) for each in results if each.outcome == "missed"]
    found = paragraphs(_skills(say, results, "to_work_on"), *slips)
    if not course.exam or course.exam < tutor.runtime.clock.today():
        return Card(text=found, buttons=[[to_subjects(tutor)]])
    all_right = all(result.outcome == "hit" for result in results)
    wanted = Course(**course.model_dump(include={"subject", "topic", "source", "exam"}), follows=course.id)
    card = order(tutor, wanted)
    text = paragraphs(say("diagnosed"), found, all_right and say("all_secure"), Markdown(card.text))
    return card.model_copy(update={"text": text})


def marked(tutor: Tutor, course: Course, lesson: Lesson) -> Card:
    say, results = tutor.runtime.texts(__file__), tutor.results.of_lesson(lesson.id)
    left = len(lesson.items) - len(results)
    if (percent := mock.percent(tutor, lesson)) is None:
        return with_next_steps(tutor, course, say("no_mark"))
    right = sum(result.outcome in ("hit", "helped") for result in results)
    mark = say("mark", right=right, count=len(lesson.items), percent=percent, grade=mock.grade(percent))
    missed = [(result, lesson.items[result.item]) for result in results if result.outcome in ("missed", "skipped")]
    text = paragraphs(
        left and say("time_up", left=left),
        lines(mark, say("only_an_estimate")),
        _skills(say, results, "look_again"),
        *(lines(_correction(say, result, item), prose(item.explanation)) for result, item in missed),
        percent < mock.LEAST_PERCENT[3] and say("take_heart"),
        say("good_luck"),
    )
    return Card(text=text, buttons=_ways_on(tutor, _coming(tutor, course)))


def with_next_steps(tutor: Tutor, course: Course, said: Markdown) -> Card:
    preparation = _coming(tutor, course)
    text = paragraphs(said, preparation and ExamCards(tutor).mock_line(preparation))
    return Card(text=text, buttons=_ways_on(tutor, preparation))


def _ways_on(tutor: Tutor, preparation: Preparation | None) -> list[list[Button]]:
    steps = ExamCards(tutor).steps(preparation) if preparation else []
    return [*([step.button] for step in steps), [to_subjects(tutor)]]


def _coming(tutor: Tutor, course: Course) -> Preparation | None:
    day = course.exam
    return Preparation.find(tutor, course.subject, day) if day and day >= tutor.runtime.clock.today() else None


def _skills(say: Texts, results: list[Result], weak_key: str) -> Markdown:
    tallies = by_skill(results)
    secure = [tally.skill for tally in tallies if tally.share == 1]
    weak = [tally.skill for tally in tallies if tally.share < 1]
    return lines(secure and say("secure", skills=join(", ", secure)), weak and say(weak_key, skills=join(", ", weak)))


def _correction(say: Texts, result: Result, item: Item) -> Markdown:
    question = item.question if len(item.question) <= MAX_QUESTION_CHARS else item.question.rpartition("\n\n")[2]
    given = prose(shorten(result.given, 100))
    return lines(
        say("asked", place=result.item + 1, question=prose(question)),
        say("corrected" if given else "solution", given=given, answer=prose(item.shown_answer)),
    )
