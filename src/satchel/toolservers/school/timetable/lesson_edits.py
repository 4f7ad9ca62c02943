"""Changing single lessons of a typed timetable, which he names by day, subject or period."""

from dataclasses import replace
from datetime import date, time, timedelta
from typing import Annotated

from pydantic import BaseModel, Field

from satchel.common.config.setting_types import TimeOfDay
from satchel.common.language.days import days_named, read_range
from satchel.common.language.subjects import meant_subjects, same_subjects
from satchel.common.language.times import each_day
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import lines
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.toolservers.school.timetable.cards import Cards
from satchel.toolservers.school.timetable.days import WEEK, Schedule
from satchel.toolservers.school.timetable.own import Edit, Saved, Values
from satchel.toolservers.school.timetable.periods import Period, Periods, blocks, follows, gap, joined, shifted
from satchel.toolservers.school.timetable.week import Detail, Slot, Week


class Change(BaseModel):
    """With nothing set, the lesson is as usual again."""

    cancelled: bool = False
    subject: str = ""
    room: str = ""
    start: time | None = None
    end: time | None = None
    swap_with: str = ""


class LessonEdits:
    def __init__(self, runtime: Runtime, schedule: Schedule) -> None:
        self._clock, self._say = runtime.clock, runtime.texts(__file__)
        self._schedule, self._own, self._cards = schedule, schedule.own, Cards(runtime)

    async def change_lesson(
        self,
        caller: Caller,
        day: str = "",
        subject: Detail = "",
        periods: Annotated[list[int] | None, Field(max_length=12)] = None,
        cancelled: bool = False,
        new_subject: Annotated[Detail, Field(max_length=60)] = "",
        new_room: Annotated[Detail, Field(coerce_numbers_to_str=True)] = "",
        new_start: TimeOfDay | None = None,
        new_end: TimeOfDay | None = None,
        swap_with: Detail = "",
        lasting: bool = False,
    ) -> Answer[Saved]:
        """Change a lesson of a typed timetable, on that day or `lasting`. `periods`: [1, 2], or [-1] for the last."""
        change = Change(
            cancelled=cancelled,
            subject=new_subject,
            room=new_room,
            start=new_start,
            end=new_end,
            swap_with=swap_with,
        )
        if lasting and change == Change():
            raise BadArgument("Say what changes.")
        if made := self._own.made(caller):
            return Answer(Saved(saved=True), self._cards.receipt(self._say("lesson_changed"), made))
        week = self._week(lasting)
        pool = await self._pool(week, self._days(caller, week, day), lasting)
        if not day and not lasting:
            pool = [each for each in pool if not self._is_over(each)]
        of_subject = _of_subject(subject, pool)
        if not of_subject and not periods:
            raise Failure(self._say("no_such_lesson" if subject else "no_lessons_then", subject=subject))
        found = _numbered(periods, of_subject, pool, week.starts()) if periods else []
        if not periods and len(blocks(of_subject)) == 1:
            found = of_subject
        if not found:
            return self._which(of_subject or pool, change, lasting, singly=bool(periods))
        return await self.change_chosen(caller, [each.key for each in found], change, lasting)

    async def change_chosen(self, caller: Caller, keys: list[str], change: Change, lasting: bool) -> Answer[Saved]:
        """Change the periods that have these keys."""
        if made := self._own.made(caller):
            return Answer(Saved(saved=True), self._cards.receipt(self._say("lesson_changed"), made))
        week = self._week(lasting)
        days = sorted({date.fromisoformat(key.partition(" ")[0]) for key in keys})
        around = [each for day in days for each in week.on(day)]
        if len(old := [each for each in around if each.key in keys]) != len(keys):
            raise Failure(self._say("changed_since"))
        if change.swap_with:
            old, new = self._swapped(old, around, change.swap_with, lasting)
        elif change == Change():
            new = [replace(each, now=each.usual) for each in old]
        else:
            old = [each for each in old if not each.now.cancelled] or old  # a new room brings no cancelled half back
            new = _changed(old, change.model_copy(update={"subject": _as_named(change.subject, week.week)}), lasting)
        if new == old:
            raise Failure(self._say("already_so"))
        if lasting:
            edit, note = self._save_week(caller, _for_good(week.week, around, new))
        else:
            values: Values = {each.key: each.difference for each in new}
            edit, note = self._own.change(caller, "lesson", values), ""
        receipt = lines(self._say("lesson_changed"), self._cards.lessons_changed(old, new, lasting=lasting), note)
        return Answer(Saved(saved=True), self._cards.receipt(receipt, edit))

    def _save_week(self, caller: Caller, week: Week) -> tuple[Edit, str]:
        """With a note if a change for one day has lost its lesson by that."""
        before = self._schedule.periods().changed_since(self._clock.today())
        edit = self._own.change(caller, "week", {"week": week.model_dump_json()})
        kept = {each.key for each in self._schedule.periods().changed_since(self._clock.today())}
        lost = sorted({each.day for each in before if each.key not in kept})
        return edit, self._say("day_change_lost", days=", ".join(map(self._clock.day, lost))) if lost else ""

    def _week(self, lasting: bool) -> Periods:
        """A lasting change starts from the usual week, whatever he has said of single days."""
        if self._schedule.live:
            raise Failure(self._say("lessons_from_school"))
        if not (week := self._schedule.week()).slots:
            raise Failure(self._say("no_timetable"))
        return Periods(week, {}) if lasting else self._schedule.periods()

    def _days(self, caller: Caller, week: Periods, day: str) -> list[date]:
        """Once school is over on a Monday, "Monday" is the next one."""
        today = self._clock.at_or_now(caller.asked_at).date()
        days = read_range(day, "", today, WEEK.days, usual=WEEK.days)
        if day and all(map(self._is_over, week.on(today))):
            days = days_named(day, today, after_today=True) or days
        if days.last < today:
            raise BadArgument(f"{days.last} is past; today is {today}.")
        return each_day(*days)

    async def _pool(self, week: Periods, days: list[date], lasting: bool) -> list[Period]:
        """His periods on these days. For a lasting change, holidays do not matter, and both A and B weeks count."""
        if lasting:
            pool = [each for day in days for each in week.on(day)]
            pool += [each for day in days for each in week.on(day + WEEK) if each.slot.week]
        else:
            school_days = [day.day for day in (await self._schedule.days(days[0], days[-1])).days if not day.free]
            pool = [each for day in school_days for each in week.on(day)]
        courses = self._schedule.courses()
        return [each for each in pool if courses.takes(each.now.subject)]

    def _swapped(
        self, one: list[Period], around: list[Period], subject: str, lasting: bool
    ) -> tuple[list[Period], list[Period]]:
        """Both lessons, before and after. Of two in a row, the second comes first, however long each is."""
        others = blocks(_of_subject(subject, [each for each in around if each not in one]))
        if not others:
            raise Failure(self._say("no_such_lesson", subject=subject))
        first, second = sorted([one, others[0]], key=lambda block: block[0].usual.start)
        fits = one[0].day == one[-1].day and (len(first) == len(second) or follows(first[-1], second[0]))
        if others[1:] or not fits or (lasting and len({each.slot.week for each in first + second}) > 1):
            raise Failure(self._say("unclear_swap"))
        places = zip(first + second, second + first, strict=True)
        new = [place.but(**moved.now.model_dump(exclude={"start", "end"})) for place, moved in places]
        return first + second, new

    def _which(self, periods: list[Period], change: Change, lasting: bool, *, singly: bool) -> Answer[Saved]:
        if not periods:
            raise Failure(self._say("no_lessons_then"))
        lessons = [[each] for each in periods] if singly else blocks(periods)
        named = [(self._cards.lesson_label(lesson, lasting=lasting), lesson) for lesson in lessons]
        if lessons[1:] and not (singly or change.swap_with or change.start or change.end):
            named.insert(0, (self._say.plain("all_lessons", count=len(lessons)), periods))
        rest = {"change": change.model_dump(mode="json"), "lasting": lasting}
        choices = [(label, {"keys": [each.key for each in lesson]} | rest) for label, lesson in named]
        return self._cards.which("lesson_to_change", "school_change_chosen", choices)

    def _is_over(self, period: Period) -> bool:
        return (period.day, period.now.end) <= (self._clock.today(), self._clock.now().time())


