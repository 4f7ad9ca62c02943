"""Whether a whole message is one everyday question, such as "hausis?", that a tool's card answers without a model.

A feature lists its questions in `instant.yaml`, each with many wordings. A message counts only if every word of it
stands in those wordings or is a filler, and if the classifier that has learnt from them agrees.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache, cached_property
from pathlib import Path

from pydantic import BaseModel

from satchel.common.feature import features
from satchel.common.language.intents import Message, scores, tokens
from satchel.common.storage.files import read_yaml

MAX_CHARS = 120
MAX_PLACE_WORDS = 3
LEAST_SCORE = -0.2
DAY_MASKS = frozenset(tokens("{today} {tomorrow} {day} {days}"))


class Question(BaseModel, extra="forbid"):
    """One entry of instant.yaml. docs/development/features.md describes the fields."""

    command: str
    weights: Path
    tool: str
    day: str = ""
    last_day: str = ""
    place: str = ""
    needs_place: bool = False
    place_after: str = ""
    place_alone: str = ""
    always_place_after: str = ""
    wordings: dict[str, str]  # by language, one a line

    def read(self, message: Message) -> dict[str, str] | None:
        """The tool's arguments, if all the words are this question's."""
        words = [tokens(word) for word in message.words]
        led = {place for place in range(1, len(words)) if self._must_be_a_place(words, place)}
        if any(_shared(each).issuperset(word) for each in self._known for at, word in enumerate(words) if at in led):
            return None  # "in the morning" is neither a place nor what the card answers
        for known in self._known.values():
            unknown = [place for place, word in enumerate(words) if place in led or not known.issuperset(word)]
            if not unknown:
                return None if self.needs_place else self._days(message)
            if self.place and (named := self._place(message.words, unknown)):
                return self._days(message) | {self.place: named}
        return None

    def _must_be_a_place(self, words: list[list[str]], place: int) -> bool:
        """In "forecast for nice" it is the town, though the word is known from "is it nice out"."""
        is_led = " ".join(words[place - 1]) in _phrases(self.always_place_after)
        asks_which = place > 1 and not _shared("asking").isdisjoint(words[place - 2])  # "was für Wetter"
        return is_led and not asks_which and DAY_MASKS.isdisjoint(words[place])

    def _days(self, message: Message) -> dict[str, str]:
        named = zip((self.day, self.last_day), message.days[0], strict=True) if message.days else ()
        return {parameter: day.isoformat() for parameter, day in named if parameter}

    def _place(self, words: list[str], unknown: list[int]) -> str | None:
        """The unknown words, if they stand together behind a word such as "zum"."""
        named = " ".join(words[unknown[0] : unknown[-1] + 1]).strip("?!.,")
        said = tokens(named)
        if len(unknown) != unknown[-1] - unknown[0] + 1 or len(said) > MAX_PLACE_WORDS:
            return None
        if not _shared("no_place").isdisjoint(said) or not DAY_MASKS.isdisjoint(said) or any(map(str.isdigit, named)):
            return None
        before = f" {' '.join(tokens(' '.join(words[: unknown[0]])))} "
        is_led = before.endswith(tuple(f" {lead} " for lead in _phrases(self.place_after)))
        return named if is_led or " ".join(said) in _phrases(self.place_alone) else None

    @cached_property
    def _known(self) -> dict[str, frozenset[str]]:
        return {
            language: _shared(language).union(_shared("chatter"), tokens(re.sub(r"\[.*?\]", "", lines)))
            for language, lines in self.wordings.items()
        }


@dataclass(frozen=True)
class Instant:
    command: str  # the one that shows the same card
    tool: str
    arguments: dict[str, str]


def instant_answer(text: str, today: date) -> Instant | None:
    if len(text) > MAX_CHARS or "\n" in text.strip() or len((message := Message.read(text, today)).days) > 1:
        return None
    said = [word for word in tokens(" ".join(message.words)) if word not in _shared("chatter")]
    if _shared("follow_up").issuperset(set(said) - DAY_MASKS) or ("?" not in text and _tells(said)):
        return None
    score, best = max(_readings(message), key=lambda reading: reading[0], default=(LEAST_SCORE, None))
    return best if score > LEAST_SCORE else None


@cache
def questions() -> list[Question]:
    files = (Path(feature.file).with_name("instant.yaml") for feature in features())
    return [
        Question(command=command, weights=file.with_suffix(".weights"), **entry)
        for file in filter(Path.exists, files)
        for command, entry in read_yaml(file).items()
    ]


def _tells(said: list[str]) -> bool:
    """The classifiers see little of the order of words, and a note that is taken for a question would not be saved."""
    asks = said[0] in _shared("opening") or not _shared("asking").isdisjoint(said)
    return not asks and not _shared("telling").isdisjoint(said)


def _readings(message: Message) -> Iterator[tuple[float, Instant]]:
    for question in questions():
        if (arguments := question.read(message)) is not None:
            score = scores(message.words, question.weights)[question.command]
            yield score, Instant(question.command, question.tool, arguments)


@cache
def _shared(name: str) -> frozenset[str]:
    return frozenset(tokens(read_yaml(Path(__file__).with_name("instant.words.yaml"))[name]))


@cache
def _phrases(listed: str) -> list[str]:
    return [" ".join(tokens(phrase)) for phrase in listed.split(",") if phrase]
