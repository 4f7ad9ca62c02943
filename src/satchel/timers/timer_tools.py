"""The tools with which he controls his timers."""

from collections.abc import Callable, Container
from datetime import date, datetime, time, timedelta
from typing import Annotated, Any

from pydantic import BaseModel, GetPydanticSchema, TypeAdapter, ValidationError
from pydantic_core import core_schema

from satchel.common.config.setting_types import TimeOfDay
from satchel.common.runtime import Runtime
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure, Tools
from satchel.common.tools.cards import Card
from satchel.timers.cards import Cards
from satchel.timers.catalogue import Catalogue, declared
from satchel.timers.controls import Control, SleepIn
from satchel.timers.jobs.briefing import Briefing
from satchel.timers.jobs.evening import Evening
from satchel.timers.jobs.late_start import LateStart
from satchel.timers.jobs.sources import known_day
from satchel.timers.ledger import Ledger
from satchel.timers.timer import Timer

MAX_DAYS_AHEAD = 366
ILL_TOMORROW_FROM = time(15)  # said this late, it is about tomorrow too


def _one_of(*others: str) -> GetPydanticSchema:
    """The features say which timers there are, so the names are filled in when the server is built."""
    return GetPydanticSchema(lambda *_: core_schema.literal_schema([*(timer.name for timer in declared()), *others]))


Name = Annotated[str, _one_of()]
Names = Annotated[str, _one_of("all")]


class Overview(BaseModel):
    next_runs: dict[str, str]
    reminders: dict[int, str] = {}  # by id


class Change(BaseModel):
    before: dict[str, Control]
    now: dict[str, Control]


class Shown(BaseModel):
    text: str = ""


