"""One spelling for each sign, whether it came from a phone's keyboard, in words or as LaTeX."""

import re
import unicodedata
from fractions import Fraction

from satchel.common.language.maths.tree import TooLarge

MAX_CHARS = 200

_SIGNS = str.maketrans("−–—‐×·⋅∙•÷⁄’′´`∣⩽⩾≦≧", "----*****//''''|≤≥≤≥")
_GROUP = r"\{([^{}]*)\}"
# Applied until nothing changes, so that the innermost braces go first.
_LATEX = {
    r"\{,\}": ",",
    r"\\overline\{(\d+)\}": r"(\1)",
    r"\\(?:left|right|displaystyle|q?quad|[,;! ])|\\[()\[\]]": " ",
    rf"\\(?:text(?:bf)?|mbox|mathrm|mathbb|operatorname|boxed) ?{_GROUP}": r" \1",
    r"\^ ?(?:\\circ|\{\\circ\})": "°",
    r"(?<![\d.,^])(\d+) ?\\[cdt]?frac\{(\d+)\}\{(\d+)\}": r"\1 \2/\3",
    r"\\[cdt]?frac ?(\d)(\d)": r"(\1/\2)",
    rf"\\[cdt]?frac ?{_GROUP} ?{_GROUP}": r"((\1)/(\2))",
    rf"\\sqrt\[(\d)\]{_GROUP}": r"√_\1(\2)",
    rf"\\sqrt ?{_GROUP}": r"√(\1)",
    rf"\^ ?{_GROUP}": r"^(\1)",
    r"_\{(\w+)\}": r"_\1",
}
_COMMANDS = {
    **{"cdot": "*", "times": "*", "div": "/", "pm": "±", "approx": "≈", "infty": "∞", "mid": "|", "cup": "∪"},
    **{"le": "≤", "leq": "≤", "ge": "≥", "geq": "≥", "lt": "<", "gt": ">", "ne": "≠", "neq": "≠", "in": "∈"},
    **{"emptyset": "∅", "varnothing": "∅", "alpha": "α", "beta": "β", "gamma": "γ", "theta": "θ"},
}
# Each pattern stands between things that are no letters, so that "x hoch2" is read and "einmal" is left alone.
_WORDS = {
    r"plus ?(?:or |oder |/ ?)?minus": "±",
    r"to the power(?: of)?|to the(?= -?\d)|hoch": "^",
    r"squared|(?:zum |ins |im )?quadrat(?! ?(?:\w*meter|[cdkm]?m\b))": "^2",
    r"cubed": "^3",
    r"mal|times|multiplied by": "*",
    r"geteilt(?: durch)?|durch|divided by|over": "/",
    r"minus|neg(?:ative?)?(?= ?[\d√])": "-",
    r"plus": "+",
    r"cbrt|cube root(?: of)?|(?:dritte |3\. ?|kubik)wurzel(?: aus| von)?": "√_3 ",
    r"sqrt|(?:square ?)?root(?: of)?|(?:quadrat)?wurzel(?: aus| von)?": "√",
    r"pi": "π",
    r"per ?cent|prozent": "%",
}
_SPELLINGS = {
    r"\*\*": "^",
    r"\+ ?/? ?-(?<![\w)]\+-)(?<![\w)] \+ -)|\+/-|(?<![\w)])(?<![\w)] )-\+": "±",
    r"<=|=<": "≤",
    r">=": "≥",
    r"!=|=/=": "≠",
    r"(?<=[a-z])hoch(?= ?\d)": "^",
    r"(?<=\d) (?:out of|in|von|aus|zu) (?=\d)": "/",
    r"(?<=\d) (?:komma|point) (?=\d)": ".",
    r"(?<=\d) ?x ?(?=10 ?\^)": "*",
    r"(?<=\d)(?<![\d.,]\d{3})(?<![.,]\d)(?<![.,]\d\d)[ '](?=\d{3}(?![\d/]))": "",  # 1 000 000
    r"∛": "√_3 ",
}
# 0,1(6), "0,1 Periode 6" and "0.3 recurring"
_RECURRING = re.compile(
    r"(?i)(\d+)[.,](?:(\d*)(?:\((\d+)\)(?![\d(])| ?periode ?(\d+))|(\d)\5* ?(?:period\w*|recurring|repeating|\u0305))"
)


def tidy(text: str) -> str:
    """Capitals are kept. Raises `TooLarge`."""
    if len(text) > MAX_CHARS:
        raise TooLarge
    text = re.sub("[⁻⁺⁰¹²³⁴-⁹ⁿˣ]+", r"^(\g<0>)", text.replace("º", "°"))
    text = re.sub("[₀-₉]+", r"_\g<0>", re.sub("[¼-¾⅐-⅞]", r" \g<0>", text))
    text = " ".join(_without_latex(unicodedata.normalize("NFKC", text.translate(_SIGNS))).translate(_SIGNS).split())
    for words, sign in _WORDS.items():
        text = re.sub(rf"(?i)(?<![^\W\d])(?:{words})(?![^\W\d])", sign, text)
    for pattern, spelling in _SPELLINGS.items():
        text = re.sub(pattern, spelling, text)
    return " ".join(_RECURRING.sub(_as_fraction, text).split())


def _as_fraction(found: re.Match[str]) -> str:
    whole, fixed, period = found[1], found[2] or "", found[3] or found[4] or found[5]
    value = int(whole) + (int(fixed or 0) + Fraction(int(period), 10 ** len(period) - 1)) / 10 ** len(fixed)
    return f"({value})"


def _without_latex(text: str) -> str:
    text, before = re.sub(r"(?<![\\\d])\$+([^$]+)\$+(?!\d)", r"\1", text), None
    while text != before:
        before = text
        for pattern, plain in _LATEX.items():
            text = re.sub(pattern, plain, text)
    text = re.sub(r"\\([a-z]+)", lambda command: _COMMANDS.get(command[1], f" {command[1]}"), text)
    return re.sub(r"(?<![Rℝ])(?<![Rℝ] )\\([{}%$])", r"\1", text)
