"""Finding the phrases of `wordings/TOPIC.LANGUAGE.yaml` in a text.

Each entry there is a list of phrases with commas between them, and a phrase is a row of these:

    trag|pack     one of the words        schon+mal    two words as one choice
    erinner*      any ending or start     bitte?       may be left out
    0             any number              !nicht       the next word is another
    @day          a phrase of that list   ...          up to eight words of the same sentence
    ^ and $       a sentence's start and end

Spelling is evened out on both sides. Signs count as words: hhmm for a clock time, and those in `_SIGNS`.
"""

import re
from functools import cache, cached_property
from pathlib import Path

from satchel.common.config.setting_types import LANGUAGES
from satchel.common.language.spelling import spelt_out
from satchel.common.language.words import fold
from satchel.common.storage.files import read_yaml

FOLDER = Path(__file__).with_name("wordings")
SHARED = "words"  # the topic whose lists every other may use

CLOCK_TIME = re.compile(r"(?<![\d:])([01]?\d|2[0-3])(?::|\.(?=\d\d Uhr))([0-5]\d)(?!\d)")
_SIGNS = {"°": "degrees", "%": "percent", "=": "equals", "✅": "checkmark", "✔": "checkmark", "👍": "thumbsup"}
_SIGNS_AS_WORDS = str.maketrans({sign: f" {word} " for sign, word in _SIGNS.items()} | {"\n": " . "})
_AFTER_DIGIT = re.compile(r"(?<=\d)(?:\.|(?=[^\W\d]))")  # "3. Stunde", "5pm"
_QUOTED = re.compile(r"""["“„«»][^"“”«»]{1,400}["“”«»]|(?<!\w)['‚‘][^\n]{2,200}?['‘’](?!\w)|(?m:^>.*)|```[^`]*```""")
_SENTENCE_END = re.compile(r"(?:(?<=\D[.!?])|(?<=:\d\d[.!?])|(?<=\d[!?]))(?=\s)|(?<=\n)")
_MARKS = {"...": r"(?:\w+ ){0,8}", "^": r"(?<=\. )", "$": r"(?=\.)"}


class Words:
    """A text, ready to be searched in every language."""

    def __init__(self, text: str) -> None:
        self._text = text

    def has(self, *names: str) -> bool:
        """A name is a topic and one of its lists, such as `requests.change`."""
        return any(self.languages(name) for name in names)

    def languages(self, name: str) -> set[str]:
        return {language for language, text in self._spelt.items() if _pattern(name, language).search(text)}

    def place(self, name: str) -> int | None:
        """About how many words come before the first such phrase."""
        found = (_pattern(name, language).search(text) for language, text in self._spelt.items())
        return min((match.string.count(" ", 0, match.start()) for match in found if match), default=None)

    def all(self, name: str) -> set[str]:
        return {each for language, text in self._spelt.items() for each in _pattern(name, language).findall(text)}

    @cached_property
    def _spelt(self) -> dict[str, str]:
        text = _AFTER_DIGIT.sub(" ", CLOCK_TIME.sub(" hhmm ", self._text)).translate(_SIGNS_AS_WORDS)
        return {language: f". {spelt_out(text, language)} . " for language in LANGUAGES}


def sentences(text: str) -> list[str]:
    """They add up to the text again."""
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence]


def unquoted(text: str) -> str:
    """What is quoted is not said."""
    return _QUOTED.sub(" quoted ", text)


@cache
def _pattern(name: str, language: str) -> re.Pattern[str]:
    topic, _, key = name.partition(".")
    return re.compile(f"(?<= ){_expression(key, topic, language)}")


@cache
def _lists(topic: str, language: str) -> dict[str, str]:
    return (_lists(SHARED, language) if topic != SHARED else {}) | read_yaml(FOLDER / f"{topic}.{language}.yaml")


def _expression(key: str, topic: str, language: str) -> str:
    def word(choice: str) -> str:
        if choice.startswith("@"):
            return _expression(choice[1:], topic, language)
        if choice == "0":
            return r"\d+ "
        spelt = fold(choice).replace("*", r"\w*") if "*" in choice else spelt_out(choice, language)
        return f"{spelt} "

    def part(written: str) -> str:
        if written in _MARKS:
            return _MARKS[written]
        choices = "|".join("".join(map(word, choice.split("+"))) for choice in written.strip("!?").split("|"))
        return f"(?!{choices})" if written[0] == "!" else f"(?:{choices}){'?' * written.endswith('?')}"

    phrases = ("".join(map(part, phrase.split())) for phrase in _lists(topic, language)[key].split(","))
    return f"(?:{'|'.join(filter(None, phrases))})"
