"""From a tree to SymPy, and comparing by value. Only the worker imports this."""

import random
from collections.abc import Callable
from fractions import Fraction

import sympy
from sympy import Expr

from satchel.common.language.maths.tree import Node

POINTS_TRIED = 40
POINTS_NEEDED = 8

_BUILD: dict[str, Callable[..., Expr]] = {
    **{name: getattr(sympy, name) for name in ("sin", "cos", "tan", "asin", "acos", "atan", "exp", "log")},
    "pi": lambda: sympy.pi,
    "e": lambda: sympy.E,
    "+": sympy.Add,
    "mixed": sympy.Add,
    "*": sympy.Mul,
    "/": lambda a, b: a / b,
    "^": sympy.Pow,
    "neg": lambda a: -a,
    "root": lambda a, degree: -sympy.root(-a, degree) if a.is_negative and degree.is_odd else sympy.root(a, degree),
    "ln": sympy.log,
    "abs": sympy.Abs,
    "!": sympy.factorial,
    "%": lambda a: a / 100,
    "degrees": lambda a: a * sympy.pi / 180,
    "in_degrees": lambda a: a * 180 / sympy.pi,
}


def symbol(letter: str) -> Expr:
    return sympy.Symbol(letter, real=True)


def expression(node: Node) -> Expr:
    """Decimals become exact fractions."""
    if node.op == "number":
        return sympy.Rational(*Fraction(node.text).as_integer_ratio())
    return symbol(node.text) if node.op == "letter" else _BUILD[node.op](*map(expression, node.args))


def equal(one: Expr, other: Expr) -> bool | None:
    """Whether they have the same value wherever both have a real one. None if there are too few such places.

    Trying places takes a bounded time, which `simplify` does not, and can also prove that two terms differ.
    """
    if one == other:
        return None if one.has(sympy.zoo, sympy.nan) else True
    letters, dice, agreed = sorted((one.free_symbols | other.free_symbols), key=str), random.Random(0), 0
    for attempt in range(POINTS_TRIED):
        reach = 3000 if attempt % 2 else 30000
        place = {letter: sympy.Float(dice.randint(-reach, reach), 50) / 997 for letter in letters}
        a, b = (each.xreplace(place).evalf(40) for each in (one, other))
        if a.is_real and b.is_real:
            if abs(a - b) > 1e-25 * (abs(a) + abs(b)) + 1e-35:
                return False
            if (agreed := agreed + 1) == POINTS_NEEDED:
                return True
    return True if agreed > 2 else None
