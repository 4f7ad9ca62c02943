"""All that has been built for one exam: the courses of its subject that have its day."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Self

from satchel.common.language.subjects import same_subjects
from satchel.toolservers.tutor.building.planning import spread
from satchel.toolservers.tutor.lessons import Course, Item, Lesson, Purpose
from satchel.toolservers.tutor.results import Result
from satchel.toolservers.tutor.tutor import Tutor


@dataclass
class Preparation:
    tutor: Tutor
    courses: list[Course]  # oldest first, and never empty
    day: date

    @classmethod
    def find(cls, tutor: Tutor, subject: str, day: date) -> Self | None:
        """`subject` is its key, or any name that a timetable has for it."""
        courses = [each for each in tutor.courses.for_exams(day) if each.exam == day]
        courses = [each for each in courses if is_subject(tutor, each.subject, subject)]
        return cls(tutor, courses, day) if courses else None

    @classmethod
    def coming(cls, tutor: Tutor) -> list[Self]:
        """Soonest first, with today's."""
        courses = tutor.courses.for_exams(tutor.runtime.clock.today())
        exams = sorted({(course.exam, course.subject) for course in courses if course.exam})
        found = filter(None, (cls.find(tutor, subject, day) for day, subject in exams))
        return list({each.courses[0].id: each for each in found}.values())

    @property
    def subject(self) -> str:
        return self.courses[0].subject

    @property
    def topics(self) -> list[str]:
        return list(dict.fromkeys(course.topic for course in self.of("topic") or self.of("diagnosis")))

    @property
    def eve(self) -> date:
        return self.day - timedelta(1)

    def of(self, purpose: Purpose) -> list[Course]:
        return [course for course in self.courses if course.purpose == purpose]

    def unfinished(self, purpose: Purpose) -> Course | None:
        return next((course for course in self.of(purpose) if course.state != "done"), None)

    def lessons(self, *purposes: Purpose) -> list[Lesson]:
        courses = [course for course in self.courses if not purposes or course.purpose in purposes]
        return [lesson for course in courses for lesson in self.tutor.courses.lessons(course.id)]

    def answered(self) -> list[tuple[Result, Item]]:
        """Oldest first."""
        results = self.tutor.results
        pairs = [(each, lesson.items[each.item]) for lesson in self.lessons() for each in results.of_lesson(lesson.id)]
        return sorted(pairs, key=lambda pair: pair[0].at)

    def add(self, purpose: Purpose, lesson: Lesson) -> Lesson:
        """Stores a lesson that code has put together, as a course of its own."""
        course = Course(subject=self.subject, topic=", ".join(self.topics), purpose=purpose, exam=self.day)
        with self.tutor.runtime.db.transaction():
            self.courses.append(self.tutor.courses.save(course.model_copy(update={"state": "planned"})))
            made = {"course": self.courses[-1].id, "state": "ready", "day": self.tutor.runtime.clock.today()}
            return self.tutor.courses.save_lesson(lesson.model_copy(update=made))

    def move(self, day: date, listed: list[date]) -> None:
        """The lessons that are left are spread anew."""
        store, self.day = self.tutor.courses, day
        with self.tutor.runtime.db.transaction():
            for course in self.courses:
                course.exam, course.listed = day, listed
                store.save(course)
            left = [lesson for lesson in self.lessons("topic") if lesson.state != "done"]
            for lesson, meant_for in zip(left, spread(self.tutor.runtime.clock.today(), day, len(left)), strict=True):
                store.save_lesson(lesson.model_copy(update={"day": meant_for}))


def is_subject(tutor: Tutor, key: str, name: str) -> bool:
    subject = tutor.subject(key)
    return subject.is_called(name) or bool(same_subjects(name, [subject.key, subject.name, *subject.also]))
