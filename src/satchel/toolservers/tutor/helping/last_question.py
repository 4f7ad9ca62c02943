"""The question that he finished just before the open one. Its answer is no secret any more."""

from dataclasses import dataclass
from typing import Self

from satchel.toolservers.tutor.lessons import Course, Item, Lesson
from satchel.toolservers.tutor.results import Result
from satchel.toolservers.tutor.tutor import Tutor


@dataclass(frozen=True)
class LastQuestion:
    item: Item
    result: Result

    @classmethod
    def of(cls, tutor: Tutor, course: Course, lesson: Lesson) -> Self | None:
        results = [] if course.is_unmarked else tutor.results.of_lesson(lesson.id)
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
