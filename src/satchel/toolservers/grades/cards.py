"""What he reads of his marks. It states figures, and judges none."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.toolservers.grades.averages import GROUPS, Goal, Group, Mark, Ratio, Sheet
from satchel.toolservers.grades.manifest import ScaleName
from satchel.toolservers.grades.scales import SCALES, Scale

MAX_LISTED = 40
# The model can write to other people's servers, so it is not given what it could pass on.
FOR_MODEL = "A card of his grade book, which is for him alone. You cannot read it."


def private_card(text: str, *rows: Sequence[Button], asks: bool = False, done: str = "") -> Card:
    """`done` tells the model what has happened, without a mark, so that it does not do it again."""
    for_model = f"{FOR_MODEL} Done: {done}." if done else FOR_MODEL
    return Card(text=text, buttons=[list(row) for row in rows if row], for_model=for_model, asks=asks)


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say = runtime, runtime.texts(__file__)

    def button(self, text: str, tool: str, /, **arguments: object) -> Button:
        return Button(label=self._say.plain(text), tool=f"grades_{tool}", arguments=arguments)

    def overview(self, year: int, sheets: Sequence[Sheet], other_years: Sequence[int]) -> Card:
        say, parts = self._say, []
        for scale in SCALES.values():
            if own := [sheet for sheet in sheets if sheet.scale is scale]:
                overall = sum((sheet.average for sheet in own), Fraction(0)) / len(own)
                total = own[1:] and say("overall", average=self.average(overall, scale))
                parts.append(lines(len(own) < len(sheets) and self.scale(scale), *map(self._row, own), total))
        names = dict.fromkeys(sheet.subject for sheet in sheets)
        subjects = [Button(label=name, tool="grades_show", arguments={"subject": name, "year": year}) for name in names]
        years = [Button(label=_year(each), tool="grades_show", arguments={"year": each}) for each in other_years]
        text = paragraphs(say("title", year=_year(year)), *parts, say("tap_a_subject" if sheets else "empty"))
        return private_card(text, *in_rows(subjects, 3), *in_rows(years, 4))

    def subject(self, sheets: Sequence[Sheet]) -> Card:
        """With several scales, each has its own part and buttons."""
        parts, rows = [], []
        for sheet in sheets:
            title = join(" · ", [bold(sheet.subject), _year(sheet.year), sheets[1:] and self.scale(sheet.scale)])
            hidden = len(sheet.marks) - MAX_LISTED
            marks = [join(" ", ["•", self.described(mark)]) for mark in sheet.marks[-MAX_LISTED:]]
            parts += [lines(title, hidden > 0 and self._say("earlier", count=hidden), *marks), self.standing(sheet)]
            chart = self.button("chart", "chart", id=sheet.marks[-1].id)
            chart.label += f" · {self.scale(sheet.scale)}" * bool(sheets[1:])
            rows.append([chart, *self._goals(sheet)])
        where = {"subject": sheets[0].subject, "year": sheets[0].year}
        last = [self.button("edit", "pick", **where), self.button("weights", "ask_weights", subject=sheets[0].subject)]
        return private_card(paragraphs(*parts, self._say("school_decides")), *rows, last)

    def standing(self, sheet: Sheet) -> Markdown:
        """The average, and the weights behind it."""
        say, means = self._say, {group: sheet.mean(group) for group in GROUPS}
        each = [f"{say.plain(group)} {self.number(mean)}" for group, mean in means.items() if mean is not None]
        signed = any(mark.text[-1] in "+-" for mark in sheet.marks)
        weights = [
            self.ratio(sheet.ratio),
            sheet.ratio and not each[1:] and say("one_group"),
            signed and self.step(sheet.step),
        ]
        average = say("average", average=self.average(sheet.average, sheet.scale))
        return lines(join(" · ", [average, *(each if each[1:] else ())]), join(" ", weights))

    def needed(self, sheet: Sheet, wanted: str, groups: Sequence[Group], weight: Fraction) -> Card:
        say, scale, goal = self._say, sheet.scale, Goal.of(wanted, sheet.scale, sheet.step)
        limit = say(
            f"{'beyond' if goal.rounded else 'reach'}_{'up' if scale.up > 0 else 'down'}",
            limit=self.number(goal.limit, pad=False),
        )
        title = say("goal", subject=sheet.subject, mark=self.mark(wanted, scale), limit=limit)
        answers = [
            say(f"next_{group}" if sheet.ratio else "next_mark", answer=self._answer(sheet, goal, group, weight))
            for group in (groups if sheet.ratio else groups[:1])
        ]
        counts = weight != 1 and say("next_counts", weight=self.number(weight, pad=False))
        return private_card(paragraphs(lines(title, *answers, counts), self.standing(sheet), say("school_decides")))

    def receipt(self, verb: str, marks: Sequence[Mark], sheet: Sheet | None, *more: object) -> Markdown:
        year = marks[0].year
        heads = [self._say(verb, mark=join(" ", [mark.subject, self.described(mark)])) for mark in marks]
        is_old = (self._runtime.clock.today() - marks[0].day).days > 30
        return paragraphs(
            lines(*heads, is_old and self._say("in_year", year=_year(year))), sheet and self.standing(sheet), *more
        )

    def adjustments(self, mark: Mark) -> list[Button]:
        other, weight = GROUPS[mark.group == "written"], 2 if mark.weight == 1 else 1
        return [
            self.button(f"to_{other}", "adjust", id=mark.id, group=other),
            self.button(f"to_weight_{weight}", "adjust", id=mark.id, weight=weight),
        ]

    def choice(self, marks: Sequence[Mark], tool: str, arguments: Callable[[int], dict[str, object]]) -> Card:
        """Which one he means."""
        buttons = [
            Button(label=self._label(mark), tool=f"grades_{tool}", arguments=arguments(mark.id))
            for mark in marks[-MAX_LISTED:]
        ]
        return private_card(self._say("which_mark"), *in_rows(buttons, 1), asks=True)

    def which_scale(self, marks: Sequence[Mark], scales: Sequence[ScaleName], lines: Sequence[str]) -> Card:
        waiting = {"marks": [mark.model_dump(mode="json") for mark in marks], "lines": lines}
        buttons = [self.button(f"choice_grades_scale_{each}", "add_on_scale", scale=each, **waiting) for each in scales]
        in_place = [button.model_copy(update={"in_place": True}) for button in buttons]  # so that he can pick only one
        return private_card(self._say("which_scale"), *in_rows(in_place, 1), asks=True)

    def described(self, mark: Mark) -> Markdown:
        group = self._say.plain(mark.group)
        kind = f"{mark.kind} ({group})" if mark.kind else group
        weight = mark.weight != 1 and f"×{self.number(mark.weight, pad=False)}"
        value = bold(self.mark(mark.text, SCALES[mark.scale]))
        return join(" · ", [value, kind, weight, mark.note, self._runtime.clock.day(mark.day)])

    def mark(self, text: str, scale: Scale) -> str:
        shown = self._decimal(text).replace("-", "−" if text.endswith("-") else "–")
        return self._say.plain(f"unit_{scale.name}", mark=shown) if f"unit_{scale.name}" in self._say else shown

    def average(self, value: Fraction, scale: Scale) -> str:
        if not scale.is_lettered:
            return self.mark(self.number(value), scale)
        nearest = min(
            scale.ladder(signs=True), key=lambda mark: abs((scale.value(mark, scale.step or Fraction(0)) or 0) - value)
        )
        return f"{self.number(value)} (≈ {self.mark(nearest, scale)})"

    def number(self, value: Fraction, *, pad: bool = True) -> str:
        """Cut after two decimals, so that 2.499 never looks like 2.5."""
        text = "{}.{:02}".format(*divmod(math.floor(value * 100), 100))
        return self._decimal(text if pad else text.rstrip("0").rstrip("."))

    def ratio(self, ratio: Ratio | None) -> Markdown:
        return self._say("ratio", written=ratio[0], oral=ratio[1]) if ratio else self._say("no_ratio")

    def step(self, step: Fraction) -> Markdown:
        return self._say("step", step=self.number(step, pad=False)) if step else self._say("no_step")

    def scale(self, scale: Scale) -> str:
        return self._say.plain(f"choice_grades_scale_{scale.name}")

    def _answer(self, sheet: Sheet, goal: Goal, group: Group, weight: Fraction) -> Markdown:
        needed, scale = sheet.needed(goal, group, weight), sheet.scale
        mark = needed or sheet.ladder[0]
        values = {"mark": self.mark(mark, scale), "average": self.number(sheet.after(mark, group, weight))}
        if needed:
            return self._say(
                "safe" if needed == sheet.ladder[-1] else "top" if needed == sheet.ladder[0] else "enough", **values
            )
        times = sheet.best_marks_needed(goal, group, weight)
        return join(" ", [self._say("not_with_one", **values), times and self._say("with_several", count=times)])

    def _goals(self, sheet: Sheet) -> list[Button]:
        """The mark that his average is at, and the next better one."""
        scale = sheet.scale
        marks = list(scale.whole)[:: 10 if scale.name == "percent" else 1]
        at = next(
            place for place, mark in enumerate(marks) if Goal.of(mark, scale, sheet.step).is_met(sheet.average, scale)
        )
        return [
            Button(
                label=self._say.plain("goal_button", mark=self.mark(mark, scale)),
                tool="grades_aim",
                arguments={"id": sheet.marks[-1].id, "goal": mark},
            )
            for mark in marks[max(at - 1, 0) : at + 1]
            if mark != marks[-1]
        ]

    def _row(self, sheet: Sheet) -> Markdown:
        marks = ", ".join(self.mark(mark.text, sheet.scale) for mark in sheet.marks[-6:])
        average = f"Ø {self.average(sheet.average, sheet.scale)}"
        ratio = sheet.ratio and "⚖️ {}:{}".format(*sheet.ratio)
        return join(" · ", [join(" ", [bold(sheet.subject), average]), "… " * bool(sheet.marks[6:]) + marks, ratio])

    def _label(self, mark: Mark) -> str:
        value, day = self.mark(mark.text, SCALES[mark.scale]), self._runtime.clock.day(mark.day)
        return f"{mark.subject} {value} · {mark.kind or self._say.plain(mark.group)} · {day}"

    def _decimal(self, text: str) -> str:
        return text.replace(".", ",") if self._runtime.settings.language == "de" else text


def _year(year: int) -> str:
    return f"{year}/{(year + 1) % 100:02}"
