"""A number, exact or rounded, with or without a unit."""

import math
import re
from dataclasses import replace
from fractions import Fraction

from satchel.common.language.answers.fillers import is_talk, listed
from satchel.common.language.answers.key import Key, Verdict, best
from satchel.common.language.maths.notation import MAX_CHARS, tidy
from satchel.common.language.maths.tree import Node, NotMaths, value_of
from satchel.common.language.quantities import Quantity, compare, read, readings
from satchel.common.language.units import convert, is_unit

_NAME = r"[^\W\d_]+(?:_?\w{1,2})?'*(?: ?\([^()]*\))?"  # x, x1, A_ges, f'(2), P(rot)
_ROUNDING = re.compile(
    r"(?i)\b(?:ge)?runde[nt]?\b|\bround(?:ed)?\b|nachkomma|dezimalstelle|stellen? (?:nach|genau)"
    r"|decimal place|\bd\.?p\b|significant|\bs\.?f\b|nearest"
)
_FIGURE = re.compile(r"√?\d+(?:[.,]\d+)*(?: ?[/:] ?\d+)?(?: ?(?:[%€]|[^\W\d]+(?:\^\(\d\))?))?")
_UNKNOWN = re.compile(r"(?<![^\W\d])(?!x ?\d)[a-z]\b")
_SEVERAL = re.compile(r"(?i)±|\d.*(?:;| (?:oder|or|und|and) ).*\d|\bx_?[12] ?=.*\bx_?[12] ?=")


def judge(key: Key, text: str, language: str) -> Verdict:
    if _SEVERAL.search(text) and not readings(text, language):
        if is_talk(re.sub(r"und|and", "", text)):
            raise NotMaths("it is talk")
        return "wrong" if "±" in text else "too_many"
    return chain(key, text, language)


def chain(key: Key, text: str, language: str) -> Verdict:
    """Of "x = 3/4 of 92 = 69" the end counts. In "2√2 ≈ 2,83" either may have the form that is asked for."""
    *working, result = (side.strip() for side in re.split("[=≈]", text))
    if any(is_talk(" ".join(re.findall(r"[^\W\d_]{2,}", re.sub(r"\(.*\)", "", side)))) for side in working):
        raise NotMaths("it asks about the working")
    if working and re.fullmatch("[a-zA-Z]", result):
        *working, result = result, *working
    left = working[-1] if working else ""
    if _UNKNOWN.search(left) and not re.fullmatch(_NAME, left) and len(working) == 1 and not readings(left, language):
        return "unfinished"  # "2x = 10" is only a step
    verdict = single(key, result, language)
    if verdict in ("other_form", "rough"):
        return best([verdict, *(single(key, side, language) for side in working)])
    return verdict


def single(key: Key, text: str, language: str) -> Verdict:
    wanted = _wanted(key, language)
    found = readings(text, language)
    verdicts = [_verdict(key, typed, wanted, language) for typed in found]
    if verdicts == ["wrong", "right"] and abs(found[1].value) == 1000 * abs(found[0].value):
        return "unreadable"  # a German 1,250 for 1250 may be the very mistake
    return best(verdicts)


def _wanted(key: Key, language: str) -> Quantity:
    """A model may write 2.375 in a German lesson too. With a zero at the end, it means thousands."""
    answer = re.split("[=≈]", key.answer)[-1]
    if not (wanted := read(answer, "en" if re.search(r"\.\d\d[1-9](?![\d.,])", answer) else language)):
        raise NotMaths("the key is no number")
    return wanted


def _verdict(key: Key, typed: Quantity, wanted: Quantity, language: str) -> Verdict:
    if typed.unit and not is_unit(typed.unit) and typed.unit[:4] not in f"{key.question} {key.answer}".lower():
        return "unreadable"  # a word such as "dozen" may change the value
    if typed.unit in listed("denials") or (is_unit(wanted.unit) and typed.unit and not is_unit(typed.unit)):
        return "unreadable"
    if wanted.percent and is_unit(typed.unit):
        return "wrong"
    if typed.percent and not wanted.percent and _asks_for_per_cent(key):
        wanted = replace(wanted, value=wanted.value / 100, percent=True, step=wanted.step and wanted.step / 100)
    if key.worked_out and _is_unfinished(typed, wanted):
        return "unfinished"
    verdict = _by_value(key, typed, wanted)
    if verdict == "right" and not (_has_form(key, typed, wanted) and _is_rewritten(key, typed, wanted, language)):
        return "other_form"
    return "other_form" if verdict == "rough" and key.form in ("exact", "fraction", "reduced") else verdict


