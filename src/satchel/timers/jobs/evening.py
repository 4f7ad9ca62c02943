"""The note on the evening before a school day, and /tomorrow."""

import asyncio
from datetime import date, datetime, timedelta

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.tools.calls import Failure, Tools
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import Days
from satchel.timers.jobs.agenda import Agenda
from satchel.timers.jobs.fetched import Events, HomeworkList
from satchel.timers.jobs.late_start import LateStart
from satchel.timers.jobs.lessons import Lessons
from satchel.timers.jobs.sources import Reading, Sources, had_a_timetable, known_day
from satchel.timers.timer import Result


def is_before_school(runtime: Runtime, evening: datetime) -> bool:
    """As far as is known."""
    next_day = evening.date() + timedelta(1)
    known = known_day(runtime.db, next_day)
    return had_a_timetable(runtime.db) and (not known.free if known else next_day.weekday() < 5)


class Evening:
    def __init__(self, runtime: Runtime, tools: Tools) -> None:
        self._clock, self._say, self._sources = runtime.clock, runtime.texts(__file__), Sources(runtime, tools)
        self._lessons, self._agenda = Lessons(runtime), Agenda(runtime, self._sources)
        self._late_start = LateStart(runtime)

    async def run(self) -> Result:
        days, due, pressing = await self._read()
        if not days.value and pressing:
            return Result(self._card(days, due))
        if not days.value:
            raise Failure(days.failure, retry=days.passing)
        if (day := days.value.days[0]).free:
            return Result(skipped=True, reason=day.free)
        if not days.value.set_up and not due:
            return Result(skipped=True, reason="no timetable")
        return Result(self._card(days, due), tells=self._lessons.as_told([day]))

    async def on_request(self) -> Card:
        days, due, _ = await self._read()
        return self._card(days, due)

    async def _read(self) -> tuple[Reading[Days], Markdown, bool]:
        """The timetable, what is due, and whether that is an exam or homework, which cannot wait for the timetable."""
        tomorrow, read = self._tomorrow, self._sources.read
        days, exams, homework, events = await asyncio.gather(
            self._sources.days(tomorrow, tomorrow),
            self._sources.exams(),
            read("study_homework", HomeworkList),
            read("calendar_events", Events, first=tomorrow, last=tomorrow),
        )
        agenda = self._agenda
        due = lines(
            agenda.exams(exams.unless_said(days.failure), tomorrow, tomorrow),
            agenda.homework(homework, tomorrow, days.failure),
            agenda.appointments(events),
        )
        dates = [exam.day for exam in exams.value.exams] if exams.value else []
        dates += [item.due for item in homework.value.items if item.due] if homework.value else []
        return days, due, tomorrow in dates

    def _card(self, days: Reading[Days], due: Markdown) -> Card:
        school = ""
        if days.value and (day := days.value.days[0]).free:
            school = self._say("no_school_because", holiday=day.holiday) if day.holiday else self._say("no_school")
        elif days.value:
            school = self._lessons.overview(day) if days.value.set_up else self._say("no_timetable")
        title = self._say("tomorrow", day=self._clock.day(self._tomorrow))
        card = Card(text=paragraphs(title, self._sources.section("timetable", days, school), due))
        return self._late_start.added_to(card, days.value.days[0]) if days.value else card

    @property
    def _tomorrow(self) -> date:
        """Until he has slept, that is the day that has just begun."""
        return (self._clock.now() + timedelta(hours=20)).date()
