"""What there is to do for an exam, as its own card, in /learn and in the briefing."""

from dataclasses import dataclass

from pydantic import BaseModel

from satchel.common.language.words import fold
from satchel.common.text.markdown import Markdown, join, lines, paragraphs, shorten
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.school_types import Exam
from satchel.toolservers.tutor.exams import mock, reviews
from satchel.toolservers.tutor.exams.preparation import Preparation
from satchel.toolservers.tutor.sitting.buttons import to_build, to_lesson, to_subjects
from satchel.toolservers.tutor.tutor import Tutor

OFFER_DAYS = range(1, 11)  # before the exam
IN_A_BRIEFING = 2  # exams
IN_LEARN, IN_LEARN_DAYS = 3, 28
MAX_LABEL = 30


class ExamNote(BaseModel):
    card: Card | None = None
    tells: list[str] = []  # keys of the database's state, to be set once he has been told


@dataclass(frozen=True)
class Step:
    name: Markdown
    button: Button
    is_due: bool = True
    title: str = ""  # of a lesson


class ExamCards:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._runtime, self._say = tutor, tutor.runtime, tutor.runtime.texts(__file__)
        self._clock, self._today = tutor.runtime.clock, tutor.runtime.clock.today()

    def steps(self, preparation: Preparation) -> list[Step]:
        """What he can do now, in the best order."""
        found = [self._diagnosis(preparation), self._review(preparation), self._lesson(preparation)]
        return list(filter(None, [*found, self._mock(preparation)]))

    def page(self, preparation: Preparation, said: str = "") -> Card:
        say, steps = self._say, self.steps(preparation)
        heading = lines(self._heading(preparation), shorten(", ".join(preparation.topics), 300))
        today = say("today", steps=due) if (due := _due(steps)) else say("nothing_due")
        text = paragraphs(said, heading, lines(today, self.mock_line(preparation)))
        return Card(text=text, buttons=[*([step.button] for step in steps), [to_subjects(self._tutor)]])

    def mock_line(self, preparation: Preparation) -> Markdown:
        if (percent := mock.reached(preparation)) is not None:
            return self._say("mock_sat", percent=percent, grade=mock.grade(percent))
        is_ahead = self._today < preparation.eve
        return self._say("mock_on", day=self._clock.day(preparation.eve)) if is_ahead else Markdown()

    def overview(self, exams: list[Exam]) -> Card:
        """For /learn: a button for each of the next exams, and a line for each that has something due."""
        texts, buttons = [], []
        for exam in [each for each in exams if (each.day - self._today).days <= IN_LEARN_DAYS][:IN_LEARN]:
            label = self._say.plain("exam", subject=shorten(exam.subject, 20), day=self._clock.day(exam.day))
            buttons.append([to_exam(label, exam)])
            if _due(steps := self._steps_for(exam)):
                texts.append(self._today_for(exam, steps))
        return Card(text=lines(*texts), buttons=buttons)

    def note(self, exams: list[Exam], offering: bool) -> ExamNote:
        """For the briefing: what is due, and an offer, once. On the exam's own morning he is left in peace."""
        ahead = [(exam, self._steps_for(exam)) for exam in exams if exam.day > self._today]
        busy = [(exam, steps) for exam, steps in ahead if _due(steps)][:IN_A_BRIEFING]
        texts = [self._today_for(exam, steps) for exam, steps in busy]
        buttons = [[to_exam(self._say.plain("go", subject=shorten(exam.subject, 20)), exam)] for exam, _ in busy]
        if len(busy) == 1:
            buttons = [[step.button] for step in busy[0][1] if step.is_due]
        tells = []
        if offering and (offered := next(filter(self._is_worth_an_offer, exams), None)):
            texts.append(self._say("exam_offer", subject=offered.subject))
            yes = to_exam(self._say.plain("exam_yes", subject=shorten(offered.subject, 20)), offered)
            buttons.append([yes.model_copy(update={"confirms": True})])
            tells.append(_offered(offered))
        return ExamNote(card=Card(text=lines(*texts), buttons=buttons) if texts else None, tells=tells)

    def _steps_for(self, exam: Exam) -> list[Step]:
        preparation = Preparation.find(self._tutor, exam.subject, exam.day)
        return self.steps(preparation) if preparation else []

    def _today_for(self, exam: Exam, steps: list[Step]) -> Markdown:
        first, *others = [step for step in steps if step.is_due]
        if first.title and not others:
            return self._say("exam_lesson", subject=exam.subject, title=first.title)
        return self._say("today_for", subject=exam.subject, steps=_due(steps))

    def _heading(self, preparation: Preparation) -> Markdown:
        name = self._tutor.subject(preparation.subject).name
        return self._say("heading", subject=name, day=self._clock.day(preparation.day))

    def _diagnosis(self, preparation: Preparation) -> Step | None:
        if not (course := preparation.unfinished("diagnosis")):
            return None
        return Step(self._say("step_diagnosis"), self._go_on(course.id, self._say.plain("do_diagnosis")))

    def _review(self, preparation: Preparation) -> Step | None:
        begun = reviews.begun_today(preparation)
        items = begun.own_items if begun else reviews.due_questions(preparation)
        if not items or preparation.unfinished("diagnosis"):
            return None
        name = self._say("step_review", skills=join(", ", [item.skill for item in items]))
        return Step(name, _to_part(self._say.plain("do_review"), preparation, "review"))

    def _lesson(self, preparation: Preparation) -> Step | None:
        if not (course := preparation.unfinished("topic")):
            return None
        if not (lesson := self._tutor.courses.next_lesson(course.id)):
            return Step(self._say("step_lessons"), self._go_on(course.id, course.topic))
        name, is_due = self._say("step_lesson", title=lesson.outline.title), (lesson.day or self._today) <= self._today
        return Step(name, self._go_on(course.id, lesson.outline.title), is_due, lesson.outline.title)

    def _mock(self, preparation: Preparation) -> Step | None:
        if not (mock.begun(preparation) or mock.is_due(preparation)):
            return None
        return Step(self._say("step_mock"), _to_part(self._say.plain("do_mock"), preparation, "mock"))

    def _go_on(self, course: int, name: str) -> Button:
        label, lesson = f"▶️ {shorten(name, MAX_LABEL)}", self._tutor.courses.next_lesson(course)
        return to_lesson(label, lesson.id) if lesson else to_build(label, course)

    def _is_worth_an_offer(self, exam: Exam) -> bool:
        return (
            bool(self._runtime.settings.model.name)
            and (exam.day - self._today).days in OFFER_DAYS
            and not self._runtime.db.get(_offered(exam))
            and not Preparation.find(self._tutor, exam.subject, exam.day)
        )


def to_exam(label: str, exam: Exam, topic: str = "") -> Button:
    """Begins the preparation, or shows how it stands."""
    arguments = {"exam": exam.model_dump(mode="json"), "topic": topic}
    return Button(label=label, tool="tutor_exam", arguments=arguments, reusable=True)


def _to_part(label: str, preparation: Preparation, part: str) -> Button:
    """By a course, since the exam's day may change."""
    arguments = {"course": preparation.courses[0].id, "part": part}
    return Button(label=label, tool="tutor_exam_part", arguments=arguments, reusable=True)


def _due(steps: list[Step]) -> Markdown:
    return join(" · ", [step.name for step in steps if step.is_due])


def _offered(exam: Exam) -> str:
    return f"tutor.offered:{exam.day}:{fold(exam.subject)}"
