"""Whether words give an item's answer away: by value, by name, by letter, or by ruling out the other options."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from string import ascii_uppercase
from xml.etree import ElementTree

from satchel.common.language.quantities import Quantity, TooLarge, compare, readings
from satchel.common.language.words import fold
from satchel.common.text.rendering import plain_text
from satchel.toolservers.tutor.helping.formulas import Formula
from satchel.toolservers.tutor.helping.number_roles import Place
from satchel.toolservers.tutor.helping.numerals import in_digits, numerals, parts_of
from satchel.toolservers.tutor.lessons import Item

ORDINALS = ["first|erste", "second|zweite", "third|dritte", "fourth|vierte", "fifth|funfte", "sixth|sechste"]
NEAR = 80  # characters on either side of a number that say what it is doing there
SHARE_OF_WORDS = 0.75  # of a long answer's own words, that make a retelling of it

_QUOTES = r"""[\s"'“”„‘’()]*"""
_NAMES_IT = r"answer|solution|result|antwort|l[oö]sung|ergebnis"
_BEFORE = (
    rf"(?:(?:{_NAMES_IT})(?:s|en|se)?(?: \w+){{0,2}}:?|=(?: ?[{{\[\]±])?|\b(?:equals|makes|gives|you get|it's|it is"
    r"|pick|choose|ergibt|es ist|es sind|(?<=\d )ist?|gesuchte \w+ ist|macht|gleich|w[aä]hle?))"
    rf"(?: (?:just|simply|also|einfach|the|an?|der|die|das))?{_QUOTES}$"
)
_AFTER = rf"{_QUOTES}(?:\w+ )?(?:is|ist) (?:(?:the|your|die|das|deine?) )?(?:{_NAMES_IT}|right|correct|richtig)"
_IS_BEFORE, _IS_AFTER = rf"\b(?:is|ist|are|sind|lautet){_QUOTES}$", rf"{_QUOTES}(?:is|ist) (?:the|das|der|die)\b"
_BOUND_BEFORE = (
    r"(?:\b[a-z] ?(?:[<>≤≥]=?|(?:is|ist) \w+ (?:than|als))|\b(?:ab|bis|mindestens|höchstens|at least|at most)"
    r"|[\[\]]|∞ ?[;,]) ?$"
)
_BOUND_AFTER = r" ?(?:[<>≤≥]=? ?[a-z]\b|[\[\]]|[;,] ?\+?∞)"
_PAIR = re.compile(r"\(([^()|;]+?)(?:[|;]| / |, )([^()|;]+)\)")
_PICKS = r"(?:option|answer|letter|choice|pick|choose|antwort|buchstabe|wahle?|nimm)"
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_ARTICLE = re.compile(r"^(?:the|an?|to|der|die|das|eine?) ")


@dataclass(frozen=True)
class Secret:
    """What the question says itself may be repeated, unless it is called the answer. The same goes for `known`."""

    item: Item
    language: str
    known: str = ""

    def is_in(self, markdown: str) -> bool:
        return any(self._told_by(text) for text in {_BOLD.sub(r"\1", markdown), plain_text(markdown)})

    def is_drawn_in(self, svg: str) -> bool:
        """By its labels, two of which may stand one above the other as a fraction."""
        labels = [each for each in ElementTree.fromstring(svg).iter() if each.tag.rpartition("}")[2] == "text"]
        words = [joint.join(label.itertext()).strip() for joint in ("", " ") for label in labels]
        stacked = [
            f"{words[place]}/{words[place + 1]}"
            for place in range(len(labels) - 1)
            if labels[place].get("x") == labels[place + 1].get("x")
        ]
        return self._told_by(";\n".join([*words, *stacked]))

    def _told_by(self, text: str) -> bool:
        item = self.item
        if item.answer not in item.options:
            return any(self._names_typed(text, answer) for answer in [item.answer, *item.also_right] if answer)
        right = item.options.index(item.answer)
        named = {place for place in range(len(item.options)) if self._names_option(text, place)}
        if len(named) == len(item.options):  # going through them all tells nothing, unless one is singled out
            everything = " ".join([self.known, *item.options, *ascii_uppercase])
            return replace(self, known=everything)._names_option(text, right)
        return right in named or len(named) == len(item.options) - 1

    def _names_typed(self, text: str, answer: str) -> bool:
        """One solution, coordinate or bound is enough, and so is a term of the same value."""
        kind = self.item.kind
        if kind in ("term", "equation") and (formulas := Formula.of_answer(answer, self.language)):
            return any(formula.is_told_by(text, self._said, self.language) for formula in formulas)
        if kind not in ("solutions", "point", "interval") or not (parts := parts_of(answer)):
            return self._names(text, answer)
        if kind == "point":
            if self._has_pair(text, parts) and not self._has_pair(self.item.question, parts):
                return True
            parts = [part for part in parts if part != "0"]  # "on this axis, x = 0" is the hint
        return any(self._names(text, part) for part in parts)

    def _has_pair(self, text: str, coordinates: list[str]) -> bool:
        wanted = [self._values(each)[:1] for each in coordinates]
        return any([self._values(each.strip())[:1] for each in pair] == wanted for pair in _PAIR.findall(text))

    def _names_option(self, text: str, place: int) -> bool:
        letter, folded = ascii_uppercase[place], fold(text)
        is_known = re.search(rf"\b{letter}\b(?! [a-z]{{3}})", self._said)
        # "A" also begins a sentence, as an article.
        for found in re.finditer(rf"(?<![\w°]){letter}\b", text):
            before, after = text[: found.start()][-80:].lower(), text[found.end() :][:80].lower()
            is_article = letter == "A" and re.search(r"(?:^|[.!?:\n])\W*$", before) and re.match(r" (?!is)\w", after)
            if _is_declared(before, after) if is_known else not is_article:
                return True
        by_place = rf"\b(?:{ORDINALS[place] if place < len(ORDINALS) else letter})n? (?:option|answer|one|antwort)"
        by_letter = rf"\b{_PICKS}(?: is| ist|:)? \(?{letter.lower()}\b(?! \w)"
        if re.search(by_place, folded) or (not is_known and re.search(by_letter, folded)):
            return True
        return self._names(text, self.item.options[place])

    def _names(self, text: str, answer: str) -> bool:
        value = next(iter(self._values(in_digits(answer))), None)
        if value and self._names_number(text, value):
            return True
        is_a_term = re.search(r"[√π^(+*²³]", answer)  # such as 2√3, which the values of its parts do not show
        return bool(not value or is_a_term) and self._names_words(text, answer)

    def _names_number(self, text: str, wanted: Quantity) -> bool:
        digits, said, question = in_digits(text), in_digits(self._said), in_digits(self.item.question)
        known = {numeral.form for numeral in numerals(said)}
        is_it = cache(lambda form, unit: any(_same(value, wanted) for value in self._meanings(form, unit)))
        for numeral in numerals(digits):
            if not is_it(numeral.form, numeral.unit):
                continue
            before, after = digits[: numeral.start][-NEAR:], digits[numeral.end :][:NEAR]
            if not (numeral.unit and wanted.unit) and Place(numeral.form, before, after, question).is_on_the_way:
                continue
            # 12/4 is only the way to 3, where the question shares 12 among 4.
            is_working = "/" not in self.item.answer and known.issuperset(numeral.form.split("/"))
            if numeral.form not in known and not is_working:
                return True
            is_quoted = before.rstrip().endswith("=") and f"{before[-5:]}{numeral.form}" in said  # as in 3x = 3
            is_a_bound = self.item.kind == "interval" and (
                re.search(_BOUND_BEFORE, before) or re.match(_BOUND_AFTER, after)
            )
            if (is_a_bound or _is_declared(before, after)) and not is_quoted:
                return True
        return False

    def _names_words(self, text: str, answer: str) -> bool:
        text, said, answer = _tight(text), _tight(self._said), _ARTICLE.sub("", _tight(answer)).rstrip(".!?")
        pattern = rf"(?<!\w){re.escape(answer)}{'[a-z]{0,2}' if len(answer) > 3 else ''}(?!\w)"
        for found in re.finditer(pattern, text) if answer else ():
            before, after = text[: found.start()], text[found.end() :]
            if not re.search(pattern, said) or _is_declared(before, after):
                return True
            ends_a_statement = re.search(_IS_BEFORE, before[-40:]) and re.match(rf"{_QUOTES}(?:[.!]|$)", after)
            if ends_a_statement or re.match(_IS_AFTER, after):
                return True
        others = " ".join(_tight(option) for option in self.item.options if answer not in _tight(option))
        own = _stems(answer) - _stems(f"{said} {others}")
        return len(own) >= 3 and len(own & _stems(text)) >= SHARE_OF_WORDS * len(own)

    @property
    def _said(self) -> str:
        return f"{self.item.question}\n{self.known}"

    def _meanings(self, form: str, unit: str) -> list[Quantity]:
        return self._values(form) + (self._values(f"{form} {unit}") if unit else [])

    def _values(self, text: str) -> list[Quantity]:
        with suppress(TooLarge):
            return readings(text, self.language)
        return []


def _same(value: Quantity, wanted: Quantity) -> bool:
    """Rounded counts, and so does the other sign: the rest is no work."""
    unsigned = (replace(each, value=abs(each.value)) for each in (value, wanted))
    return compare(*unsigned) in ("equal", "rounded", "rough")


def _is_declared(before: str, after: str) -> bool:
    goes_on = re.match(r" ?[-+×*·÷:/^] ?[\d(]| (?:times|divided|plus|minus|mal|geteilt)\b", after)
    return bool(re.match(_AFTER, after) or (re.search(_BEFORE, before[-60:]) and not goes_on))


def _tight(text: str) -> str:
    """Folded, with P-a-r-i-s as one word and 2 x + 1 as 2x+1."""
    text = re.sub(r"\b[a-z](?:[-. ][a-z]\b){2,}", lambda found: found[0][::2], fold(text))
    return re.sub(r" ?([+*^√]) ?|(?<=\d) (?=[a-zπ]\b)", r"\1", text)


def _stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"\w{5,}", text)}
