"""The tools that only read the book."""

import asyncio
from fractions import Fraction

from satchel.common.media.charts import scale_chart
from satchel.common.storage.attachments import attach
from satchel.common.text.markdown import join, paragraphs
from satchel.common.tools.calls import Answer, Failure
from satchel.toolservers.grades.averages import GROUPS, Sheet
from satchel.toolservers.grades.base import GradeTools, Shown, shown
from satchel.toolservers.grades.cards import MAX_LISTED, private_card
from satchel.toolservers.grades.reading import Said, Typed

TICK_EVERY = {"points": 3, "percent": 20}


class Showing(GradeTools):
    async def show(self, subject: str = "", year: int | None = None) -> Answer[Shown]:
        """His marks and averages, of one subject or all. `year`: when an earlier school year began."""
        year = year or self._book.this_year
        if subject:
            return shown(self._cards.subject(self._sheets(self._read(subject=subject).subject, year)))
        others = [each for each in sorted({*self._book.years(), self._book.this_year}) if each != year]
        return shown(self._cards.overview(year, self._book.sheets(year), others))

    async def need(self, subject: str, goal: str, kind: str = "") -> Answer[Shown]:
        """Which next mark he needs for the average `goal`. `kind`: of the next mark, in his words, if he names it."""
        return self.need_as_said(self._read(goal, kind, subject=subject))

    def need_as_said(self, said: Said) -> Answer[Shown]:
        if not said.subject or len(said.marks) != 1:
            raise Failure(self._say("how_to_aim"))
        sheet = self._current(said.subject, said.marks[0])
        if self._fitting(said.marks[0], sheet.scale.name) != sheet.scale.name:
            raise Failure(self._say("other_scale", subject=sheet.subject, scale=self._cards.scale(sheet.scale)))
        groups = [said.group] if said.group else GROUPS
        return shown(self._cards.needed(sheet, said.marks[0].text, groups, said.weight or Fraction(1)))

    async def aim(self, id: int, goal: str) -> Answer[Shown]:
        """What he needs, on the sheet of this mark."""
        return shown(self._cards.needed(self._sheet_with(id), goal, GROUPS, Fraction(1)))

    async def draw(self, subject: str) -> Answer[Shown]:
        """A chart of a subject's marks."""
        return await self.chart(self._current(self._read(subject=subject).subject).marks[-1].id)

    async def chart(self, id: int) -> Answer[Shown]:
        """The chart that holds this mark."""
        sheet, cards = self._sheet_with(id), self._cards
        scale, marks = sheet.scale, sheet.marks[-MAX_LISTED:]
        ticks = list(scale.whole.items())[:: TICK_EVERY.get(scale.name, 1)]
        average = f"Ø {cards.average(sheet.average, scale)}"
        png = await asyncio.to_thread(
            scale_chart,
            f"{sheet.subject} · {average}",
            ticks,
            [(cards.mark(mark.text, scale).split()[0], float(sheet.value(mark.text))) for mark in marks],
            [float(average) for average in sheet.running_averages()[-MAX_LISTED:]],
            ends=(self._runtime.clock.day(marks[0].day), self._runtime.clock.day(marks[-1].day)),
            subtitle=self._say.plain("chart_legend"),
        )
        card = private_card(join(" · ", [sheet.subject, average]))
        card.file = await asyncio.to_thread(attach, self._runtime.home, "grades.png", png, "picture")
        return shown(card)

    async def pick(self, subject: str, year: int) -> Answer[Shown]:
        """Asks which mark he wants to change."""
        marks = [mark for sheet in self._sheets(subject, year) for mark in sheet.marks]
        return shown(self._cards.choice(marks, "open", lambda id: {"id": id}))

    async def open(self, id: int) -> Answer[Shown]:
        """One mark, with the buttons that change it."""
        mark, cards = self._mark(id), self._cards
        hint = self._say("how_to_correct", subject=mark.subject, mark=mark.text)
        text = paragraphs(join(" ", [mark.subject, cards.described(mark)]), hint)
        return shown(private_card(text, cards.adjustments(mark), [cards.button("delete", "remove", ids=[id])]))

    def _sheets(self, subject: str, year: int) -> list[Sheet]:
        if not (sheets := self._book.sheets(year, subject)):
            raise Failure(self._say("no_marks", subject=subject))
        return sheets

    def _current(self, subject: str, goal: Typed | None = None) -> Sheet:
        """Of a subject that has marks in several scales, the one that the goal names, or else the one that is set."""
        scale = (goal and goal.scale) or self._book.scale
        sheets = self._sheets(subject, self._book.this_year)
        return max(sheets, key=lambda sheet: (sheet.scale.name == scale, sheet.marks[-1].id))

    def _sheet_with(self, id: int) -> Sheet:
        sheet = self._book.sheet_of(self._mark(id))
        assert sheet
        return sheet
