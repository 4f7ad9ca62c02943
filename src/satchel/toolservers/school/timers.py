"""The looks at the school, by day and in the evening. They fill his calendar, and speak only of what is new to him."""

from contextlib import suppress
from dataclasses import replace
from datetime import time, timedelta

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, lines, paragraphs
from satchel.common.tools.calls import Failure, Tools, fetch
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import SchoolDay
from satchel.timers import alerts
from satchel.timers.controls import Controls
from satchel.timers.jobs.fetched import Unread
from satchel.timers.jobs.late_start import LateStart
from satchel.timers.jobs.lessons import Lessons
from satchel.timers.jobs.sources import Sources, known_day
from satchel.timers.ledger import UNFINISHED, Ledger
from satchel.timers.schedule import WEEKDAYS, Schedule
from satchel.timers.timer import Occasion, Result, Timer, Trouble
from satchel.toolservers.school.moodle import homework as moodle
from satchel.toolservers.school.new_work import NewWork
from satchel.toolservers.school.settings import SchoolSettings

DAYS_AHEAD = 13
EVENING_LOOKS = timedelta(minutes=10)
NIGHT = timedelta(hours=4)  # until then, "tomorrow" is the day that has just begun
HOLIDAYS_TOLD = "timetable.holidays_told"


class TimetableWatch:
    def __init__(self, runtime: Runtime, tools: Tools) -> None:
        self._db, self._clock, self._say = runtime.db, runtime.clock, runtime.texts(__file__)
        self._sources, self._tools, self._lessons = Sources(runtime, tools), tools, Lessons(runtime)
        self._late_start, self._new_work = LateStart(runtime), NewWork(runtime, self._sources)
        self._ledger, self._problems = Ledger(runtime), runtime.problems
        school = runtime.settings.of(SchoolSettings)
        self._is_typed = not (school.untis.server or school.ics_url)

    async def run(self, occasion: Occasion) -> Result:
        if wait := self._wait_for("late_changes"):
            return wait
        if not occasion.by_hand and self._is_sleeping_in():  # the waiting briefing watches the timetable
            return self._put_off()
        return await self._with_new_work(await self._look(occasion))

    async def run_in_the_evening(self, occasion: Occasion) -> Result:
        if wait := self._wait_for("timetable", "evening"):
            return wait
        result = await self._look_at_tomorrow()
        is_hourly = timedelta(minutes=occasion.due.minute) < EVENING_LOOKS
        return await self._with_new_work(result) if is_hourly or occasion.by_hand else result

    def _wait_for(self, *timers: str) -> Result | None:
        """A change counts as told once its message has arrived, so two runs at a time would both tell it."""
        busy = any(run.name in timers and run.state != "due" for run in self._ledger.unfinished())
        return self._put_off() if busy else None

    def _put_off(self, by: timedelta = timedelta(minutes=1)) -> Result:
        return Result(not_before=self._clock.now() + by)

    def _is_sleeping_in(self) -> bool:
        briefing = self._ledger.latest("briefing")
        is_out = briefing and briefing.due >= self._clock.midnight() and briefing.state not in UNFINISHED
        return not is_out and bool(self._late_start.chosen(self._clock.today()))

    def _has_alert(self, timer: str) -> bool:
        return self._problems.is_open(alerts.PREFIX + timer)

    async def _with_new_work(self, result: Result) -> Result:
        text, tells = await self._new_work.news()
        if text:
            card = result.card or Card(text="")
            card = card.model_copy(update={"text": paragraphs(Markdown(card.text), text)})
            result = replace(result, card=card, skipped=False, reason="")
        return replace(result, tells=result.tells | tells)

    async def _look_at_tomorrow(self) -> Result:
        if self._is_typed:
            return Result(skipped=True, reason="no timetable")
        tomorrow = (self._clock.now() - NIGHT).date() + timedelta(1)
        if (known := known_day(self._db, tomorrow)) and known.free and not self._has_alert("late_changes"):
            return Result(skipped=True, reason=known.free)
        reading = await self._sources.days(tomorrow, tomorrow + timedelta(2))  # a weekend alone never fails
        if reading.failure and self._has_alert("timetable"):
            return self._put_off(EVENING_LOOKS)  # he has been told by day
        if reading.failure:
            raise Failure(reading.failure, retry=reading.passing)
        days = reading.value.days[:1] if reading.value else []
        return Result(self._changes(days), tells=self._lessons.as_told(days))

    async def _look(self, occasion: Occasion) -> Result:
        if not (days := await self._read()):
            return Result(skipped=True, reason="no timetable")
        trouble = await self._sync(days)
        if days[0].free == "holidays":
            return replace(self._holidays(days, occasion), trouble=trouble)
        # Further ahead than the next school day, a change waits until it matters.
        near = [days[0], *[day for day in days[1:] if not day.free][:1]]
        card = None if self._is_typed else self._changes(near)  # he has made those changes himself
        tells = self._lessons.as_told(near) | ({HOLIDAYS_TOLD: False} if days[0].lessons else {})
        return Result(card, tells=tells, trouble=trouble)

    async def fill_calendar(self) -> None:
        """Between two looks. If it fails, the next look tries again and tells him."""
        with suppress(Failure):
            if days := await self._read():
                await self._sync(days)

    async def _read(self) -> list[SchoolDay]:
        today = self._clock.today()
        reading = await self._sources.days(today, today + timedelta(DAYS_AHEAD))
        if reading.failure:
            # Today alone may be known to be free, even though the school's server is off for the holidays.
            alone = await self._sources.days(today, today)
            if alone.failure or not alone.value or alone.value.days[0].free != "holidays":
                raise Failure(reading.failure, retry=reading.passing)
            reading = alone
        days = reading.value.days if reading.value and reading.value.set_up else []
        if days and not days[0].free and not any(day.lessons for day in days):
            raise Failure(self._say("empty_timetable"), retry=True)
        return days

    async def _sync(self, days: list[SchoolDay]) -> Trouble | None:
        """Does not raise, since a change is worth telling even so."""
        try:
            await fetch(self._tools, "calendar_sync_lessons", Unread, days=days)
        except Failure as failure:
            return Trouble(failure.text, part="calendar")
        return None

    def _holidays(self, days: list[SchoolDay], occasion: Occasion) -> Result:
        up_at = Controls(self._db).get("briefing").free_days_at
        asleep = up_at and not occasion.by_hand and self._clock.now().time() < up_at
        if asleep or self._db.get(HOLIDAYS_TOLD):
            return Result(skipped=True, reason="holidays")
        name, back = days[0].holiday or self._say("holidays"), next((day.day for day in days if day.held), None)
        text = self._say("holidays_until" if back else "holidays_open", name=name, day=back and self._clock.day(back))
        return Result(Card(text=text), reason="holidays", tells={HOLIDAYS_TOLD: True})

    def _changes(self, days: list[SchoolDay]) -> Card | None:
        news = [(day, text) for day in days if (text := self._news(day))]
        if not news:
            return None
        return self._late_start.added_to(Card(text=paragraphs(*(text for _, text in news))), news[-1][0])

    def _news(self, day: SchoolDay) -> Markdown:
        when = self._say("today") if day.day == self._clock.today() else self._clock.day(day.day)
        return lines(bold(self._say("changes", when=when)), news) if (news := self._lessons.news(day)) else Markdown()


CHECKS = [moodle.watch]
TIMERS = [
    Timer(
        name="timetable",
        texts=__file__,
        schedule=Schedule(at=time(7), hourly_until=18, weekdays=WEEKDAYS),
        job=lambda occasion: TimetableWatch(occasion.runtime, occasion.tools).run(occasion),
        useful_for=timedelta(hours=4),
        position=20,
        can_wait=True,
        off_when_ill=True,
        lock_screen=True,
        matters=lambda runtime, due: False,  # each look replaces the last, and the next says what has changed
    ),
    Timer(
        name="late_changes",
        texts=__file__,
        schedule=Schedule(at=time(19, 35), every=EVENING_LOOKS),
        job=lambda occasion: TimetableWatch(occasion.runtime, occasion.tools).run_in_the_evening(occasion),
        useful_for=EVENING_LOOKS,
        position=45,
        can_wait=True,
        off_when_ill=True,
        about_tomorrow=True,
        matters=lambda runtime, due: False,
    ),
]
