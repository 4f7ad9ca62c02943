"""Keeping a mark that he has told the model out of the calls that leave the computer."""

from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.policy import Policy
from satchel.common.config.choices import value_of
from satchel.common.models.messages import ToolCall
from satchel.toolservers.grades.book import Book
from satchel.toolservers.grades.reading import marks_in

OUTWARD = ("lookup_", "household_", "today_", "transit_", "music_")
TO_CALENDAR = "calendar_add"
HOLDS_A_MARK = (
    "Not run: this would send what may be a mark of his to someone else. Call again without the mark, or tell him "
    "that his marks stay with him."
)


class MarksStayHere(Policy):
    def refusal(self, turn: Turn, call: ToolCall) -> str:
        runtime = self.core.runtime
        is_shared = call.name == TO_CALENDAR and value_of(runtime.settings, "calendar.url")
        if not (is_shared or call.name.startswith(OUTWARD)):
            return ""
        if not (possible := marks_in(sent := " ".join(map(str, call.values)), anywhere=True)):
            return ""
        chat, book = self.core.history.recent(turn.chat, runtime.settings.limits.history_tokens), Book(runtime)
        told = {mark for line in chat if line.role == "user" for mark in marks_in(line.text)}
        entered = {mark.text.rstrip("+-") for mark in book.marks(book.this_year)}  # a summary or memory may hold one
        return HOLDS_A_MARK if possible & told or marks_in(sent) & entered else ""


POLICIES = [MarksStayHere]
