"""The tools for exams: those of WebUntis, and his own."""

from datetime import date

from satchel.common.language.days import read_day, read_range
from satchel.common.language.subjects import meant_subjects
from satchel.common.language.times import MAX_DISTANCE
from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, lines
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.common.tools.school_types import Exam, Exams
from satchel.toolservers.school.timetable.cards import Cards
from satchel.toolservers.school.timetable.days import Schedule
from satchel.toolservers.school.timetable.own import Edit, Saved, Values
from satchel.toolservers.school.timetable.week import Detail, Name


class ExamTools:
    def __init__(self, runtime: Runtime, schedule: Schedule) -> None:
        self._clock, self._say = runtime.clock, runtime.texts(__file__)
        self._schedule, self._own, self._cards = schedule, schedule.own, Cards(runtime)

    async def exams(self, caller: Caller, first: str = "", last: str = "") -> Answer[Exams]:
        """His coming exams: all, or those of some days."""
        exams, missing = await self._coming(can_say_so=caller.via in ("command", "button"))
        if not first and not last:
            return Answer(Exams(exams=exams), self._cards.exams(exams, missing))
        try:
            asked = read_range(first, last, self._asked_on(caller), MAX_DISTANCE.days)
            if asked.last < self._clock.today():
                raise BadArgument("Only coming exams are known.")
        except BadArgument:
            if caller.via != "command":
                raise
            return Answer(Exams(exams=exams), self._cards.exams(exams, missing, unused=first or last))
        within = [exam for exam in exams if asked.first <= exam.day <= asked.last]
        return Answer(Exams(exams=within), self._cards.exams_within(exams, missing, *asked))

    async def own_exams(self) -> Answer[Exams]:
        """The coming exams that he has added himself, for when the school's server is down."""
        return Answer(Exams(exams=self._his(since=self._clock.today())))

    async def add_exam(self, caller: Caller, day: str, subject: Name, title: Detail = "") -> Answer[Saved]:
        """Note an exam or test on a day (YYYY-MM-DD)."""
        exam = self._checked(Exam(day=read_day(day, self._asked_on(caller)), subject=subject, title=title))
        edit = self._own.change(caller, "exam", {self._key(exam): exam.model_dump_json()})
        receipt = lines(self._say("exam_added", exam=self._cards.exam(exam)), self._replaced(edit, exam))
        return Answer(Saved(saved=True), self._cards.receipt(receipt, edit))

    async def edit_exam(
        self,
        caller: Caller,
        subject: Detail = "",
        day: str = "",
        new_day: str = "",
        new_subject: Detail = "",
        new_title: Detail = "",
    ) -> Answer[Saved]:
        """Move or change the exam that has this subject or day."""
        if not (new_day or new_subject or new_title):
            raise BadArgument("Give `new_day`, `new_subject` or `new_title`.")
        moved = read_day(new_day, self._asked_on(caller)) if new_day else None
        found, is_sure = await self._find(caller, subject, day)
        if not is_sure:
            change = {"new_day": str(moved or ""), "new_subject": new_subject, "new_title": new_title}
            return self._which("exam_to_edit", found, "school_edit_exam", change)
        old = found[0]
        new = self._checked(
            Exam(day=moved or old.day, subject=new_subject or old.subject, title=new_title or old.title)
        )
        if new == old:
            raise Failure(self._say("already_so"))
        values: Values = {self._stored_key(old): None, self._key(new): new.model_dump_json()}
        edit = self._own.change(caller, "exam", values)
        receipt = lines(
            self._say("exam_changed", exam=self._cards.exam(new)),
            self._say("before", old=self._cards.exam(old)),
            self._stored_key(old) != self._key(new) and self._replaced(edit, new),
        )
        return Answer(Saved(saved=True), self._cards.receipt(receipt, edit))

    async def remove_exam(self, caller: Caller, subject: Detail = "", day: str = "") -> Answer[Saved]:
        """Remove the exam that has this subject or day."""
        found, is_sure = await self._find(caller, subject, day)
        if not is_sure:
            return self._which("exam_to_remove", found, "school_remove_exam", {})
        edit = self._own.change(caller, "exam", {self._stored_key(found[0]): None})
        receipt = self._say("exam_removed", exam=self._cards.exam(found[0]))
        return Answer(Saved(saved=True), self._cards.receipt(receipt, edit))

    async def _coming(self, *, can_say_so: bool) -> tuple[list[Exam], str]:
        """And why those of WebUntis are missing, if they are. A card can say that it is incomplete; data cannot."""
        today, untis, listed, missing = self._clock.today(), self._schedule.untis, [], ""
        own = self._his(since=today)
        try:
            listed = await untis.exams(today) if untis else []
        except Failure as failure:
            if not (can_say_so and own):
                raise
            missing = failure.text
        courses, added = self._schedule.courses(), set(map(self._key, own))
        his = [exam for exam in listed if courses.takes(exam.subject) and self._key(exam) not in added] + own
        coming = {(exam.day, courses.name(exam.subject), exam.title) for exam in his if exam.day >= today}
        return [Exam(day=day, subject=subject, title=title) for day, subject, title in sorted(coming)], missing

    async def _find(self, caller: Caller, subject: str, day: str) -> tuple[list[Exam], bool]:
        """Those of his own that he may mean, and whether it is the first for sure. A day also finds a past one."""
        if made := self._own.made(caller):
            return [Exam.model_validate_json(next(filter(None, made.before.values())))], True
        today = self._clock.today()
        days = read_range(day, "", self._asked_on(caller), MAX_DISTANCE.days) if day else None
        own = self._his(since=min(days.first, today) if days else today)
        if named := [exam for exam in own if (str(exam.day), exam.subject) == (day, subject)]:
            return named, True
        coming, missing = await self._coming(can_say_so=True)
        keys = set(map(self._key, own))
        known = own + [exam for exam in coming if self._key(exam) not in keys]
        names = meant_subjects(self._schedule.courses().name(subject), {exam.subject for exam in known})
        of_subject = [exam for exam in known if not subject or exam.subject in names]
        fitting = [exam for exam in of_subject if not days or days.first <= exam.day <= days.last]
        if not (his := [exam for exam in fitting or of_subject if exam in own]):
            if subject and days and not fitting:
                raise Failure(self._say("no_such_exam", subject=subject, day=self._clock.day(days.first)))
            raise Failure(self._say("schools_exam" if fitting else "exam_not_found"))
        return his, len(fitting) == 1 and bool(days or not missing)

    def _which(self, question: str, exams: list[Exam], tool: str, change: dict[str, str]) -> Answer[Saved]:
        choices = [
            (f"{self._clock.day(exam.day)} · {exam.subject}", {"day": str(exam.day), "subject": exam.subject} | change)
            for exam in exams
        ]
        return self._cards.which(question, tool, choices)

    def _his(self, since: date) -> list[Exam]:
        courses, stored = self._schedule.courses(), map(Exam.model_validate_json, self._own.all("exam").values())
        return [exam for exam in stored if exam.day >= since and courses.takes(exam.subject)]

    def _checked(self, exam: Exam) -> Exam:
        """With its subject as the timetable names it."""
        courses = self._schedule.courses()
        if exam.day < self._clock.today():
            raise BadArgument(f"{exam.day} is past; today is {self._clock.today()}.")
        if not courses.takes(exam.subject):
            raise Failure(self._say("not_his_course", subject=courses.name(exam.subject)))
        return exam.model_copy(update={"subject": courses.name(exam.subject)})

    def _replaced(self, edit: Edit, exam: Exam) -> Markdown:
        earlier = Exam.model_validate_json(stored).title if (stored := edit.before[self._key(exam)]) else ""
        return self._say("exam_replaced", title=earlier) if earlier not in ("", exam.title) else Markdown()

    def _key(self, exam: Exam) -> str:
        return f"{exam.day} {fold(self._schedule.courses().name(exam.subject))}"

    def _stored_key(self, exam: Exam) -> str:
        """The timetable may have taught us another name for its subject since it was stored."""
        return f"{exam.day} {fold(exam.subject)}"

    def _asked_on(self, caller: Caller) -> date:
        return self._clock.at_or_now(caller.asked_at).date()
