"""From a wanted course to the outlines of its lessons."""

from datetime import date, timedelta
from pathlib import Path

from satchel.toolservers.tutor.asking import Unusable, ask
from satchel.toolservers.tutor.building.briefs import brief
from satchel.toolservers.tutor.building.drafts import Plan
from satchel.toolservers.tutor.lessons import Course, Lesson, Outline
from satchel.toolservers.tutor.tutor import Tutor

PLANNER = Path(__file__).with_name("planner.md")
LESSONS = 3


async def plan(tutor: Tutor, course: Course, profile: str) -> list[Lesson]:
    """Not yet stored. A chapter's drills are one lesson, and need no call. Raises `ModelError`."""
    runtime = tutor.runtime
    if course.purpose == "chapter":
        title = runtime.texts(__file__).plain("title_chapter")
        return [Lesson(course=course.id, number=1, outline=Outline(title=title))]
    material = brief(tutor, course) | ({"profile": profile} if profile else {})
    try:
        drafts = await ask(runtime, PLANNER, material, Plan)
    except Unusable as fault:
        drafts = await ask(runtime, PLANNER, material | {"last_reply_was_refused": str(fault)}, Plan)
    days = spread(runtime.clock.today(), course.exam) if course.exam else [None] * LESSONS
    return [
        Lesson(course=course.id, number=number, outline=Outline(**draft.model_dump()), day=day)
        for number, (draft, day) in enumerate(zip(drafts.lessons, days, strict=False), 1)
    ]


def spread(today: date, exam: date) -> list[date]:
    """The first lesson today, the last on the eve of the exam, and the other between them."""
    days = max((exam - today).days - 1, 0)
    return [today + timedelta(-(-days * step // (LESSONS - 1))) for step in range(LESSONS)]
