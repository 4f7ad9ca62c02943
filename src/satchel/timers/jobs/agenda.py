"""The lines on exams, homework and appointments that the briefing and the evening note share."""

from datetime import date

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, lines, shorten
from satchel.common.tools.school_types import Exams
from satchel.timers.jobs.fetched import Event, Events, Homework, HomeworkList
from satchel.timers.jobs.sources import Reading, Sources

MAX_ITEMS = 3  # of each kind, so that it fits one screen
MAX_CHARS = 60


class Agenda:
    def __init__(self, runtime: Runtime, sources: Sources) -> None:
        self._clock, self._say, self._sources = runtime.clock, runtime.texts(__file__), sources

    def exams(self, reading: Reading[Exams], first: date, last: date = date.max) -> Markdown:
        """The countdown to the next day with an exam."""
        ahead = [exam for exam in (reading.value.exams if reading.value else []) if first <= exam.day <= last]
        text = ""
        if ahead:
            days = (ahead[0].day - self._clock.today()).days
            subjects = join(", ", (exam.subject for exam in ahead if exam.day == ahead[0].day))
            key = {0: "exam_today", 1: "exam_tomorrow"}.get(days, "exam_in")
            text = self._say(key, subject=subjects, days=days, day=self._clock.day(ahead[0].day))
        return self._sources.section("exams", reading, text)

    def homework(self, reading: Reading[HomeworkList], until: date, said: str) -> Markdown:
        """`said` is a cause that has had its line already."""
        due = [item for item in (reading.value.items if reading.value else []) if item.due and item.due <= until]
        # Overdue items come last, or they would crowd out the rest.
        due.sort(key=lambda item: bool(item.due and item.due < self._clock.today()))
        text = self._capped([self._homework(item) for item in due], "/homework")
        if reading.value and reading.value.missing not in ("", said):
            return self._sources.section("school_homework", Reading(failure=reading.value.missing), text)
        return self._sources.section("homework", reading, text)

    def appointments(self, reading: Reading[Events]) -> Markdown:
        now = self._clock.now()
        events = [
            event for event in (reading.value.events if reading.value else []) if not event.lesson and event.end > now
        ]
        text = self._capped([self._event(event) for event in events], "/calendar")
        unreadable = self._say("calendar_unreadable") if reading.value and reading.value.unreadable else ""
        return self._sources.section("calendar", reading, lines(text, unreadable))

    def _homework(self, item: Homework) -> Markdown:
        days = (item.due - self._clock.today()).days if item.due else 0
        what = shorten(": ".join(filter(None, [item.subject, item.text])), MAX_CHARS)
        return self._say("overdue" if days < 0 else "due_today" if days == 0 else "due_tomorrow", what=what)

    def _event(self, event: Event) -> Markdown:
        since_earlier = event.start.date() < self._clock.today()
        start = (
            "" if event.all_day else self._clock.when(event.start) if since_earlier else self._clock.hhmm(event.start)
        )
        return join(" ", ["📅", start, shorten(event.title, MAX_CHARS)])

    def _capped(self, items: list[Markdown], command: str) -> Markdown:
        more = len(items) - MAX_ITEMS
        return lines(*items[:MAX_ITEMS], self._say("more", count=more, command=command) if more > 0 else "")
