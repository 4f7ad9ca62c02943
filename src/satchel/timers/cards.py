"""Timers and reminders as he reads them."""

from datetime import timedelta
from typing import Any

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, shorten, struck
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.timers.catalogue import Catalogue
from satchel.timers.jobs.late_start import LateStart
from satchel.timers.jobs.sources import known_day
from satchel.timers.reminders import Edit, Reminder
from satchel.timers.timer import Timer

STEP = timedelta(minutes=15)
ON_FREE_DAYS = ("09:00", "10:30")  # the later times that are offered for the briefing
MAX_REMINDER_BUTTONS = 20


class Cards:
    def __init__(self, runtime: Runtime, catalogue: Catalogue) -> None:
        self._clock, self._say, self._catalogue = runtime.clock, runtime.texts(__file__), catalogue
        self._texts, self._db, self._late_start = runtime.texts, runtime.db, LateStart(runtime)

    def overview(self) -> Card:
        timers, reminders = self._catalogue.his(), self._catalogue.reminders.active()
        text = paragraphs(
            *map(self._timer, timers),
            lines(self._say("reminders"), *map(self._reminder, reminders)) if reminders else self._say("no_reminders"),
        )
        ill = any(timer.control.excuse(self._clock.today()) == "ill" for timer in timers)
        options = [self._button(f"⚙️ {timer.title}", "options", name=timer.name) for timer in timers]
        buttons = [
            *in_rows(options, 2),
            [self._worded("well_again", "resume", only_illness=True) if ill else self._worded("ill", "ill")],
            *(
                [self._button(f"🗑 {shorten(r.text, 40)}", "cancel_reminder", id=r.id)]
                for r in reminders[:MAX_REMINDER_BUTTONS]
            ),
        ]
        return Card(text=text, buttons=buttons)

    def options(self, timer: Timer) -> Card:
        today = self._clock.today()
        at = self._clock.now().replace(hour=timer.schedule.at.hour, minute=timer.schedule.at.minute)
        moves = [f"{at + steps * STEP:%H:%M}" for steps in (-2, -1, 1, 2)]
        buttons = [
            [self._button(f"🕖 {move}", "move", name=timer.name, time=move) for move in moves],
            [
                self._skip(timer),
                self._worded("pause_week", "pause", name=timer.name, until=str(today + timedelta(7))),
            ],
        ]
        if timer.name == "briefing":
            buttons.append([self._on_free_days(later) for later in ON_FREE_DAYS])
        if self._holds(timer):
            buttons.append([self._worded("resume", "resume", name=timer.name)])
        return Card(text=paragraphs(self._timer(timer), self._say("or_tell_me")), buttons=buttons)

    def changed(self, timers: list[Timer], undo: dict[str, Any]) -> Card:
        text = paragraphs(*(join(" ", ["✅", self._timer(timer)]) for timer in timers))
        return Card(text=text, buttons=[[self._worded("undo", "undo", change=undo)]])

    def reminder_set(self, reminder: Reminder) -> Card:
        undo = self._worded("undo", "cancel_reminder", id=reminder.id)
        return Card(text=self._say("reminder_set", what=self._reminder(reminder)), buttons=[[undo]])

    def reminder_changed(self, edit: Edit) -> Card:
        text = lines(self._say("reminder_changed"), struck(self._reminder(edit.was)), self._reminder(edit.now))
        return Card(
            text=text, buttons=[[self._worded("undo", "undo_reminder_edit", edit=edit.model_dump(mode="json"))]]
        )

    def reminder_cancelled(self, reminder: Reminder) -> Card:
        undo = self._worded("undo", "restore_reminder", id=reminder.id)
        return Card(text=self._say("reminder_cancelled", text=reminder.text), buttons=[[undo]])

    def _button(self, label: str, tool: str, /, **arguments: Any) -> Button:
        return Button(label=label, tool=f"timers_{tool}", arguments=arguments)

    def _worded(self, label: str, tool: str, /, **arguments: Any) -> Button:
        return self._button(self._say.plain(label), tool, **arguments)

    def _on_free_days(self, at: str) -> Button:
        label = self._say.plain("free_days_button", time=at)
        return self._button(label, "move", name="briefing", time=at, free_days=True)

    def _skip(self, timer: Timer) -> Button:
        """Tomorrow, or its next day if it has no run tomorrow. The evening note about tomorrow comes today."""
        day, label = self._clock.today() + timedelta(not timer.about_tomorrow), self._say.plain("skip_tomorrow")
        if day.weekday() not in timer.schedule.weekdays and (next_run := self._catalogue.next_run(timer)):
            day, label = next_run.date(), self._say.plain("skip_day", day=self._clock.day(next_run.date()))
        return self._button(label, "skip", name=timer.name, day=str(day))

    def _timer(self, timer: Timer) -> Markdown:
        later, next_run = timer.control.free_days_at, self._catalogue.next_run(timer)
        usual = [
            self._texts(timer.texts)(f"{timer.name}_when", time=f"{timer.schedule.at:%H:%M}"),
            self._say("on_free_days", time=f"{later:%H:%M}") if later else "",
        ]
        holds = self._holds(timer)
        # With a later time for free days, the next run's time depends on the timetable.
        when = next_run and (self._clock.day(next_run.date()) if later else self._clock.when(next_run))
        moved = self._late_start.chosen(next_run.date()) if next_run and timer.control.sleep_in else None
        if moved and moved.holds(known_day(self._db, moved.until.date())):
            when = self._say("only_that_day", time=self._clock.when(moved.until))
        return lines(
            join(": ", [bold(timer.title), join(", ", usual)]),
            join(" · ", [*holds, self._say("next", time=when) if when else ""]),
        )

    def _holds(self, timer: Timer) -> list[Markdown]:
        control, today = timer.control, self._clock.today()
        spans = {"paused_until": control.paused, "ill_until": None if timer.about_tomorrow else control.ill}
        return [
            *(
                self._say(text, day=self._clock.day(days[1]))
                for text, days in spans.items()
                if days and days[1] >= today
            ),
            *(self._say("not_on", day=self._clock.day(day)) for day in sorted(control.skipped) if day >= today),
        ]

    def _reminder(self, reminder: Reminder) -> Markdown:
        at = self._catalogue.next_time(reminder)
        repeat = self._say(f"repeat_{reminder.repeat}") if reminder.repeat != "never" else ""
        return join(" · ", [bold(reminder.text), f"{self._clock.day(at.date())} {self._clock.hhmm(at)}", repeat])
