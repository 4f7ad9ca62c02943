"""Whether the facts in a reply came from a tool, or from something that he was shown a little while ago."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from satchel.bot.agent.prompt import LOAD_SKILL
from satchel.bot.agent.skills import Skill
from satchel.bot.chat.history import Line
from satchel.bot.chat.journal import Turn
from satchel.common.language.guesses import may_be_live, names_in, seems_live, tells_of_a_deed
from satchel.common.language.phrases import CLOCK_TIME, Words
from satchel.common.language.replies import LIVE_FACTS, admits_not_knowing, asks_back, live_facts, says_it_is_stored
from satchel.common.language.requests import Request, asks_whether_stored
from satchel.common.language.subjects import full_name
from satchel.common.language.words import fold

# The briefings hold all three kinds, and a household's server may know any of them.
_GIVEN_BY = {
    kind: re.compile(f"{tools}|timers_today|timers_tomorrow|household_")
    for kind, tools in {"weather": "today_weather", "transit": "transit_", "timetable": "school_|calendar_"}.items()
}
FRESH_HOURS = {"weather": 8, "transit": 2, "timetable": 12}
_NUMBER = re.compile(r"\d+")
_AFTER_IN = re.compile(r"\b(?:in|für|for) (?=([^\W\d_]{3,}))", re.IGNORECASE)


@dataclass(frozen=True)
class Sources:
    turn: Turn
    before: str  # what Satchel said last
    asked: str
    request: Request
    chat: Sequence[Line]  # before his new messages
    now: float
    skills: Mapping[str, Skill]

    def lacks_source(self, reply: str) -> bool:
        """Whether it gives a live fact with nothing behind it."""
        request, exchange = self.request, (self.before, self.asked, reply)
        if not reply or not may_be_live(*exchange):
            return False
        stated = live_facts(reply)
        if any(call.name != LOAD_SKILL for call in self.turn.calls):
            # Most of what it says then comes from its tools. But one lookup does not cover a second question.
            return not all(self._is_backed(kind, reply) for kind in stated & request.live)
        if not stated and (asks_back(reply) or admits_not_knowing(reply)):
            return False
        kinds = request.live or stated or LIVE_FACTS
        return bool(request.live or seems_live(*exchange)) and not any(self._is_backed(kind, reply) for kind in kinds)

    def vouches_blindly(self, reply: str) -> bool:
        """Whether it answers "is my reminder set?" with a yes that neither a tool nor the chat bears out."""
        if not (asks_whether_stored(self.asked) and says_it_is_stored(reply)):
            return False
        if any(call.name != LOAD_SKILL and result.status == "ok" for call, result in self.turn.outcomes):
            return False
        if self.turn.recalled and not Words(self.asked).has("words.thing", "words.when"):  # his memories may show it
            return False
        names = names_in(self.asked)
        shown = (line for line in reversed(self.chat) if line.role != "user")
        telling = (line.text for line in shown if tells_of_a_deed(line.text) or (names and line.role == "card"))
        last = next((text for text in telling if not names or any(name in fold(text) for name in names)), "")
        if not last or (last.startswith("🗑") and not Words(f"{self.asked} {reply}").has("words.removed")):
            return True
        return not _times(reply) <= _times(f"{last} {self.asked}", twelve_hours=True)

    def has_unknown_times(self, reply: str) -> bool:
        """Where times are a tool's business, one that neither it nor the chat has named."""
        if self.request.schoolwork or not self._times_are_live:
            return False
        texts = [self.asked, *(line.text for line in self.chat), *(result.text for result in self.turn.results)]
        return bool(_times(reply) - _times("\n".join(texts), twelve_hours=True))

    @property
    def _times_are_live(self) -> bool:
        """A mere mention of his bus does not make the time for bed a departure. Of his own skills, code knows less."""
        called = {call.name for call in self.turn.calls}
        live = (skill for name, skill in self.skills.items() if skill.live_times and name in self.turn.skills)
        return any(skill.name not in _GIVEN_BY or called.intersection(skill.tools) for skill in live)

    def _is_backed(self, kind: str, reply: str) -> bool:
        """Today's forecast says nothing of Saturday, and no card backs a figure, subject or town that it lacks."""
        if any(_GIVEN_BY[kind].match(call.name) and result.status == "ok" for call, result in self.turn.outcomes):
            return True
        since = self.now - 3600 * FRESH_HOURS[kind]
        shown = [line.text for line in reversed(self.chat) if line.at > since and line.role != "user"]
        found = [result.text for result in self.turn.results if result.status == "ok"]
        days, figures = _days(self.asked), _numbers(reply) - _numbers(self.asked)
        if any(result.from_web and figures <= _numbers(result.text, twelve_hours=True) for result in self.turn.results):
            return True
        fitting = (text for text in [*found, *shown] if figures <= _numbers(text, twelve_hours=True))
        towns = _towns(self.asked, reply) if kind == "weather" else set()
        cards = (text for text in fitting if Words(text).has(f"words.{kind}_card"))
        cards = (card for card in cards if all(town in fold(card) for town in towns))
        return any(days <= _days(card) and _subjects(reply) <= _subjects(f"{card} {self.asked}") for card in cards)


def _days(text: str) -> set[str]:
    return Words(text).all("words.other_day")


def _towns(asked: str, reply: str) -> set[str]:
    """He writes them in lower case and the model does not. A wrong guess only makes it look again."""
    named = [*_AFTER_IN.findall(asked), *filter(str.istitle, _AFTER_IN.findall(reply))]
    return {fold(name) for name in named if not Words(name).has("words.no_town")}


def _subjects(text: str) -> set[str | None]:
    return {full_name(name, "en") for name in Words(text).all("words.subject")}


def _times(text: str, *, twelve_hours: bool = False) -> set[tuple[int, int]]:
    times = {(int(hour), int(minute)) for hour, minute in CLOCK_TIME.findall(text)}
    return times | {(hour - 12, minute) for hour, minute in times if twelve_hours and hour > 12}


def _numbers(text: str, *, twelve_hours: bool = False) -> set[int]:
    numbers = {int(digits[:9]) for digits in _NUMBER.findall(text)}
    return numbers | {hour - 12 for hour, _ in _times(text) if twelve_hours and hour > 12}
