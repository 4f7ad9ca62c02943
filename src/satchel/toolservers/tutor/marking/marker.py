"""The marker's role: what it is told, and what code makes of its reply."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from satchel.common.runtime import Runtime
from satchel.toolservers.tutor.asking import Unusable, ask
from satchel.toolservers.tutor.results import Outcome

ROLE = Path(__file__).with_name("marker.md")
MAX_TRIES = 3
MAX_CORRECTIONS = 8


class Mark(BaseModel):
    number: int
    met: bool
    note: str | None = None


class Correction(BaseModel):
    wrote: str
    better: str
    rule: str | None = None


class Mismatch(BaseModel):
    wrote: str
    chapter: str


class Verdict(BaseModel):
    status: Literal["marked", "unreadable", "unrelated"]
    transcript: str | None = None
    praise: str | None = None
    criteria: list[Mark] = []
    mechanics: list[Correction] = []
    mismatches: list[Mismatch] = []

    @property
    def unmet(self) -> list[Mark]:
        return [mark for mark in self.criteria if not mark.met]


async def mark(
    runtime: Runtime,
    question: str,
    criteria: list[str],
    typed: str,
    pictures: Sequence[bytes],
    *,
    earlier: Sequence[str] = (),
    chapter: str = "",
) -> Verdict:
    """A revision is marked with his `earlier` tries. An unusable reply is asked for once more. Raises `ModelError`."""
    told: dict[str, object] = {"question": question, "criteria": dict(enumerate(criteria, 1)), "typed": typed}
    told |= {name: value for name, value in [("earlier", earlier), ("chapter", chapter)] if value}

    async def attempt() -> Verdict:
        verdict = await ask(runtime, ROLE, told, Verdict, pictures=pictures)
        if not pictures:
            verdict.transcript = typed
        return checked(verdict, len(criteria), chapter)

    try:
        return await attempt()
    except Unusable:
        return await attempt()


def checked(verdict: Verdict, criteria: int, chapter: str) -> Verdict:
    """No marks for what it has not read, and no quotation that is not in his work or in the chapter."""
    if verdict.status != "marked":
        return Verdict(status=verdict.status, transcript=verdict.transcript)
    if verdict.transcript is None:
        raise Unusable("the transcript is missing")
    if not (work := " ".join(verdict.transcript.split())):
        return Verdict(status="unreadable")
    verdict.criteria.sort(key=lambda mark: mark.number)
    if not criteria or [mark.number for mark in verdict.criteria] != list(range(1, criteria + 1)):
        raise Unusable("not every criterion is judged exactly once")
    real = (each for each in verdict.mechanics if each.wrote.strip() and " ".join(each.wrote.split()) in work)
    verdict.mechanics = [each for each in real if chapter and each.better != each.wrote][:MAX_CORRECTIONS]
    source = _letters(chapter)
    verdict.mismatches = [each for each in verdict.mismatches if (quote := _letters(each.chapter)) and quote in source]
    return verdict


def outcome(verdict: Verdict, *, earlier_tries: int, had_help: bool) -> Outcome | None:
    """None while he may revise."""
    if not verdict.unmet:
        return "helped" if earlier_tries or had_help else "hit"
    return "missed" if earlier_tries + 1 >= MAX_TRIES else None


def _letters(text: str) -> str:
    """Line breaks, hyphens and quotation marks differ between a scan and a quotation from it."""
    return re.sub(r"\W", "", text.casefold())
