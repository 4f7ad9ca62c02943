"""The question that he finished just before the open one. Its answer is no secret any more."""

from dataclasses import dataclass
from typing import Self

from satchel.toolservers.tutor.lessons import Course, Item, Lesson
from satchel.toolservers.tutor.results import Result
from satchel.toolservers.tutor.tutor import Tutor

SHOWS_ANSWERS = ("topic", "chapter")  # the purposes of courses in which each question ends with its answer


@dataclass(frozen=True)
class LastQuestion:
    item: Item
    result: Result

    @classmethod
    def of(cls, tutor: Tutor, course: Course, lesson: Lesson) -> Self | None:
        results = tutor.results.of_lesson(lesson.id) if course.purpose in SHOWS_ANSWERS else []
        result = max(results, key=lambda each: (each.at, each.item), default=None)
        return cls(lesson.items[result.item], result) if result else None

    @property
    def words(self) -> str:
        """What he has seen of it."""
        return "\n".join([self.item.question, *self.item.options, self.item.answer, self.item.explanation])

    def brief(self) -> dict[str, object]:
        brief = self.item.model_dump(include={"question", "options", "figure", "answer", "explanation"})
        brief |= {"outcome": self.result.outcome, "his_first_mistake": self.result.given}
        return {name: value for name, value in brief.items() if value}
