"""The numbers in running text, whether they are written in digits, in English or in German."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from satchel.common.language.maths.notation import MAX_CHARS, tidy
from satchel.common.language.number_words import number_of, with_digits
from satchel.common.language.units import SCALES, is_unit

_PARTS = {word: arithmetic for word, arithmetic in SCALES.items() if arithmetic.startswith("/")}
_PART, _FACTOR = f"(?:{'|'.join(_PARTS)})", "(?:hundred|hundert|thousand|tausend)"
_SCALE = "|".join(word for word, arithmetic in SCALES.items() if arithmetic.startswith("*"))
_REWRITES = [
    (r"(?m)^\s*\d[.)] |\b(?:step|schritt) \d\b", ""),
    (r"\b(?:this|that|which|the|each|other|no|next|last|first) one\b(?![ -]" + _PART + ")", "it"),
    (rf"\b(?:an?|eine[mnrs]?)(?= (?:{_PART}|{_FACTOR}|million)\b)", "1"),
    (rf"\b1 (?={_FACTOR}\b)", ""),
    (r"\b(?:anderthalb|eineinhalb)\b", "1 1/2"),
    (r"\bhälfte\b|\bhalbe[mnrs]\b", "halb"),
    (r"(?<=\w)einhalb\b", " 1/2"),
]
_AFTERWARDS = [
    (r"(?<!\d[ -])\b(?:half|halbe?)\b", "1/2"),
    (r"(?<=\d) (?:and|und) (?=\d+/\d)", " "),
    (r"(?<=\d) ?(?:/|\b(?:out of|over|von)\b) ?(?=\d)", "/"),
    (r" ?(?:%|\bper ?cent\b|\bprozent\b)", "%"),
]
_DECIMAL = re.compile(r"(?<=\d) (?:point|komma) (\d+(?: \d\b)*)")
_NUMERAL = re.compile(
    r"(?<![\w.,^])(-?(?:\d+ \d+/\d+|\d{1,3}(?: \d{3})+\b|(?:\d+(?:[.,]\d+)*|\.\d+)(?:[/:]\d+)?)%?"
    rf"(?: (?:{_SCALE})\b)?)"
    r"(?= ?([^\W\d]+[23]?|[€$£])|)"
)


_BETWEEN_PARTS = re.compile(r"[;|<>≤≥∪\[\]{}]|, |\b(?:oder|or|und|and)\b|\b[a-z]_?\d? ?=")


@dataclass(frozen=True)
class Numeral:
    form: str  # "3/4" for ¾ and for three quarters alike
    unit: str
    start: int
    end: int


def in_digits(text: str) -> str:
    """In lower case, and with one spelling for each way of writing a number."""
    text = re.sub("[⁰¹²³⁴-⁹]+", r"^\g<0>", re.sub("(?=[¼-¾⅐-⅞])", " ", text))
    text = unicodedata.normalize("NFKC", text).lower().translate(str.maketrans("⁄−’", "/-'"))
    text = re.sub(r"[^\S\n]+", " ", "".join(char for char in text if unicodedata.category(char) != "Cf"))
    for pattern, instead in _REWRITES:
        text = re.sub(pattern, instead, text)
    text = with_digits(re.sub(rf"\b(\w+?)({_PART})\b", _parted, text))
    text = re.sub(rf"(?<=\d)[ -]({_PART})\b", lambda found: _PARTS[found[1]], text)
    text = _DECIMAL.sub(lambda found: "." + found[1].replace(" ", ""), text)
    for pattern, instead in _AFTERWARDS:
        text = re.sub(pattern, instead, text)
    return text


def numerals(digits: str) -> Iterator[Numeral]:
    """Of a text from `in_digits`. A sum is its separate numbers, and a clock time is one."""
    for found in _NUMERAL.finditer(digits):
        yield Numeral(found[1], found[2] if is_unit(found[2] or "") else "", found.start(1), found.end(1))


def parts_of(answer: str) -> list[str]:
    """The numbers of a set of solutions, a point or an interval, each as a text."""
    text = re.sub(r"^[a-z]?\w? ?\((.*)[)\[\]]$", r"\1", tidy(answer[:MAX_CHARS]).lower())
    if not _BETWEEN_PARTS.search(text.strip("[]{}")):
        text = text.replace(",", ";")  # (2,3) is a pair
    parts = (part.strip(" ,") for part in _BETWEEN_PARTS.split(text))
    return [part.lstrip("±") for part in parts if re.search(r"[\dπ]", part)]


def _parted(found: re.Match[str]) -> str:
    """A German fraction is one word, as "dreiviertel" is."""
    count = 1 if found[1] == "ein" else number_of(found[1])
    return f"{count} {found[2]}" if count else found[0]
