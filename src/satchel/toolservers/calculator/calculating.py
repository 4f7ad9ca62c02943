"""The calculator's jobs. Only the worker imports this."""

from collections.abc import Callable, Sequence

import sympy
from sympy import Expr, FiniteSet, Interval, S, Set

from satchel.common.language.maths.symbolic import expression, symbol
from satchel.common.language.maths.tree import Node
from satchel.toolservers.calculator.lines import Chain
from satchel.toolservers.calculator.solving import Unsolved, difference, has_value, is_periodic, solutions

DIGITS = 10

Result = dict[str, str]
Show = Callable[[Expr], str]


def transform(do: str, term: Node, letter: str) -> Result:
    value = expression(term)
    if not all(has_value(node, {}) for node in term.walk() if not node.letters) or value.has(sympy.zoo, sympy.nan):
        return {"exact": "no real value"}
    if do == "factorise" and value.is_Integer:
        powers = sorted(sympy.factorint(value).items())
        return {"exact": "*".join(f"{prime}^{n}" if n > 1 else str(prime) for prime, n in powers) or "1"}
    if do == "differentiate":
        value = value.diff(symbol(letter))
        value = min(value, sympy.simplify(value), key=sympy.count_ops)
    else:
        value = {"expand": sympy.expand, "factorise": _factorised}.get(do, sympy.simplify)(value)
    return {"exact": _exact(value)} if value.free_symbols else _both(lambda show: show(value))


def solve(cases: Sequence[Chain], letter: str) -> Result:
    if any(chain.letters - {letter} for chain in cases):
        return _rearranged(cases, letter)
    if not any(map(is_periodic, cases)):
        found = solutions(cases, letter)
        return _both(lambda show: _described(found, letter, show))
    if not all(chain.is_equation for chain in cases):
        raise Unsolved("it is an inequality with sin, cos or tan")
    found = solutions(cases, letter, Interval.Ropen(0, 2 * sympy.pi))
    degrees = _described(found, letter, lambda angle: f"{_rounded(angle * 180 / sympy.pi)}°")
    note = f"In radians, and only for 0 ≤ {letter} < 2*pi. In degrees: {degrees}"
    return _both(lambda show: _described(found, letter, show)) | {"note": note}


def solve_system(chains: Sequence[Chain]) -> Result:
    letters = [symbol(letter) for letter in sorted(set().union(*(chain.letters for chain in chains)))]
    terms = [difference(chain) for chain in chains]
    if not all(term.is_polynomial(*letters) for term in terms):
        raise Unsolved("a system must have no letter in a root, a function or a denominator")
    if not any(map(sympy.expand, terms)):
        return {"exact": "all real numbers"}
    found = sympy.solve(terms, letters, dict=True)

    def described(show: Show) -> str:
        cases = (", ".join(f"{x} = {show(each[x])}" if x in each else f"any {x}" for x in letters) for each in found)
        return " or ".join(cases) or "no real solution"

    return _both(described)


def _factorised(term: Expr) -> Expr:
    """With roots where it needs them, as x² - 2 does."""
    factored = sympy.factor(term)
    if factored.is_Add and len(term.free_symbols) == 1 and (quadratic := term.as_poly(*term.free_symbols)):
        zeros = sympy.solve(term) if quadratic.degree() == 2 else []
        if len(zeros) == 2:
            return sympy.Mul(quadratic.LC(), *(quadratic.gen - zero for zero in zeros))
    return factored


def _rearranged(cases: Sequence[Chain], letter: str) -> Result:
    if not all(chain.is_equation and len(chain.sides) == 2 for chain in cases):
        raise Unsolved("with several letters, only an equation is solved")
    if not (found := [each for chain in cases for each in sympy.solve(difference(chain), symbol(letter))]):
        raise Unsolved(f"no way to solve it for {letter} was found")
    return {"exact": " or ".join(f"{letter} = {_exact(each)}" for each in found), "note": "Where this is defined."}


def _described(found: Set, letter: str, show: Show) -> str:
    if found in (S.EmptySet, S.Reals):
        return "all real numbers" if found else "no real solution"
    if isinstance(found, FiniteSet):
        return " or ".join(f"{letter} = {show(each)}" for each in sorted(found, key=float))
    if isinstance(found, sympy.Union):
        return " or ".join(_described(part, letter, show) for part in sorted(found.args, key=lambda part: part.inf))
    if found.end.is_infinite:
        return f"{letter} {'>' if found.left_open else '≥'} {show(found.start)}"
    start = "" if found.start.is_infinite else f"{show(found.start)} {'<' if found.left_open else '≤'} "
    return f"{start}{letter} {'<' if found.right_open else '≤'} {show(found.end)}"


def _both(described: Callable[[Show], str]) -> Result:
    exact, rounded = described(_exact), described(_rounded)
    return {"exact": exact, "rounded": "" if rounded == exact else rounded}


def _exact(value: Expr) -> str:
    if value.has(sympy.CRootOf):
        return f"about {_rounded(value)}"
    return str(value.subs(sympy.E, sympy.Symbol("e"))).replace("**", "^").replace("log(", "ln(")


def _rounded(value: Expr) -> str:
    return _exact(value) if value.free_symbols else sympy.sstr(value.evalf(DIGITS), full_prec=False).removesuffix(".0")
