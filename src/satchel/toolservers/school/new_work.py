"""Exams and homework that the school has entered since the last look."""

import asyncio
import hashlib
from datetime import date

from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, shorten
from satchel.common.tools.school_types import Assignments, Exam, Exams
from satchel.timers.jobs.sources import Sources
from satchel.toolservers.school.moodle.client import Client
from satchel.toolservers.school.settings import SchoolSettings

MAX_LINES = 6
MAX_CHARS = 120

Listed = dict[str, tuple[date, Markdown]]  # by a lasting key: the day, and the line, which is empty for what he knows


class NewWork:
    """A source that fails is passed over: the briefing and the evening note name its cause."""

    def __init__(self, runtime: Runtime, sources: Sources) -> None:
        self._runtime, self._clock, self._say, self._sources = runtime, runtime.clock, runtime.texts(__file__), sources
        untis = runtime.settings.of(SchoolSettings).untis
        self._untis = untis.server and f"{untis.server} {untis.school} {untis.user}"
        self._moodle = client.url if (client := Client.as_set_up(runtime)) else ""

    async def news(self) -> tuple[Markdown, dict[str, object]]:
        """The text, and its `Result.tells`. What a source lists when it is first read is no news."""
        if not (self._untis or self._moodle) or self._runtime.crises.ongoing:
            return Markdown(), {}
        exams, homework = await asyncio.gather(self._exams(), self._homework())
        new, tells, today = [], dict[str, object](), str(self._clock.today())
        for source, listed in (exams | homework).items():
            key = f"school.seen.{hashlib.sha256(source.encode()).hexdigest()[:8]}"
            seen = self._runtime.db.get(key)
            new += [line for name, (_, line) in listed.items() if line and seen is not None and name not in seen]
            # What vanishes is kept until its day, since it may be back at the next look.
            kept = {name: day for name, day in (seen or {}).items() if day >= today}
            tells[key] = kept | {name: str(day) for name, (day, _) in listed.items()}
        more = self._say("more_work", count=len(new) - MAX_LINES) if len(new) > MAX_LINES else ""
        return lines(bold(self._say("new_work")), *new[:MAX_LINES], more) if new else Markdown(), tells

    async def _exams(self) -> dict[str, Listed]:
        if not self._untis:
            return {}
        every = await self._sources.read("school_exams", Exams)
        own = await self._sources.read("school_own_exams", Exams)
        if every.failure or not every.value or not own.value:
            return {}
        his, listed = set(map(_key, own.value.exams)), Listed()
        for exam in every.value.exams:
            line = self._say("new_exam", what=_what(exam.subject, exam.title), day=self._clock.day(exam.day))
            listed[_key(exam)] = (exam.day, Markdown() if _key(exam) in his else line)
        return {f"exams {self._untis}": listed}

    async def _homework(self) -> dict[str, Listed]:
        if not (found := (await self._sources.read("school_assignments", Assignments)).value):
            return {}
        untis, moodle = Listed(), Listed()
        for work in found.assignments:
            line = self._say("new_homework", what=_what(work.subject, work.text), day=self._clock.day(work.due))
            (moodle if self._moodle and work.id.startswith(self._moodle) else untis)[work.id] = (work.due, line)
        sources = [("untis", self._untis, untis), ("moodle", self._moodle, moodle)]
        return {f"homework {name}": listed for kind, name, listed in sources if name and kind not in found.unread}


def _key(exam: Exam) -> str:
    return f"{exam.day} {fold(exam.subject)}"


def _what(subject: str, detail: str) -> Markdown:
    return join(": ", [subject, shorten(detail, MAX_CHARS) if detail != subject else ""])
