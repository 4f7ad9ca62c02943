"""What every part of the tutor is handed."""

from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.toolservers.tutor.courses import Courses
from satchel.toolservers.tutor.current_question import CurrentQuestion, Open
from satchel.toolservers.tutor.lessons import Course, Item, Lesson
from satchel.toolservers.tutor.results import Results
from satchel.toolservers.tutor.subjects import Subject, read_subjects, shipped_subjects

LISTENER = "tutor_hear"  # the tool that takes typed answers
HAND_IN = "tutor_hand_in"  # the tool that takes written work
LAST_CHAPTER = "tutor.chapter"  # in the database's state


class Tutor:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self.ordered = runtime, runtime.bell("tutor.ordered")
        self.courses, self.results = Courses(runtime.db), Results(runtime)
        self.current_question = CurrentQuestion(runtime.db)

    def open_question(self) -> tuple[Open, Lesson, Course] | None:
        current = self.current_question.get()
        lesson = self.courses.lesson(current.lesson) if current else None
        course = self.courses.get(lesson.course) if lesson else None
        return (current, lesson, course) if current and lesson and course else None

    @property
    def is_in_front(self) -> bool:
        """False once code has asked him something else, such as a word or the maths problem."""
        return any(map(self.runtime.questions.is_newest, (LISTENER, HAND_IN)))

    def language_of(self, item: Item) -> str:
        """One that does not say is from the time when only the parent could set it."""
        return item.language or self.runtime.chosen.configured.language

    def subjects(self) -> dict[str, Subject]:
        """While his own file is broken, the shipped ones. /learn and the doctor say what is wrong with it."""
        language = self.runtime.settings.language
        try:
            return read_subjects(self.runtime.home, language)
        except SetupError:
            return shipped_subjects(language)

    def subject(self, key: str) -> Subject:
        """A subject that is in no file, or no longer, is just a name."""
        return self.subjects().get(key) or Subject(key=key, name=key.capitalize())
