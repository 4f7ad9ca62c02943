"""A term as it was written, and the value of one without letters. None of this needs SymPy."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction

MAX_BITS = 2048  # of a numerator or denominator, at every step: about 600 digits
MAX_FACTORIAL = 200

Value = Fraction | float  # a float once a root, π or a function has made it inexact

CONSTANTS = {"pi": math.pi, "e": math.e}
FUNCTIONS: dict[str, Callable[[float], float]] = {
    "sin": math.sin,
    "cos": math.cos,
    "tan": math.tan,
    "asin": math.asin,
    "acos": math.acos,
    "atan": math.atan,
    "ln": math.log,
    "exp": math.exp,
    "degrees": math.radians,  # so many degrees, as an angle
    "in_degrees": math.degrees,
}


class NotMaths(ValueError):
    """Text that cannot be read as a term, or a term that has no value, such as 1/0."""


class TooLarge(ValueError):
    """A term that is past the limits on length, nesting or the size of its numbers."""


@dataclass(frozen=True)
class Node:
    """`op` is number, letter, a constant, a function, or one of + * / ^ neg root log abs ! % mixed.

    a - b is a + neg(b). A root and a logarithm have their degree or base as the second argument.
    """

    op: str
    args: tuple["Node", ...] = ()
    text: str = ""  # a letter, or a number's digits with a decimal point

    def walk(self) -> Iterator["Node"]:
        yield self
        for arg in self.args:
            yield from arg.walk()

    def count(self, *ops: str) -> int:
        return sum(node.op in ops for node in self.walk())

    def parts(self, op: str) -> list["Node"]:
        """The summands for "+", the factors for "*", each without its sign."""
        return [part for arg in self.args for part in arg.parts(op)] if self.op in (op, "neg") else [self]

    @property
    def letters(self) -> set[str]:
        return {node.text for node in self.walk() if node.op == "letter"}

    @property
    def unsigned(self) -> "Node":
        return self.args[0].unsigned if self.op == "neg" else self


def number(digits: object) -> Node:
    return Node("number", text=str(digits))


def value_of(node: Node) -> Value:
    """Raises `NotMaths` if it has a letter or no real value, and `TooLarge`."""
    try:
        value = _apply(node, [value_of(arg) for arg in node.args])
    except TooLarge:
        raise
    except OverflowError:
        raise TooLarge from None
    except (ZeroDivisionError, ValueError):
        raise NotMaths("it has no value") from None
    if _bits(value) > MAX_BITS or (isinstance(value, float) and not math.isfinite(value)):
        raise TooLarge
    return value


def _apply(node: Node, values: list[Value]) -> Value:
    match node.op, values:
        case "number", []:
            return Fraction(node.text)
        case name, [] if name in CONSTANTS:
            return CONSTANTS[name]
        case "+" | "mixed", [a, b]:
            return a + b
        case "*", [a, b]:
            return a * b
        case "/", [a, b]:
            return a / b
        case "^", [a, b]:
            return _power(a, b)
        case "root", [a, degree]:
            return -_power(-a, 1 / degree) if a < 0 and degree % 2 == 1 else _power(a, 1 / degree)
        case "log", [a, base]:
            return math.log(a, base)
        case "neg", [a]:
            return -a
        case "abs", [a]:
            return -a if a < 0 else a
        case "%", [a]:
            return a / 100
        case "!", [a] if a == int(a):
            if a > MAX_FACTORIAL:
                raise TooLarge
            return Fraction(math.factorial(int(a)))
        case name, [a] if name in FUNCTIONS:
            return FUNCTIONS[name](float(a))
    raise NotMaths


def _power(base: Value, exponent: Value) -> Value:
    if max(exponent, -exponent) * (_bits(base) - 1) > MAX_BITS:  # before the work is done
        raise TooLarge
    return base ** int(exponent) if exponent == int(exponent) else math.pow(base, exponent)


def _bits(value: Value) -> int:
    return max(value.numerator.bit_length(), value.denominator.bit_length()) if isinstance(value, Fraction) else 1
