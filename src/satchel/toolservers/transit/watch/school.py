"""Keeping a watch on the way to the next school day's first lesson that really takes place."""

from datetime import date, datetime, time, timedelta

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown
from satchel.common.tools.calls import Caller, Failure
from satchel.common.tools.cards import Card
from satchel.common.tools.school_types import SchoolDay
from satchel.timers.catalogue import Catalogue
from satchel.timers.jobs.leaving import MARGIN
from satchel.timers.jobs.sources import Sources
from satchel.timers.timer import Occasion, Result
from satchel.toolservers.transit import journeys
from satchel.toolservers.transit.client import WatchClient
from satchel.toolservers.transit.places import Places
from satchel.toolservers.transit.planner import MINUTE, Planner
from satchel.toolservers.transit.settings import TransitSettings
from satchel.toolservers.transit.types import Route
from satchel.toolservers.transit.watch.store import Watch, Watches

# In the database's state
NEXT_LOOK = "transit.school.next_look"
APOLOGISED = "transit.school.apologised"  # the day for which he has heard that it has no plan

EVENING = time(19)  # tomorrow's way is planned now, so that it is known even if the service is down in the morning
MORNING = time(5)
NOON = time(12)
USUAL_START = time(8)  # for a day whose lessons are unknown
EVERY = timedelta(minutes=15)
LAST_LOOK = timedelta(minutes=5)  # before he leaves
WARNING = timedelta(minutes=90)  # before the first lesson, he hears that there is no plan


def next_look(runtime: Runtime) -> float:
    due = float(runtime.db.get(NEXT_LOOK, 0))
    return due if due < runtime.clock.timestamp() + 86_400 else 0  # or it was noted by a clock that was ahead


def stays_home(runtime: Runtime, day: date) -> bool:
    """He is ill, has paused all his timers, or no longer wants the way watched."""
    controls = [timer.control for timer in Catalogue(runtime).his() if timer.name != "evening"]
    is_ill = any(control.ill and control.ill[0] <= day <= control.ill[1] for control in controls)
    is_away = all(control.excuse(day) for control in controls)
    return is_ill or is_away or not runtime.settings.of(TransitSettings).watch_school


async def run(occasion: Occasion) -> Result:
    return await SchoolWay(occasion).keep_watched()


class SchoolWay:
    def __init__(self, occasion: Occasion) -> None:
        runtime = self._runtime = occasion.runtime
        self._clock, self._say, self._watches = runtime.clock, runtime.texts(__file__), Watches(runtime)
        self._sources, self._client = Sources(runtime, occasion.tools), WatchClient(runtime)
        self._now = runtime.clock.now()
        self._day = self._now.date() + timedelta(self._now.time() >= EVENING)

    async def keep_watched(self) -> Result:
        watch = self._watches.of_school_day(self._day)
        if watch and (watch.left or not self._watches.get(watch.id)):
            return self._again(done=True)
        if stays_home(self._runtime, self._day):
            return self._again()
        reading = await self._sources.days(self._day, self._day)
        day = reading.value.days[0] if reading.value else SchoolDay(day=self._day)
        if not day.lessons and not day.free:  # unknown, which does not undo what was known
            cause = Markdown(reading.failure) or self._say("lessons_unknown")
            return self._again() if watch or self._day.weekday() > 4 else self._no_plan(self._at(USUAL_START), cause)
        arrive_by = day.held[0].start - MARGIN if day.held else None
        if watch and watch.arrive_by == arrive_by:
            return self._again()
        if watch:
            self._watches.delete(watch)
        if not arrive_by or arrive_by <= self._now:
            return self._again(done=bool(day.free or arrive_by))
        try:
            planned = await self._plan(arrive_by)
        except Failure as failure:
            return self._no_plan(arrive_by, Markdown(failure.text))
        with self._runtime.db.transaction():
            if own := self._watches.like(planned):  # he would be told everything twice
                self._watches.delete(own)
                planned = own.model_copy(update={"school_day": self._day, "arrive_by": arrive_by})
            self._watches.add(planned)
        return self._again()

    async def _plan(self, arrive_by: datetime) -> Watch:
        """By the timetable, so that the watch tells him if his usual ride is cancelled."""
        start, end = await Places(self._runtime, self._client).ends("home", "school", Caller())
        ways = await Planner(self._runtime, self._client).ways(start, end, arrive_by, arrive=True, as_scheduled=True)
        in_time = [way for way in ways if way.legs[-1].end.planned <= arrive_by and way.leave > self._now + MINUTE]
        if not in_time:
            raise Failure(self._say("no_way_in_time"))
        way = max(in_time, key=lambda way: (way.leave, not journeys.obstacle(way), -len(way.rides)))
        watch = Watch.of(Route(origin=start, destination=end, arrive_by=arrive_by, way=way), self._now, self._day)
        return watch.model_copy(update={"accepted": arrive_by})

    def _no_plan(self, start: datetime, cause: Markdown) -> Result:
        again = self._again()
        if not start - WARNING <= self._now < start or self._runtime.db.get(APOLOGISED) == str(self._day):
            return again
        card = Card(text=self._say("school_unplanned", cause=cause))
        return Result(card, tells=again.tells | {APOLOGISED: str(self._day)}, expires=self._now + EVERY)

    def _again(self, *, done: bool = False) -> Result:
        watch = self._watches.of_school_day(self._day)
        if self._now < self._at(MORNING):
            at = self._at(MORNING) if watch or done else min(self._now + 8 * EVERY, self._at(MORNING))
        elif done or (not watch and self._now.time() >= NOON):
            at = self._at(EVENING)
        else:
            last = watch.way.leave - LAST_LOOK if watch else self._now
            at = last if self._now < last < self._now + EVERY else self._now + EVERY
        return Result(tells={NEXT_LOOK: at.timestamp()})

    def _at(self, at: time) -> datetime:
        return datetime.combine(self._day, at, self._clock.zone)