def _of_subject(subject: str, periods: list[Period]) -> list[Period]:
    """By what is taught in them now, or else by what usually is."""
    names = meant_subjects(subject, {taught.subject for each in periods for taught in (each.now, each.usual)})
    now = [each for each in periods if not subject or each.now.subject in names]
    return now or [each for each in periods if each.usual.subject in names]


def _numbered(numbers: list[int], fitting: list[Period], pool: list[Period], starts: list[time]) -> list[Period]:
    """The periods with these numbers, where -1 is his last. None unless each number is one period for sure."""
    from_the_end = sorted({each.usual.start for each in pool}, reverse=True) if starts else []
    times = dict(enumerate(starts, 1)) | {-number: start for number, start in enumerate(from_the_end, 1)}
    found = [[each for each in fitting if each.usual.start == times.get(number)] for number in set(numbers)]
    is_sure = all(len(same) == 1 for same in found)
    return [each for each in fitting if [each] in found] if is_sure else []


def _changed(periods: list[Period], change: Change, lasting: bool) -> list[Period]:
    shift, new = gap(periods[0].now.start, change.start) if change.start else timedelta(), []
    for period in periods:
        now, subject = period.now, change.subject or period.now.subject
        room = change.room or (now.room if lasting or subject == now.subject else "")  # a stand-in's is unknown
        start, end = shifted(now.start, shift), shifted(now.end, shift)
        new.append(period.but(subject=subject, room=room, start=start, end=end, cancelled=change.cancelled))
    if change.end:
        kept = [each for each in new if each.now.start < change.end]
        if not kept:
            raise BadArgument("The end must be after the start, in 24-hour time.")
        dropped = [each.but(cancelled=True) for each in periods[len(kept) :]]
        new = [*kept[:-1], kept[-1].but(end=change.end), *dropped]
    if any(each.now.end <= each.now.start for each in new):
        raise BadArgument("A lesson cannot run past midnight.")
    return new


def _as_named(subject: str, week: Week) -> str:
    """As his timetable spells it, if it has the subject."""
    names = same_subjects(subject, {slot.subject for slot in week.slots})
    return names.pop() if len(names) == 1 else subject[:1].upper() + subject[1:]


def _for_good(week: Week, around: list[Period], new: list[Period]) -> Week:
    """The week with the slots of the changed periods written afresh."""
    changed, touched = {each.key: each for each in new}, [(each.day, each.slot) for each in new]
    periods = [changed.get(each.key, each) for each in around if (each.day, each.slot) in touched]
    kept = [slot for slot in week.slots if all(slot != each.slot for each in new)]
    written = [
        Slot(day=each.slot.day, week=each.slot.week, **each.now.model_dump(exclude={"cancelled"}))
        for each in joined(periods)
        if not each.now.cancelled
    ]
    return week.model_copy(update={"slots": kept + written})
