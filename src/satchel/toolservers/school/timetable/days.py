"""His days: what the source lists, put together with all that is known about free days."""

from datetime import date, timedelta

from satchel.common.language.times import each_day
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.school_types import Days, SchoolDay
from satchel.toolservers.school.electives.choices import Choices
from satchel.toolservers.school.settings import SchoolSettings
from satchel.toolservers.school.timetable.courses import Courses, learn
from satchel.toolservers.school.timetable.feed import EmptyFeed, Feed
from satchel.toolservers.school.timetable.holidays import READ_AHEAD, Holidays, coming
from satchel.toolservers.school.timetable.own import Own
from satchel.toolservers.school.timetable.periods import Periods, joined
from satchel.toolservers.school.timetable.region import Region, his_region
from satchel.toolservers.school.timetable.types import Reading
from satchel.toolservers.school.timetable.untis import Untis
from satchel.toolservers.school.timetable.untis_session import Refusal
from satchel.toolservers.school.timetable.week import Week

WEEK = timedelta(days=7)
SHORTEST_SUMMER = timedelta(days=42)
WARN_AHEAD = timedelta(days=365)


class Schedule:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say, school = runtime, runtime.texts(__file__).plain, runtime.settings.of(SchoolSettings)
        self.own = Own(runtime)
        self.untis = Untis(runtime) if school.untis.server else None
        self.live = self.untis or (Feed(runtime, school.ics_url.get_secret_value()) if school.ics_url else None)

    def week(self) -> Week:
        return Week.model_validate_json(self.own.all("week").get("week", "{}"))

    def periods(self) -> Periods:
        return Periods(self.week(), self.own.all("lesson"))

    def courses(self) -> Courses:
        return Courses(self._runtime, self.own)

    async def days(self, first: date, last: date, *, strict: bool = False) -> Days:
        """A failing source does not matter on known free days. With `strict`, only the holidays may explain it."""
        region = await his_region(self._runtime)
        try:
            reading = await self.live.read(first, last) if self.live else self._typed(first, last)
        except Failure as failure:
            days = self._assemble(first, last, Reading(), region)
            summer = isinstance(failure, EmptyFeed) or (isinstance(failure, Refusal) and failure.no_school_year)
            if not (summer and days[0].holiday if strict else all(day.free for day in days)):
                raise
            return Days(set_up=True, days=days)
        names = {name for entry in reading.entries for name in (entry.subject, entry.group)}
        known = self.courses()
        learn(self._runtime, {name: known.name(name) for name in names})
        Choices(self._runtime).learn(reading.entries, first, last)
        return Days(set_up=bool(self.live or self.week().slots), days=self._assemble(first, last, reading, region))

    async def upcoming(self) -> Days:
        """Today while school is on, and then the next school day. A free day is shown before that."""
        now = self._runtime.clock.now()
        try:
            found = await self.days(now.date(), now.date() + WEEK)
        except Failure:
            alone = self._assemble(now.date(), now.date(), Reading(), await his_region(self._runtime))
            if not alone[0].free:
                raise
            return Days(set_up=True, days=alone)
        today, *later = found.days
        following = [day for day in later if not day.free][:1] if found.set_up else []
        if today.free:
            shown = [today, *following]
        elif today.lessons and max(lesson.end for lesson in today.held or today.lessons) <= now:
            shown = following or later[:1]
        else:
            shown = [today]
        return Days(set_up=found.set_up, days=shown)

    async def holidays(self, today: date) -> Holidays:
        """If WebUntis fails, the rest is still given."""
        first, last, reading, missing = today - WEEK, today + READ_AHEAD, Reading(), ""
        region, his = await his_region(self._runtime), self.own.all("free")
        try:
            reading = await self.untis.free_days(first, last) if self.untis else reading
        except Failure as failure:
            missing = failure.text
        names = {day: his.get(str(day)) or self._holiday(day, reading, region) for day in each_day(first, last)}
        guessed = [day for day in names if self._summer(day, reading, region) and day not in reading.holidays]
        found = coming(today, names, region.public, open_end=max(guessed, default=None))
        return found.model_copy(update={"missing": missing})

    async def check(self) -> str | None:
        today, findings = self._runtime.clock.today(), []
        found = await self.days(today, today + WEEK, strict=True)
        if found.set_up:
            source = "WebUntis" if self.untis else self._say("source_feed" if self.live else "source_typed")
            count = sum(len(day.held) for day in found.days)
            findings.append(self._say("checked", source=source, count=count))
            if not count and not all(day.free for day in found.days):
                findings.append(self._say("checked_nothing"))
        last_known = max((await his_region(self._runtime)).school, default=None)
        if last_known and last_known < today + WARN_AHEAD:
            findings.append(self._say("holidays_end", day=last_known.isoformat()))
        elif found.set_up and not last_known and not self.untis:
            findings.append(self._say("holidays_unknown"))
        return " ".join(findings) or None

    def _typed(self, first: date, last: date) -> Reading:
        periods, zone, say = self.periods(), self._runtime.clock.zone, self._runtime.texts(__file__)
        return Reading([each.entry(zone, say) for day in each_day(first, last) for each in joined(periods.on(day))])

    def _assemble(self, first: date, last: date, reading: Reading, region: Region) -> list[SchoolDay]:
        courses, his_free_days, days = self.courses(), self.own.all("free"), []
        for day in each_day(first, last):
            entries = [entry for entry in reading.entries if entry.start.date() == day]
            lessons, is_listed = courses.lessons(entries), self.live and not all(each.by_rule for each in entries)
            found, his = SchoolDay(day=day, lessons=lessons), his_free_days.get(day.isoformat())
            holiday = his or self._holiday(day, reading, region)
            weekend = day.weekday() >= 5
            if his or (holiday and not (is_listed and found.held)) or (weekend and not lessons):
                found = SchoolDay(day=day, free="weekend" if weekend else "holidays", holiday=holiday)
            days.append(found)
        return days

    def _holiday(self, day: date, reading: Reading, region: Region) -> str:
        return reading.holidays.get(day) or region.holiday(day) or self._summer(day, reading, region)

    def _summer(self, day: date, reading: Reading, region: Region) -> str:
        """The next school year may not be listed yet. Where the region's dates are known, they decide."""
        ended = reading.last_year_ended
        return self._say("summer") if ended and not region.school and ended < day <= ended + SHORTEST_SUMMER else ""
