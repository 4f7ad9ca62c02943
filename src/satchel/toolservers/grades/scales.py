"""The grade scales: which marks each has, and what each mark is worth."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from satchel.toolservers.grades.manifest import ScaleName

HALF = Fraction(1, 2)


@dataclass(frozen=True)
class Scale:
    """A mark is written as "2", "2-", "2-3", "2.3" or "B+", and stored in that way."""

    name: ScaleName
    whole: Mapping[str, int]  # the best first
    step: Fraction | None = None  # what a plus or minus usually counts, if the scale has them
    decimals: bool = False

    @property
    def up(self) -> int:
        """1 where more is better, and otherwise -1."""
        return -1 if self.name == "marks" else 1

    @property
    def is_lettered(self) -> bool:
        return "A" in self.whole

    def value(self, mark: str, step: Fraction = Fraction(0)) -> Fraction | None:
        """None for what is no mark of this scale."""
        if mark in self.whole:
            return Fraction(self.whole[mark])
        if self.step and mark in self.ladder(signs=True):
            return self.whole[mark[:-1]] + step * self.up * (1 if mark[-1] == "+" else -1)
        one, _, other = mark.partition("-")
        if one in self.whole and other in self.whole and abs(self.whole[one] - self.whole[other]) == 1:
            return Fraction(self.whole[one] + self.whole[other], 2)
        if self.decimals and re.fullmatch(r"\d{1,3}\.\d\d?", mark):
            return Fraction(mark) if min(self.whole.values()) <= Fraction(mark) <= max(self.whole.values()) else None
        return None

    def ladder(self, *, signs: bool) -> list[str]:
        """The marks that a teacher gives, the best first. The worst has no plus or minus."""
        *others, worst = self.whole
        return [*(mark + sign for mark in others for sign in (("+", "", "-") if signs and self.step else ("",))), worst]


def _counted(marks: str) -> dict[str, int]:
    return {mark: value for value, mark in reversed(list(enumerate(reversed(marks.split()))))}


SCALES = {
    scale.name: scale
    for scale in [
        Scale("marks", {str(mark): mark for mark in range(1, 7)}, step=Fraction(1, 4), decimals=True),
        Scale("swiss", {str(mark): mark for mark in range(6, 0, -1)}, step=Fraction(1, 4), decimals=True),
        Scale("points", {str(mark): mark for mark in range(15, -1, -1)}, decimals=True),
        Scale("percent", {str(mark): mark for mark in range(100, -1, -1)}, decimals=True),
        Scale("letters", _counted("A B C D F"), step=Fraction(3, 10)),
        Scale("gcse", _counted("9 8 7 6 5 4 3 2 1 U")),
        Scale("a_level", _counted("A* A B C D E U")),
    ]
}
