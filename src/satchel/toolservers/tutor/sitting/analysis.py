"""What his results say: per skill, and for his level."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from satchel.common.language.words import fold
from satchel.common.text.markdown import Markdown, lines
from satchel.common.text.texts import Texts
from satchel.toolservers.tutor.results import Result

WORTH = {"hit": 1.0, "helped": 0.5, "missed": 0.0, "skipped": 0.0}
SECURE, SHAKY = 0.8, 0.4
ENOUGH = 6  # answers, before the level moves
MAX_SKILLS = 8


@dataclass
class Tally:
    skill: str
    results: list[Result]

    def count(self, *outcomes: str) -> int:
        return sum(result.outcome in outcomes for result in self.results)

    @property
    def solved(self) -> int:
        return self.count("hit", "helped")

    @property
    def share(self) -> float:
        return sum(WORTH[result.outcome] for result in self.results) / len(self.results)


def by_skill(results: Iterable[Result]) -> list[Tally]:
    tallies: dict[str, Tally] = {}
    for result in results:
        tallies.setdefault(fold(result.skill), Tally(result.skill, [])).results.append(result)
    return list(tallies.values())


def analysis(say: Texts, results: Sequence[Result]) -> Markdown:
    """The strongest first. Of too many, those in the middle are left out."""
    tallies = sorted(by_skill(results), key=lambda tally: -tally.share)
    del tallies[MAX_SKILLS // 2 : -MAX_SKILLS // 2]
    return lines(*(_line(say, tally) for tally in tallies))


def _line(say: Texts, tally: Tally) -> Markdown:
    standing = "secure" if tally.share >= SECURE else "growing" if tally.share >= SHAKY else "to_practise"
    counts = [say(f"count_{outcome}", count=count) for outcome in WORTH if (count := tally.count(outcome))]
    return say(standing, skill=tally.skill, counts=Markdown(", ".join(counts)))


def level_change(results: Sequence[Result]) -> int:
    """A skip keeps him from moving up, but never moves him down: the question may have been at fault."""
    answered = [result for result in results if result.outcome != "skipped"]
    if len(answered) < ENOUGH:
        return 0
    return 1 if Tally("", list(results)).share >= SECURE else -1 if Tally("", answered).share < SHAKY else 0
