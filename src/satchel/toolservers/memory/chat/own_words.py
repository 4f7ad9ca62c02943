"""Which of the history's lines are his own words, and so may become facts."""

import re
from dataclasses import dataclass

from satchel.bot.chat.queries import answered_after, other_versions
from satchel.common.language.distress import distress_in
from satchel.common.language.requests import only_asks_to_know
from satchel.common.language.stems import terms
from satchel.common.runtime import Runtime
from satchel.common.text.wording import mostly_alike
from satchel.toolservers.memory.forgotten import Forgotten

MAX_LINES = 60  # for one model call; the rest get the next
MAX_CHARS = 8000
MAX_LINE_CHARS = 1000

# He was in trouble, or has said himself what to keep: an undone or forgotten fact must not come back this way.
_SETTLED_BY = re.compile(r"care_helplines|memory_\w*(?:remember|correct|forget)")
_TAKEN_BACK = re.compile(
    r"(?i)(?:^|[,.!] |\b(?:please|pls|bitte|no|nein|ach|oh) )(?:forget|delete|vergiss|lösche?) "
    r"(?:that|it|what i|das|es|was ich)\b(?! nicht)"
)
_GAME = "world"  # the server and the skill with which he prepares a game
_HIMSELF = re.compile(r"(?i)\b(?:i|im|my|ich|bin|hab|mein\w*)\b")


@dataclass(frozen=True)
class OwnLine:
    key: str
    at: float
    name: str
    text: str


def own_lines(runtime: Runtime, after: int) -> tuple[list[OwnLine], int]:
    """Those after this line of the history, and the last line that was looked at."""
    lines: list[OwnLine] = []
    previous, forgotten = "", Forgotten(runtime.db)
    for number, message, turn in answered_after(runtime.db, after, MAX_LINES):
        settling = [call for call in turn.calls if _SETTLED_BY.match(call.name)]
        for call in settling:  # "remember that" settles the line before it too
            kept = str((call.arguments or {}).get("text", ""))
            lines = [line for line in lines if not mostly_alike(line.text, kept)]
        if message.earlier:  # what he has edited away is no fact
            replaced = other_versions(runtime.db, message.key)
            lines = [line for line in lines if line.key not in replaced]
        if taken_back := _TAKEN_BACK.search(message.text):
            lines = [line for line in lines if line.key != previous]
        fiction = any(name.startswith(_GAME) for name in [*turn.skills, *(call.name for call in turn.calls)])
        barred = runtime.crises.cover(message.at) or forgotten.bars(message.key) or distress_in(message.text)
        left_out = settling or taken_back or fiction or message.forwarded or barred
        text = " ".join(line for line in message.text.splitlines() if not line.lstrip().startswith(">"))
        if not left_out and _tells_something(text[:MAX_LINE_CHARS]):
            lines.append(OwnLine(message.key, message.at, message.name, text[:MAX_LINE_CHARS]))
        after, previous = number, message.key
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