def _by_value(key: Key, typed: Quantity, wanted: Quantity) -> Verdict:
    closeness, is_rounded = compare(typed, wanted), bool(_ROUNDING.search(key.question))
    if closeness == "equal":
        return "right"
    if closeness == "rounded":
        return "rough" if is_rounded and wanted.step else "right"
    if _rounds_to(typed, wanted, is_rounded):
        return "other_form" if typed.step else "right"
    if wanted.term.count("pi") and typed.step and abs(typed.value - wanted.value) < abs(wanted.value) / 1000:
        return "rough"  # with 3.14
    is_as_fine = is_rounded and typed.step and wanted.step and typed.step <= wanted.step
    return "rough" if closeness == "rough" and not is_as_fine else "wrong"


def _rounds_to(typed: Quantity, wanted: Quantity, is_rounded: bool) -> bool:
    """Unless the question says so, a key counts as rounded only from three digits on: 1/3 is not 0.3."""
    step = wanted.step or (Fraction(1) if is_rounded and wanted.term.unsigned.op == "number" else None)
    value = convert(typed.value, typed.unit, wanted.unit) if typed.unit and is_unit(wanted.unit) else typed.value
    if not step or value is None:
        return False
    if wanted.percent and not typed.percent and typed.step:
        value /= 100
    is_longer = (value * 10**9).denominator > 1 or (typed.step and typed.step < step <= 0.01)
    return abs(value - wanted.value) <= step / 2 and (
        is_rounded or (bool(is_longer) and abs(wanted.value) >= 100 * step)
    )


def _asks_for_per_cent(key: Key) -> bool:
    asked = re.search(r"(?i)(?:viel|in|what|many|as a) (?:prozent|per ?cent|%)", key.question)
    return key.form == "percent" or bool(asked and not key.form)


def _is_unfinished(typed: Quantity, wanted: Quantity) -> bool:
    if typed.term.count("sin", "cos", "tan", "log", "!") > wanted.term.count("sin", "cos", "tan", "log", "!"):
        return typed.term.op != "!"  # "89!" may be a shout
    if typed.exact:
        return not _is_plain(typed.term) and _is_plain(wanted.term)
    if wanted.exact and abs(typed.value - round(typed.value, 4)) < 1e-12:
        return True  # √16
    return not wanted.exact and typed.term.count("+") > wanted.term.count("+")


def _is_plain(term: Node) -> bool:
    """A number, a fraction, a percentage, or a number times a power of ten."""
    term = term.unsigned
    if term.op == "*":
        scale = term.args[1]
        is_scale = scale.op == "^" and scale.args[0].text == "10"
        return is_scale and _is_plain(term.args[0])
    if term.op == "^":
        return term.args[0].text == "10"
    if term.op == "/":
        return all(arg.unsigned.text.isdecimal() for arg in term.args)
    return term.op in ("number", "mixed") or (term.op == "%" and _is_plain(term.args[0]))


def _has_form(key: Key, typed: Quantity, wanted: Quantity) -> bool:
    term, is_exact = typed.term.unsigned, compare(typed, wanted) == "equal"
    is_fraction = term.op in ("/", "mixed") or (term.text.isdecimal() and is_exact)
    match key.form:
        case "exact":
            return is_exact and (wanted.exact or not typed.step)
        case "decimal":
            return term.op == "number" or term.op == wanted.term.unsigned.op == "/"  # a recurring decimal
        case "percent":  # the sign may be left out, but 0.35 is not 35
            return typed.percent or (
                term.op == "number" and not (wanted.percent and abs(typed.value) < 2 * abs(wanted.value))
            )
        case "fraction":
            return is_fraction
        case "reduced":
            is_like_key = is_fraction or not wanted.exact or not wanted.term.count("/")
            return is_exact and is_like_key and all(map(_is_reduced, term.walk()))
    return True


def _is_reduced(node: Node) -> bool:
    """Nothing can be cancelled in this fraction, or taken out of this root."""
    if node.op not in ("/", "root") or not all(arg.unsigned.text.isdecimal() for arg in node.args):
        return True
    a, b = (int(value_of(arg.unsigned)) for arg in node.args)
    if node.op == "/":
        return math.gcd(a, b) == 1 and b != 1
    return b > 9 or all(a % factor**b for factor in range(2, 100))


def _is_rewritten(key: Key, typed: Quantity, wanted: Quantity, language: str) -> bool:
    """Where the question's only number has the very value, as in "Reduce 18/24", the value alone is no answer."""
    figures = _FIGURE.findall(tidy(key.question[:MAX_CHARS]))
    if key.form or len(figures) != 1:
        return True
    given = read(figures[0], language) or read(figures[0].split()[0], language)
    if not given or (given.term.op == "root" and typed.term.op != "root" and wanted.exact):
        return True  # "√0,09" asks for a value, in any form
    if compare(given, wanted) != "equal" or _written(given) == _written(wanted):
        return True
    return _written(typed) == _written(wanted)


def _written(quantity: Quantity) -> list[Fraction]:
    """Its numbers, whatever the unit, the decimal mark and the padding with zeros."""
    return [Fraction(node.text) for node in quantity.term.walk() if node.op == "number"]
