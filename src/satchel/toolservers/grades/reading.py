"""Reading what he types about marks: "mathe 2-", "bio 11p ex gestern", "was brauch ich in reli für ne 2"."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from difflib import get_close_matches
from fractions import Fraction
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from satchel.common.language.days import BadDate, find_days
from satchel.common.language.number_words import number_of
from satchel.common.language.subjects import NAMES, is_subject, meant_subjects, names_of, same_subjects
from satchel.common.language.words import fold
from satchel.common.storage.files import read_yaml
from satchel.toolservers.grades.averages import GROUPS, Group, Ratio
from satchel.toolservers.grades.manifest import ScaleName

MAX_CHARS = 200
MAX_SUBJECT_WORDS = 3
MAX_SUBJECT_CHARS = 40
CUES = ("need", "ask", "delete", "change", "instead", "weigh", "chart", "all", "unsure")

_NUMBER = r"\d+(?:\.\d+)?"
_MARK = re.compile(rf"(?P<text>-?{_NUMBER}(?:[+-]+|[-/]{_NUMBER})?)(?P<unit>[p%]?)")
_LETTER = re.compile(r"[a-fu][-+*]?|[a-f][-/][a-f]")
_TIDY = [
    (r"[−–—]", "-"),
    (r"(\S+) ?(?:-+>|=>|→) ?(\S+)", r"\2 statt \1"),
    (r"(?<=\d),(?=\d\d?\b(?!,\d))", "."),
    (r"[,;!?()\"„“=]|:(?! ?\d)|(?<!\d) ?:|(?<=[^\W\d])\.", " "),
    (r"(?<=[^\W\d]{3})(?=\d)|(?<=[^\W\d]{2})-(?=[^\W\d]{2})", " "),  # mathe2, Mathe-Ex
    (r"(?<=\d) ?(?:p|np|pkt|pkte|punkten?|punkt|notenpunkte|pts?|points?)\b", "p"),
    (r"(?<=\d) ?(?:%|prozent\b|per ?cent\b)", "%"),
    (r"(?<=\d)(?: - | bis | ?/ ?| von | out of )(?=\d)", "/"),
    (r"(?<=\d)(?: ?: ?| zu )(?=\d)", ":"),
    (r"(\d|\b[a-f]) ?(?:minus\b|-(?!\S))", r"\1-"),
    (r"(\d|\b[a-f]) ?(?:plus\b|\+(?!\S))", r"\1+"),
    (r"\ba star\b", "a*"),
    (r"(?<=\d)er\b", ""),
    (r"\braus (?=bekommen|gekriegt)", "raus"),
    (r"\bwas(?= (?:actually |only |just )?(?:an? |\d))", "is"),  # English, and no German question
]


class Unclear(ValueError):
    """Carries the key of the text that says why."""


@dataclass(frozen=True)
class Typed:
    """A mark as he wrote it, which may not fit any scale."""

    text: str
    scale: ScaleName | None = None  # where its unit says so


@dataclass
class Said:
    subject: str = ""
    is_known_subject: bool = True  # otherwise it is merely the words that were left over
    marks: list[Typed] = field(default_factory=list)
    apart: bool = False  # other words stand between the marks
    groups: list[Group] = field(default_factory=list)
    kind: str = ""
    weight: Fraction | None = None
    ratio: Ratio | None = None  # in the order of his words
    day: date | None = None
    cues: set[str] = field(default_factory=set)
    note: str = ""

    @property
    def group(self) -> Group | None:
        return self.groups[-1] if self.groups else None


@dataclass(frozen=True)
class Reader:
    today: date
    language: str
    subjects: set[str]  # those in his book

    def read(self, text: str, subject: str = "") -> Said:
        """A `subject` that is known already must be the only one."""
        if len(text) > MAX_CHARS:
            raise Unclear("too_long")
        said, words = Said(subject), [part for word in _tidy(text).split() for part in _parts(word)]
        self._take_subject(said, words, shortest=3)
        for place, word in enumerate(words):
            if self._take_word(said, word):
                words[place] = ""
        self._take_day(said, words)
        _take_marks(said, words)
        words = [word if _is_telling(word) else "&" * (word in ("und", "and", "&")) for word in words]
        if not said.subject:
            self._take_subject(said, words, shortest=1)
        runs = [list(run) for is_word, run in groupby(words, bool) if is_word]
        rest = [phrase for run in runs if (phrase := " ".join(run).strip("& "))]
        if not said.subject and rest and len(rest[0].split()) <= MAX_SUBJECT_WORDS:
            said.subject = self.subject(rest.pop(0).replace("&", "und" if self.language == "de" else "and"))
            said.is_known_subject = is_subject(said.subject) or said.subject in self.subjects
        said.note = " ".join(rest)
        return said

    def subject(self, typed: str) -> str:
        """As his book has it, or else under its usual name."""
        typed = " ".join(typed.split())
        if len(typed) > MAX_SUBJECT_CHARS:
            raise Unclear("too_long")
        if not is_subject(typed) and typed not in self.subjects:
            begun = [name for name in meant_subjects(typed, self.subjects) if len(name) >= len(typed)]
            known = [*map(fold, self.subjects), *(name for name in NAMES if len(name) > 3)]
            alike = [name for name in get_close_matches(fold(typed), known, cutoff=0.8) if _is_slip(fold(typed), name)]
            typed = next(iter(begun or alike), typed)
        if own := same_subjects(typed, self.subjects):
            return min(own)
        usual = names_of(typed)
        name = usual[self.language != "de"] if usual[1:] else typed
        return name[:1].upper() + name[1:]

    def _take_subject(self, said: Said, words: list[str], shortest: int) -> None:
        """A letter or two could be any word, so those count only when all else is read."""
        for length in range(MAX_SUBJECT_WORDS, 0, -1):
            for start in range(len(words) - length + 1):
                phrase = " ".join(part := words[start : start + length])
                is_known = fold(phrase) in NAMES or fold(phrase) in map(fold, self.subjects)
                if all(part) and len(phrase) >= shortest and is_known:
                    if said.subject not in ("", self.subject(phrase)):
                        raise Unclear("one_subject")
                    said.subject, words[start : start + length] = self.subject(phrase), [""] * length

    def _take_word(self, said: Said, word: str) -> bool:
        lists = _words()
        if kind := _kind(word):
            said.groups.append(kind[0])
            said.kind = kind[1] or said.kind
        elif _is(word, lists["test"]):
            said.groups = said.groups or ["oral" if self.language == "de" else "written"]
            said.kind = said.kind or ("Test" if self.language == "de" else "test")
        elif weight := next((weight for weight, forms in lists["weights"].items() if _is(word, forms)), None):
            said.weight = Fraction(weight)
        elif times := re.fullmatch(rf"[x×*]({_NUMBER})|({_NUMBER})(?:x|×|-?fach)", word):
            said.weight = Fraction(times[1] or times[2])
        elif shares := re.fullmatch(r"(\d+):(\d+)", word) or _shares_of_a_hundred(word):
            said.ratio = int(shares[1]), int(shares[2])
        elif cue := next((cue for cue in CUES if _is(word, lists[cue])), None):
            said.cues.add(cue)
        else:
            return False
        return True

    def _take_day(self, said: Said, words: list[str]) -> None:
        """The reader of days looks ahead, and a mark lies behind."""
        try:
            found = find_days([word or "·" for word in words], self.today)
        except BadDate:
            raise Unclear("bad_day") from None
        if len(found) > 1:
            raise Unclear("bad_day")
        for place, (day, last) in found:
            phrase = " ".join(words[place])
            if day > self.today and not any(map(str.isdigit, phrase)):
                is_weekday = find_days(words[place], self.today - timedelta(1))[0][1].first != day - timedelta(1)
                day = last = day - timedelta(7 * is_weekday)
            elif day > self.today and str(day.year) not in phrase:
                with suppress(ValueError):  # 29 February
                    day = last = day.replace(year=day.year - 1)
            said.day, words[place] = day if day == last else None, [""] * len(words[place])


def marks_in(text: str, *, anywhere: bool = False) -> set[str]:
    """Those that any text seems to name, without plus or minus.

    One stands beside a word about school, or with `anywhere` merely in a text that has such a word.
    """
    words = [part for word in re.sub(r"(?<=\d)\.(?!\S)", " .", _tidy(text)).split() for part in _parts(word)]
    telling = [place for place, word in enumerate(words) if _is_about_school(word) or _is_telling(word)]
    about_school = {place for place in telling if _is_about_school(words[place])}
    lists, found = _words(), set()
    for place, (before, word, after) in enumerate(zip(["", *words], words, [*words[1:], ""], strict=False)):
        is_led = _is(before, lists["articles"]) or _is(before, lists["about_marks"])
        is_letter = _LETTER.fullmatch(word) and (is_led or word[1:])
        if not (mark := Typed(word.upper()) if is_letter else _number(word)):
            continue
        if _is(before, lists["counts_after"]) or _is(after, lists["counts_before"]) or (after == "." and not is_led):
            continue
        beside = [at for at in telling if at < place][-1:] + [at for at in telling if at > place][:1]
        if about_school.intersection(telling if anywhere else beside) or (is_led and not _is_telling(after)):
            found.add(mark.text.rstrip("+-"))
    return found


def _is_about_school(word: str) -> bool:
    is_named = len(word) > 2 and is_subject(word)
    return bool(is_named or _kind(word) or _is(word, _words()["test"]) or _is(word, _words()["about_marks"]))


def _take_marks(said: Said, words: list[str]) -> None:
    found = {place: mark for place, word in enumerate(words) if (mark := _number(word))}
    if not found:
        letters = [place for place, word in enumerate(words) if _LETTER.fullmatch(word)]
        letters = letters[not said.subject and len(letters) == 1 and words[letters[0]] in NAMES :]  # "/noten d"
        letters = [place for place in letters if words[place] != "a"] or _a_as_a_mark(words, letters)
        found = {place: Typed(words[place].upper().replace("/", "-")) for place in letters}
    said.marks, said.apart = list(found.values()), bool(found) and max(found) - min(found) >= len(found)
    for place in found:
        words[place] = ""


def _shares_of_a_hundred(word: str) -> re.Match[str] | None:
    """As in "60/40", which is no score. "40/60" may be one, and is left to the reader of marks."""
    shares = re.fullmatch(r"(\d+)/(\d+)", word)
    return shares if shares and int(shares[1]) + int(shares[2]) == 100 and int(shares[1]) >= 50 else None


def _a_as_a_mark(words: list[str], places: list[int]) -> list[int]:
    """It is the article too: "an a in a test" has one mark, and "got a maths test back" has none."""
    is_article = {place: words[place - 1 : place] in (["got"], ["for"], ["in"], ["on"], ["had"]) for place in places}
    return [place for place in places if not is_article[place]]


def _number(word: str) -> Typed | None:
    if not (match := _MARK.fullmatch(word)):
        return None
    text = re.sub(r"^0(?=\d)", "", match["text"])
    if part := re.fullmatch(rf"({_NUMBER})/({_NUMBER})", text):
        got, whole = map(Fraction, part.groups())
        if whole >= 10 and not (match["unit"] == "p" and whole - got == 1 and whole < 15):  # "17/20", unlike "2/3"
            return Typed(f"{float(100 * got / whole):.2f}".removesuffix(".00"), "percent")
    units: dict[str, ScaleName] = {"p": "points", "%": "percent"}
    return Typed(text.replace("/", "-"), units.get(match["unit"]))


def _tidy(text: str) -> str:
    text = re.sub(r"[^\W\d_]+", _in_digits, " ".join(text.lower().replace("'", "").replace("’", "").split()))
    for pattern, plain in _TIDY:
        text = re.sub(pattern, plain, text)
    return re.sub(r"(?<![\d.])(\d+[+-]?)\.$", r"\1", text)  # a full stop, and no ordinal


def _in_digits(word: re.Match[str]) -> str:
    """Also "Einser" and "Zweier"."""
    number = number_of(word[0])
    number = number_of(word[0][:-2]) if number is None and word[0].endswith("er") else number
    return word[0] if number is None else str(number)


def _parts(word: str) -> list[str]:
    """Splits "matheschulaufgabe", "bioex" and "mathenote"."""
    for cut in range(len(word) - 2, 2, -1) if fold(word) not in NAMES else ():
        subject, rest = word[:cut], word[cut:]
        if fold(subject) in NAMES and (_kind(rest) or rest in ("test", "note", "noten", "schnitt")):
            return [subject, rest]
    return [word]


def _kind(word: str) -> tuple[Group, str] | None:
    kinds = ((group, name) for group in GROUPS for name, forms in _words()[group].items() if _is(word, forms))
    return next(kinds, None)


def _is_telling(word: str) -> bool:
    return any(map(str.isalnum, word)) and not _is(word, _words()["fillers"])


def _is_slip(typed: str, name: str) -> bool:
    return typed[0] == name[0] and abs(len(typed) - len(name)) <= 1


def _is(word: str, forms: str) -> bool:
    return bool(_pattern(forms).fullmatch(fold(word)))


@cache
def _pattern(forms: str) -> re.Pattern[str]:
    return re.compile("|".join(fold(forms).replace("*", r"\w*").split()))


@cache
def _words() -> dict[str, Any]:
    return read_yaml(Path(__file__).with_name("words.yaml"))
