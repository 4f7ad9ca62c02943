"""The morning briefing, and /today."""

import asyncio
from collections.abc import Awaitable, Callable
from datetime import date, datetime, time, timedelta

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs
from satchel.common.tools.calls import Data, Failure, Tools
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import Exams, SchoolDay
from satchel.timers.controls import Controls
from satchel.timers.jobs.agenda import Agenda
from satchel.timers.jobs.fetched import Events, ExamNote, HomeworkList, Unread, Worded
from satchel.timers.jobs.late_start import LateStart
from satchel.timers.jobs.leaving import Leaving
from satchel.timers.jobs.lessons import Lessons
from satchel.timers.jobs.sources import Reading, Sources
from satchel.timers.settings import BriefingSettings, Part
from satchel.timers.timer import Occasion, Result

HEADLINES = 3
ON_THE_WAY = timedelta(minutes=45)
LOOK_AGAIN = timedelta(minutes=5)  # while he sleeps in
FREE_DAY_HOURS = (time(9), time(19))


class Briefing:
    def __init__(self, runtime: Runtime, tools: Tools) -> None:
        self._runtime, self._clock, self._say = runtime, runtime.clock, runtime.texts(__file__)
        self._sources, self._controls, self._lessons = Sources(runtime, tools), Controls(runtime.db), Lessons(runtime)
        self._agenda, self._leaving = Agenda(runtime, self._sources), Leaving(runtime, self._sources)

    async def run(self, occasion: Occasion) -> Result:
        today, later = self._clock.today(), self._controls.get("briefing").free_days_at
        if later and not occasion.by_hand and self._clock.now().time() < later:
            days = (await self._sources.days(today, today)).value
            if days and days.days[0].free:
                return Result(not_before=datetime.combine(today, later, self._clock.zone))
        why_now = Markdown()
        if not occasion.by_hand and (moved := LateStart(self._runtime).chosen(today)):
            reading = await self._sources.days(today, today)
            day = reading.value.days[0] if reading.value and not reading.failure else None
            if moved.holds(day):
                return Result(not_before=min(moved.until, self._clock.now() + LOOK_AGAIN))
            why_now = self._say("late_start_unchecked")
            if day and day.held:
                why_now = self._say("get_up", time=self._clock.hhmm(day.held[0].start))
        card, tells = await self._write(today, asked=False)
        return Result(card.model_copy(update={"text": paragraphs(why_now, Markdown(card.text))}), tells=tells)

    async def on_request(self) -> Card:
        card, _ = await self._write(self._clock.today(), asked=True)
        return card

    async def _write(self, today: date, *, asked: bool) -> tuple[Card, dict[str, object]]:
        """With what it tells him: the day's changes, and offers that are made only once."""
        read, section = self._sources.read, self._sources.section
        parts = self._runtime.settings.of(BriefingSettings).parts

        async def chosen(part: Part, fetch: Callable[[], Awaitable[Reading[Data]]]) -> Reading[Data]:
            return await fetch() if part in parts else Reading()

        timetable = asyncio.create_task(self._sources.days(today, today))
        days, leaving, weather, exams, homework, (events, news) = await asyncio.gather(
            timetable,
            self._leaving.line(today, timetable, hint=asked) if "way" in parts else asyncio.sleep(0, Markdown()),
            chosen("weather", lambda: read("today_weather", Unread, day=today)),
            chosen("exams", self._sources.exams),
            chosen("homework", lambda: read("study_homework", HomeworkList)),
            asyncio.gather(
                chosen("calendar", lambda: read("calendar_events", Events, first=today, last=today)),
                chosen("news", lambda: read("today_news", Unread)),
            ),
        )
        day = days.value.days[0] if days.value else None
        if "timetable" not in parts:  # it still says whether the day is free, and when he is out
            days = Reading()
        lessons = self._lessons.overview(day) if day and days.value and days.value.set_up else ""
        school = [lines(section("timetable", days, lessons), leaving)]
        due = [
            self._agenda.exams(exams.unless_said(days.failure), today),
            self._agenda.homework(homework, today + timedelta(1), days.failure),
        ]
        if day and day.free:
            school, due = [], []
        note = await self._exam_note(exams.value, asked)
        start, end = self._hours_out(day, events.value)
        sections = [
            await self._worded("weather", weather, "today_weather_line", start=start, end=end),
            *school,
            lines(*due, self._agenda.appointments(events)),
            await self._worded("news", news, "today_news_lines", count=HEADLINES),
            Markdown(note.card.text if note.card else ""),
        ]

        # A page of apologies is not a briefing.
        failures = [reading.failure for reading in (weather, days, exams, homework, events, news) if reading.failure]
        if failures and not asked and all(line.startswith("⚠️") for text in sections for line in text.splitlines()):
            raise Failure(join(" ", map(Markdown, dict.fromkeys(failures))), retry=True)
        title = join(" · ", [bold(self._clock.day(today)), day.holiday if day and day.free else ""])
        nothing = self._say("nothing_on" if day and day.free else "no_timetable")
        if not {"timetable", "calendar"}.issubset(parts):
            nothing = self._say("nothing_in_his_parts")
        text = paragraphs(title, *sections if any(sections) else [nothing])
        tells = self._lessons.as_told([day] if day and days.value else []) | dict.fromkeys(note.tells, True)
        return Card(text=text, buttons=note.card.buttons if note.card else []), tells

    async def _exam_note(self, exams: Exams | None, asked: bool) -> ExamNote:
        """An extra, so its failure is not worth a line. /today records nothing, and so it makes no offer."""
        if not exams or self._runtime.crises.ongoing:
            return ExamNote()
        reading = await self._sources.read("tutor_exam_note", ExamNote, exams=exams.exams, offering=not asked)
        return reading.value or ExamNote()

    async def _worded(self, name: str, reading: Reading[Unread], tool: str, **arguments: object) -> Markdown:
        """A section that its feature puts into words, also from an old value."""
        if not reading.value:
            return self._sources.section(name, reading, "")
        words = await self._sources.read(tool, Worded, fetched=reading.value, **arguments)
        return self._sources.section(name, words if words.failure else reading, words.value.text if words.value else "")

    def _hours_out(self, day: SchoolDay | None, events: Events | None) -> tuple[datetime, datetime]:
        now = self._clock.now()
        start, end = (datetime.combine(now.date(), at, now.tzinfo) for at in FREE_DAY_HOURS)
        if day and day.held:
            start, end = day.held[0].start - ON_THE_WAY, day.held[-1].end + ON_THE_WAY
        for event in events.events if events else []:
            if not event.all_day and not event.lesson:
                start, end = min(start, event.start - ON_THE_WAY), max(end, event.end + ON_THE_WAY)
        if end <= now:  # asked once that is over: the next hours
            end = now + timedelta(hours=3)
        return max(start, now), min(end, datetime.combine(now.date() + timedelta(1), time(0), now.tzinfo))
