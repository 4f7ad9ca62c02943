"""What the briefing says about lessons for his exams: an offer, once, and later the lesson of the day."""

from pydantic import BaseModel

from satchel.common.language.words import fold
from satchel.common.text.markdown import lines, shorten
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.school_types import Exam
from satchel.toolservers.tutor.lessons import Course, Lesson
from satchel.toolservers.tutor.sitting.buttons import to_lesson
from satchel.toolservers.tutor.tutor import Tutor

OFFER_DAYS = range(2, 11)  # before the exam
MAX_LESSONS = 2  # in one briefing


class ExamNote(BaseModel):
    card: Card | None = None
    tells: list[str] = []  # keys of the database's state, to be set once he has been told


class ExamPlans:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._runtime, self._say = tutor, tutor.runtime, tutor.runtime.texts(__file__)
        self._today = tutor.runtime.clock.today()

    def note(self, exams: list[Exam], offering: bool) -> ExamNote:
        """Only of exams that are still in the timetable."""
        due = [(exam, lesson) for exam in exams if (lesson := self._todays_lesson(exam))][:MAX_LESSONS]
        texts = [self._say("exam_lesson", subject=exam.subject, title=lesson.outline.title) for exam, lesson in due]
        buttons = [[to_lesson(f"▶️ {shorten(lesson.outline.title, 30)}", lesson.id)] for _, lesson in due]
        tells = []
        if offering and (offered := next(filter(self._is_worth_an_offer, exams), None)):
            texts.append(self._say("exam_offer", subject=offered.subject))
            label = self._say.plain("exam_yes", subject=shorten(offered.subject, 20))
            arguments = {"exam": offered.model_dump(mode="json")}
            buttons.append([Button(label=label, tool="tutor_build", arguments=arguments, confirms=True)])
            tells.append(_offered(offered))
        return ExamNote(card=Card(text=lines(*texts), buttons=buttons) if texts else None, tells=tells)

    def course(self, exam: Exam) -> Course:
        """The one that he has for this exam, or else a new one, which is not stored."""
        subjects = self._tutor.subjects().values()
        key = next((each.key for each in subjects if each.is_called(exam.subject)), exam.subject.casefold())
        known = [course for course in self._tutor.courses.of_subject(key) if course.exam == exam.day]
        return known[-1] if known else Course(subject=key, topic=exam.title or exam.subject, exam=exam.day)

    def _todays_lesson(self, exam: Exam) -> Lesson | None:
        """On a lesson's own day alone. If he is behind, it is the one that he has come to."""
        course = self.course(exam)
        left = [lesson for lesson in self._tutor.courses.lessons(course.id) if lesson.state != "done"]
        is_due = course.state == "planned" and any(lesson.day == self._today for lesson in left)
        return left[0] if is_due else None

    def _is_worth_an_offer(self, exam: Exam) -> bool:
        return (
            bool(self._runtime.settings.model.name)
            and (exam.day - self._today).days in OFFER_DAYS
            and not self._runtime.db.get(_offered(exam))
            and not self.course(exam).id
        )


def _offered(exam: Exam) -> str:
    return f"tutor.offered:{exam.day}:{fold(exam.subject)}"
