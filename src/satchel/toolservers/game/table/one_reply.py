"""A scene is one reply of the model, with its words and its calls. It is asked again only for what it cannot know."""

import re
from collections.abc import Mapping

from pydantic import BaseModel

from satchel.bot.chat.journal import Result, Step, Turn
from satchel.bot.tools.toolbox import Tool
from satchel.common.models.messages import ToolCall
from satchel.common.tools.calls import Answer
from satchel.common.tools.server import ToolServer

NARRATE = "game_narrate"
# Not in the skill, since it says what code does, and must hold for his own version of the skill too.
HOW_TO_REPLY = f"""\
A scene is ONE reply: the narration and all its calls together. Write as if the calls work, and never remark on them. \
If you cannot write text beside calls, put the narration in `{NARRATE}`. Send calls alone only if you need a result \
first: a look-up, your own roll, or what lies out of sight. Whenever results come back, nothing has been told \
yet: tell the whole scene then, and repeat no call that worked."""

_NEWS = re.compile(r'"(?:now_in_sight|remark)":')  # in the result of a change to the map
_ASIDE = re.compile(r"(?i)[^\"“„»«]*(?:\b(?:i|me|ich|mich|one moment)\b[^\"“„»«]*|:)|moment\b.*")
MAX_ASIDE_CHARS = 120


class Noted(BaseModel):
    pass


def offer(server: ToolServer) -> None:
    async def narrate(text: str) -> Answer[Noted]:
        """The narration, beside other calls."""
        return Answer(Noted())

    server.offer(narrate, only_by=["model"])


def is_told(turn: Turn, tools: Mapping[str, Tool]) -> bool:
    """Whether the last reply has its words, and no result could make them wrong or incomplete."""
    step = turn.steps[-1]
    return bool(_words(step)) and not any(_must_be_read(call, result, tools) for call, result in step.outcomes)


def as_told(turn: Turn) -> Turn:
    """With words only in the last reply that has some. Earlier ones were written before a result, and never sent."""
    last = next((step for step in reversed(turn.steps) if _words(step)), None)
    steps = [
        step.model_copy(update={"reply": step.reply.model_copy(update={"text": _words(step) if step is last else ""})})
        for step in turn.steps
    ]
    return turn.model_copy(update={"steps": steps})


def _words(step: Step) -> str:
    """Without a remark such as "Let me note that", which some models put before their calls."""
    calls, text = step.reply.calls, step.reply.text.strip()
    if narrated := [str((call.arguments or {}).get("text") or "") for call in calls if call.name == NARRATE]:
        return "\n\n".join(narrated).strip()
    return "" if calls and len(text) <= MAX_ASIDE_CHARS and _ASIDE.fullmatch(text) else text


def _must_be_read(call: ToolCall, result: Result, tools: Mapping[str, Tool]) -> bool:
    if result.status != "ok" or not (tool := tools.get(call.name)) or tool.server != "game":
        return True
    is_look_up = not tool.writes and not result.shown and call.name != NARRATE
    return is_look_up or tool.random or bool(_NEWS.search(result.text))
