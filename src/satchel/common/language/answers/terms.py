"""Terms and equations: read here, so that bad input never waits for SymPy, and compared in the worker."""

import re
from contextlib import suppress
from dataclasses import replace

from satchel.common.language.answers.key import Key, Verdict
from satchel.common.language.maths.algebra import Algebra
from satchel.common.language.maths.notation import MAX_CHARS, tidy
from satchel.common.language.maths.parser import Reading, parse
from satchel.common.language.maths.tree import Node, NotMaths

_JOBS = "satchel.common.language.answers.comparing"
_FUNCTION = re.compile(r"[^\W\d_]_?\d?'* ?\([a-zA-Z]\)|[a-z]'+|dy/dx")
_NAME = re.compile(rf"{_FUNCTION.pattern}|[^\W\d_](?:_\w+)?")
_SOLVED_FOR = re.compile(r"(?i)form\b|nach \w\b|subject|for \w\b|rearrange|in terms of")


async def judge(key: Key, text: str, language: str, algebra: Algebra) -> Verdict:
    letters = {letter for side in _sides(key.answer) for letter in _letters(side, language)}
    reading = Reading(language, frozenset(letters))
    verdict = await _compare(key, text, reading, algebra)
    renamed = verdict == "wrong" and _with_key_letter(text, key.answer, reading)
    if renamed and await _compare(key, renamed, reading, algebra) == "right":
        return "right" if key.kind == "equation" else "other_form"
    if verdict == "wrong" and re.search("[/:^√]", text):
        with suppress(NotMaths):
            if await _compare(key, text, replace(reading, tight=True), algebra) == "right":
                return "unreadable"  # 1/2x for 1/(2x): only brackets can tell what he means
    return verdict


def _with_key_letter(text: str, answer: str, reading: Reading) -> str:
    """If he wrote x where the key's only variable is another, such as t."""
    his, right = (parse(_sides(each)[-1], reading).letters for each in (text, answer))
    is_other = his == {"x"} and len(right) == 1 and "x" not in answer
    return re.sub(r"(?<![^\W\d])[xX](?![^\W\d])", min(right), text) if is_other else ""


async def _compare(key: Key, text: str, reading: Reading, algebra: Algebra) -> Verdict:
    wanted, typed = _sides(key.answer), _sides(text)
    if len(typed) == 2 and _NAME.fullmatch(typed[1]) and not _NAME.fullmatch(typed[0]) and key.kind == "equation":
        typed.reverse()
    if key.kind == "term" and typed[1:] == ["0"] and wanted[-1] != "0":
        typed.pop()  # a habit from solving
    right, his = parse(wanted[-1], reading), parse(typed[-1], reading)
    if not re.search(r"[\d=+*/^-]", text) and not his.letters <= (reading.letters or set()):
        raise NotMaths("a lone letter")
    verdict: Verdict
    if key.kind == "term" or len(wanted) == 1 or _names_the_same(typed, wanted, his, right):
        verdict = await algebra.run(f"{_JOBS}:terms", his, right, key.form)
        is_copied = his != right and len(typed[-1]) > 4 and _is_in(typed[-1], key.question)
        return "other_form" if verdict == "right" and is_copied else verdict
    if len(typed) != 2:
        raise NotMaths("it is no equation")
    his_left, left = (parse("y" if _FUNCTION.fullmatch(sides[0]) else sides[0], reading) for sides in (typed, wanted))
    verdict = await algebra.run(f"{_JOBS}:equations", (his_left, his), (left, right))
    must_be_solved = left.op == "letter" and (left.text != "y" or key.form or _SOLVED_FOR.search(key.question))
    is_only_the_solution = left.op != "letter" and his_left.op == "letter" and not his.letters
    is_copied = _is_in("=".join(typed), key.question) and (his_left, his) != (left, right)
    return "other_form" if verdict == "right" and (must_be_solved or is_only_the_solution or is_copied) else verdict


def _names_the_same(typed: list[str], wanted: list[str], his: Node, right: Node) -> bool:
    """Then only the right sides matter: y, f(x) and nothing at all name one function, but x = 3 is not y = 3."""
    name, his_name = wanted[0].lower(), typed[0].lower()
    if not _NAME.fullmatch(name):
        return False
    if len(typed) == 1 or his_name == name:
        return True
    is_function = bool(
        _FUNCTION.fullmatch(name) or _FUNCTION.fullmatch(his_name) or (his_name == "y" and right.letters)
    )
    is_free = his_name not in {"x", *(letter.lower() for letter in his.letters | right.letters)}
    return is_function and is_free and name != "x" and bool(_NAME.fullmatch(his_name))


def _sides(text: str) -> list[str]:
    return [side.strip() for side in re.split("[=≈]", text)]


def _letters(side: str, language: str) -> set[str]:
    if _FUNCTION.fullmatch(side):
        return {"y"}
    return parse(side, Reading(language, frozenset(filter(str.isalpha, side.replace("e", ""))))).letters


def _is_in(term: str, question: str) -> bool:
    """The question's own term is no answer to it."""

    def plain(text: str) -> str:
        return re.sub(r"[\s*]", "", text)

    return bool(re.search(rf"(?<![-+/^\d]){re.escape(plain(term))}(?![-+/^\d])", plain(tidy(question[:MAX_CHARS]))))
