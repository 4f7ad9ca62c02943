"""The judge's jobs for the worker: SymPy says whether the value is right, and his own tree shows the form."""

import sympy

from satchel.common.language.answers.key import Form, Verdict
from satchel.common.language.maths.symbolic import equal, expression
from satchel.common.language.maths.tree import Node


def terms(his: Node, right: Node, form: Form) -> Verdict:
    same = equal(expression(his), expression(right))
    if not same:
        return "unreadable" if same is None else "wrong"
    return "right" if his == right or has_form(his, right, form) else "other_form"


def equations(his: tuple[Node, Node], right: tuple[Node, Node]) -> Verdict:
    """The same if one is a multiple of the other, or if the key's right side is the only solution of his."""
    one, other = (expression(left) - expression(rest) for left, rest in (his, right))
    if equal(one, sympy.Integer(0)) is not False:
        return "unreadable"
    letters = sorted(one.free_symbols | other.free_symbols, key=str)
    place = {letter: sympy.Float(113 + 29 * index, 50) / 97 for index, letter in enumerate(letters)}
    if other.xreplace(place) != 0 and equal(one * other.xreplace(place), other * one.xreplace(place)):
        return "right"
    if right[0].op != "letter":
        return "wrong" if one.is_polynomial() and other.is_polynomial() else "unreadable"
    solved = {expression(right[0]): expression(right[1])}
    if equal(*(expression(side).xreplace(solved) for side in his)) is False:
        return "wrong"
    nodes = [node for side in his for node in side.walk() if right[0].text in node.letters]
    is_linear = nodes.count(right[0]) == 1 and all(node.op in ("letter", "+", "neg", "*", "/") for node in nodes)
    return "right" if is_linear else "unreadable"


def has_form(his: Node, right: Node, form: Form) -> bool:
    match form:
        case "expanded":
            return _is_expanded(his)
        case "factorised":
            return _factors(his) >= _factors(right) and (len(his.parts("+")) == 1 or len(right.parts("+")) > 1)
        case "vertex":
            return _is_vertex_form(his)
        case "reduced":
            if _is_expanded(right) and not _is_expanded(his) and not his.count("/"):
                return False
            return all(his.count(op) <= right.count(op) for op in ("letter", "+")) and _numbers_are_combined(his)
    return True


def _is_expanded(term: Node) -> bool:
    summands = term.parts("+")
    if any(part.letters and part.count("+") for part in summands if part.op != "/" or not part.args[1].letters):
        return False
    is_collected = len(summands) <= len(sympy.Add.make_args(sympy.expand(expression(term))))
    has_each_letter_once = all(part.count("letter") == len(part.letters) for part in summands)
    return is_collected and has_each_letter_once and _numbers_are_combined(term)


def _numbers_are_combined(term: Node) -> bool:
    """Not 2·3x, 6x/4, 5² or (2a)²."""
    for node in term.walk():
        if node.op == "*" and sum(part.op == "number" for part in node.parts("*")) > 1:
            return False
        if node.op == "^" and node.args[1].text.isdecimal() and node.args[0].op in ("number", "*", "^"):
            return False
        if node.op == "/":
            above, below = (expression(arg).as_coeff_Mul()[0] for arg in node.args)
            if above.is_Integer and below.is_Integer and sympy.gcd(above, below) != 1:
                return False
    return True


def _factors(term: Node) -> tuple[int, int]:
    """Greater with more factors that have a letter, and with fewer that still hide a whole number."""
    count = hiding = 0
    for part in term.parts("*"):
        base, times = (part.args[0], int(part.args[1].text)) if _is_whole_power(part) else (part, 1)
        if part.op == "/":
            count += _factors(part.args[0])[0]
        elif base.letters:
            count += times
            hiding += base.op == "+" and expression(base).as_content_primitive()[0].p != 1
    return count, -hiding


def _is_whole_power(node: Node) -> bool:
    return node.op == "^" and node.args[1].text.isdecimal()


def _is_vertex_form(term: Node) -> bool:
    """The letter stands once, with no factor of its own, in a square; at most one number is added."""
    squares = [node.args[0] for node in term.walk() if node.op == "^" and node.letters]
    if term.count("letter") != 1 or len(squares) != 1 or len(term.parts("+")) > 2:
        return False
    return any(part.op == "letter" for part in squares[0].parts("+"))
