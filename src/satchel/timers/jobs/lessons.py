"""A school day in a few lines, and which of its changes he has been told."""

from collections.abc import Iterable
from datetime import date
from itertools import groupby

from pydantic import BaseModel

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, lines, shorten
from satchel.common.tools.school_types import Lesson, SchoolDay

MAX_CHANGES = 6
EVENING_HOUR = 18  # a feed's parents' evening does not make the school day longer


class Told(BaseModel):
    day: date
    lessons: dict[str, str] = {}  # by id, those that are not as usual
    hours: list[float] = []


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
        start, end = map(self._clock.at, _hours(day))
        late = day.lessons[0].start < start > self._clock.now()
        return self._say("school_later" if late else "school", start=self._clock.hhmm(start), end=self._clock.hhmm(end))

    def changes(self, lessons: list[Lesson]) -> Markdown:
        """The two halves of a double lesson share a line."""
        runs = [list(run) for _, run in groupby(lessons, lambda lesson: (lesson.subject, lesson.status, lesson.note))]
        shown = (self._change(run) for run in runs[:MAX_CHANGES])
        return lines(*shown, self._say("more_changes") if len(runs) > MAX_CHANGES else "")

    def news(self, day: SchoolDay) -> Markdown:
        """What is still ahead and not as he believes: lessons that have changed or are back, or the day's hours."""
        told, now = self._told(day), self._clock.now()
        changed = [one for one in day.lessons if one.end > now and told.lessons.get(one.id) != _oddity(one)]
        hours = _hours(day)
        moved = told.hours and hours != told.hours and max(told.hours + hours) > now.timestamp() and not day.free
        if not changed and not moved:
            return Markdown()
        return lines(self.changes(changed), self.hours(day) if day.lessons else self._say("day_unknown"))

    def as_told(self, days: Iterable[SchoolDay]) -> dict[str, object]:
        """For `Result.tells`. A day that is unknown for now does not undo what he was told of its lessons."""
        tells: dict[str, object] = {}
        for day in days:
            odd = {one.id: oddity for one in day.lessons if (oddity := _oddity(one))}
            told = Told(day=day.day, lessons=odd if day.lessons else self._told(day).lessons, hours=_hours(day))
            tells[_key(day)] = told.model_dump(mode="json")
        return tells

    def _told(self, day: SchoolDay) -> Told:
        told = Told.model_validate(self._db.get(_key(day), {"day": day.day}))
        return told if told.day == day.day else Told(day=day.day)

    def _change(self, run: list[Lesson]) -> Markdown:
        lesson, times = run[0], ", ".join(self._clock.hhmm(lesson.start) for lesson in run)
        text = self._say(f"lesson_{lesson.status}", time=times, subject=lesson.subject)
        return join(": ", [text, shorten(lesson.note, 80) if lesson.status != "normal" else ""])


def _hours(day: SchoolDay) -> list[float]:
    daytime = [lesson for lesson in day.held if lesson.start.hour < EVENING_HOUR] or day.held
    return [daytime[0].start.timestamp(), max(lesson.end for lesson in daytime).timestamp()] if daytime else []


def _key(day: SchoolDay) -> str:
    return f"timetable.told.{day.day.day}"  # by day of the month, so that the keys come round again


def _oddity(lesson: Lesson) -> str | None:
    return None if lesson.status == "normal" else f"{lesson.status} {lesson.start:%H:%M} {lesson.subject} {lesson.note}"
