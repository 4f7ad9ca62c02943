"""From a wanted course to the outlines of its lessons."""

from datetime import date, timedelta
from itertools import cycle
from pathlib import Path

from satchel.common.language.words import fold
from satchel.toolservers.tutor.asking import Unusable, ask
from satchel.toolservers.tutor.building.briefs import brief, diagnosis
from satchel.toolservers.tutor.building.drafts import Plan
from satchel.toolservers.tutor.lessons import Course, Lesson, Outline
from satchel.toolservers.tutor.tutor import Tutor

PLANNER = Path(__file__).with_name("planner.md")
LESSONS = 3


async def plan(tutor: Tutor, course: Course, profile: str) -> list[Lesson]:
    """Not yet stored. A chapter's drills and a diagnosis are one lesson, and need no call. Raises `ModelError`."""
    runtime, today = tutor.runtime, tutor.runtime.clock.today()
    if course.purpose != "topic":
        title = runtime.texts(__file__).plain(f"title_{course.purpose}")
        return [Lesson(course=course.id, number=1, outline=Outline(title=title))]
    count = min(max((course.exam - today).days, 1), LESSONS) if course.exam else LESSONS
    material = brief(tutor, course, profile) | {"lessons": count}
    try:
        outlines = await _outlines(tutor, material, count)
    except Unusable as fault:
        outlines = await _outlines(tutor, material | {"last_reply_was_refused": str(fault)}, count)
    planned = {fold(skill) for outline in outlines for skill in outline.skills}
    left_out = [skill for skill in diagnosis(tutor, course).get("to_learn", []) if fold(skill) not in planned]
    for outline, skill in zip(cycle(outlines), left_out):
        outline.skills.append(skill)
    days = spread(today, course.exam, count) if course.exam else [None] * count
    return [
        Lesson(course=course.id, number=number, outline=outline, day=day)
        for number, (outline, day) in enumerate(zip(outlines, days, strict=True), 1)
    ]


def spread(today: date, exam: date, count: int) -> list[date]:
    """From today to two days before the exam, since its eve is for the mock exam."""
    days = max((exam - today).days - 2, 0)
    return [today + timedelta(days * step // max(count - 1, 1)) for step in range(count)]


async def _outlines(tutor: Tutor, material: dict[str, object], count: int) -> list[Outline]:
    drafts = (await ask(tutor.runtime, PLANNER, material, Plan)).lessons
    if len(drafts) < count:
        raise Unusable(f"lessons: {count} are needed")
    return [Outline(**draft.model_dump()) for draft in drafts[:count]]