class TimerTools:
    def __init__(self, runtime: Runtime, tools: Tools, catalogue: Catalogue) -> None:
        self._runtime, self._clock, self._say = runtime, runtime.clock, runtime.texts(__file__)
        self._catalogue, self._cards, self._ledger = catalogue, Cards(runtime, catalogue), Ledger(runtime)
        self._briefing, self._evening = Briefing(runtime, tools), Evening(runtime, tools)
        self._off_when_ill = [timer.name for timer in declared() if timer.off_when_ill]

    async def today(self) -> Answer[Shown]:
        """His briefing for today: weather, lessons, when to leave, exams, homework, appointments, news."""
        return _shown(await self._briefing.on_request())

    async def tomorrow(self) -> Answer[Shown]:
        """When school starts tomorrow, what has changed and what is due."""
        return _shown(await self._evening.on_request())

    async def overview(self) -> Answer[Overview]:
        """His timers and reminders."""
        next_runs = {timer.name: str(self._catalogue.next_run(timer)) for timer in self._catalogue.his()}
        reminders = {
            r.id: f"{r.text} ({r.first:%a %Y-%m-%d %H:%M}, {r.repeat})" for r in self._catalogue.reminders.active()
        }
        return Answer(Overview(next_runs=next_runs, reminders=reminders), self._cards.overview())

    async def options(self, name: Name) -> Answer[Shown]:
        """One timer, with its buttons."""
        return _shown(self._cards.options(self._timers([name])[0]))

    async def move(self, caller: Caller, name: Name, time: str, free_days: bool = False) -> Answer[Change]:
        """Move a timer to HH:MM. With free_days, give the briefing a later time on days without school."""
        try:
            at = TypeAdapter(TimeOfDay).validate_python(time)
        except ValidationError:
            raise BadArgument("Give the time as HH:MM.") from None
        if not free_days:
            return self._change(caller, [name], lambda timer: {"at": at, "since": self._owed_from(timer)})
        if name != "briefing":
            raise BadArgument("Only the briefing has a time for free days.")
        if at < (usual := self._timers([name])[0].schedule.at):
            raise Failure(self._say("only_later", time=f"{usual:%H:%M}"))

        def later(timer: Timer) -> dict[str, Any]:
            if (run := self._ledger.latest(name)) and run.state == "due" and run.not_before:
                self._ledger.update(run, not_before=self._clock.timestamp())  # today's is put off anew
            return {"free_days_at": at if at > usual else None}

        return self._change(caller, [name], later)

    async def sleep_in(self, caller: Caller, wish: SleepIn) -> Answer[Change]:
        """Move one day's briefing, for as long as school starts later that day."""

        def later(timer: Timer) -> dict[str, Any]:
            if not LateStart(self._runtime).can_move(wish.until.date()):
                raise Failure(self._say("cannot_sleep_in"))
            if not wish.holds(known_day(self._runtime.db, wish.until.date())):
                raise Failure(self._say("starts_earlier"))
            return {"sleep_in": wish}

        answer = self._change(caller, ["briefing"], later)
        text = self._say("sleeping_in", day=self._clock.day(wish.until.date()), time=self._clock.hhmm(wish.until))
        return Answer(answer.data, Card(text=text, buttons=answer.card.buttons if answer.card else []))

    async def pause(self, caller: Caller, name: Names, until: date) -> Answer[Change]:
        """Pause from now up to and including a day."""
        return self._change(caller, [name], lambda timer: {"paused": (self._clock.today(), self._ahead(until))})

    async def skip(self, caller: Caller, name: Names, day: date) -> Answer[Change]:
        """Leave out one day."""

        def without_day(timer: Timer) -> dict[str, Any]:
            still_ahead = (other for other in timer.control.skipped if other >= self._clock.today())
            return {"skipped": sorted({self._ahead(day), *still_ahead})}

        return self._change(caller, [name], without_day)

    async def ill(self, caller: Caller, until: date | None = None) -> Answer[Change]:
        """He is ill: no briefing and no school messages, today or up to and including a day."""
        today = self._clock.today()
        last = self._ahead(until) if until else today + timedelta(self._clock.now().time() >= ILL_TOMORROW_FROM)

        def in_bed(timer: Timer) -> dict[str, Any]:
            # The evening note is about the next day, so he gets it on the last one.
            return {"ill": (today - timedelta(1), last - timedelta(timer.about_tomorrow))}

        answer = self._change(caller, self._off_when_ill, in_bed)
        buttons = answer.card.buttons if answer.card else []
        return Answer(answer.data, Card(text=self._say("get_well", day=self._clock.day(last)), buttons=buttons))

    async def resume(self, caller: Caller, name: Names = "all", only_illness: bool = False) -> Answer[Change]:
        """End a pause, a skip or an illness."""
        if only_illness:
            return self._change(caller, self._off_when_ill, lambda timer: {"ill": None})
        return self._change(caller, [name], lambda timer: {"paused": None, "ill": None, "skipped": []})

    async def undo(self, caller: Caller, change: Change) -> Answer[Change]:
        """Take a change back, unless there has been another since."""

        def as_before(timer: Timer) -> dict[str, Any]:
            if timer.control != change.now[timer.name]:
                raise Failure(self._say("changed_since"))
            return dict(change.before[timer.name]) | {"since": self._owed_from(timer)}

        return self._change(caller, change.now, as_before)

    async def retry(self, run: int) -> Answer[Shown]:
        """Give a failed run another try, now. The runner takes it up at its next tick."""
        failed = self._ledger.get(run)
        if failed and (latest := self._ledger.latest(failed.name)) and latest.due > failed.due:
            failed = latest  # the alert stands for all the failures since
        if not failed or failed.state != "failed" or failed.name not in self._catalogue.all():
            return _shown(Card(text=self._say("nothing_to_retry")))
        self._ledger.update(failed, state="due", pressed=True)
        return _shown(Card(text=self._say("trying_again")))

    def _change(
        self, caller: Caller, names: Container[str], changes: Callable[[Timer], dict[str, Any]]
    ) -> Answer[Change]:
        def write() -> Change:
            change = Change(before={}, now={})
            for timer in self._timers(names):
                wanted = timer.control.model_copy(update=changes(timer))
                if self._catalogue.controls.put(timer.name, wanted) != wanted:
                    raise Failure(self._say("not_saved"))
                change.before[timer.name], change.now[timer.name] = timer.control, wanted
            return change

        change = self._runtime.db.once(caller.key, Change, write)
        return Answer(change, self._cards.changed(self._timers(names), change.model_dump(mode="json")))

    def _owed_from(self, timer: Timer) -> float:
        """A daily timer that he has had today does not come again at its new time."""
        run = self._ledger.latest(timer.name)
        if timer.perishable and run and run.due >= self._clock.midnight() and run.state in ("queued", "delivered"):
            return datetime.combine(self._clock.today(), time.max, self._clock.zone).timestamp()
        return self._clock.timestamp()

    def _timers(self, names: Container[str]) -> list[Timer]:
        if not (timers := [timer for timer in self._catalogue.his() if timer.name in names or "all" in names]):
            raise BadArgument("That timer's feature is not set up.")
        return timers

    def _ahead(self, day: date) -> date:
        if not 0 <= (day - self._clock.today()).days <= MAX_DAYS_AHEAD:
            raise BadArgument(f"Give a day from today, {self._clock.today()}, up to a year ahead.")
        return day


def _shown(card: Card) -> Answer[Shown]:
    return Answer(Shown(text=plain_text(card.text)), card)
