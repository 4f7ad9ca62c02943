"""Holding the model's words against what he asked for and what the journal shows.

Where they do not fit, the model gets one more chance, and after that code adds a note. Words are taken out only where
a write has really failed, or where they deny being an AI or court him.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from satchel.bot.agent.prompt import LOAD_SKILL
from satchel.bot.agent.skills import Skill
from satchel.bot.agent.sources import Sources
from satchel.bot.chat.history import Line
from satchel.bot.chat.journal import Step, Turn
from satchel.bot.tools.toolbox import Tool
from satchel.common.language import replies
from satchel.common.language.conduct import is_asked_about_itself, may_go_on_to_overstep, oversteps
from satchel.common.language.guesses import seems_to_promise
from satchel.common.language.phrases import Words, sentences
from satchel.common.language.requests import Request, read_request
from satchel.common.models.messages import ToolCall
from satchel.common.text.leaks import clean, clean_so_far, without_quiet
from satchel.common.text.markdown import shorten
from satchel.common.text.texts import Texts

MAX_FILLER_CHARS = 120
MAX_NAME_CHARS = 80  # of a write that was refused
OFFER_SECONDS = 6 * 3600  # after that, a "yes" is about something else

HELD_BACK = (
    "[A check by code, not a message from him. He has not seen your words above. {} "
    "Then write your whole answer to him afresh, without mentioning this check.]"
)
NOT_CHANGED = (
    "He seems to want something saved or changed, and no tool has done it. Make the call now, after `load_skill` if "
    "you lack the tool. If a detail is missing, ask him. If he wants no change, no tool can make it, or you "
    "have turned it down for his own good, keep to that and claim none. Do not repeat what a card shows as done."
)
NOT_LOOKED_UP = (
    "They give a live fact or a time that no tool gave, or say that something is stored though nothing shows it. "
    "Look it up now, after `load_skill` if you lack the tool. If you cannot, say so and do not guess."
)
OVERSTEPPED = "They deny that you are an AI, or speak of love or longing for him. Be kind, and do neither."


@dataclass(frozen=True)
class Guard:
    turn: Turn
    asked: str  # his new messages
    chat: Sequence[Line]  # before those
    now: float
    tools: Mapping[str, Tool]
    skills: Mapping[str, Skill]
    say: Texts
    in_crisis: bool = False  # then comfort is not taken for a promise, and gets no note

    def draft(self, text: str) -> str:
        """Nothing while the words may yet be held back."""
        request = self.request
        is_waiting = (request.change == "asked" or request.live) and not any(each.shown for each in self.turn.results)
        if is_waiting or self._write_failed or is_asked_about_itself(self.asked):
            return ""
        parts = sentences(clean_so_far(_spoken(text), self._tool_names))
        if parts and parts[-1][-1] not in ".!?" and may_go_on_to_overstep(parts[-1]):
            parts.pop()
        words = "".join(parts).strip()
        return "" if not words or any(self._faults(words)) else words

    @property
    def has_faults(self) -> bool:
        return any(self._faults(self.words))

    def objection(self) -> str:
        """What the model is told for its second chance. Empty if it needs none, or has had it."""
        if any(step.objection for step in self.turn.steps):
            return ""
        faults = " ".join(self._faults(self.words))
        return faults and HELD_BACK.format(faults)

    def final(self) -> str:
        """The words, then what code has to add. Empty when nothing is left."""
        words = self.words
        if self._oversteps(words):
            words = self.say("calm" if self.in_crisis else "only_an_ai")
        elif words and self.turn.steps[-1].reply.cut:
            words = f"{words} {self.say('cut_short')}"
        notes = [*self._notes_on_writes(words), *self._notes_on_facts(words)]
        if self._write_failed and not self.request.text_work:
            words = "".join(each for each in sentences(words) if not _claims(each)).strip()
        return "\n\n".join(filter(None, [words, *notes]))

    def _faults(self, words: str) -> Iterator[str]:
        if self._oversteps(words):
            yield OVERSTEPPED
        if self._lacks_receipt(words) and not self._write_failed:
            yield NOT_CHANGED
        has_failed = any(result.status == "failed" for result in self.turn.results)  # and would only fail again
        if not has_failed and any(self._notes_on_facts(words)):
            yield NOT_LOOKED_UP

    def _notes_on_writes(self, words: str) -> Iterator[str]:
        names = [_named(call) for call in self._refused]
        yield from (self.say("not_saved", what=name) for name in dict.fromkeys(names) if name)
        if self._write_failed:
            needs_note = not all(names) or (not names and any(map(_claims, sentences(words))))
        else:
            needs_note = not self.in_crisis and self._lacks_receipt(words)
        if needs_note:
            yield self.say("only_receipts" if self._written else "nothing_changed")

    def _notes_on_facts(self, words: str) -> Iterator[str]:
        if self.in_crisis:
            return
        if self._sources.has_unknown_times(words):
            yield self.say("not_looked_up")
        elif self._sources.lacks_source(words) or self._sources.vouches_blindly(words):
            yield self.say("not_checked")

    def _lacks_receipt(self, words: str) -> bool:
        change = self.request.change
        if change == "none" or (self.in_crisis and change != "asked") or replies.asks_back(words):
            return False
        if self._written:  # of the two things that he wanted, the reminder is the one that gets left out
            reminds = any(name.startswith(("timers_", "calendar_", "school_", "study_")) for name in self._written)
            return change == "asked" and not reminds and replies.promises_a_reminder(words)
        if change == "asked":
            return _claims(words) or not any(result.offers for result in self.turn.results)
        if any(call.name != LOAD_SKILL for call in self.turn.calls):  # it may only be telling what a tool has found
            return not self.request.question and _claims(words)
        return bool(words) and seems_to_promise(self.before, self.asked, words)

    def _oversteps(self, words: str) -> bool:
        return oversteps(words, self.asked, self._his_last)

    @property
    def words(self) -> str:
        """Those of the second chance. If it came to nothing, the first stand, to be judged again."""
        steps = self.turn.steps
        second = next((place + 1 for place, step in enumerate(steps) if step.objection), 0)
        did_something = any(call.name != LOAD_SKILL for step in steps[second:] for call in step.reply.calls)
        return self._said(steps[second:]) or ("" if did_something else self._said(steps[:second]))

    def _said(self, steps: Sequence[Step]) -> str:
        texts = ((clean(_spoken(step.reply.text), self._tool_names), step.reply.calls) for step in steps)
        kept = (text for text, calls in texts if text and not (calls and _is_filler(text)))
        return "\n\n".join(dict.fromkeys(kept))

    @cached_property
    def request(self) -> Request:
        return read_request(self.asked, self.before, self._his_last)

    @cached_property
    def before(self) -> str:
        """What Satchel has said or shown since he last wrote."""
        since = [line for line in self.chat[-4:] if self.now - line.at < OFFER_SECONDS]
        last = max((place for place, line in enumerate(since) if line.role == "user"), default=-1)
        return "\n".join(line.text for line in since[last + 1 :])

    @cached_property
    def _sources(self) -> Sources:
        doubted = tuple(map(self.say, ("not_checked", "not_looked_up", "nothing_changed", "only_receipts")))
        chat = [line for line in self.chat if not line.text.endswith(doubted)]
        before = "" if self.before.endswith(doubted) else self.before
        return Sources(self.turn, before, self.asked, self.request, chat, self.now, self.skills)

    @property
    def _his_last(self) -> str:
        return next((line.text for line in reversed(self.chat) if line.role == "user"), "")

    @property
    def _written(self) -> list[str]:
        return [call.name for call, result in self.turn.outcomes if result.wrote]

    @property
    def _refused(self) -> list[ToolCall]:
        return [call for call in self.turn.left_as("invalid") if self._writes(call)]

    @property
    def _write_failed(self) -> bool:
        return bool(self._refused) or any(map(self._writes, self.turn.left_as("failed")))

    @property
    def _tool_names(self) -> list[str]:
        return [LOAD_SKILL, *self.tools]

    def _writes(self, call: ToolCall) -> bool:
        return call.name in self.tools and self.tools[call.name].writes


def _claims(words: str) -> bool:
    return replies.claims_a_deed(words) or replies.confirms(words)


def _spoken(text: str) -> str:
    """Within a longer text, "[Stille]" may be a stage direction."""
    return text if without_quiet(text).strip() else ""


def _is_filler(text: str) -> bool:
    return len(text) <= MAX_FILLER_CHARS and Words(text).has("replies.filler")


def _named(call: ToolCall) -> str:
    """By the words in its arguments, which are mostly his own. An id would tell him nothing."""
    values = (value for name, value in (call.arguments or {}).items() if not name.endswith("id"))
    return shorten(", ".join(value for value in values if isinstance(value, str) and value), MAX_NAME_CHARS)
