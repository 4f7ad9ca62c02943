"""From typed text to a tree. The text is never run, and a term that would be too much work is refused here."""

import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from satchel.common.language.maths.notation import tidy
from satchel.common.language.maths.tree import Node, NotMaths, TooLarge, number, value_of

MAX_DEPTH = 20
MAX_DEGREE = 100
MAX_LETTERS_IN_A_ROW = 3  # more are a word

_ANGLE_FUNCTIONS = ("sin", "cos", "tan")
_NAME = "(?:arc|a)?(?:sin|cos|tan)|sqrt|ln|log|lg|exp|abs|pi"
_NUMBER = r"(?:[0-9]+(?:[.,][0-9]+)*|[.,][0-9]+)(?:[eE][-+]?[0-9]+)?"
_TOKEN = re.compile(rf"(?<![\^/_√])(?<![\^/√] )[0-9]+ [0-9]+/[0-9]+(?![0-9.,])|{_NUMBER}|(?i:{_NAME})|[^\W\d_]|\S")
_CLOSING = {"(": ")", "[": "]", "{": "}"}


@dataclass(frozen=True)
class Reading:
    """How to take what can be meant in more than one way."""

    language: str = "en"  # decides only whether 1.000 and 1,000 are one or a thousand
    letters: frozenset[str] | None = None  # if given, only these may stand in a row, and "X" is taken for their "x"
    angles: Literal["auto", "degrees", "radians"] = "auto"  # auto: degrees, unless the angle holds π or a letter
    tight: bool = False  # 1/2x is 1/(2x), and e^2x is e^(2x)


def parse(text: str, reading: Reading = Reading()) -> Node:
    """One term. Raises `NotMaths` or `TooLarge`."""
    text = tidy(text)
    for run in re.findall(r"[^\W\d_π]{2,}", re.sub(f"(?i){_NAME}", " ", text)):
        known = reading.letters is None or set(run.lower()) <= {"e", *(each.lower() for each in reading.letters)}
        if not known or len(run) > max(MAX_LETTERS_IN_A_ROW, len(reading.letters or ())):
            raise NotMaths(f"“{run}” is a word")
    term = _Parser(_TOKEN.findall(text), reading).whole()
    _degree(term)
    return term


def parse_sides(text: str, reading: Reading = Reading()) -> list[Node]:
    """The terms of an equation or a chain of them; one if there is no equals sign."""
    return [parse(side, reading) for side in re.split("[=≈]", tidy(text))]


def _degree(node: Node) -> float:
    """Roughly its degree as a polynomial. Raises `TooLarge` if that or a number in it is past the limits."""
    if not node.letters:
        with suppress(NotMaths):
            value_of(node)
        return 0
    degrees = [_degree(arg) for arg in node.args]
    degree = sum(degrees) if node.op in "*/" else max(degrees, default=1)
    if node.op == "^" and not degrees[1]:
        exponent = value_of(node.args[1])
        degree *= float(min(max(exponent, -exponent), MAX_DEGREE + 1))
    elif node.op in ("^", "!", "exp"):
        degree *= 8  # so that a tower of three is too much
    if degree > MAX_DEGREE:
        raise TooLarge
    return degree


def _decimal(digits: str, language: str) -> str:
    """With a point and no grouping."""
    for point, group in (",.", ".,") if language == "de" else (".,", ",."):
        if re.fullmatch(rf"(?:\d*|[1-9]\d{{0,2}}(?:[{group}]\d{{3}})+)(?:[{point}]\d+)?", digits):
            return digits.replace(group, "").replace(point, ".")
    raise NotMaths(f"“{digits}” is no number")


