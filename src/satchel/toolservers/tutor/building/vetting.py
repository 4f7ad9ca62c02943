"""The checks on one item's words and numbers, and its shuffle."""

import re
from collections.abc import Sequence
from random import Random

from pydantic import ValidationError

from satchel.common.language.quantities import Quantity, TooLarge, compare, read
from satchel.common.language.units import is_unit
from satchel.toolservers.tutor.asking import describe
from satchel.toolservers.tutor.building.drafts import DraftFollowUp, DraftItem, plain
from satchel.toolservers.tutor.building.keys import SAME_VALUE, Keys
from satchel.toolservers.tutor.helping.secret import Secret
from satchel.toolservers.tutor.lessons import Item, Slip

MAX_TYPED_CHARS = 60  # he has to type it
_LABEL = re.compile(r"\(?([A-Ea-e])[).:] +(?=\S)")
_ABOUT_OPTIONS = re.compile(
    r"\b(?:all|none|both|neither) of (?:the above|these|them|the other|the options|the answers)"
    r"|\b(?:alle|keine[rs]?|beide|nichts) (?:davon|der (?:genannten|obigen|antworten)|oben|obigen|genannten|antworten)"
    r"|^(?:(?:both|neither|only|beide|sowohl|weder|nur) )?(?:[a-e], )*[a-e] (?:and|nor|und|als auch|noch|&) [a-e]\b",
    re.IGNORECASE,
)
_ABOUT_A_PLACE = re.compile(
    r"\b(?i:option|answer|choice|antwort|möglichkeit)(?: is| ist)? \(?[A-E]\b|\bA\) (?s:.*)\bB\) "
    r"|\b(?i:(?:first|second|third|fourth|last) (?:option|choice)|(?:erste|zweite|dritte|vierte|letzte)n? option)\b"
)
_WORKED_OUT = re.compile(r"(?<![\w.,/])(\d[\d.,]*(?: ?[-−+×·*/÷:^] ?\d[\d.,]*)+) ?= ?([-−]?\d+(?:[.,/]\d+)*)")
_STATED = r"\b(?:answer|result|solution|antwort|ergebnis|lösung)(?: is| ist| lautet|:) ['\"„“‘]?"
SHORT_WORD = 3  # "the" or "der" turns up in any sentence, so it counts only in quotation marks


class Faulty(ValueError):
    """The text goes back to the setter."""


async def vet(written: object, keys: Keys) -> Item:
    """Its figure and its applet are still as the model wrote them. Raises `Faulty`."""
    draft = _draft(DraftItem, written, keys.language)
    item = await _checked(draft, keys)
    item.smaller, item.twin = [await _follow_up(each, draft, keys) for each in (draft.smaller, draft.twin)]
    return item


def _draft(form: type[DraftItem], written: object, language: str) -> DraftItem:
    try:
        return form.model_validate(written, context=language)
    except ValidationError as error:
        raise Faulty(describe(error)) from None


async def _follow_up(written: object, of: DraftItem, keys: Keys) -> Item | None:
    """A bad one is not worth a rebuild. It has its item's skill and passage, and must do without a figure."""
    if not isinstance(written, dict) or written.get("figure"):
        return None
    inherited = {"kind": of.kind, "passage": of.passage, "tests": of.tests}
    try:
        draft = _draft(DraftFollowUp, inherited | written | {"skill": of.skill}, keys.language)
        is_repeat = (draft.question, sorted(draft.options)) == (of.question, sorted(of.options))
        return None if is_repeat or draft.kind in ("written", "applet") else await _checked(draft, keys)
    except Faulty:
        return None


async def _checked(draft: DraftItem, keys: Keys) -> Item:
    if draft.kind == "choice":
        _unlabel(draft)
        _check_options(draft, keys.language)
    else:
        draft.options = []
    if draft.kind != "word":  # maths is judged by value, so another answer could only be a wrong one
        draft.also_right, draft.tests = [], ""
    if draft.kind == "written" and not draft.criteria:
        raise Faulty("written work needs criteria")
    item = Item(
        language=keys.language,
        **draft.model_dump(exclude={"passage", "question", "calculation", "slips", "smaller", "twin"}),
        question="\n\n".join(filter(None, [draft.passage, draft.question])),
    )
    if item.is_closed:
        await _check_key(item, draft.calculation, keys)
        _check_giveaways(draft, keys.language)
        item.slips = await _fair_slips(draft, item, keys)
    return item


def shuffled(item: Item, chance: Random) -> Item:
    smaller, twin = (each and shuffled(each, chance) for each in (item.smaller, item.twin))
    options = chance.sample(item.options, len(item.options))
    return item.model_copy(update={"options": options, "smaller": smaller, "twin": twin})


