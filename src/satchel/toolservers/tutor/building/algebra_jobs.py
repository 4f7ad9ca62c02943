"""What SymPy is asked about a key. Only the worker imports this."""

import sympy

from satchel.common.language.answers.comparing import has_form
from satchel.common.language.answers.key import Form
from satchel.common.language.maths.symbolic import expression
from satchel.common.language.maths.tree import Node


def solutions(left: Node, right: Node) -> list[float] | None:
    """The real ones of an equation in one letter. None if they cannot be listed."""
    difference = expression(left) - expression(right)
    [letter] = difference.free_symbols
    found = sympy.solveset(difference, letter, sympy.S.Reals)
    return [float(each) for each in found] if found.is_empty or isinstance(found, sympy.FiniteSet) else None


def is_in_form(term: Node, form: Form) -> bool:
    """The judge measures his factors by the key's, so the key itself must be a product."""
    return len(term.parts("+")) == 1 if form == "factorised" else has_form(term, term, form)
