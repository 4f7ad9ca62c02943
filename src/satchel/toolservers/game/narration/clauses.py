"""A narration as clauses, each with the heroes who act in it. The wordings are in `wordings/narration.*.yaml`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from satchel.common.language.number_words import with_digits
from satchel.common.language.phrases import Words
from satchel.common.language.spelling import words_of
from satchel.common.language.stems import FILLERS

MAX_CHARS = 6000  # looked at; a scene has a few hundred

QUOTE = re.compile(r"""["“„»«][^"“”„»«\n]{1,600}["“”«»]|(?<!\w)['‚‘›][^\n]{2,400}?['‘’‹](?!\w)""")
_MARKUP = re.compile(r"[*_`~]")
_KO = re.compile(r"(?i)\bk\. ?o\b\.?")
_SENTENCE = re.compile(r"[^\n]+?(?:(?:[!?]|(?<!\.)(?<!\bvs)\.)\)?(?= |$)|$)", re.MULTILINE)
_BREAK = re.compile(
    r"([,;:()–—…]| - |\.{3}|\b(?:and|but|while|as(?= \w+ \w+s\b)|before(?= \w+ \w)|und|aber|während)\b)"
)
_SPOKEN = "\ue000"  # fills the place of a quotation, so that its stops end no sentence


@dataclass(frozen=True)
class Clause:
    sentence: str  # as it was written
    language: str
    text: str = ""  # with "hero" for each name, and numbers in digits
    quote: str = ""  # if it is a quotation, which has no text
    named: Sequence[str] = ()  # the heroes in it
    doers: Sequence[str] = ()  # the heroes who are its subject. For "you" that is any of them.
    guessed: bool = False  # the doers come from a pronoun, which may mean somebody else
    latest: Sequence[str] = ()  # the heroes who were named last, here or before
    before: "Clause | None" = field(default=None, repr=False, compare=False)  # to which an "it" may point

    @property
    def beside(self) -> list[str]:
        """The latest heroes, if they are named in this sentence."""
        return [hero for hero in self.latest if hero in self.sentence]

    def has(self, *lists: str) -> bool:
        words = Words(self.text)
        return any(self.language in words.languages(f"narration.{name}") for name in lists)

    def number(self, name: str) -> int | None:
        """The first in the longest phrase of that list: the 6 of "6 of 12 hit points"."""
        phrase = max(sorted(Words(self.text).all(f"narration.{name}")), key=len, default="")
        return int(digits[0]) if (digits := re.search(r"\d{1,6}", phrase)) else None


def sentences(text: str) -> list[str]:
    """Without markup. A quotation stays whole, with the words that lead to it or say who spoke."""
    text = _KO.sub("ko", _MARKUP.sub("", text[:MAX_CHARS]))
    masked = QUOTE.sub(lambda quote: _masked(quote[0], text[quote.end() :]), text)
    return [sentence for each in _SENTENCE.finditer(masked) if (sentence := text[each.start() : each.end()].strip())]


def whole(text: str) -> Clause:
    """For a look at all the words at once."""
    return Clause(text, _language(text), text[:MAX_CHARS])


def clauses(text: str, heroes: Sequence[str]) -> list[Clause]:
    found, last = [], Clause("", _language(text))
    for sentence in sentences(text):
        opens = True
        for place, part in enumerate(re.split(f"({QUOTE.pattern})", sentence)):
            if place % 2:
                found.append(Clause(sentence, last.language, quote=part))
                continue
            for clause in _pieces(Clause(sentence, last.language), part, heroes):
                found.append(last := _with_doers(clause, last, heroes, opens=opens))
                opens = False
    return found


def _masked(quote: str, rest: str) -> str:
    names_speaker = quote[-2] != "." and Words(" ".join(rest.split()[1:2])).languages("narration.says") >= {"en"}
    ends_sentence = quote[-2] in ".!?" and re.match(r" +[A-ZÄÖÜ„“»\"]", rest) and not names_speaker
    return _SPOKEN * (len(quote) - 1) + ("." if ends_sentence else _SPOKEN)


def _language(text: str) -> str:
    words = words_of(text[:MAX_CHARS])
    marks = {"de": sum(word.endswith(("t", "en")) for word in words), "en": sum(word.endswith("s") for word in words)}
    return max(FILLERS, key=lambda language: (sum(word in FILLERS[language] for word in words), marks[language]))


def _pieces(blank: Clause, words: str, heroes: Sequence[str]) -> Iterator[Clause]:
    """Cut at commas and conjunctions, but not within "Mira and Knut" or "a rope and a lamp"."""
    first, *rest = _BREAK.split(words)
    kept = [first]
    for joint, piece in zip(rest[::2], rest[1::2], strict=True):
        before, after = (_named(blank, each, heroes) for each in (kept[-1], piece))
        if joint in (",", "and", "und") and (
            before.has("unfinished") or (before.has("goods") and after.has("goes_on"))
        ):
            kept[-1] += joint + piece
        else:
            kept.append(joint + piece)
    return (_named(blank, piece, heroes) for piece in kept if re.search(r"\w", piece))


def _named(blank: Clause, words: str, heroes: Sequence[str]) -> Clause:
    named: list[str] = []

    def mark(name: re.Match[str]) -> str:
        named.append(next(hero for hero in heroes if name[1].lower() == hero.lower()))
        return "heros" if name[2] else "hero"

    words = re.sub(r"(?i)\bhero(?:e?s)?\b", "figure", words)
    if heroes:
        spellings = {spelling for hero in heroes for spelling in (hero, hero[:1].upper() + hero[1:])}
        names = "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))
        words = re.sub(rf"(?<!\w)({names})(['’]?s)?(?!\w)", mark, words)
    return replace(blank, text=with_digits(words.lower()), named=named)


def _with_doers(clause: Clause, last: Clause, heroes: Sequence[str], *, opens: bool) -> Clause:
    """A clause without a subject has that of the one before it."""
    clause = replace(clause, latest=clause.named or last.latest, before=last)
    if clause.has("hero_does"):
        together = re.match(r"\W*(?:\w+ )?hero((?:(?:,| and| und) hero\b)*)", clause.text)
        return replace(clause, doers=clause.named[: 1 + (together[1].count("hero") if together else 0)])
    if clause.has("you_do"):
        return replace(clause, doers=heroes, guessed=True)
    if clause.has("pronoun_does"):
        is_plain = (
            len(last.doers) == 1 and {*last.named} <= {*last.doers} and not (last.guessed or last.has("addresses"))
        )
        return replace(clause, doers=last.doers or last.named or clause.beside, guessed=not is_plain)
    if not opens and clause.has("same_does") and not clause.has("other_does") and not last.has("subordinate"):
        return replace(clause, doers=last.doers, guessed=last.guessed)
    return clause
