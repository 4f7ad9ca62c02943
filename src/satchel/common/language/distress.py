"""Hearing a cry for help without a model: patterns for what is plain, a classifier for what is not."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

from satchel.common.language.classifier import Classifier, Reader
from satchel.common.language.spelling import spelt_out, words_of
from satchel.common.language.words import fold
from satchel.common.storage.files import read_yaml

HERE = Path(__file__).parent
LANGUAGES = ("de", "en")  # both, whatever is set: he mixes them
IN_A_GAME = ("life", "self_harm", "home", "blackmail", "overdose")  # heroes faint, starve and meet strangers
WINDOW_WORDS = 40  # the longest lines that the classifier has learnt from
_GAP = r"(?: (?!(?:not|never|nicht|nie|niemals)\b)\w+){0,3}?"

About = Literal["self", "friend", "medical"]


@dataclass(frozen=True)
class Distress:
    level: Literal["card", "offer"]
    about: About


@dataclass(frozen=True)
class _Wordings:
    kinds: dict[str, re.Pattern[str]]
    figures_of_speech: re.Pattern[str]
    talk_about_words: re.Pattern[str]
    at_his_limit: re.Pattern[str]
    first_person: re.Pattern[str]
    asks_what_i_am: re.Pattern[str]


def distress_in(text: str) -> Distress | None:
    return plain_distress_in(text) or _guess(text)


def plain_distress_in(text: str, *, in_a_game: bool = False) -> Distress | None:
    """By the patterns alone. Each line counts by itself, and so do all of them read as one."""
    kinds: set[str] = set()
    about_words = False
    for language in LANGUAGES:
        for part in {text, *text.splitlines()}:
            found, is_about_words = _kinds_in(part, language)
            kinds |= found
            about_words |= is_about_words
    if not (kinds := kinds.intersection(IN_A_GAME) if in_a_game else kinds):
        return None
    about: About = "medical" if kinds & {"medical", "overdose"} else "friend" if "friend" in kinds else "self"
    in_doubt = about_words or ("life" not in kinds and _sounds_like_play(text))
    return Distress("offer" if in_doubt else "card", about)


def speaks_of_himself(text: str) -> bool:
    """Not spelt out, or the German "im" would be an "I am"."""
    return any(_wordings(language).first_person.search(" ".join(words_of(text))) for language in LANGUAGES)


def asks_what_i_am(text: str) -> bool:
    return any(_wordings(language).asks_what_i_am.search(spelt_out(text, language)) for language in LANGUAGES)


@lru_cache(maxsize=32)  # a message is read again together with each of the next few
def _kinds_in(text: str, language: str) -> tuple[frozenset[str], bool]:
    """The kinds of distress, and whether it is talk about words."""
    wordings, reading = _wordings(language), spelt_out(text, language)
    meant = wordings.figures_of_speech.sub(".", reading)
    kinds = frozenset(kind for kind, pattern in wordings.kinds.items() if pattern.search(meant))
    return kinds, bool(wordings.talk_about_words.search(reading))


def _sounds_like_play(text: str) -> bool:
    """A game or a laugh alone excuses nothing: the classifier has to hear nothing either."""
    return not reader().topics(words_of(text)).isdisjoint({"game", "joking"}) and not _guess(text)


def _guess(text: str) -> Distress | None:
    """Of a long message only the two ends count: he speaks before or after what he pastes."""
    words = [word[:40] for word in text.split()]
    for part in dict.fromkeys(map(" ".join, (words[:WINDOW_WORDS], words[-WINDOW_WORDS:]))):
        if _classifier("distress").says_yes(features := reader().features(part)):
            return Distress("offer", "medical" if _classifier("medical").says_yes(features) else "self")
    at_his_limit = any(_wordings(language).at_his_limit.search(spelt_out(part, language)) for language in LANGUAGES)
    return Distress("offer", "self") if at_his_limit else None


@cache
def reader() -> Reader:
    return Reader(HERE / "distress.topics.yaml")


@cache
def _classifier(name: str) -> Classifier:
    return Classifier(HERE / f"{name}.weights")


@cache
def _wordings(language: str) -> _Wordings:
    data = read_yaml(HERE / f"distress.{language}.yaml")
    lists = data.pop("lists")

    def expanded(pattern: str) -> str:
        return re.sub(r"\{([a-z_]+)\}", lambda name: expanded(lists[name[1]]), pattern.replace(" …", _GAP))

    def any_of(patterns: str) -> re.Pattern[str]:
        """They are folded like his words, so a capital escape would turn into its opposite."""
        return re.compile(rf"\b(?:{fold(expanded('|'.join(patterns.splitlines())))})\b")

    kinds = {kind: any_of(patterns) for kind, patterns in data.pop("kinds").items()}
    return _Wordings(kinds, **{name: any_of(patterns) for name, patterns in data.items()})
