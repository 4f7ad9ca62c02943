"""What of the model's words may reach him, given what has really happened in the turn."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from satchel.bot.agent.claims import only_asks_to_know, sentences, without_claims
from satchel.bot.agent.journal import Turn
from satchel.bot.agent.prompt import LOAD_SKILL
from satchel.bot.agent.skills import Skill
from satchel.bot.toolbox import Tool
from satchel.common.leaks import clean, clean_so_far
from satchel.common.texts import Texts

MAX_FILLER_CHARS = 120
_FILLER = re.compile(r"(?i)let me|i'll|i will|one (?:moment|sec)|checking|looking|moment|ich (?:schau|guck|such|prüf)")
_CLOCK_TIME = re.compile(r"(?<![\d:])([01]?\d|2[0-3])(?::|\.(?=\d\d Uhr))([0-5]\d)(?!\d)")


@dataclass(frozen=True)
class Guard:
    turn: Turn
    asked: str  # his new messages
    talk: str  # all that he has written or been shown
    tools: Mapping[str, Tool]
    skills: Mapping[str, Skill]
    say: Texts

    def draft(self, text: str) -> str:
        return self._checked(clean_so_far(text, self._tool_names))[0]

    def final(self) -> str:
        """The words, then what code has to add. Empty when nothing is left."""
        texts = [clean(step.reply.text, self._tool_names) for step in self.turn.steps]
        beside_calls = (text for text in texts[:-1] if len(text) > MAX_FILLER_CHARS or not _FILLER.search(text))
        said = "\n\n".join(filter(None, dict.fromkeys([*beside_calls, texts[-1]])))
        words, deeds = self._checked(said)
        notes = []
        if words and self.turn.steps[-1].reply.cut:
            words = f"{words} {self.say('cut_short')}"
        if self._live_times and self._unknown_times(words):
            notes.append("not_looked_up")
        receipts = sum(result.wrote for result in self.turn.results)
        left_undone = any(map(self._writes, self.turn.left_invalid))
        if left_undone or (deeds is not None and (not receipts or deeds > receipts)):
            notes.append("only_receipts" if receipts else "nothing_changed")
        return "\n\n".join(filter(None, [words, *map(self.say, notes)]))

    def _checked(self, text: str) -> tuple[str, int | None]:
        """The words that stay, and the deeds claimed in those that went; None if no claim was made."""
        calls = [name for name, _ in self.turn.outcomes if name != LOAD_SKILL]
        tried_to_write = any(self._writes(name) for name in calls)
        kept, deeds = without_claims(
            text,
            change_expected=tried_to_write or not only_asks_to_know(self.asked),
            recalled=self.turn.recalled or any(name.startswith("memory_") for name in calls),
        )
        claimed = None if kept == text else deeds
        # Where times were a tool's business, one that neither it nor the chat has named is made up.
        failed = any(result.status == "failed" for result in self.turn.results)
        if tried_to_write or (calls and self._live_times) or failed:
            unknown = self._unknown_times(kept)
            kept = "".join(sentence for sentence in sentences(kept) if not unknown & _times(sentence)).strip()
        return kept, claimed

    def _unknown_times(self, text: str) -> set[tuple[int, int]]:
        if not (named := _times(text)):
            return set()
        known = _times("\n".join([self.talk, *(result.text for result in self.turn.results)]))
        return named - known - {(hour - 12, minute) for hour, minute in known if hour > 12}  # 4:30 for 16:30

    @property
    def _live_times(self) -> bool:
        return any(self.skills[name].live_times for name in self.turn.skills if name in self.skills)

    @property
    def _tool_names(self) -> list[str]:
        return [LOAD_SKILL, *self.tools]

    def _writes(self, name: str) -> bool:
        return name in self.tools and self.tools[name].writes


def _times(text: str) -> set[tuple[int, int]]:
    return {(int(hour), int(minute)) for hour, minute in _CLOCK_TIME.findall(text)}