def _unlabel(draft: DraftItem) -> None:
    """An "A)" would travel with its option."""
    labels = [label[1].lower() if (label := _LABEL.match(option)) else "?" for option in draft.options]
    if "".join(labels) == "abcde"[: len(labels)]:
        bare = {option: _LABEL.sub("", option, count=1) for option in draft.options}
        draft.options, draft.answer = [bare[option] for option in draft.options], bare.get(draft.answer, draft.answer)
        for slip in draft.slips:
            slip.answer = bare.get(slip.answer, slip.answer)


def _check_options(draft: DraftItem, language: str) -> None:
    if len(draft.options) < 2:
        raise Faulty("a choice needs two to five options")
    if draft.answer not in draft.options:
        raise Faulty("the answer must be the exact text of one option")
    if len({" ".join(option.split()) for option in draft.options}) < len(draft.options):
        raise Faulty("an option is there twice")
    if any(_same_value(rival, draft.answer, language) for rival in _rivals(draft)):
        raise Faulty("two options have the right value")
    texts = [draft.question, draft.explanation, *draft.options, *draft.hints, *(slip.reply for slip in draft.slips)]
    if any(map(_ABOUT_OPTIONS.search, draft.options)) or any(map(_ABOUT_A_PLACE.search, texts)):
        raise Faulty("the options are shuffled, so nothing may refer to other options or to their positions")


async def _check_key(item: Item, calculation: str, keys: Keys) -> None:
    if item.key and not 0 < len(item.answer) <= MAX_TYPED_CHARS:
        raise Faulty(f"the answer must have 1 to {MAX_TYPED_CHARS} characters")
    if item.key and (fault := await keys.fault(item.key)):
        raise Faulty(fault)
    if await keys.follows_from_question(item) is False:
        raise Faulty("the answer is not what the question comes to")
    if await keys.comes_to(item, calculation) is False:
        raise Faulty("the answer is not what the calculation comes to")


def _check_giveaways(draft: DraftItem, language: str) -> None:
    if _in_question(draft.answer, plain(draft.question), _rivals(draft), language):
        raise Faulty("the question gives the answer away")
    if any(map(_secret(draft, language).is_in, map(plain, draft.hints))):
        raise Faulty("a hint gives the answer away")


async def _fair_slips(draft: DraftItem, item: Item, keys: Keys) -> list[Slip]:
    """A bad one is not worth a rebuild: he gets the general reply in its place."""
    return [
        Slip(answer=slip.answer, reply=slip.reply)
        for slip in draft.slips
        if not await _is_right(slip.answer, item, keys) and not _secret(draft, keys.language).is_in(plain(slip.reply))
    ]


async def _is_right(slip: str, item: Item, keys: Keys) -> bool:
    """Where spelling is tested, a slip may differ by just a capital or an ß, which the judge forgives otherwise."""
    if not item.key or (item.tests == "form" and slip.casefold() == item.answer.casefold()):
        return slip in (item.answer, *item.also_right)
    return await keys.verdict(item.key, slip) in SAME_VALUE


def _secret(draft: DraftItem, language: str) -> Secret:
    """As a typed answer, because the options have no letters yet. Without the passage, which a hint could quote."""
    fields = draft.model_dump(include={"kind", "skill", "question", "answer", "also_right"})
    return Secret(Item(**fields), language)


def _rivals(draft: DraftItem) -> list[str]:
    return [option for option in draft.options if option != draft.answer]


def _value(text: str, language: str) -> Quantity | None:
    try:
        return read(text, language)
    except TooLarge:
        return None


def _same_value(one: str, other: str, language: str) -> bool:
    first, second = _value(one, language), _value(other, language)
    if not first or not second:
        return False
    if first.unit and second.unit and first.unit != second.unit and not is_unit(first.unit):
        return False  # 3 apples are not 3 pears
    return compare(first, second) == "equal"


def _in_question(answer: str, question: str, rivals: Sequence[str], language: str) -> bool:
    """A number may be among those that it is worked out from, and a question may list the options."""
    if re.search(rf"{_STATED}{re.escape(answer)}(?!\w|[.,/]\d)", question, re.IGNORECASE):
        return True
    if _value(answer, language):
        sums = _WORKED_OUT.findall(question)
        return any(all(_same_value(side, answer, language) for side in sides) for sides in sums)
    return _names(answer, question) and not any(_names(rival, question) for rival in rivals)


def _names(words: str, text: str) -> bool:
    """With its capitals, since those can be what is asked for."""
    pattern = re.escape(words.rstrip(".!?") or words)
    if len(words) <= SHORT_WORD:
        pattern = f"['\"„“‘]{pattern}['\"“”’]"
    return bool(re.search(rf"(?<!\w){pattern}(?!\w)", text))
