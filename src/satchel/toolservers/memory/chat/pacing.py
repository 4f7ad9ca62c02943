"""When memory may call the model unasked: while the chat is quiet, and only a few times for the same work."""

from pydantic import BaseModel

from satchel.bot.chat.queries import is_being_answered, last_written
from satchel.common.runtime import Runtime

QUIET_SECONDS = 600
PAUSES = (900, 4 * 3600, 24 * 3600, 0)  # after each try that fails; then that work is passed over


class Progress(BaseModel):
    up_to: int = 0  # the last line or entry that is dealt with
    tries: int = 0
    not_before: float = 0

    @property
    def has_tries_left(self) -> bool:
        return self.tries < len(PAUSES)

    def waits(self, now: float) -> bool:
        return 0 < self.not_before - now <= max(PAUSES)  # any longer, and the clock was wrong

    def trying(self, now: float) -> "Progress":
        """To be kept before the call, so that not even a crash can repeat it without end."""
        return Progress(up_to=self.up_to, tries=self.tries + 1, not_before=now + PAUSES[self.tries])


def is_quiet(runtime: Runtime, after: int = 0) -> bool:
    """He has written since that line, but not lately, and all of it is answered."""
    last = last_written(runtime.db, after)
    if last is None or runtime.clock.is_recent(last, QUIET_SECONDS):
        return False
    return not is_being_answered(runtime.db)