class _Parser:
    """Recursive descent, a method for each level of precedence."""

    def __init__(self, tokens: list[str], reading: Reading) -> None:
        self._tokens, self._reading, self._depth, self._in_bars = tokens[::-1], reading, 0, False

    def whole(self) -> Node:
        term = self._sum()
        if self._tokens:
            raise NotMaths(f"“{self._next}” is out of place")
        return term

    @property
    def _next(self) -> str:
        return self._tokens[-1] if self._tokens else ""

    @property
    def _factor_follows(self) -> bool:
        """A number never does: in "x2" and "(x+1)2" a power may have been lost."""
        return self._next.isalpha() or self._next in (*_CLOSING, "√") or (self._next == "|" and not self._in_bars)

    def _take(self, *signs: str) -> str:
        return self._tokens.pop() if self._next in signs else ""

    def _sum(self) -> Node:
        term = self._product()
        while sign := self._take("+", "-"):
            term = Node("+", (term, self._product() if sign == "+" else Node("neg", (self._product(),))))
        return term

    def _product(self) -> Node:
        term = self._signed()
        while (sign := self._take("*", "/", ":")) or self._factor_follows:
            term = Node("/", (term, self._operand())) if sign in ("/", ":") else Node("*", (term, self._signed()))
        return term

    def _operand(self) -> Node:
        return self._run() if self._reading.tight else self._signed()

    def _run(self) -> Node:
        """Factors with no sign between them, as in "sin 2x"."""
        term = self._signed()
        while self._factor_follows and not re.fullmatch(_NAME, self._next):
            term = Node("*", (term, self._signed()))
        return term

    def _signed(self) -> Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise TooLarge
        if sign := self._take("+", "-"):
            term = self._signed() if sign == "+" else Node("neg", (self._signed(),))
        else:
            term = self._atom()
            if suffix := self._take("!", "%", "°"):
                term = Node("degrees" if suffix == "°" else suffix, (term,))
            if self._take("^"):
                term = Node("^", (term, self._operand()))
        self._depth -= 1
        return term

    def _atom(self) -> Node:
        if not self._tokens:
            raise NotMaths("it ends too early")
        token = self._tokens.pop()
        if token in _CLOSING:
            return self._closed_by(_CLOSING[token])
        if token == "|":
            self._in_bars = True
            term, self._in_bars = self._closed_by("|"), False
            return Node("abs", (term,))
        if token.lower() in ("π", "pi"):
            return Node("pi")
        if token == "√" or re.fullmatch(_NAME, token.lower()):
            return self._function(token.lower().replace("arc", "a").replace("√", "sqrt"))
        if token.isalpha():
            return self._letter(token)
        return self._number(token)

    def _closed_by(self, bracket: str) -> Node:
        term = self._sum()
        if not self._take(bracket):
            raise NotMaths(f"a “{bracket}” is missing")
        return term

    def _letter(self, letter: str) -> Node:
        known = self._reading.letters or frozenset()
        if letter not in known and letter.swapcase() in known:
            letter = letter.swapcase()
        if self._take("_"):
            return Node("letter", text=f"{letter}_{self._atom().text}")
        return Node("e") if letter == "e" and letter not in known else Node("letter", text=letter)

    def _number(self, token: str) -> Node:
        if " " in token:
            whole, above, below = map(number, re.split("[ /]", token))
            return Node("mixed", (whole, Node("/", (above, below))))
        if not re.fullmatch(_NUMBER, token):
            raise NotMaths(f"“{token}” is out of place")
        digits, _, exponent = token.lower().partition("e")
        plain = number(_decimal(digits, self._reading.language))
        return Node("*", (plain, Node("^", (number(10), number(Fraction(exponent)))))) if exponent else plain

    def _function(self, name: str) -> Node:
        index = self._atom() if name in ("sqrt", "log") and self._take("_") else None
        if name == "log" and not index and self._next.isdecimal() and self._tokens[-2:-1] == ["("]:
            index = self._atom()
        power = self._signed() if name in _ANGLE_FUNCTIONS and self._take("^") else None
        inner = self._atom() if self._next in _CLOSING else self._operand() if name == "sqrt" else self._run()
        if power and power.op == "neg":
            name, power = f"a{name}", None
        if name in ("sqrt", "log", "lg"):
            return Node("root" if name == "sqrt" else "log", (inner, index or number(2 if name == "sqrt" else 10)))
        angles = self._reading.angles
        in_degrees = angles == "degrees" or (angles == "auto" and not inner.letters)
        if name in _ANGLE_FUNCTIONS and in_degrees and not inner.count("pi", "degrees"):
            inner = Node("degrees", (inner,))
        term = Node(name, (inner,))
        if name[1:] in _ANGLE_FUNCTIONS and in_degrees:
            return Node("in_degrees", (term,))
        return Node("^", (term, power)) if power else term
