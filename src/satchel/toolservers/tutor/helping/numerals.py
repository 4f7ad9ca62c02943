"""The numbers in running text, whether they are written in digits, in English or in German."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from satchel.common.language.units import SCALES, is_unit

_BELOW_TWENTY = [
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen",
    "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn "
    "achtzehn neunzehn",
]
_TENS = [
    "twenty thirty forty fifty sixty seventy eighty ninety",
    "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig",
]
_SMALL = {word: value for words in _BELOW_TWENTY for value, word in enumerate(words.split())} | {"ein": 1}
_SMALL |= {word: 20 + 10 * place for words in _TENS for place, word in enumerate(words.split())}
_FACTORS = {"hundred": 100, "hundert": 100, "thousand": 1000, "tausend": 1000}
_PARTS = {word: arithmetic for word, arithmetic in SCALES.items() if arithmetic.startswith("/")}


def _any_of(*words: str) -> str:
    return f"(?:{'|'.join(sorted(words, key=len, reverse=True))})"


_STEM, _PART, _FACTOR = _any_of(*_SMALL, *_FACTORS), _any_of(*_PARTS), _any_of(*_FACTORS)
_TEN = _any_of(*_TENS[0].split())
# English joins with a space or a hyphen, but only after a ten or around a factor: "two three" are two numbers.
_JOINT = rf"{_TEN}[ -]|{_FACTOR} (?:and )?|{_STEM}(?:und| (?={_FACTOR}))?"
_SPELT = re.compile(rf"\b((?:{_JOINT}){{0,8}}{_STEM})({_PART})?\b")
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
    rf"(?: {_any_of(*(word for word, arithmetic in SCALES.items() if arithmetic.startswith('*')))}\b)?)"
    r"(?= ?([^\W\d]+[23]?|[€$£])|)"
)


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
    text = _SPELT.sub(_spelt, text)
    text = re.sub(rf"(?<=\d)[ -]({_PART})\b", lambda found: _PARTS[found[1]], text)
    text = _DECIMAL.sub(lambda found: "." + found[1].replace(" ", ""), text)
    for pattern, instead in _AFTERWARDS:
        text = re.sub(pattern, instead, text)
    return text


def numerals(digits: str) -> Iterator[Numeral]:
    """Of a text from `in_digits`. A sum is its separate numbers, and a clock time is one."""
    for found in _NUMERAL.finditer(digits):
        yield Numeral(found[1], found[2] if is_unit(found[2] or "") else "", found.start(1), found.end(1))


def _spelt(found: re.Match[str]) -> str:
    if found[0] == "ein":  # the article
        return found[0]
    thousands = rest = 0
    for stem in re.findall(_STEM, found[1]):
        if _FACTORS.get(stem) == 1000:
            thousands, rest = (rest or 1) * 1000, 0
        else:
            rest = (rest or 1) * 100 if stem in _FACTORS else rest + _SMALL[stem]
    before = found.string[max(found.start() - 2, 0) : found.start()]
    if found[1] in _FACTORS and not found[2] and before.rstrip()[-1:].isdigit():  # "3 thousand" is read as it stands
        return found[0]
    return f"{thousands + rest}{_PARTS.get(found[2], '')}"
