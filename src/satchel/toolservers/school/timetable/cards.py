"""What he sees of his timetable and his exams."""

from datetime import date, timedelta
from itertools import groupby

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, struck
from satchel.common.tools.calls import Failure
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.school_types import Days, Exam, Exams, Lesson, SchoolDay
from satchel.toolservers.school.timetable.own import Edit
from satchel.toolservers.school.timetable.week import WEEKDAYS, Slot, Week, monday_of


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._clock, self._say = runtime.clock, runtime.texts(__file__)
        self._has_model = bool(runtime.settings.model.name or runtime.settings.fallback.name)

    def days(self, days: Days) -> Card:
        parts = []
        for _, alike in groupby(days.days, lambda day: day.day if day.lessons else (day.free, day.holiday)):
            run = list(alike)
            if days.set_up or run[0].free:
                parts.append(lines(bold(self.span(run[0].day, run[-1].day)), self._day(run[0])))
        if not days.set_up:
            how = self._say("no_timetable" if self._has_model else "no_timetable_or_model")
            return Card(text=paragraphs(*parts, how))
        last = days.days[-1].day
        following = last + timedelta(days=7 - last.weekday() if last.weekday() >= 4 else 1)
        monday = monday_of(following if len(days.days) > 2 or last.weekday() >= 5 else last)
        buttons = [self._look(self._clock.day(following), following, following)]
        buttons.append(self._look(self.span(monday, friday := monday + timedelta(days=4)), monday, friday))
        return Card(text=paragraphs(*parts), buttons=[buttons])

    def exams(self, exams: Exams, fault: Failure | None) -> Card:
        today, rows = self._clock.today(), []
        for exam in exams.exams:
            left = (exam.day - today).days
            countdown = self._say({0: "today", 1: "tomorrow"}.get(left, "in_days"), count=left)
            rows.append(join(" · ", [self.exam(exam), countdown]))
        text = lines(self._say("exams"), *rows) if rows else self._say("no_exams")
        return Card(text=paragraphs(text, fault and self._say("own_exams_only", cause=Markdown(fault.text))))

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
        save = Button(label=self._say.plain("save"), tool="school_save_week", arguments=arguments)
        return Card(text=paragraphs(self._say("is_it_right"), *parts, which, self._say("not_yet")), buttons=[[save]])

    def receipt(self, text: Markdown, edit: Edit | None) -> Card:
        if not edit:
            return Card(text=text)
        undo = Button(label=self._say.plain("undo"), tool="school_undo_edit", arguments=edit.model_dump())
        return Card(text=text, buttons=[[undo]])

    def span(self, first: date, last: date) -> str:
        return " – ".join(self._clock.day(day) for day in sorted({first, last}))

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

    def _slot(self, slot: Slot) -> Markdown:
        only = slot.week and self._say("only_in", letter=slot.week)
        return join(" · ", [f"{slot.start:%H:%M}–{slot.end:%H:%M} {slot.subject}", slot.room, only])

    def _look(self, label: str, first: date, last: date) -> Button:
        arguments = {"first": first.isoformat(), "last": last.isoformat()}
        return Button(label=label, tool="school_timetable", arguments=arguments, in_place=True)
