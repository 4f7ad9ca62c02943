"""All the timers as they stand now. Adding one means a file in `jobs/`, an entry here, and its wording."""

from calendar import SATURDAY, SUNDAY, THURSDAY
from datetime import datetime, time, timedelta
from functools import partial
from itertools import chain

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Tools
from satchel.timers.controls import Control, Controls
from satchel.timers.jobs.briefing import Briefing
from satchel.timers.jobs.evening import Evening
from satchel.timers.jobs.maths import pose
from satchel.timers.jobs.music import Music
from satchel.timers.jobs.reminder import remind
from satchel.timers.jobs.review import review
from satchel.timers.jobs.sources import Sources
from satchel.timers.jobs.timetable import Timetable
from satchel.timers.jobs.vocabulary import drill
from satchel.timers.ledger import Ledger, Run
from satchel.timers.reminders import Reminder, Reminders
from satchel.timers.schedule import WEEKDAYS, Schedule, hourly
from satchel.timers.timer import CATCH_UP, Job, Occasion, Result, Timer

FIRST_START = "timers.first_start"
LAST_TIMETABLE_HOUR = 18


async def _nothing(occasion: Occasion) -> Result:
    return Result()


class Catalogue:
    def __init__(self, runtime: Runtime, tools: Tools, catch_up: Job = _nothing) -> None:
        """Only the runner has a `catch_up` to give; the others merely look."""
        self._runtime, self._say, self._catch_up = runtime, runtime.texts(__file__).plain, catch_up
        self.controls, self.reminders = Controls(runtime.db), Reminders(runtime.db)
        self._ledger, sources = Ledger(runtime), Sources(runtime, tools)
        self.briefing = Briefing(runtime, sources, self.controls)
        self.evening = Evening(runtime, sources)
        self._maths = partial(pose, tools)
        self._review = partial(review, tools)
        self._timetable = Timetable(runtime, sources, tools, self.controls)
        self._drill = partial(drill, runtime, tools)
        self._music = Music(runtime, tools)

    def his(self) -> list[Timer]:
        """Those that he can move and pause."""
        briefing, timetable, vocabulary, evening, music, maths, weekly_review = map(
            self.controls.get, ("briefing", "timetable", "vocabulary", "evening", "music", "maths", "review")
        )
        return [
            Timer(
                name="briefing",
                title=self._say("briefing"),
                schedule=Schedule(times=(briefing.at or time(6, 45),)),
                job=self.briefing.run,
                useful_for=timedelta(hours=6),
                control=briefing,
                perishable=True,
            ),
            Timer(
                name="timetable",
                title=self._say("timetable"),
                schedule=Schedule(times=hourly(timetable.at or time(7), LAST_TIMETABLE_HOUR), weekdays=WEEKDAYS),
                job=self._timetable.run,
                useful_for=timedelta(hours=4),
                control=timetable,
                can_wait=True,
                matters=lambda due: False,  # each look replaces the last, and the next says what has changed
            ),
            Timer(
                name="vocabulary",
                title=self._say("vocabulary"),
                schedule=Schedule(times=(vocabulary.at or time(16, 30),), weekdays=WEEKDAYS),
                job=self._drill,
                useful_for=timedelta(hours=4),
                control=vocabulary,
                optional=True,
                perishable=True,
                matters=lambda due: False,  # the words stay due, and come in the next drill
            ),
            Timer(
                name="evening",
                title=self._say("evening"),
                schedule=Schedule(times=(evening.at or time(19, 30),)),
                job=self.evening.run,
                useful_for=timedelta(hours=5),
                control=evening,
                perishable=True,
                matters=self.evening.matters,
            ),
            Timer(
                name="music",
                title=self._say("music"),
                schedule=Schedule(times=(music.at or time(7, 15),), weekdays=frozenset({THURSDAY})),
                job=self._music.run,
                useful_for=timedelta(days=3),
                control=music,
                optional=True,
                matters=self._music.matters,
            ),
            Timer(
                name="maths",
                title=self._say("maths"),
                schedule=Schedule(times=(maths.at or time(18),), weekdays=frozenset({SUNDAY})),
                job=self._maths,
                useful_for=timedelta(days=3),
                control=maths,
                optional=True,
            ),
            Timer(
                name="review",
                title=self._say("review"),
                schedule=Schedule(times=(weekly_review.at or time(11),), weekdays=frozenset({SATURDAY})),
                job=self._review,
                useful_for=timedelta(days=2),
                control=weekly_review,
                optional=True,
                can_wait=not weekly_review.at,
                matters=lambda due: False,  # his marks wait for the next one
            ),
        ]

    def all(self) -> dict[str, Timer]:
        catch_up = Timer(
            name=CATCH_UP,
            title=self._say(CATCH_UP),
            schedule=Schedule(times=hourly(time(0), 23)),
            job=self._catch_up,
            useful_for=timedelta(hours=1),
            matters=lambda due: False,
        )
        return {timer.name: timer for timer in (*self.his(), catch_up, *map(self.of_reminder, self.reminders.active()))}

    def of_reminder(self, reminder: Reminder) -> Timer:
        return Timer(
            name=reminder.name,
            title=self._say("reminder", text=reminder.text),
            schedule=reminder.schedule,
            job=partial(remind, self._runtime, reminder),
            useful_for=timedelta(hours=12),
            control=Control(since=reminder.since),
        )

    def title(self, name: str) -> str:
        """Also of a reminder that is over."""
        reminder = self.reminder(name)
        return self._say(name.partition(":")[0], text=reminder and reminder.text)

    def reminder(self, name: str) -> Reminder | None:
        number = name.partition(":")[2]
        return self.reminders.get(int(number)) if number else None

    def revive(self, run: Run) -> None:
        """Bring back the reminder that was over with this run."""
        reminder = self.reminder(run.name)
        if reminder and reminder.repeat == "never" and run.reason != "cancelled" and not run.by_hand:
            self.reminders.revive(reminder.id)

    def starts(self) -> dict[str, float]:
        """The times before which nothing is owed: each timer's by its name, and that of the first start."""
        own = {name: timer.control.since for name, timer in self.all().items()}
        return own | {FIRST_START: self._runtime.db.get(FIRST_START, 0)}

    def set_start(self, name: str, start: float) -> None:
        if name == FIRST_START:
            self._runtime.db.put(FIRST_START, start)
        elif reminder := self.reminder(name):
            self.reminders.set_since(reminder.id, start)
        else:
            self.controls.put(name, self.controls.get(name).model_copy(update={"since": start}))

    def next_run(self, timer: Timer) -> datetime | None:
        """The next that he has not paused or skipped."""
        clock = self._runtime.clock
        latest = self._ledger.latest(timer.name)
        put_off = [latest.not_before] if latest and latest.state == "due" and latest.not_before else []
        dues = map(
            clock.at, chain(put_off, timer.schedule.after(max(clock.timestamp(), timer.control.since), clock.zone))
        )
        return next((due for due in dues if not timer.control.excuse(due.date())), None)
