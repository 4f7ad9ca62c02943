"""What he sees of his timetable and his exams."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import Any

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, shorten, struck
from satchel.common.tools.calls import Answer
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.school_types import Days, Exam, Lesson, SchoolDay
from satchel.toolservers.school.timetable.holidays import Break, Holidays
from satchel.toolservers.school.timetable.own import Edit, Saved
from satchel.toolservers.school.timetable.periods import Period, joined
from satchel.toolservers.school.timetable.week import WEEKDAYS, Slot, Week, monday_of

CHOICES = 12


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._clock, self._say = runtime.clock, runtime.texts(__file__)
        self._has_model = bool(runtime.settings.model.name or runtime.settings.fallback.name)

    def days(self, days: Days) -> Card:
        runs = [list(run) for _, run in groupby(days.days, _alike)]
        if runs[1:] and runs[-1][0].free == "weekend" and not runs[-1][0].holiday:
            runs.pop()  # he knows how a week ends
        shown = [run for run in runs if days.set_up or run[0].free]
        parts = [lines(bold(self.span(run[0].day, run[-1].day)), self._day(run[0])) for run in shown]
        if not days.set_up:
            how = self._say("no_timetable" if self._has_model else "no_timetable_or_model")
            return Card(text=paragraphs(*parts, how))
        last = days.days[-1].day
        following = last + timedelta(days=7 - last.weekday() if last.weekday() >= 4 else 1)
        monday = monday_of(following if len(days.days) > 2 or last.weekday() >= 5 else last)
        buttons = [self._look(self._clock.day(following), following, following)]
        buttons.append(self._look(self.span(monday, friday := monday + timedelta(days=4)), monday, friday))
        return Card(text=paragraphs(*parts), buttons=[buttons])

    def exams(self, exams: list[Exam], missing: str, unused: str = "") -> Card:
        text = lines(self._say("exams"), *map(self._coming, exams)) if exams else self._say("no_exams")
        note = unused and self._say("not_a_day", words=shorten(unused, 60))
        return Card(text=paragraphs(text, self._without_untis(missing), note))

    def exams_within(self, exams: list[Exam], missing: str, first: date, last: date) -> Card:
        rows = [self._coming(exam) for exam in exams if first <= exam.day <= last]
        earlier, later = sum(exam.day < first for exam in exams), [exam for exam in exams if exam.day > last]
        others = [
            earlier and self._say("exams_earlier", count=earlier),
            later and self._say("exams_later", count=len(later), day=self._clock.day(later[0].day)),
        ]
        text = lines(join(" · ", [self._say("exams"), self.span(first, last)]), *rows or [self._say("no_exams_then")])
        buttons = [[Button(label=self._say.plain("all_exams"), tool="school_exams", in_place=True)]]
        text = paragraphs(text, join(" ", others), self._without_untis(missing))
        return Card(text=text, buttons=buttons if any(others) else [])

    def holidays(self, found: Holidays) -> Card:
        unknown = self._say("no_holidays" if self._has_model else "no_holidays_or_model")
        holidays = lines(self._say("holidays_title"), *map(self._break, found.holidays)) if found.holidays else unknown
        days_off = found.days_off and lines(self._say("days_off"), *map(self._break, found.days_off))
        return Card(text=paragraphs(holidays, days_off, self._without_untis(found.missing)))

    def exam(self, exam: Exam) -> Markdown:
        title = exam.title if exam.title != exam.subject else ""
        return join(" · ", [self._clock.day(exam.day), bold(exam.subject), title])

    def proposal(self, week: Week) -> Card:
        parts = []
        for day in WEEKDAYS:
            slots = sorted((slot for slot in week.slots if slot.day == day), key=lambda slot: slot.start)
            if slots or day != "sat":
                parts.append(lines(bold(self._say(day)), *map(self._slot, slots), not slots and self._say("nothing")))
        today = self._clock.today()
        letter = week.letter(today)
        which = letter and self._say("this_week", letter=letter, monday=self._clock.day(monday_of(today)))
        arguments = {"week": week.model_dump(mode="json")}
        save = Button(label=self._say.plain("save"), tool="school_save_week", arguments=arguments, confirms=True)
        return Card(text=paragraphs(self._say("is_it_right"), *parts, which, self._say("not_yet")), buttons=[[save]])

    def receipt(self, text: Markdown, edit: Edit | None) -> Card:
        if not edit:
            return Card(text=text)
        undo = Button(label=self._say.plain("undo"), tool="school_undo_edit", arguments=edit.model_dump())
        return Card(text=text, buttons=[[undo]])

    def which(self, question: str, tool: str, choices: Sequence[tuple[str, Mapping[str, Any]]]) -> Answer[Saved]:
        """Each choice is a button's label and its arguments."""
        shown = choices[:CHOICES]
        buttons = [[Button(label=label, tool=tool, arguments=dict(each), in_place=True)] for label, each in shown]
        text = lines(self._say(question), choices[CHOICES:] and self._say("more_choices"))
        card = Card(text=text, buttons=buttons, asks=True)
        return Answer(Saved(saved=False, he_picks_among=[label for label, _ in shown]), card)

    def lessons_changed(self, old: list[Period], new: list[Period], *, lasting: bool) -> Markdown:
        parts = []
        for day in sorted({each.day for each in new}):
            before, after = ([each for each in joined(periods) if each.day == day] for periods in (old, new))
            when = self._say("every", day=self._weekday(after[0])) if lasting else self._clock.day(day)
            parts.append(bold(when))
            parts.append(self._say("before", old=join(", ", (self._taught(each, lasting) for each in before))))
            parts.append(self._say("after", new=join(", ", (self._taught(each, lasting) for each in after))))
        return lines(*parts)

    def lesson_label(self, periods: list[Period], *, lasting: bool) -> str:
        first, last = periods[0], periods[-1]
        day = self._weekday(first) if lasting else self._clock.day(first.day)
        return f"{day} · {first.now.start:%H:%M}–{last.now.end:%H:%M} {first.now.subject}"

    def span(self, first: date, last: date) -> str:
        return " – ".join(self._clock.day(day) for day in sorted({first, last}))

    def _coming(self, exam: Exam) -> Markdown:
        return join(" · ", [self.exam(exam), self._countdown(exam.day)])

    def _break(self, free: Break) -> Markdown:
        if free.first == self._clock.today() != free.last:
            until = self._say("now_until", day=self._clock.day(free.last)) if free.last else self._say("now")
            return join(" · ", [bold(free.name), until])
        days = self.span(free.first, free.last) if free.last else self._say("from", day=self._clock.day(free.first))
        return join(" · ", [bold(free.name), days, self._countdown(free.first)])

    def _countdown(self, day: date) -> Markdown:
        left = (day - self._clock.today()).days
        return self._say({0: "today", 1: "tomorrow"}.get(left, "in_days"), count=left)

    def _without_untis(self, cause: str) -> Markdown:
        return self._say("own_exams_only", cause=Markdown(cause)) if cause else Markdown()

    def _day(self, day: SchoolDay) -> Markdown:
        if day.free:
            return self._say("free", name=day.holiday) if day.holiday else self._say("weekend")
        return lines(*map(self._lesson, day.lessons)) or self._say("unknown_day")

    def _lesson(self, lesson: Lesson) -> Markdown:
        what = f"{self._clock.hhmm(lesson.start)}–{self._clock.hhmm(lesson.end)} {lesson.subject}"
        if lesson.status == "cancelled":
            return join(" · ", [join(" ", ["❌", struck(what)]), self._say("cancelled"), lesson.note])
        room = "" if lesson.room and f" {lesson.room} " in lesson.note else lesson.room
        return join(" · ", [join(" ", ["⚠️", bold(what)]) if lesson.status == "changed" else what, room, lesson.note])

    def _taught(self, period: Period, lasting: bool) -> Markdown:
        now = period.now
        what = f"{now.start:%H:%M}–{now.end:%H:%M} {now.subject}"
        if now.cancelled:
            return join(" · ", [struck(what), self._say("dropped" if lasting else "cancelled")])
        return join(" · ", [what, now.room])

    def _weekday(self, period: Period) -> str:
        day, letter = self._say.plain(period.slot.day), period.slot.week
        return f"{day} ({self._say.plain('only_in', letter=letter)})" if letter else day

    def _slot(self, slot: Slot) -> Markdown:
        only = slot.week and self._say("only_in", letter=slot.week)
        return join(" · ", [f"{slot.start:%H:%M}–{slot.end:%H:%M} {slot.subject}", slot.room, only])

    def _look(self, label: str, first: date, last: date) -> Button:
        arguments = {"first": first.isoformat(), "last": last.isoformat()}
        return Button(label=label, tool="school_timetable", arguments=arguments, in_place=True)


def _alike(day: SchoolDay) -> object:
    """Days in a row for which this is the same share a heading."""
    return day.day if day.lessons else day.holiday or day.free
