"""Sleeping in when school starts later. The briefing stays due at its usual time, and waits only while that holds."""

from datetime import date, datetime, timedelta

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, paragraphs
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.school_types import SchoolDay
from satchel.timers.controls import BRIEFING_AT, Controls, SleepIn


class LateStart:
    def __init__(self, runtime: Runtime) -> None:
        self._clock, self._say, self._controls = runtime.clock, runtime.texts(__file__), Controls(runtime.db)

    def usual(self, day: date) -> datetime:
        """When the briefing is due."""
        return datetime.combine(day, self._controls.get("briefing").at or BRIEFING_AT, self._clock.zone)

    def can_move(self, day: date) -> bool:
        return self._clock.now() < self.usual(day) and not self._controls.get("briefing").excuse(day)

    def chosen(self, day: date) -> SleepIn | None:
        """What he has chosen for that day, while its time is still ahead."""
        control = self._controls.get("briefing")
        moved = control.sleep_in
        is_ahead = moved and moved.until.date() == day and moved.until > max(self._clock.now(), self.usual(day))
        return moved if is_ahead and not control.excuse(day) else None

    def added_to(self, card: Card, day: SchoolDay) -> Card:
        """A card about that day, with the button that moves its briefing, and what has become of an earlier move."""
        if not self.can_move(day.day):
            return card
        moved, offer, note, buttons = self.chosen(day.day), self._offer(day), Markdown(), card.buttons
        if moved and moved.holds(day):
            note = self._say("briefing_stays_later", time=self._clock.hhmm(moved.until))
        elif moved:
            note = self._say("briefing_as_usual", time=self._clock.hhmm(self.usual(day.day)))
        if offer and offer != moved:
            label = self._say.plain("sleep_in", time=self._clock.hhmm(offer.until))
            arguments = {"wish": offer.model_dump(mode="json")}
            buttons = [*buttons, [Button(label=label, tool="timers_sleep_in", arguments=arguments)]]
        return card.model_copy(update={"text": paragraphs(Markdown(card.text), note), "buttons": buttons})

    def _offer(self, day: SchoolDay) -> SleepIn | None:
        """Later by as much as school is, so that he keeps the time that he needs in the morning."""
        if not day.held or (gained := day.held[0].start - day.lessons[0].start) <= timedelta():
            return None
        until, start = self.usual(day.day) + gained, day.held[0].start
        return SleepIn(until=until, school_starts=start) if until < start else None
