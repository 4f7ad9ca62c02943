"""Which of the history's lines are his own words, and so may become facts."""

import re
from dataclasses import dataclass

from satchel.bot.agent.claims import only_asks_to_know
from satchel.bot.agent.journal import Turn
from satchel.bot.channel import TERMINAL_CHAT, Incoming
from satchel.bot.door import owner
from satchel.bot.safety.signals import is_crisis
from satchel.common.runtime import Runtime
from satchel.common.stems import terms

MAX_LINES = 60  # for one model call; the rest get the next
MAX_CHARS = 8000
MAX_LINE_CHARS = 1000

# He was in trouble, or has said himself what to keep: an undone or forgotten fact must not come back this way.
_SETTLED_BY = re.compile(r"care_helplines|memory_\w*(?:remember|correct|forget)")
_HIMSELF = re.compile(r"(?i)\b(?:i|im|my|ich|bin|hab|mein\w*)\b")


@dataclass(frozen=True)
class OwnLine:
    key: str
    at: float
    name: str
    text: str


def private_chats(runtime: Runtime) -> tuple[int, int]:
    return TERMINAL_CHAT, owner(runtime) or TERMINAL_CHAT


def own_lines(runtime: Runtime, after: int) -> tuple[list[OwnLine], int]:
    """Those after this line of the history, and the last line that was looked at."""
    rows = runtime.db.rows(
        "SELECT history.id, message, journal FROM history JOIN inbox USING (key) JOIN turns ON turns.id = turn "
        "WHERE history.id > ? AND history.chat IN (?, ?) ORDER BY history.id LIMIT ?",
        *(after, *private_chats(runtime), MAX_LINES),
    )
    lines: list[OwnLine] = []
    for number, stored, journal in rows:
        message, turn = Incoming.model_validate_json(stored), Turn.model_validate_json(journal)
        settled = any(_SETTLED_BY.match(call.name) for step in turn.steps for call in step.reply.calls)
        text = " ".join(line for line in message.text.splitlines() if not line.lstrip().startswith(">"))
        if not (settled or message.forwarded or is_crisis(message.text)) and _tells_something(text[:MAX_LINE_CHARS]):
            lines.append(OwnLine(message.key, message.at, message.name, text[:MAX_LINE_CHARS]))
        after = number
        if sum(len(line.text) for line in lines) > MAX_CHARS:
            break
    return lines, after


def _tells_something(text: str) -> bool:
    """More than questions and small talk."""
    clauses = re.split(r"(?<=[,.!?])\s", text)
    return any(
        len(terms(clause)) >= (1 if _HIMSELF.search(clause) else 2) and not only_asks_to_know(clause)
        for clause in clauses
    )
