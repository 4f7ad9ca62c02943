"""Builds what is ordered. What is left to do is read from the store, so a restart loses only the call that it cut."""

import asyncio
import contextlib
import logging
import time
import uuid
from collections.abc import Callable

from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.bot.core import Core
from satchel.common.models.messages import ModelError
from satchel.common.models.usage import Usage
from satchel.common.process.errors import SetupError
from satchel.common.process.tasks import Tasks
from satchel.common.tools.calls import Tools
from satchel.common.tools.cards import Card
from satchel.common.tools.profile import his_profile
from satchel.toolservers.tutor.building.cards import Cards
from satchel.toolservers.tutor.building.lesson_writer import LessonWriter
from satchel.toolservers.tutor.building.planning import plan
from satchel.toolservers.tutor.exams.mock_clock import MockClock
from satchel.toolservers.tutor.lessons import Course, Lesson
from satchel.toolservers.tutor.tutor import Tutor

log = logging.getLogger(__name__)

MAX_STARTS = 4  # of one plan or lesson; a build that brings the process down must not do so for ever
STARTS_AHEAD = 2  # after these, a lesson is left until he has come to it
SHARE_AHEAD = 0.8  # of the day's budget: the rest is kept for his chat
RETRY_SECONDS = 300
LOOK_SECONDS = 5
EDIT_SECONDS = 4
MAX_SECONDS = 1800  # for one plan or lesson, on a slow machine too


async def run(tutor: Tutor, core: Core) -> None:
    builder = Builder(tutor, core.reply_outbox, core.toolbox)
    mock_clock = MockClock(tutor, core.reply_outbox)
    try:
        while True:
            tutor.ordered.clear()
            builder.take_up()
            mock_clock.tick()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(LOOK_SECONDS):
                    await tutor.ordered.wait()
    finally:
        await builder.tasks.stop()


class Builder:
    def __init__(self, tutor: Tutor, post: OwnerOutbox, tools: Tools) -> None:
        self._tools = tools
        self._tutor, self._post, self._courses, self._cards = tutor, post, tutor.courses, Cards(tutor)
        self._db, self._clock, self._usage = tutor.runtime.db, tutor.runtime.clock, Usage(tutor.runtime)
        self._failed_at = 0.0  # building ahead rests after a failure
        self.tasks = Tasks()

    def take_up(self) -> None:
        """What he waits for starts at once. The rest is built one at a time, while nothing else is."""
        for wanted in self._courses.in_state("wanted"):
            self.tasks.start(self._plan(wanted), wanted.id)
        planned = [
            (course, lesson)
            for lesson in self._courses.lessons_in_state("planned")
            if (course := self._courses.get(lesson.course)) and course.state == "planned"
        ]
        for course, lesson in planned:
            if self._is_awaited(lesson):
                self.tasks.start(self._build(course, lesson), course.id)
        for course, lesson in planned:
            if not self.tasks.busy and self._may_build_ahead(lesson):
                self.tasks.start(self._build(course, lesson), course.id)

    async def _plan(self, course: Course) -> None:
        course.starts += 1
        self._courses.save(course)
        try:
            _check_starts(course.starts)
            async with asyncio.timeout(MAX_SECONDS):
                lessons = await plan(self._tutor, course, await his_profile(self._tools))
        except Exception as error:
            await _note(error)
            with self._db.transaction():
                if self._move(course, "failed"):
                    self._tell_failure(course, error)
        else:
            with self._db.transaction():
                for lesson in lessons if self._move(course, "planned") else []:
                    self._courses.save_lesson(lesson)
        self._look_again()

    async def _build(self, course: Course, lesson: Lesson) -> None:
        lesson.starts += 1
        self._courses.save_lesson(lesson)
        writer = LessonWriter(self._tutor, course, lesson, await his_profile(self._tools))
        try:
            _check_starts(lesson.starts)
            async with asyncio.timeout(MAX_SECONDS):
                built = await writer.build(self._progress_listener(course, lesson, writer.count))
        except Exception as error:
            await _note(error)
            self._failed_at = self._clock.timestamp()
            with self._db.transaction():
                if not isinstance(error, ModelError):  # the kept reply may be the cause
                    writer.forget()
                if self._is_awaited(lesson):
                    self._courses.save_lesson(lesson.model_copy(update={"state": "failed"}))
                    self._tell_failure(course, error)
        else:
            self._failed_at = 0
            with self._db.transaction():
                writer.forget()
                self._courses.save_lesson(self._as_stored(course, built))
                if self._is_awaited(lesson):
                    self._edit(self._cards.progress(course))
                    self._post.send(f"tutor:ready:{lesson.id}", self._cards.ready(built))
        self._look_again()

    def _as_stored(self, course: Course, built: Lesson) -> Lesson:
        built.day = (self._courses.lesson(built.id) or built).day  # the exam may have moved meanwhile
        if course.purpose == "diagnosis":
            built.intro = self._tutor.runtime.texts(__file__).plain("diagnosis_intro")
        return built

    def _progress_listener(self, course: Course, lesson: Lesson, count: int) -> Callable[[int], None]:
        """Shows that the lesson is begun, and then how many of its items are written."""
        shown, at = -1, -float(EDIT_SECONDS)
        is_awaited = self._is_awaited(lesson)

        def show(written: int) -> None:
            nonlocal shown, at
            if is_awaited and written > shown and (written == count or time.monotonic() - at >= EDIT_SECONDS):
                shown, at = written, time.monotonic()
                self._edit(self._cards.progress(course, min(written, count), count))

        show(0)
        return show

    def _is_awaited(self, lesson: Lesson) -> bool:
        lessons = self._courses.lessons(lesson.course)
        return all(other.state == "done" for other in lessons if other.number < lesson.number)

    def _may_build_ahead(self, lesson: Lesson) -> bool:
        return (
            lesson.starts < STARTS_AHEAD
            and not self._clock.is_recent(self._failed_at, RETRY_SECONDS)
            and all(other.state != "failed" for other in self._courses.lessons(lesson.course))
            and self._usage.today() < SHARE_AHEAD * self._usage.budget
        )

    def _move(self, course: Course, state: str) -> bool:
        """False if the course was given up while it was being planned."""
        stored = self._courses.get(course.id)
        if not stored or stored.state != "wanted":
            return False
        self._courses.save(stored.model_copy(update={"state": state}))
        return True

    def _tell_failure(self, course: Course, error: Exception) -> None:
        self._edit(self._cards.stopped(course))
        fault = error.fault if isinstance(error, ModelError) else "files" if isinstance(error, SetupError) else "own"
        self._post.send(f"tutor:failed:{uuid.uuid4()}", self._cards.failed(course, fault))

    def _edit(self, card: Card) -> None:
        self._post.edit(f"tutor:progress:{uuid.uuid4()}", card)

    def _look_again(self) -> None:
        """Once this task has left the running ones."""
        if task := asyncio.current_task():
            task.add_done_callback(lambda _: self._tutor.ordered.set())


def _check_starts(starts: int) -> None:
    if starts > MAX_STARTS:
        raise RuntimeError(f"the build was begun {MAX_STARTS} times, and never ended")


async def _note(error: Exception) -> None:
    log.warning("A build failed: %s", error, exc_info=not isinstance(error, ModelError | SetupError))
    await asyncio.sleep(0.5)  # a failure that comes at once must not overtake the order's own card
