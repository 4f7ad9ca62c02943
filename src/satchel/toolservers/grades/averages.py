"""A subject's average, and what the next mark must be for a goal. All of it is in exact fractions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import Literal

from pydantic import BaseModel

from satchel.toolservers.grades.manifest import ScaleName
from satchel.toolservers.grades.scales import HALF, Scale

Group = Literal["written", "oral"]
GROUPS: tuple[Group, Group] = ("written", "oral")
Ratio = tuple[int, int]  # written to oral
MOST_MARKS_AHEAD = 6


class Mark(BaseModel, frozen=True):
    """It keeps its scale and school year, whatever the settings become."""

    id: int = 0
    subject: str
    text: str
    scale: ScaleName
    year: int  # in which the school year began
    day: date
    group: Group = "written"
    kind: str = ""  # such as "Schulaufgabe"
    weight: Fraction = Fraction(1)
    note: str = ""


@dataclass(frozen=True)
class Goal:
    limit: Fraction
    rounded: bool  # the average has to be nearer to the mark than to the next worse one, so the limit itself misses

    @classmethod
    def of(cls, mark: str, scale: Scale, step: Fraction) -> "Goal":
        value = scale.value(mark, step)
        assert value is not None
        rounded = mark in scale.whole and scale.name != "percent"
        return cls(value - HALF * scale.up * rounded, rounded)

    def is_met(self, average: Fraction, scale: Scale) -> bool:
        return not self.rounded if average == self.limit else (average - self.limit) * scale.up > 0


@dataclass(frozen=True)
class Sheet:
    """The marks that share an average: one subject, one school year and one scale. It is never empty."""

    subject: str
    year: int
    scale: Scale
    marks: Sequence[Mark]  # the oldest first
    ratio: Ratio | None  # without one, all marks are in one pot
    step: Fraction  # of a plus or minus

    def value(self, mark: str) -> Fraction:
        value = self.scale.value(mark, self.step)
        assert value is not None
        return value

    def mean(self, *groups: Group) -> Fraction | None:
        marks = [mark for mark in self.marks if mark.group in groups]
        total = sum((self.value(mark.text) * mark.weight for mark in marks), Fraction(0))
        return total / sum(mark.weight for mark in marks) if marks else None

    @cached_property
    def average(self) -> Fraction:
        """A group that has no mark yet is left out."""
        if self.ratio:
            parts = [(self.mean(group), share) for group, share in zip(GROUPS, self.ratio, strict=True)]
        else:
            parts = [(self.mean(*GROUPS), 1)]
        counted = [(mean * share, share) for mean, share in parts if mean is not None]
        return Fraction(sum(part for part, _ in counted), sum(share for _, share in counted))

    @property
    def ladder(self) -> list[str]:
        return self.scale.ladder(signs=bool(self.step))

    def running_averages(self) -> list[Fraction]:
        return [replace(self, marks=self.marks[: count + 1]).average for count in range(len(self.marks))]

    def after(self, mark: str, group: Group, weight: Fraction, times: int = 1) -> Fraction:
        """The average, if that were to come next."""
        coming = self.marks[-1].model_copy(update={"text": mark, "group": group, "weight": weight})
        return replace(self, marks=[*self.marks, *[coming] * times]).average

    def needed(self, goal: Goal, group: Group, weight: Fraction) -> str | None:
        """The worst next mark that meets the goal."""
        enough = (mark for mark in reversed(self.ladder) if goal.is_met(self.after(mark, group, weight), self.scale))
        return next(enough, None)

    def best_marks_needed(self, goal: Goal, group: Group, weight: Fraction) -> int | None:
        averages = {times: self.after(self.ladder[0], group, weight, times) for times in range(1, MOST_MARKS_AHEAD + 1)}
        return next((times for times, average in averages.items() if goal.is_met(average, self.scale)), None)
