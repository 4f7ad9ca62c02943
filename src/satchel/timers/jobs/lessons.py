"""A school day in a few lines, and which of its changes he has been told."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby

from satchel.common.markdown import Markdown, join, lines, shorten
from satchel.common.runtime import Runtime
from satchel.common.school import Lesson, SchoolDay

TOLD = "timetable.told"  # by day and lesson id: what he was told
MAX_CHANGES = 6


class Lessons:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock, self._say = runtime.db, runtime.clock, runtime.texts(__file__)

    def overview(self, day: SchoolDay) -> Markdown:
        if not day.lessons:
            return self._say("day_unknown")
        subjects = join(", ", (subject for subject, _ in groupby(lesson.subject for lesson in day.held)))
        changed = [lesson for lesson in day.lessons if lesson.status != "normal"]
        return lines(self.hours(day), subjects, self.changes(changed))

    def hours(self, day: SchoolDay) -> Markdown:
        if not day.held:
            return self._say("all_cancelled")
        start, end = day.held[0].start, max(lesson.end for lesson in day.held)
        late = start > day.lessons[0].start
        return self._say("school_later" if late else "school", start=self._clock.hhmm(start), end=self._clock.hhmm(end))

    def changes(self, lessons: list[Lesson]) -> Markdown:
        """The two halves of a double lesson share a line."""
        runs = [list(run) for _, run in groupby(lessons, lambda lesson: (lesson.subject, lesson.status, lesson.note))]
        shown = (self._change(run) for run in runs[:MAX_CHANGES])
        return lines(*shown, self._say("more_changes") if len(runs) > MAX_CHANGES else "")

    def untold(self, day: SchoolDay) -> list[Lesson]:
        """Lessons still to come that are not as he believes: newly changed, or back to normal."""
        told, now = self._db.get(TOLD, {}).get(str(day.day), {}), self._clock.now()
        return [lesson for lesson in day.lessons if lesson.end > now and told.get(lesson.id) != _oddity(lesson)]

    def note_told(self, days: Iterable[SchoolDay]) -> None:
        today = self._clock.now().date()
        told = {day: lessons for day, lessons in self._db.get(TOLD, {}).items() if date.fromisoformat(day) >= today}
        for day in days:
            if day.lessons:  # a day that is unknown for now does not undo what he was told
                told[str(day.day)] = {lesson.id: _oddity(lesson) for lesson in day.lessons if _oddity(lesson)}
        self._db.put(TOLD, told)

    def _change(self, run: list[Lesson]) -> Markdown:
        lesson, times = run[0], ", ".join(self._clock.hhmm(lesson.start) for lesson in run)
        text = self._say(f"lesson_{lesson.status}", time=times, subject=lesson.subject)
        return join(": ", [text, shorten(lesson.note, 80) if lesson.status != "normal" else ""])


def _oddity(lesson: Lesson) -> str | None:
    return None if lesson.status == "normal" else f"{lesson.status} {lesson.start:%H:%M} {lesson.subject} {lesson.note}"
