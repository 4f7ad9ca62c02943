"""The real solutions of an equation or an inequality. Only the worker imports this."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

import sympy
from sympy import Expr, FiniteSet, Interval, S, Set

from satchel.common.language.maths.symbolic import expression, symbol
from satchel.common.language.maths.tree import Node
from satchel.toolservers.calculator.lines import Chain

_RELATIONS = {"<": sympy.Lt, ">": sympy.Gt, "≤": sympy.Le, "≥": sympy.Ge, "≠": sympy.Ne}


class Unsolved(Exception):
    """SymPy has no answer that can be relied on."""


def solutions(cases: Sequence[Chain], letter: str, within: Set = S.Reals, given: Mapping[Expr, Expr] = {}) -> Set:
    """Where any of the cases holds. `given` has values for the other letters."""
    return sympy.Union(*(_of_chain(chain, symbol(letter), within, given) for chain in cases))


def is_periodic(chain: Chain) -> bool:
    return any(node.op in ("sin", "cos", "tan") and node.letters for side in chain.sides for node in side.walk())


def has_value(term: Node, place: Mapping[Expr, Expr]) -> bool:
    """At every step, since SymPy cancels x/x and squares the root of -1."""
    if any(expression(node.args[1]).subs(place).is_zero for node in term.walk() if node.op == "/"):
        return False
    return all(expression(node).subs(place).evalf(30).is_real for node in term.walk())


def difference(chain: Chain) -> Expr:
    return expression(chain.sides[0]) - expression(chain.sides[1])


def _of_chain(chain: Chain, x: Expr, within: Set, given: Mapping[Expr, Expr]) -> Set:
    found = within
    sides = [expression(side).subs(given) for side in chain.sides]
    if any(side.has(sympy.I, sympy.zoo, sympy.nan) for side in sides):
        return S.EmptySet
    for (left, right), sign in zip(pairwise(sides), chain.signs, strict=True):
        if sign in _RELATIONS:
            found &= sympy.solveset(_RELATIONS[sign](left - right, 0), x, S.Reals)
        else:
            found &= _zeros(left - right, x, within)
    for node in (node for side in chain.sides for node in side.walk() if x.name in node.letters):
        if node.op == "root" and expression(node.args[1]).is_odd:
            raise Unsolved("books differ on odd roots of negative numbers")
        if not isinstance(found, FiniteSet):
            found &= _domain(node, x, given)
    if isinstance(found, FiniteSet):
        return FiniteSet(*(at for at in found if all(has_value(side, {**given, x: at}) for side in chain.sides)))
    parts = found.args if isinstance(found, sympy.Union) else [found]
    if not all(part is S.EmptySet or isinstance(part, FiniteSet | Interval) for part in parts):
        raise Unsolved("no exact way to solve it was found")
    return found


def _domain(node: Node, x: Expr, given: Mapping[Expr, Expr]) -> Set:
    inner = [expression(arg).subs(given) for arg in node.args]
    if node.op == "/":
        return S.Reals - _zeros(inner[1], x, S.Reals)
    if node.op in ("root", "ln", "log"):
        return sympy.solveset(inner[0] >= 0 if node.op == "root" else inner[0] > 0, x, S.Reals)
    return S.Reals


def _zeros(term: Expr, x: Expr, within: Set) -> Set:
    above = sympy.expand(sympy.numer(sympy.together(term)))
    if above == 0:
        return within
    if (polynomial := above.as_poly(x)) and (polynomial.domain.is_ZZ or polynomial.domain.is_QQ):
        return FiniteSet(*polynomial.real_roots())  # Cardano's formula would give some of them with an i
    return sympy.solveset(term, x, within)
