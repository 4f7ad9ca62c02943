"""What a typed message is to a closed item: the judge's verdict, and the reply that is stored for this very mistake."""

from dataclasses import dataclass, replace
from itertools import combinations
from string import ascii_lowercase

from satchel.common.language.answers import judge as answers
from satchel.common.language.answers.fillers import is_gibberish, peelings
from satchel.common.language.answers.key import Key, Verdict
from satchel.common.language.answers.several import MAX_SOLUTIONS
from satchel.common.language.maths.algebra import Algebra
from satchel.common.language.maths.notation import MAX_CHARS
from satchel.toolservers.tutor.lessons import Item

MAY_BE_A_SLIP = ("wrong", "almost", "typo", "rough", "unreadable", "no_answer")


@dataclass(frozen=True)
class Attempt:
    verdict: Verdict  # only "wrong" costs him a try
    given: str
    reply: str = ""
    is_incomplete: bool = False  # wrong only in that a solution is missing


def choose(item: Item, option: str) -> Attempt:
    if option in (item.answer, *item.also_right):
        return Attempt("right", option)
    return Attempt("wrong", option, next((slip.reply for slip in item.slips if slip.answer == option), ""))


async def judge(item: Item, text: str, language: str, algebra: Algebra) -> Attempt | None:
    """None if it is no attempt."""
    text = text.strip()
    if item.kind == "choice":
        if option := _option(item.options, text, language):
            return choose(item, option)
        return Attempt("unreadable", text) if is_gibberish(text) else None
    if not (key := item.key):
        return None
    verdict = await answers.judge(key, text, language, algebra)
    for slip in item.slips:
        # A slip such as "masse" for "Maße" shows that what the judge forgives is the point here.
        is_the_point = key.kind == "words" and _is_closer(text, slip.answer, [key.answer, *key.also_right])
        as_slip = replace(key, answer=slip.answer, also_right=(), form="")
        if is_the_point or (
            verdict in MAY_BE_A_SLIP and await answers.judge(as_slip, text, language, algebra) == "right"
        ):
            return Attempt("wrong", text, slip.reply)
    if verdict == "no_answer":
        return None
    return Attempt(verdict, text, is_incomplete=verdict == "wrong" and _is_some_of(key, text, language))


def _is_some_of(key: Key, text: str, language: str) -> bool:
    """Whether it would be right, if the equation had fewer solutions."""
    listed = key.answer.split(";") if key.kind == "solutions" else []
    solutions = list(dict.fromkeys(each.replace("±", sign) for each in listed for sign in "+-"))[:MAX_SOLUTIONS]
    fewer = (";".join(some) for count in range(1, len(solutions)) for some in combinations(solutions, count))
    return any(answers.judge_at_once(replace(key, answer=each), text, language) == "right" for each in fewer)


def _is_closer(text: str, slip: str, right: list[str]) -> bool:
    return any(form(text) == form(slip) and form(text) not in map(form, right) for form in (str.strip, str.lower))


def _option(options: list[str], text: str, language: str) -> str | None:
    """The closest kind of match decides, since options may differ by just a comma or a capital."""
    if len(text) > MAX_CHARS:
        return text if text in options else None
    letter = peelings(text)[-1].lower().rstrip(").!")

    def names(key: Key) -> bool:
        return answers.judge_at_once(key, text, language) == "right"

    for found in (
        [option for option in options if option == text],
        [option for option in options if names(Key("words", option))],
        [option for each, option in zip(ascii_lowercase, options, strict=False) if each == letter],
        [option for option in options if names(Key("number", option, form="exact"))],
    ):
        if len(found) == 1:
            return found[0]
    return None
