"""Checking his working, line by line. A line is wrong only on proof. Only the worker imports this."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

import sympy
from sympy import Expr, FiniteSet, S, Set

from satchel.common.language.maths.symbolic import equal, expression, symbol
from satchel.common.language.maths.tree import Node
from satchel.toolservers.calculator import verdicts as v
from satchel.toolservers.calculator.lines import Chain, Terms
from satchel.toolservers.calculator.solving import Unsolved, difference, has_value, is_periodic, solutions

CLOSE = 0.02  # of its size: what rounding on the way may do to a value
_GIVES_UP = (Unsolved, NotImplementedError, TypeError, ValueError)  # SymPy raises all of these
_WORST_FIRST = (v.UNEQUAL, v.DIFFERS, v.OTHER_LETTERS, v.UNDECIDED, v.ROUGH, v.TRUE_ALONE, v.ROUNDED, v.RIGHT, v.START)

Line = Sequence[Chain]


def check_terms(lines: Sequence[Terms]) -> list[str]:
    verdicts, name = [], lines[0].name
    for before, line in zip([None, *lines], lines, strict=False):
        sides, link = line.chain.sides, v.START
        if before and line.name not in ("", name):
            link = v.TRUE_ALONE if sides[1:] else v.UNDECIDED
        elif before:
            link = _same_term(before.chain.sides[-1], sides[0], line.rounded)
            link = v.TRUE_ALONE if link == v.UNEQUAL and not line.continues else link
        verdicts.append(_worst([link, *(_same_term(*pair, line.rounded) for pair in pairwise(sides))]))
        name = line.name or name
    return verdicts


def check_equations(lines: Sequence[Line]) -> list[str]:
    task, *steps = lines
    letters = _letters(task)
    try:
        if any(map(is_periodic, task)) or not letters:
            verdicts = [v.UNDECIDED] * len(steps)
        elif len(letters) == 1:
            verdicts = _with_one_letter(task, steps, min(letters))
        else:
            verdicts = list(_of_system(task, steps) if task[1:] else _of_formula(task, steps))
    except _GIVES_UP:
        verdicts = [v.UNDECIDED] * len(steps)
    # Such as the end of "x = 6/2 = 4"
    return [
        v.UNEQUAL if _sums(line) == v.UNEQUAL else each for line, each in zip(lines, [v.START, *verdicts], strict=True)
    ]


def _with_one_letter(task: Line, steps: Sequence[Line], letter: str) -> list[str]:
    """He may follow the cases one after another, so a solution is lost only if no later line has it."""
    wanted = allowed = solutions(_first_equations(task), letter)
    verdicts: list[str] = []
    cases: dict[int, Set] = {}  # by their place, the lines since the last one that had all solutions
    for place, line in enumerate(steps):
        if _letters(line) != {letter} and line:
            verdicts.append(v.OTHER_LETTERS if _letters(line) else _without_letters(line, wanted, allowed))
            continue
        if line and line[0].is_equation != task[0].is_equation:  # such as the bounds of an inequality, or x ≠ 0
            verdicts.append(v.UNDECIDED)
            continue
        try:
            found, verdict = _as_meant(solutions(_first_equations(line), letter), allowed, line)
        except _GIVES_UP:
            found, verdict = wanted, v.UNDECIDED
        if found - allowed and not task[0].is_equation and (_may_gain(task) or _is_one_bound(found, wanted)):
            verdict = v.UNDECIDED
        elif found - allowed and (allowed - found or not _may_gain(task)):
            verdict = v.GAINS.format(gained=_named(found - wanted)) if wanted and not wanted - found else v.DIFFERS
        elif found - wanted:
            allowed |= found
            is_result = place == len(steps) - 1 and all(chain.sides[0].op == "letter" for chain in line)
            verdict = (v.GAINS if is_result else v.NEEDS_A_TRIAL).format(gained=_named(found - wanted))
        cases = cases | {place: found} if wanted - found else {}
        verdicts.append(v.ONE_CASE if cases and verdict in (v.RIGHT, v.ROUNDED) else verdict)
    if cases and wanted - sympy.Union(*cases.values()) and not any(map(v.is_wrong, verdicts)):
        verdicts[min(cases)] = v.LOSES
    return verdicts


def _may_gain(task: Line) -> bool:
    """Squaring, or multiplying by a denominator, rightly gains solutions."""
    nodes = (node for chain in task for side in chain.sides for node in side.walk() if node.letters)
    return any(node.op in ("root", "ln", "log", "abs") or (node.op == "/" and node.args[1].letters) for node in nodes)


def _is_one_bound(found: Set, wanted: Set) -> bool:
    """As x < 2 is of -2 < x < 2. The other may stand in the next line."""
    return not wanted - found and set(found.boundary) < set(wanted.boundary)


def _without_letters(line: Line, wanted: Set, allowed: Set) -> str:
    """A trial of his result, or what is left when the letter has cancelled out."""
    if not all(chain.is_equation for chain in line):
        return v.UNDECIDED
    verdict = _worst(_same_term(*pair, "≈" in chain.signs) for chain in line for pair in pairwise(chain.sides))
    if verdict != v.UNEQUAL:
        return v.TRUE_ALONE if verdict == v.RIGHT and wanted != S.Reals else verdict
    return v.RIGHT if not wanted else v.UNDECIDED if allowed - wanted else v.UNEQUAL


def _of_system(task: Line, steps: Sequence[Line]) -> Iterator[str]:
    """Each of his equations must hold for the one solution."""
    found = sympy.solve([difference(chain) for chain in task], dict=True)
    if len(found) != 1 or len(found[0]) != len(_letters(task)) or not all(chain.is_equation for chain in task):
        raise Unsolved
    for line in steps:
        if _letters(line) - _letters(task):
            yield v.OTHER_LETTERS
        elif not (line and all(chain.is_equation for chain in line)):
            yield v.UNDECIDED
        else:
            rows = ([expression(side).subs(found[0]) for side in chain.sides] for chain in _first_equations(line))
            verdict = _worst(_same_number(*pair, _places_in(line)) for row in rows for pair in pairwise(row))
            is_inexact = _places_in(line) is not None and not all(map(_ends, found[0].values()))
            yield (v.UNDECIDED if is_inexact else v.DIFFERS) if verdict == v.UNEQUAL else verdict


def _of_formula(task: Line, steps: Sequence[Line]) -> Iterator[str]:
    """With numbers for all letters but one, a rearranged formula has the same solutions."""
    may_be_system = True
    for line in steps:
        if _letters(line) != _letters(task):
            yield v.OTHER_LETTERS
            continue
        letter, *others = sorted(_letters(task), key=lambda each: (each != line[0].sides[0].text, each))
        verdicts = []
        for numbers in ((7, 3, 13, 5, 11), (2, 17, 5, 19, 3), (23, 11, 2, 7, 29)):
            given = {symbol(other): S(numbers[n % 5] + n // 5) for n, other in enumerate(others)}
            if wanted := solutions(task, letter, given=given):
                found, verdict = _as_meant(solutions(line, letter, given=given), wanted, line)
                is_part = found.is_finite_set and not (found - wanted and wanted - found)  # as for a length
                verdicts.append(verdict if found == wanted else v.UNDECIDED if is_part else v.DIFFERS)
        verdict = _worst(verdicts or [v.UNDECIDED])
        may_be_system = may_be_system and verdict != v.RIGHT
        yield v.SECOND_EQUATION if verdict == v.DIFFERS and may_be_system and not _is_solved(line) else verdict


def _as_meant(found: Set, wanted: Set, line: Line) -> tuple[Set, str]:
    """With each solution or bound that is one of those wanted, but rounded or written otherwise, replaced by that."""
    verdicts, meant = [v.RIGHT], {}
    for his in found.boundary:
        if nearest := sorted(wanted.boundary, key=lambda each: abs(float(each - his)))[:1]:
            verdict = _same_number(nearest[0], his, _places_in(line))
            if verdict == v.UNEQUAL and _places_in(line) and not _ends(his) and _is_close(nearest[0], his):
                verdict = v.ROUGH  # as with 0,33x for x/3
            if verdict != v.UNEQUAL:
                meant[his] = nearest[0]
                verdicts.append(verdict)
    return _moved(found, meant), _worst(verdicts)


def _moved(found: Set, to: Mapping[Expr, Expr]) -> Set:
    if isinstance(found, sympy.Union):
        return sympy.Union(*(_moved(part, to) for part in found.args))
    return found.func(*(to.get(each, each) for each in found.args)) if to else found


def _sums(line: Line) -> str:
    pairs = ((pair, chain) for chain in line if chain.is_equation and chain.letters for pair in pairwise(chain.sides))
    return _worst(_same_term(a, b, "≈" in chain.signs) for (a, b), chain in pairs if not (a.letters or b.letters))


def _same_term(one: Node, other: Node, rounded: bool) -> str:
    if other.letters - one.letters:
        return v.OTHER_LETTERS
    a, b, places = expression(one), expression(other), _places([other], rounded)
    if not one.letters:
        return _same_number(a, b, places) if has_value(one, {}) and has_value(other, {}) else v.UNDECIDED
    if (same := equal(a, b)) is not False:
        return v.RIGHT if same else v.UNDECIDED
    if one.letters - other.letters:  # he may have put numbers in
        return v.OTHER_LETTERS
    positive = {letter: abs(letter) for letter in a.free_symbols}
    if one.count("root") and equal(a.subs(positive), b.subs(positive)):  # which such a task often assumes
        return v.UNDECIDED
    is_inexact = not all(map(_ends, sympy.expand(a).atoms(sympy.Number))) or one.count("pi", "root")
    at = {symbol(letter): S(n + 2) for n, letter in enumerate(sorted(one.letters))}
    return v.ROUGH if places and is_inexact and _is_close(a.subs(at), b.subs(at)) else v.UNEQUAL


def _same_number(exact: Expr, his: Expr, places: int | None) -> str:
    gap = abs((exact - his).evalf(60))
    if not gap.is_real:
        return v.UNDECIDED
    if gap <= 1e-40 * abs(exact.evalf()) or gap < 1e-100:
        return v.RIGHT
    if places is None:
        return v.UNEQUAL
    if gap <= 0.5000001 * 10**-places:
        return v.ROUNDED
    return v.ROUGH if not _ends(exact) and (_is_close(exact, his) or gap < 10**-places) else v.UNEQUAL


def _is_close(one: Expr, other: Expr) -> bool:
    return bool(one.is_real and other.is_real and abs(one - other) <= CLOSE * abs(one))


def _ends(number: Expr) -> bool:
    """Whether it is a short decimal, which he has no need to round."""
    return bool((number * 1000).is_Integer)


def _places(terms: Iterable[Node], rounded: bool) -> int | None:
    """The decimal places to which he may have rounded. None if he has not."""
    decimals = (node.text.partition(".")[2] for term in terms for node in term.walk() if node.op == "number")
    return max(map(len, decimals), default=0) or (0 if rounded else None)


def _places_in(line: Line) -> int | None:
    return _places((side for chain in line for side in chain.sides[:2]), any(chain.signs[0] == "≈" for chain in line))


def _first_equations(line: Line) -> Line:
    """In "x = √8 = 2,83" the rest is a sum, which `_sums` checks."""
    return [
        Chain(chain.sides[:2], "=")
        if chain.is_equation and not any(side.letters for side in chain.sides[1:])
        else chain
        for chain in line
    ]


def _is_solved(line: Line) -> bool:
    return all(chain.sides[0].op == "letter" and chain.sides[0].text not in "xy" for chain in line)


def _named(gained: Set) -> str:
    if not isinstance(gained, FiniteSet):
        return "solutions"
    return "the solution " + " and ".join(f"{float(each):.4g}" for each in gained)


def _letters(line: Line) -> set[str]:
    return {letter for chain in line for letter in chain.letters}


def _worst(verdicts: Iterable[str]) -> str:
    return min(verdicts, key=_WORST_FIRST.index, default=v.RIGHT)
