"""What a player types after /roll: dice, a bonus, a trait, advantage and a purpose, in any order.

Each part that is understood is taken out of the text, and leaves a mark. What remains is the purpose. If any of that
still looks as if it were meant for the dice, the player is asked and nothing is rolled.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import Self, TypeVar

from satchel.common.language.number_words import WORD, number_of
from satchel.toolservers.game.dice import roll_words as words
from satchel.toolservers.game.dice.notation import D20, BadDice, Dice, Edge, parse, tidy
from satchel.toolservers.game.party.rules import Trait

MIN_LIKENESS = 0.85  # of a mistyped word to the right one
MIN_LETTERS = 7  # a shorter word is too close to everyday ones

Meaning = TypeVar("Meaning", bound=str)

_MARK = "\N{OBJECT REPLACEMENT CHARACTER}"
_USUAL_SIDES = "(?:4|6|8|10|12|20|100)"
_NUMBER = rf"\d+(?![\w%]|[.,:/]\d|\. ?\w| (?:{words.UNITS})\b)"  # not "3m", "1,5", "2. Versuch" or "3 Meter"
_SELECTION = r"(?:k[hl]?|d[hl])"
_POOL = (
    rf"(?<![\w'])(?P<count>\d+ ?)?[dw](?P<sides>\d+|%| {_USUAL_SIDES})"
    rf"(?P<options>!?(?:{_SELECTION}\d*|d\d*)?!?)(?!\w|[.,]\d)"
)
_BREAK = rf"[{_MARK},:;()\[\]+-]"
_LEFT_OVER = "|".join(
    [
        rf"(?<![\w'])(?:\d*[dw][\d%]|\d+ ?[dw]\b|[dw] \d|{_SELECTION}\d|[kd][hl]\b|ro?[<>]?\d)\S*",
        rf"\+ ?\S*|(?<!\d)- ?\d\S*|{_MARK} ?(?:[*/x×<>=^]|mal|times|durch) ?\d+|(?<!\S)[*x×]\d+",
        rf"\b\d+ ?(?:x|mal|times|würfeln?|dice|er)\b|\b(?:{words.UNSUPPORTED}|plus|minus)\b",
        rf"(?<={_MARK})[ ,(]*(?:{_NUMBER}|-$)|^{_NUMBER} \w+$|^{_USUAL_SIDES} (?!(?:{words.UNITS})\b)",
        rf"\b(?:{words.BONUS}|{words.PENALTY})\b",
    ]
)


class Unclear(BadDice):
    def __init__(self, part: str, text: str = "unclear") -> None:
        super().__init__(text)
        self.part = part.replace(_MARK, "").strip(" ,(")


@dataclass(frozen=True)
class RollRequest:
    named: Dice | None  # without a bonus
    bonus: int
    edge: Edge | None
    trait: Trait | None
    purpose: str
    spells_out_trait: bool  # the bonus may be the trait's own, as in "might 1d20+3"
    adds_trait: bool  # in so many words, as in "1d20+might+3"

    @property
    def has_purpose(self) -> bool:
        return bool(self.purpose or self.trait)

    def after(self, earlier: Dice) -> Self:
        """As the answer to "what for?". With dice of its own, it is a new roll."""
        if self.named:
            return self
        return replace(self, named=replace(earlier, bonus=0), bonus=self.bonus or earlier.bonus)

    def dice(self, trait_bonus: int = 0) -> Dice:
        if self.bonus and self.bonus == trait_bonus and not self.adds_trait:
            if not self.spells_out_trait:
                raise Unclear(f"{self.bonus:+}", "bonus_twice")
            trait_bonus = 0
        has_edge = self.edge and str(self.named) in ("2d20", str(D20.with_edge(self.edge)))  # as its second die
        return (self.named if self.named and not has_edge else D20).with_edge(self.edge).plus(self.bonus + trait_bonus)


def read(typed: str) -> RollRequest:
    text = _Text(_in_signs_and_digits(tidy(typed).replace(_MARK, " ")))
    spells_out_trait = bool(text.find(r"[dw]20 ?[+-] ?\d"))
    adds_trait = bool(text.find(rf"\+ ?(?:{'|'.join(words.TRAITS.values())})"))
    pools = _take_pools(text)
    named = parse("".join(_with_options(text, pools))) if pools else None
    bonus = _take_bonus(text)
    edge, trait = _take_word(text, words.EDGES), _take_word(text, words.TRAITS)
    _refuse_left_overs(text)
    if not named and (other_dice := text.find(rf"\b(?:{words.OTHER_DICE})\b")):
        raise Unclear(other_dice[0])
    return RollRequest(named, bonus, edge, trait, text.purpose(), spells_out_trait, adds_trait)


@dataclass
class _Text:
    rest: str

    def find(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.rest, re.IGNORECASE)

    def find_all(self, pattern: str) -> list[re.Match[str]]:
        """The last first, so that taking one does not move the others."""
        return list(re.finditer(pattern, self.rest, re.IGNORECASE))[::-1]

    def take(self, found: re.Match[str]) -> None:
        self.rest = self.rest[: found.start()] + _MARK + self.rest[found.end() :]

    def purpose(self) -> str:
        lead_in = rf"(?:\b(?:{words.USES_OWN}|{words.LEADS_IN})\s*)?(?:\b(?:{words.INDEFINITE}) )?"
        rest = re.sub(rf"(?i){lead_in}(?:[(\[][{_MARK} ,]+[)\]]|{_MARK})[,:;.!]*", " ", self.rest)
        rest = " ".join(rest.split()).strip(" ,:;#-")
        said = [word for word in re.findall(r"[^\W\d_]+", rest) if not re.fullmatch(words.FILLERS, word, re.IGNORECASE)]
        return rest if said else ""


def _follows(pattern: str, found: re.Match[str]) -> bool:
    return bool(re.search(rf"(?:{pattern}) ?$", found.string[: found.start()], re.IGNORECASE))


def _precedes(pattern: str, found: re.Match[str]) -> bool:
    return bool(re.match(rf" ?(?:{pattern})", found.string[found.end() :], re.IGNORECASE))


def _in_signs_and_digits(text: str) -> str:
    """Such as "zwei w6 plus drei". A number that is written out anywhere else belongs to the purpose."""

    def in_digits(word: re.Match[str]) -> str:
        number = number_of(word[0].lower())
        counts = _follows(rf"[+]|(?<!\w)-|\b(?:[dw]|{words.OF_DICE})", word)
        counts = counts or _precedes(rf"[dw] ?\d|(?:[dw]|{words.OF_DICE}|würfeln?|dice)\b", word)
        return str(number) if number is not None and counts else word[0]

    text = text.replace("➕", "+").replace("➖", "-").replace("—", "-")
    text = re.sub(r"(?i)(?<![^\W\d])plus(?![^\W\d])", "+", text)
    text = re.sub(r"(?i)(?<![^\W\d])minus(?![^\W\d]) ?", "-", text)
    return WORD.sub(in_digits, text)


def _take_pools(text: _Text) -> list[str]:
    """In the notation, each with its sign."""
    text.rest = re.sub(r"(?i)(?<=\d) (?:und|and|&) (?=\d* ?[dw]\d)", "+", text.rest)
    text.rest = re.sub(r"(?i)^\+?(\d+) ?\+ ?(?=\d*[dw]\d)", r"+\1, ", text.rest)  # "2 + d6"
    text.rest = re.sub(r"(?i)(?<!\d)(?<!\d )([+-] ?\d+) (?=[dw]20)", r"\1, ", text.rest)  # "+2 d20"
    everywhere = text.find_all(rf"(?P<sign>[+-] ?)?{_POOL}")
    found = [each for each in everywhere if not _is_square(each)]
    pools: list[str] = []
    for pool in found:
        sign, count, is_first = pool["sign"] or "", pool["count"] or "", pool is found[-1]
        if not (sign or is_first):
            raise Unclear(pool[0], "two_rolls")
        if count.endswith(" ") and not _is_count(pool):
            raise Unclear(pool[0])
        if is_first and sign:
            if sign == "-" or (sign.startswith("+") and pool["sides"] != "20"):  # on top of a d20, or alone?
                raise Unclear(pool[0])
            sign = ""
        pools.insert(0, f"{sign}{count}d{pool['sides']}{pool['options']}".replace(" ", ""))
        text.take(pool)
    return pools


def _is_square(found: re.Match[str]) -> bool:
    """Of the map: "jump to D4"."""
    return bool(re.fullmatch(r"(?i)d(?!20)\d+[,.]?", found[0])) and _follows(rf"\b(?:{words.BEFORE_SQUARE})", found)


def _is_count(pool: re.Match[str]) -> bool:
    """Whether a number that stands apart counts the dice. In "hit goblin 2 d20" it may not."""
    if pool["sign"]:  # in "+2 d6" it may be a bonus
        return _follows(r"[dw]\d+", pool)
    return _follows(rf"^|[,:(]|\b(?:{words.LEADS_IN})", pool) or (_follows(r"^\w+", pool) and pool["sides"] != "20")


def _with_options(text: _Text, pools: list[str]) -> list[str]:
    """Adds a keep, a drop or exploding that stands apart from its dice."""
    options = ""
    if exploding := text.find(rf"\b(?:{words.EXPLODING})\b|(?<={_MARK}) !"):
        if not _precedes(rf"{_BREAK}|$", exploding):  # or it is a barrel
            raise Unclear(exploding[0])
        text.take(exploding)
        options = "!"
    if short := text.find(r"\b(?:[kd][hl](?: ?\d+)?|k\d+)\b"):
        text.take(short)
        options += short[0].replace(" ", "")
    elif any(parse(pool).pools[0].count > 1 for pool in pools):
        options += _take_selection(text)
    if options and len(pools) > 1:  # for which of them?
        raise Unclear(options)
    return [pools[0] + options, *pools[1:]]


def _take_selection(text: _Text) -> str:
    """Such as "keep the best 3" or "niedrigsten streichen"."""
    verbs, ends = f"{words.KEEP}|{words.DROP}", f"{words.HIGH}|{words.LOW}"
    phrase = (
        rf"\b(?:(?P<verb>{verbs}) )?(?:(?:the|die|de[nr]|das) )?(?:(?P<count>\d+) )?(?P<end>{ends})\b"
        rf"(?: (?P<count_after>\d+))?(?: (?:würfel|dice|die|one)\b)?(?: (?P<verb_after>{verbs})\b)?"
    )
    if found := text.find(phrase):
        verb, count = found["verb"] or found["verb_after"] or "", found["count"] or found["count_after"] or ""
        if not (verb or (count and _follows(_BREAK, found))):
            raise Unclear(found[0])
        text.take(found)
        drops, lowest = re.fullmatch(words.DROP, verb, re.I), re.fullmatch(words.LOW, found["end"], re.I)
        return f"{'d' if drops else 'k'}{'l' if lowest else 'h'}{count}"
    if found := text.find(rf"\b(?:(keep|behalten?)|drop|streiche?) ({_NUMBER})(?= ?(?:{_BREAK}|$))"):
        text.take(found)
        return f"{'kh' if found[1] else 'dl'}{found[2]}"
    if found := text.find(rf"\b(?:{verbs}) {_NUMBER}|\b{_NUMBER} (?:{verbs})\b|(?<={_MARK}) (?:keep|drop)$"):
        raise Unclear(found[0])
    return ""


def _take_bonus(text: _Text) -> int:
    named = rf"(?:{words.BONUS}|{words.PENALTY})"
    signed = rf"(?:\b{named}:? )?(?:\+|(?<!\d)-) ?{_NUMBER}(?: {named}\b)?"
    unsigned = rf"\b{named}:? (?:von |of )?{_NUMBER}|\b{_NUMBER} {named}\b"
    bonuses: list[int] = []
    while found := text.find(f"{signed}|{unsigned}"):
        amount = int(re.sub(r"\D", "", found[0]))
        bonus = -amount if re.search(rf"-|{words.PENALTY}", found[0], re.IGNORECASE) else amount
        if bonus in bonuses and not _follows(_MARK, found):  # said again, or a second one?
            raise Unclear(found[0])
        bonuses.append(bonus)
        text.take(found)
    return sum(bonuses)


def _take_word(text: _Text, meanings: Mapping[Meaning, str]) -> Meaning | None:
    """The advantage or the trait that is named."""
    known = {word: meaning for meaning, spellings in meanings.items() for word in spellings.split("|")}
    named: Meaning | None = None
    for found in text.find_all(rf"(?:\+ ?)?(?<![\w'])(?P<word>[^\W\d_]+?)(?:{words.CHECK})?(?![^\W\d]|'|-\w)"):
        if not (word := _spelt_right(found["word"].lower(), list(known))):
            continue
        if not (found[0].startswith("+") or _is_meant(word, found)):
            continue
        if named not in (None, known[word]) or _follows(r"(?<! )-", found):
            raise Unclear(found[0])
        named = known[word]
        text.take(found)
    return named


def _spelt_right(word: str, known: list[str]) -> str | None:
    """A slip keeps the first letters, unlike "ability", and is no longer form, unlike "geschickt"."""
    if right := next((each for each in known if _single_letters(each) == _single_letters(word)), None):
        return right if word == right or len(right) >= MIN_LETTERS else None
    long = [each for each in known if len(each) >= MIN_LETTERS and each[:2] == word[:2]]
    if any(word.startswith(each) and len(word) < len(each) + 4 for each in long):
        return None
    return next(iter(get_close_matches(word, long, 1, MIN_LIKENESS)), None)


def _single_letters(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def _is_meant(word: str, found: re.Match[str]) -> bool:
    """For the dice, and not as a word of the purpose."""
    if _follows(rf"\b(?:{words.USES_OWN})", found):
        return True
    if _follows(rf"\b(?:{words.PROSE_BEFORE})", found) or _precedes(rf"(?:{words.PROSE_AFTER})\b", found):
        return False
    stands_apart = _follows(rf"^|{_BREAK}|\b(?:{words.LEADS_IN})", found) or _precedes(rf"{_BREAK}|$", found)
    is_everyday = re.fullmatch(words.ALSO_EVERYDAY, word) and not stands_apart
    if is_everyday or (_follows(rf"\b(?:{words.INDEFINITE})", found) and found[0] == found["word"]):
        raise Unclear(found[0])
    return True


def _refuse_left_overs(text: _Text) -> None:
    for found in text.find_all(_LEFT_OVER):
        if not _is_square(found):
            raise Unclear(found[0])
    # A number that counts nothing after it: "climb 2", but not "shoot at goblin 2" or "climb against 12".
    for found in text.find_all(rf"(?<!\S){_NUMBER}(?= ?(?:[{_MARK},)]|$))"):
        if not _follows(rf"\b(?:{words.BEFORE_NUMBER}|(?:{words.BEFORE_NOUN}) \w+)", found):
            raise Unclear(found[0])
