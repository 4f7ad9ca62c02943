"""From Markdown to what a voice can read: words, numbers and the punctuation that shapes a sentence."""

import re
import unicodedata
from itertools import groupby

from satchel.common.text.rendering import convert

# What stands beside a sign in a sum: a number, a bracket, or a lone letter that is no word.
_TERM = r"(?:[-−]?(?:[\d(√π]|[b-zA-HJ-Z]\b(?!-\w\w)|a\b(?! ?[-\w]\w)))"
_AFTER_TERM = r"(?:(?<=[\d)%π°])|(?<=(?<![^\W\d]|')[a-zA-HJ-Z]))"

# A pattern, and how it is read in English and in German. Of two that match at the same place, the first counts.
_READINGS = [
    (r"\bhttps?://\S*[^\s.,;:!?)]", "a link", "ein Link"),
    (r"(?<![\d/.,])1/2(?![\d/])", "one half", "ein halb"),
    (r"(?<![\d/.,])1/3(?![\d/])", "one third", "ein Drittel"),
    (r"(?<![\d/.,])2/3(?![\d/])", "two thirds", "zwei Drittel"),
    (r"(?<![\d/.,])1/4(?![\d/])", "one quarter", "ein Viertel"),
    (r"(?<![\d/.,])3/4(?![\d/])", "three quarters", "drei Viertel"),
    (r"\bkm/h\b", "kilometres per hour", "Kilometer pro Stunde"),
    (rf"{_AFTER_TERM} ?/ ?(?={_TERM})", "over", "durch"),
    (r"(?<=\d)–(?=\d)", "to", "bis"),
    (rf"−|{_AFTER_TERM}(?: [-–] |-)(?={_TERM})|(?<![\w.,!?])-(?={_TERM})", "minus", "minus"),
    (rf"[×⋅]|{_AFTER_TERM} ?[*·] ?(?={_TERM})|(?<=\d) x (?=\d)", "times", "mal"),
    (r"÷|(?<=[\d)]) : (?=[\d(])", "divided by", "geteilt durch"),
    (r"\^2(?![\d]|[.,]\d)", "squared", "hoch 2"),
    (r"\^3(?![\d]|[.,]\d)", "cubed", "hoch 3"),
    (r"\^", "to the power of", "hoch"),
    (r"√", "the square root of", "Wurzel aus"),
    (r"[-=]>|[→⇒]", ",", ","),
    (r"≤|<=", "is at most", "ist höchstens"),
    (r"≥|>=", "is at least", "ist mindestens"),
    (r"≠", "is not", "ist nicht"),
    (r"≈", "is about", "ist ungefähr"),
    (rf"<(?= ?[\d-])|(?<= )<(?= )|{_AFTER_TERM}<(?={_TERM})", "is less than", "ist kleiner als"),
    (rf">(?= ?[\d-])|(?<= )>(?= )|(?<!<\w)(?<!</\w){_AFTER_TERM}>(?={_TERM})", "is greater than", "ist größer als"),
    (r"=+", "equals", "gleich"),
    (r"_{2,}|[□▢]", "blank", "Lücke"),
    (r"±", "plus or minus", "plus minus"),
    (r"\+", "plus", "plus"),
    (r"%", "percent", "Prozent"),
    (r"° ?C\b", "degrees Celsius", "Grad Celsius"),
    (r"°", "degrees", "Grad"),
    (r"€", "euros", "Euro"),
    (r"\$", "dollars", "Dollar"),
    (r"£", "pounds", "Pfund"),
    (r"&", "and", "und"),
    (r"π", "pi", "Pi"),
    (r"∞", "infinity", "unendlich"),
]
_SIGN = re.compile("|".join(f"({pattern})" for pattern, _, _ in _READINGS))
_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ", "0123456789−n")
_HIDDEN = {"en": "hidden text", "de": "verdeckter Text"}
_BRACKETS = {"en": ("open bracket", "close bracket"), "de": ("Klammer auf", "Klammer zu")}
_SUM_IN_BRACKETS = re.compile(r"\(((?![^()]{0,60}[^\W\d]{3})[^()]{0,60}[\w][ ]?[-−+*·×/][^()]{1,60})\)")


def speakable(markdown: str, language: str) -> str:
    """A line for each line that has words. Empty if there is none."""
    lines = (_line(line, language) for line in _without_spoilers(markdown, language).splitlines())
    return "\n".join(line for line in lines if any(char.isalnum() for char in line))


def _without_spoilers(markdown: str, language: str) -> str:
    """A voice cannot hide anything, so it only says that something is hidden."""
    runs = groupby(convert(markdown).spans(), lambda span: any(style["type"] == "spoiler" for style in span[1]))
    return "".join(f" {_HIDDEN[language]} " if hidden else "".join(text for text, _ in run) for hidden, run in runs)


def _line(text: str, language: str) -> str:
    text = re.sub("[⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ]+", lambda power: f"^{power[0].translate(_RAISED)}", text)
    text = unicodedata.normalize("NFKC", re.sub("(?=[¼-¾⅐-⅞])", " ", text)).replace("⁄", "/").replace("’", "'")
    text = re.sub(r"([€$£]) ?(\d+(?:[.,]\d+)*)", r"\2 \1", " ".join(text.split()))
    text = re.sub(r"^([A-Za-z])\) ", r"\1, ", text)  # an option's letter, or "A" would sound like an article
    # The brackets of a sum are read out, since they change its meaning. They stay for now, as marks for the signs.
    opening, closing = _BRACKETS[language]
    text = _SUM_IN_BRACKETS.sub(rf"( {opening} (\1) {closing} )", text)
    column = 2 if language == "de" else 1
    text = _SIGN.sub(lambda sign: f" {_READINGS[(sign.lastindex or 1) - 1][column]} ", text)
    text = re.sub(r"[–—―]|(?<!\w)-+|-+(?!\w)|--+", ",", text)
    text = re.sub(r"[^\w.,;:!?']|_|(?<!\w)'|'(?!\w)", " ", text)
    text = re.sub(r" (?=[.,;:!?])", "", " ".join(text.split()))
    text = re.sub(r"(?<=[.,;:!?]),+|,+(?=[.;:!?])", "", text)
    text = re.sub(r",(?=[^\W\d])", ", ", text).strip(",;: ")
    return text if text.endswith((".", "!", "?")) else f"{text}."
