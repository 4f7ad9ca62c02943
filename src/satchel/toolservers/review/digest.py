"""A week's records, counted by code. Only his private chat and the timers are looked at."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from satchel.bot.agent.skills import Skill
from satchel.bot.chat import queries
from satchel.common.language.distress import distress_in
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import shorten
from satchel.timers.ledger import Ledger
from satchel.toolservers.review.spending import WEEK_SECONDS, Spending, spending

SLOW_SECONDS = 15
MARKS_KEPT_SECONDS = 4 * WEEK_SECONDS  # for a review that could not take place
MAX_QUOTE_CHARS = 400
# He was in trouble, he dealt with his memories, or the reply may hold what his players wrote.
_UNQUOTABLE = re.compile(r"care_|memory_|chat_|world")


class Digest(BaseModel):
    """Counts, and names that code has given. No word of a chat."""

    turns: int
    failed_turns: int
    slow_turns: int
    marked_wrong: int
    failed_timers: dict[str, int]
    failed_tools: dict[str, int]
    miscalled_tools: dict[str, int]  # the model's arguments were refused
    unused_skills: list[str]
    tokens: Spending

    @property
    def is_quiet(self) -> bool:
        failures = self.failed_turns or self.failed_timers or self.failed_tools or self.miscalled_tools
        return not (failures or self.slow_turns or self.marked_wrong)


@dataclass(frozen=True)
class Example:
    """A turn whose reply he marked as wrong."""

    turn: int
    skills: set[str]
    tools: list[str]
    asked: str
    answered: str
    remark: str


class Week:
    """The seven days before a time: their counts, and the replies that he marked as wrong."""

    def __init__(self, runtime: Runtime, skills: Mapping[str, Skill], until: float) -> None:
        self._runtime, self._db, self._skills = runtime, runtime.db, skills
        self._span = (until - WEEK_SECONDS, until)
        self._tools = {tool for skill in skills.values() for tool in skill.tools}
        self.name = f"{runtime.clock.at(until):%G-W%V}"
        self.marks = self._db.rows(
            "SELECT message, remark FROM marks WHERE coalesce(week, ?1) = ?1 AND at > ?2 ORDER BY at DESC",
            *(self.name, until - MARKS_KEPT_SECONDS),
        )

    def digest(self) -> Digest:
        turns = queries.private_turns_between(self._db, *self._span)
        seconds = {turn: taken for turn, _, taken in turns}
        called, failed, miscalled = set(), Counter[str](), Counter[str]()
        for key, via, tool, outcome, taken in queries.tool_calls_between(self._db, *self._span):
            turn = queries.turn_of(key)
            # A name that no skill lists may be the model's own invention. A timer's failures are in its ledger.
            counts = tool in self._tools and via in ("model", "command", "button", "client")
            if not counts or (turn and turn not in seconds):
                continue
            called.add(tool)
            failed[tool] += outcome == "failed"
            miscalled[tool] += outcome == "invalid" and via == "model"
            if turn:
                seconds[turn] += taken
        tokens = spending(self._runtime, self._span[1])
        return Digest(
            turns=len(turns),
            failed_turns=sum(state == "failed" for _, state, _ in turns),
            slow_turns=sum(taken > SLOW_SECONDS for taken in seconds.values()),
            marked_wrong=len(self.marks),
            failed_timers=Counter(name.partition(":")[0] for name in Ledger(self._runtime).failed(*self._span)),
            failed_tools=+failed,
            miscalled_tools=+miscalled,
            unused_skills=[
                name
                for name, skill in self._skills.items()
                if name not in tokens.by_skill and called.isdisjoint(skill.tools)
            ],
            tokens=tokens,
        )

    def examples(self) -> list[Example]:
        """Newest first. Their words are read only now, so what has been forgotten is not among them."""
        found = (self._example(number, remark) for key, remark in self.marks if (number := queries.turn_of(key)))
        return list({example.turn: example for example in found if example}.values())

    def _example(self, number: int, remark_key: str) -> Example | None:
        turn = queries.private_turn(self._db, number)
        if not turn or not turn.steps:
            return None
        skills, tools = turn.skills | turn.carried, [call.name for call in turn.calls]
        written = queries.typed(self._db, turn=number), queries.typed(self._db, key=remark_key)
        asked, remark = ("\n".join(text for _, text in rows if text) for rows in written)
        in_crisis = any(self._runtime.crises.cover(at) for rows in written for at, _ in rows)
        in_trouble = in_crisis or any(map(distress_in, (asked, remark)))
        if in_trouble or any(map(_UNQUOTABLE.match, [*skills, *tools])):
            return None
        quotes = (shorten(text, MAX_QUOTE_CHARS) for text in (asked, queries.reply_of(self._db, number), remark))
        return Example(number, skills & self._skills.keys(), sorted(self._tools.intersection(tools)), *quotes)
