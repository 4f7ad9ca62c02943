"""His progress, as figures for the model and a chart for him."""

import asyncio

from pydantic import BaseModel

from satchel.common.media.charts import MAX_BARS, bar_chart
from satchel.common.storage.attachments import attach
from satchel.common.tools.cards import Attachment
from satchel.toolservers.tutor.results import Result
from satchel.toolservers.tutor.sitting.analysis import Tally, by_skill
from satchel.toolservers.tutor.subjects import Subject
from satchel.toolservers.tutor.tutor import Tutor

RECENT = 100  # results of a subject


class Bar(BaseModel):
    name: str
    solved: int
    asked: int


class Progress(BaseModel):
    bars: list[Bar]


def of_subjects(tutor: Tutor, subjects: list[Subject]) -> Progress:
    tallies = [Tally(with_level(tutor, subject), _recent(tutor, subject)) for subject in subjects]
    return _progress([tally for tally in tallies if tally.results])


def of_skills(tutor: Tutor, subject: Subject) -> Progress:
    """The skills that he has practised last."""
    return _progress(by_skill(reversed(_recent(tutor, subject))))


def with_level(tutor: Tutor, subject: Subject) -> str:
    level, count = tutor.results.level(subject.key), len(subject.levels)
    if level is None or not count:
        return subject.name
    say = tutor.runtime.texts(__file__).plain
    return say("with_level", name=subject.name, level=min(level + 1, count), count=count)


async def chart(tutor: Tutor, title: str, progress: Progress) -> Attachment | None:
    if not progress.bars:
        return None
    solved, asked = {bar.name: bar.solved for bar in progress.bars}, {bar.name: bar.asked for bar in progress.bars}
    subtitle = tutor.runtime.texts(__file__).plain("chart_subtitle")
    png = await asyncio.to_thread(bar_chart, title, solved, out_of=asked, subtitle=subtitle)
    return await asyncio.to_thread(attach, tutor.runtime.home, "progress.png", png, "picture")


def _progress(tallies: list[Tally]) -> Progress:
    return Progress(bars=[Bar(name=t.skill, solved=t.solved, asked=len(t.results)) for t in tallies[:MAX_BARS]])


def _recent(tutor: Tutor, subject: Subject) -> list[Result]:
    """Without the placement, which is meant to run past what he can do."""
    placements = [course.id for course in tutor.courses.of_subject(subject.key) if course.purpose == "placement"]
    lessons = {lesson.id for course in placements for lesson in tutor.courses.lessons(course)}
    return [result for result in tutor.results.latest(subject.key, RECENT) if result.lesson not in lessons]
