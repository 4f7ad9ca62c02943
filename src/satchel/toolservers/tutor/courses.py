"""The store of courses and their lessons."""

from datetime import date

from satchel.common.storage.database import Database
from satchel.toolservers.tutor.lessons import Course, Lesson

KEPT = "state != 'erased'"


class Courses:
    def __init__(self, db: Database) -> None:
        self._db = db

    def save(self, course: Course) -> Course:
        """A new one is given its id."""
        row = (course.id or None, course.subject, course.state, course.model_dump_json(exclude={"id"}))
        course.id = self._db.value("INSERT OR REPLACE INTO tutor_courses VALUES (?, ?, ?, ?) RETURNING id", *row)
        return course

    def hide(self, course: Course) -> None:
        """No query finds it or its lessons again, but their ids stay taken."""
        self.save(course)
        self._db.run("UPDATE tutor_courses SET state = 'erased' WHERE id = ?", course.id)

    def save_lesson(self, lesson: Lesson) -> Lesson:
        if self._db.value("SELECT 1 FROM tutor_courses WHERE id = ? AND state = 'erased'", lesson.course):
            return lesson  # it was being built meanwhile
        row = (lesson.id or None, lesson.course, lesson.number, lesson.state, lesson.model_dump_json(exclude={"id"}))
        lesson.id = self._db.value("INSERT OR REPLACE INTO tutor_lessons VALUES (?, ?, ?, ?, ?) RETURNING id", *row)
        return lesson

    def exist(self) -> bool:
        return self._db.value(f"SELECT id FROM tutor_courses WHERE {KEPT} LIMIT 1") is not None

    def all(self) -> list[Course]:
        return self._courses("id > ?", 0)

    def get(self, course: int) -> Course | None:
        return next(iter(self._courses("id = ?", course)), None)

    def subjects(self) -> list[str]:
        rows = self._db.rows(f"SELECT DISTINCT subject FROM tutor_courses WHERE {KEPT} ORDER BY subject")
        return [subject for (subject,) in rows]

    def of_subject(self, subject: str) -> list[Course]:
        return self._courses("subject = ?", subject)

    def for_exams(self, since: date) -> list[Course]:
        return self._courses("json_extract(document, '$.exam') >= ?", str(since))

    def in_state(self, state: str) -> list[Course]:
        return self._courses("state = ?", state)

    def lesson(self, lesson: int) -> Lesson | None:
        return next(iter(self._lessons("id = ?", lesson)), None)

    def lessons(self, course: int) -> list[Lesson]:
        return self._lessons("course = ?", course)

    def next_lesson(self, course: int) -> Lesson | None:
        """The first that is not done."""
        return next((lesson for lesson in self.lessons(course) if lesson.state != "done"), None)

    def lessons_in_state(self, state: str) -> list[Lesson]:
        return self._lessons("state = ?", state)

    def _courses(self, where: str, value: object) -> list[Course]:
        rows = self._db.rows(f"SELECT id, document FROM tutor_courses WHERE {KEPT} AND {where} ORDER BY id", value)
        return [Course.model_validate_json(document).model_copy(update={"id": id}) for id, document in rows]

    def _lessons(self, where: str, value: object) -> list[Lesson]:
        where += " AND course NOT IN (SELECT id FROM tutor_courses WHERE state = 'erased')"
        rows = self._db.rows(f"SELECT id, document FROM tutor_lessons WHERE {where} ORDER BY course, number", value)
        return [Lesson.model_validate_json(document).model_copy(update={"id": id}) for id, document in rows]
