"""Signs of life from the loops that must never stand still."""

import math
import time

LOOPS = ("poll", "scheduler")
SLACK_SECONDS = 120  # for a busy machine, and for the calls around a poll


class Liveness:
    def __init__(self) -> None:
        self._deadlines: dict[str, float] = {}

    def beat(self, loop: str, next_in: float = 0) -> None:
        self._deadlines[loop] = time.monotonic() + next_in + SLACK_SECONDS

    def excuse(self, loop: str) -> None:
        """It does not run, and a restart would not change that."""
        self._deadlines[loop] = math.inf

    def missing(self) -> list[str]:
        """The loops that are overdue, or have not begun."""
        return [loop for loop in LOOPS if self._deadlines.get(loop, 0) < time.monotonic()]
