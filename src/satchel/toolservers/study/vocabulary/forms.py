"""What one side of a word, as a schoolbook prints it, allows as an answer."""

import itertools
import re
import unicodedata
from collections.abc import Set
from dataclasses import dataclass
from functools import lru_cache

MAX_CHOICES = 16  # ways to read the brackets, or the slashes, of one side

_ARTICLES = "to|the|an?|der|die|das|eine?|le|la|les|l|une?|des|el|los|las|una|uno|il|lo|gli"
_ARTICLE = re.compile(rf"(?:(?:{_ARTICLES}) )+")
# What stands for an object or names the grammar: "to ask sb.", "etw. kaufen", "amicus m.".
_SHORTHAND = re.compile(
    r"(?<![\w'’-])(?:(?:sb|sth|s\.o|s\.th|etw|jdn|jdm|jds|jmdn?|jmdm|jd|qn|qc|qch|qqn|pl|sg|adj|adv|usw|etc)\b\.?"
    r"|(?<=[ /])[mfn]\.?(?=$|[,;/)]))"
)
_IN_FULL = re.compile(r"\b(some(thing|body|one)|etwas|jemand(e[mns])?|quelqu['’]un|quelque chose)\b")
_ENDING = re.compile(r"(?<=\w{3})(?:/-?|[*:])(innen|in|ne|e|r|s|a)\b")  # "Lehrer/in"
_BRACKET = re.compile(r"\(([^()]*)\)|\[([^\[\]]*)\]")
_BETWEEN = re.compile(r"[,;]| / | or | oder ")
_ABBREVIATED = re.compile(r"(?i)\b(?:\w\. ?\w|ca|bzw|approx|evtl|ggf|nr|vgl)\.$")
_EXCLAMATIONS = re.compile(r"[A-ZÄÖÜ]\w+!?(?:, [A-ZÄÖÜ]\w+!?)+")  # no sentence, or it would go on in lower case
_LABEL = re.compile(r"(?i)\b(?:hier|auch|here|also): ")


@dataclass(frozen=True)
class Form:
    words: str  # in lower case, with their accents, without punctuation
    article: str = ""  # or "to"


def read(text: str) -> Form:
    words = " ".join(re.sub(r"[^\w\s]", " ", _lower(text)).split())
    article = match[0] if (match := _ARTICLE.match(words)) else ""
    return Form(words.removeprefix(article), article.strip())


def parts(text: str) -> list[str]:
    """The alternatives. The commas of a sentence do not part any, and an ending, as in "Hund, -e", is none."""
    is_sentence = text.rstrip().endswith((".", "!", "?")) and not _ABBREVIATED.search(text.rstrip())
    pieces = re.split(r";| / ", text) if is_sentence else _BETWEEN.split(text)
    return [piece for piece in pieces if piece.strip() and not piece.strip().startswith("-")]


@lru_cache(64)
def forms(side: str) -> Set[Form]:
    text = _ENDING.sub(r"(\1)", _SHORTHAND.sub("", _lower(_as_a_list(side))))
    readings = (each for way in _brackets(text) for part in (way, *parts(way)) for each in _slashes(part))
    found = {form for form in map(read, readings) if form.words}
    # "der/die Angestellte" does not allow "der" alone.
    return ({form for form in found if not _ARTICLE.fullmatch(f"{form.words} ")} or found) | {read(side)}


def without_objects(typed: str, side: str) -> str:
    """Where the book has "sb." or "etw.", he may write it out, shorten it or leave it out."""
    return _IN_FULL.sub("", _SHORTHAND.sub("", _lower(typed))) if _SHORTHAND.search(_lower(side)) else typed


def overlap(one: str, other: str) -> bool:
    """Whether two sides can mean the same."""
    return any(
        a.words == b.words and (a.article == b.article or not a.article or not b.article)
        for a, b in itertools.product(forms(one), forms(other))
    )


def _as_a_list(side: str) -> str:
    """With semicolons between its meanings, and without their numbers or a "hier:"."""
    if _EXCLAMATIONS.fullmatch(side):
        return side.replace(",", ";")
    numbered = side.startswith("1. ") and " 2. " in side
    return _LABEL.sub("", re.sub(r"(?:^| )\d\. ", "; ", side) if numbered else side)


def _lower(text: str) -> str:
    return unicodedata.normalize("NFC", text).lower()


def _brackets(text: str) -> list[str]:
    """With and without what is in each."""
    pieces = _BRACKET.sub(lambda match: f"\0{re.sub('[,;/]', ' ', match[1] or match[2] or '')}\0", text).split("\0")
    return _ways([["", piece] if place % 2 else [piece] for place, piece in enumerate(pieces)], "")


def _slashes(text: str) -> list[str]:
    """A slash can part single words, as in "take a bus/train", or whole answers."""
    return [*_ways([word.split("/") for word in text.split()], " "), *text.split("/")]


def _ways(choices: list[list[str]], between: str) -> list[str]:
    return [between.join(way) for way in itertools.islice(itertools.product(*choices), MAX_CHOICES)]
