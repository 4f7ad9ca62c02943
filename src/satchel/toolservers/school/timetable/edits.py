"""The tools with which he tells us about his school."""

import contextlib
from datetime import timedelta
from typing import Annotated

from pydantic import BaseModel, Field

from satchel.common.language.days import read_range
from satchel.common.language.times import each_day
from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, lines
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.toolservers.school.electives.tools import Electives
from satchel.toolservers.school.timetable.cards import Cards
from satchel.toolservers.school.timetable.days import Schedule
from satchel.toolservers.school.timetable.own import Kind, Saved, Values
from satchel.toolservers.school.timetable.week import Detail, Letter, Name, Slot, Week, monday_of

MAX_SLOTS = 150
MAX_FREE_DAYS = 100


class Shown(BaseModel):
    waits_for_his_press: bool
    stored: list[Slot] = []


class Edits:
    def __init__(self, runtime: Runtime, schedule: Schedule) -> None:
        self._clock, self._say = runtime.clock, runtime.texts(__file__)
        self._schedule, self._own, self._cards = schedule, schedule.own, Cards(runtime)
        self._electives = Electives(runtime, schedule)

    async def propose_week(
        self, lessons: Annotated[list[Slot] | None, Field(max_length=MAX_SLOTS)] = None, this_week: Letter | None = None
    ) -> Answer[Shown]:
        """Show him a whole weekly timetable to confirm; times as HH:MM. With no arguments, return the stored one."""
        if self._schedule.live:
            raise Failure(self._say("has_live_source"))
        stored = self._schedule.week()
        if not lessons and not (this_week and stored.slots):
            return Answer(Shown(waits_for_his_press=False, stored=stored.slots))
        week = Week(slots=lessons or stored.slots)
        if any(slot.week for slot in week.slots):
            monday = monday_of(self._clock.today()) - timedelta(weeks=this_week == "B")
            week.a_monday = monday if this_week else stored.a_monday
            if not week.a_monday:
                raise BadArgument("Ask him whether this calendar week is A or B, and give `this_week`.")
        return Answer(Shown(waits_for_his_press=True), self._cards.proposal(week))

    async def save_week(self, caller: Caller, week: Week) -> Answer[Saved]:
        """Store the week that he has confirmed."""
        receipt = self._say("week_saved", count=len(week.slots))
        answer = self._change(caller, "week", {"week": week.model_dump_json()}, receipt)
        if answer.card:
            answer.card.buttons += await self._electives.buttons_to_choose()
        return answer

    async def set_free_days(
        self, caller: Caller, first: str, last: str = "", name: Detail = "", free: bool = True
    ) -> Answer[Saved]:
        """Mark days (YYYY-MM-DD) on which his school is closed. `free=false` takes that back."""
        start, end = read_range(first, last, self._clock.today(), MAX_FREE_DAYS)
        value = (name or self._say.plain("day_off")) if free else None
        values: Values = {day.isoformat(): value for day in each_day(start, end)}
        days = self._cards.span(start, end)
        if free:
            return self._change(caller, "free", values, self._say("free_added", days=join(" · ", [days, name])))
        missing = Failure(self._say("no_such_free_day", days=days))
        return self._change(caller, "free", values, self._say("free_removed", days=days), missing)

    async def set_courses(self, caller: Caller, names: list[Name], takes: bool) -> Answer[Saved]:
        """Hide subjects or groups that he does not take, or show them again."""
        with contextlib.suppress(Failure):  # the names seen earlier may do
            await self._schedule.days(self._clock.today(), self._clock.today() + timedelta(days=20))
        known = self._schedule.courses().names
        if not known:
            raise Failure(self._say("no_courses"))
        if not names or any(fold(name) not in known for name in names):
            raise BadArgument(f"Give names from his timetable: {sorted(set(known.values()))}")
        chosen = {fold(known[fold(name)]): known[fold(name)] for name in names}
        values: Values = {key: None if takes else name for key, name in chosen.items()}
        others = [name for key, name in self._own.all("skipped").items() if key not in chosen]
        receipt = lines(
            self._say("courses_shown" if takes else "courses_hidden", names=join(", ", chosen.values())),
            others and self._say("still_hidden", names=join(", ", others)),
        )
        return self._change(caller, "skipped", values, receipt)

    async def undo_edit(self, caller: Caller, kind: Kind, before: Values, after: Values | None = None) -> Answer[Saved]:
        """Put back what a change replaced, unless a later change would be lost by that."""
        self._own.change(caller, kind, before, expected=after)
        return Answer(Saved(saved=True), self._cards.receipt(self._say("undone"), None))

    def _change(
        self, caller: Caller, kind: Kind, values: Values, receipt: Markdown, if_missing: Failure | None = None
    ) -> Answer[Saved]:
        edit = self._own.change(caller, kind, values)
        if if_missing and not any(edit.before.values()):
            raise if_missing
        return Answer(Saved(saved=True), self._cards.receipt(receipt, edit))
