"""Counts a mock exam's time down, and ends it when that is up."""

from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.toolservers.tutor.sitting import flow
from satchel.toolservers.tutor.tutor import LISTENER, Tutor


class MockClock:
    """It runs only while the question is in front of him: not in a pause, a crisis, or while Satchel is down."""

    def __init__(self, tutor: Tutor, post: OwnerOutbox) -> None:
        self._tutor, self._post, self._runtime = tutor, post, tutor.runtime
        self._ticked = tutor.runtime.clock.timestamp()

    def tick(self) -> None:
        tutor, now = self._tutor, self._runtime.clock.timestamp()
        before, self._ticked = self._ticked, now
        if not (found := tutor.open_question()) or LISTENER not in self._runtime.questions.listeners():
            return
        current, lesson, course = found
        if lesson.seconds_left is None or not tutor.is_in_front:
            return
        lesson.seconds_left -= max(now - max(before, current.touched), 0)
        with self._runtime.db.transaction():
            tutor.courses.save_lesson(lesson)
            if lesson.seconds_left <= 0:
                self._post.send(f"tutor:time_up:{lesson.id}", flow.end(tutor, course, lesson))
