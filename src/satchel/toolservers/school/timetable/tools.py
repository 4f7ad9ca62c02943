"""The tools that read."""

from satchel.common.language.days import read_range
from satchel.common.language.times import MAX_DISTANCE
from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.common.tools.school_types import Assignments, Days, Exam, Exams
from satchel.toolservers.school.timetable.cards import Cards
from satchel.toolservers.school.timetable.days import Schedule
from satchel.toolservers.school.timetable.holidays import Holidays

MAX_DAYS = 42


class Timetable:
    def __init__(self, runtime: Runtime, schedule: Schedule) -> None:
        self._clock, self._schedule, self._cards = runtime.clock, schedule, Cards(runtime)

    async def timetable(self, caller: Caller, first: str | None = None, last: str | None = None) -> Answer[Days]:
        """His lessons with changes, and free days. Dates as YYYY-MM-DD; with none, today or the next school day."""
        if first or last:
            asked = self._clock.at_or_now(caller.asked_at)
            days = await self._schedule.days(*read_range(first or "", last or "", asked.date(), MAX_DAYS))
        else:
            days = await self._schedule.upcoming()
        return Answer(days, None if caller.via == "code" else self._cards.days(days))

    async def exams(self, caller: Caller, first: str = "", last: str = "") -> Answer[Exams]:
        """His coming exams: all, or those of some days."""
        exams, missing = await self._coming_exams(caller)
        if not first and not last:
            return Answer(Exams(exams=exams), self._cards.exams(exams, missing))
        try:
            asked = read_range(first, last, self._clock.at_or_now(caller.asked_at).date(), MAX_DISTANCE.days)
            if asked.last < self._clock.today():
                raise BadArgument("Only coming exams are known.")
        except BadArgument:
            if caller.via != "command":
                raise
            return Answer(Exams(exams=exams), self._cards.exams(exams, missing, unused=first or last))
        within = [exam for exam in exams if asked.first <= exam.day <= asked.last]
        return Answer(Exams(exams=within), self._cards.exams_within(exams, missing, *asked))

    async def holidays(self) -> Answer[Holidays]:
        """The coming school holidays."""
        holidays = await self._schedule.holidays(self._clock.today())
        return Answer(holidays, self._cards.holidays(holidays))

    async def own_exams(self) -> Answer[Exams]:
        """The coming exams that he has added himself, for when the school's server is down."""
        today, courses = self._clock.today(), self._schedule.courses()
        own = map(Exam.model_validate_json, self._schedule.own.all("exam").values())
        return Answer(Exams(exams=[exam for exam in own if exam.day >= today and courses.takes(exam.subject)]))

    async def assignments(self) -> Answer[Assignments]:
        """Open homework that his teachers have entered, soonest first."""
        untis = self._schedule.untis
        listed = await untis.assignments(self._clock.today()) if untis else []
        courses = self._schedule.courses()
        his = [work.model_copy(update={"subject": courses.name(work.subject)}) for work in listed]
        his.sort(key=lambda work: (work.due, work.id))
        return Answer(Assignments(assignments=[work for work in his if courses.takes(work.subject)]))

    async def _coming_exams(self, caller: Caller) -> tuple[list[Exam], str]:
        """And why those of WebUntis are missing, if they are."""
        today, untis, listed, missing = self._clock.today(), self._schedule.untis, [], ""
        own = (await self.own_exams()).data.exams
        try:
            listed = await untis.exams(today) if untis else []
        except Failure as failure:
            if caller.via not in ("command", "button") or not own:  # a card can say that it is incomplete; data cannot
                raise
            missing = failure.text
        courses = self._schedule.courses()
        his = [exam for exam in listed if courses.takes(exam.subject)]
        added = {(exam.day, fold(courses.name(exam.subject))) for exam in own}
        his = [exam for exam in his if (exam.day, fold(courses.name(exam.subject))) not in added]
        his += own
        coming = {(exam.day, courses.name(exam.subject), exam.title) for exam in his if exam.day >= today}
        return [Exam(day=day, subject=subject, title=title) for day, subject, title in sorted(coming)], missing
