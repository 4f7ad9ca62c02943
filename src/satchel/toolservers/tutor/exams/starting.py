"""From a wish to prepare for an exam to its diagnosis, or to the preparation that he already has."""

from datetime import date

from satchel.common.language.words import fold
from satchel.common.text.markdown import Markdown, paragraphs
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import Exam
from satchel.toolservers.tutor.building.orders import order
from satchel.toolservers.tutor.exams.cards import ExamCards, to_exam
from satchel.toolservers.tutor.exams.on_file import subject_of, topic_of
from satchel.toolservers.tutor.exams.preparation import Preparation, is_subject
from satchel.toolservers.tutor.lessons import Course
from satchel.toolservers.tutor.sitting.buttons import to_subject
from satchel.toolservers.tutor.tutor import Tutor

ASKED = "tutor.exam_asked"  # in the database's state: the exam whose topics he was last asked for, and when
ASKED_SECONDS = 24 * 3600
NEAR_DAYS = 14


class ExamStart:
    def __init__(self, tutor: Tutor, exams: list[Exam]) -> None:
        self._tutor, self._exams, self._say = tutor, exams, tutor.runtime.texts(__file__)
        self._db, self._clock = tutor.runtime.db, tutor.runtime.clock

    def of_button(self, pressed: Exam, topic: str) -> Card:
        """The button may be older than a change to the exam."""
        key = subject_of(self._tutor, pressed)
        if exam := self._on(key, pressed.day):
            return self.prepare(Course(subject=key, topic=topic), exam.day)
        listed = ExamCards(self._tutor).overview(self._exams)
        said = self._say("exam_over" if pressed.day < self._clock.today() else "exam_gone")
        return Card(text=said, buttons=[*listed.buttons, [to_subject(self._tutor.subject(key).name, key)]])

    def meant_day(self, wish: Course) -> date | None:
        """Of the exam that a wish without a day is plainly for: he was asked for its topics, or names them."""
        subject, day, at = self._db.get(ASKED, ("", "", 0))
        is_reply = self._clock.is_recent(at, ASKED_SECONDS) and is_subject(self._tutor, wish.subject, subject)
        for exam in self._of(wish.subject) if wish.topic else []:
            if (is_reply and str(exam.day) == day) or fold(wish.topic) == fold(exam.title):
                return exam.day
        return None

    def ask_if_for_exam(self, wish: Course) -> Card | None:
        """If one in this subject is near."""
        near = [exam for exam in self._of(wish.subject) if (exam.day - self._clock.today()).days <= NEAR_DAYS]
        if not (near and wish.topic):
            return None
        no = to_subject(self._say.plain("not_for_exam"), wish.subject, wish.topic)
        text = self._say("for_exam", topic=wish.topic, day=self._clock.day(near[0].day))
        return Card(text=text, buttons=[[to_exam(self._say.plain("yes_for_exam"), near[0], wish.topic), no]])

    def prepare(self, wish: Course, day: date) -> Card:
        wish.exam = day
        if preparation := Preparation.find(self._tutor, wish.subject, day) or self._moved(wish, day):
            return self._go_on(preparation, wish)
        exam = self._on(wish.subject, day)
        wish.topic = wish.topic or (topic_of(exam) if exam else "")
        if not wish.topic:
            self._db.put(ASKED, (wish.subject, str(day), self._clock.timestamp()))
            name = self._tutor.subject(wish.subject).name
            return Card(text=self._say("which_topics", subject=name, day=self._clock.day(day)))
        self._db.drop(ASKED)
        wish.purpose, wish.listed = "diagnosis", [each.day for each in self._of(wish.subject)] if exam else []
        card = order(self._tutor, wish)
        said = self._say("diagnosis_first") if wish.state == "wanted" else ""
        return card.model_copy(update={"text": paragraphs(said, Markdown(card.text))})

    def _moved(self, wish: Course, day: date) -> Preparation | None:
        """What he has on this very topic, for another day or for no exam, is now for this one."""
        tutor, today = self._tutor, self._clock.today()
        for course in reversed(tutor.courses.of_subject(wish.subject)):
            if course.exam and self._on(wish.subject, course.exam) and self._on(wish.subject, day):
                continue  # these are two exams
            is_current = course.exam >= today if course.exam else course.state != "done"
            if is_current and course.purpose in ("topic", "diagnosis") and _has(course, wish) and wish.topic:
                found = Preparation.find(tutor, course.subject, course.exam) if course.exam else None
                preparation = found or Preparation(tutor, [course], day)
                preparation.move(day, [])
                return preparation
        return None

    def _go_on(self, preparation: Preparation, wish: Course) -> Card:
        """More material goes into lessons that are not yet planned, or else gets its own."""
        cards = ExamCards(self._tutor)
        if not wish.topic or any(_has(course, wish) for course in preparation.courses):
            return cards.page(preparation)
        if not (diagnosis := preparation.unfinished("diagnosis")):
            return order(self._tutor, wish.model_copy(update={"subject": preparation.subject}))
        if fold(wish.topic) not in fold(diagnosis.topic):
            diagnosis.topic += f", {wish.topic}"
        diagnosis.source = f"{diagnosis.source}\n\n{wish.source}".strip()
        self._tutor.courses.save(diagnosis)
        return cards.page(preparation, self._say("added"))

    def _of(self, subject: str) -> list[Exam]:
        return [exam for exam in self._exams if is_subject(self._tutor, subject, exam.subject)]

    def _on(self, subject: str, day: date) -> Exam | None:
        return next((exam for exam in self._of(subject) if exam.day == day), None)


def _has(course: Course, wish: Course) -> bool:
    return fold(wish.topic) in fold(course.topic) and wish.source in course.source
