"""What the model may still do in a turn once it has read from the web, where anyone can write instructions for it.

It changes nothing, gives no tool a word that he did not write, and offers him no link of its own making.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from satchel.bot.agent.prompt import ALWAYS_OFFERED
from satchel.bot.chat.journal import Turn
from satchel.bot.tools.toolbox import Tool
from satchel.common.language.words import fold
from satchel.common.models.messages import ToolCall
from satchel.common.text.texts import Texts
from satchel.common.tools.calls import Outcome
from satchel.common.tools.cards import Card

NOT_HIS_WORDS = (
    "Not run: after text from the web, a call may only hold words of his own message. Use a handle or his words, "
    "or answer with what you have and offer to look further."
)
NOT_CHANGED = "Not run: nothing is changed in a turn that has read from the web. It works once he has answered."
_WORD = re.compile(r"[^\W\d_]+|\d+")
SHORT_NUMBER = 4  # digits, as in a date or a sum
_LINK = re.compile(
    r"\[(?P<label>[^\[\]]*)\]\((?P<target>(?:[^()]|\([^()]*\))*)\)"
    r"|`?(?P<bare>(?:https?://|(?<![\w.-])(?:[\w-]+\.)+[a-z]{2,}\b)(?:[^\s`]*[\w/=])?)`?"
)


@dataclass(frozen=True)
class WebText:
    turn: Turn
    tools: Mapping[str, Tool]
    asked: str  # his new messages
    say: Texts

    def refusal(self, call: ToolCall, step: int) -> Outcome | None:
        """A call of the same step was made before the model saw the text."""
        if call.name in ALWAYS_OFFERED or call.name not in self.tools or not self._read_before(step):
            return None
        if self.tools[call.name].writes:
            return Outcome(status="failed", text=NOT_CHANGED, card=Card(text=self.say("no_change_after_web")))
        new = {word for text in call.values if isinstance(text, str) for word in _words(text)} - _words(self.asked)
        if any(self.tools[call.name].from_web or not word.isdigit() or len(word) > SHORT_NUMBER for word in new):
            return Outcome(status="invalid", text=NOT_HIS_WORDS)
        return None

    def without_own_links(self, words: str) -> str:
        """One that stands neither in his message nor in what was read could carry his data off at a tap."""
        if not (read := self._read_before(len(self.turn.steps))):
            return words
        known = "\n".join([self.asked, *read])

        def untappable(link: re.Match[str]) -> str:
            if link["bare"]:
                return link[0] if link["bare"] in known else f"`{link['bare']}`"
            if not link["target"].lstrip(" <").startswith(("h", "&")):  # such as a[i](3)
                return link[0]
            label = _LINK.sub(untappable, link["label"])
            return f"[{label}]({link['target']})" if link["target"] in known else label

        return _LINK.sub(untappable, words)

    def _read_before(self, step: int) -> list[str]:
        outcomes = (outcome for earlier in self.turn.steps[:step] for outcome in earlier.outcomes)
        return [result.text for _, result in outcomes if result.from_web]


def _words(text: str) -> set[str]:
    return set(_WORD.findall(fold(text)))
