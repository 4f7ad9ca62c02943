"""The tools that set how his school weighs marks."""

from fractions import Fraction

from satchel.common.text.markdown import lines
from satchel.common.tools.calls import Answer, BadArgument, Failure
from satchel.common.tools.cards import Button
from satchel.toolservers.grades.base import GradeTools, Shown, shown
from satchel.toolservers.grades.book import EVERY_SUBJECT
from satchel.toolservers.grades.cards import private_card
from satchel.toolservers.grades.scales import HALF

USUAL_RATIOS = [(1, 1), (2, 1), (60, 40), (40, 60)]
USUAL_STEPS = [0, 0.25, 0.3]
MAX_SHARE = 100


class Weighing(GradeTools):
    async def weigh(
        self, subject: str = "", written: int | None = None, oral: int | None = None, plus_minus: float | None = None
    ) -> Answer[Shown]:
        """Set his school's weights, for one subject or all. `written` to `oral`: 2 and 1, 60 and 40, or 0 and 0 for
        every mark alike. `plus_minus`: what a + or - counts, 0 to 0.5."""
        if (written is None) != (oral is None) or (written is None and plus_minus is None):
            raise BadArgument("Give both `written` and `oral`, or `plus_minus`.")
        ratio = (written or 0, oral or 0)
        step = None if plus_minus is None else Fraction(str(plus_minus))
        if (any(ratio) and not all(0 < share <= MAX_SHARE for share in ratio)) or not 0 <= (step or 0) <= HALF:
            raise Failure(self._say("bad_ratio"))
        book, cards, name = self._book, self._cards, self._read(subject=subject).subject
        with self._db.transaction():
            if written is not None:
                book.set_rule(name, "ratio", ratio if any(ratio) else None)
            if step is not None:
                book.set_rule(name, "step", str(step))
        year = book.this_year
        usual = book.ratio(year, name)
        own = (
            []
            if name or written is None
            else sorted(each for each in book.subjects() if book.ratio(year, each) != usual)
        )
        text = lines(
            self._say("weighed", subject=name or self._say("all_subjects")),
            written is not None and cards.ratio(usual),
            step is not None and cards.step(step),
            own and self._say("own_ratio", subjects=", ".join(own)),
            *(
                self._say("average", average=cards.average(each.average, each.scale))
                for each in book.sheets(year, name)
            ),
        )
        return shown(private_card(text, done="the weights were set"))

    async def ask_weights(self, subject: str = EVERY_SUBJECT) -> Answer[Shown]:
        """The usual weights, as buttons."""

        def button(label: str, **rule: float) -> Button:
            return Button(label=label, tool="grades_weigh", arguments={"subject": subject, **rule}, reusable=True)

        ratios = [button(f"{written}:{oral}", written=written, oral=oral) for written, oral in USUAL_RATIOS]
        steps = [
            button(f"± {self._cards.number(Fraction(str(step)), pad=False)}", plus_minus=step) for step in USUAL_STEPS
        ]
        others = [button(self._say.plain("all_alike"), written=0, oral=0)]
        others += [self._cards.button("for_all", "ask_weights")] if subject else []
        now = self._cards.ratio(self._book.ratio(self._book.this_year, subject))
        text = self._say("ask_weights", subject=subject or self._say("all_subjects"), now=now)
        return shown(private_card(text, ratios, steps, others))
