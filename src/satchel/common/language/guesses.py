"""Two guesses at an exchange in which no tool was called: was a change promised, and was a live fact given?

He seldom asks in so many words ("kfo di 14:30"), and a model has endless ways to say "done". So classifiers weigh his
message, the reply and what came before together, with the phrases that were found as further clues.
`training/guards.py` makes their weights.
"""

import math
import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations, pairwise
from pathlib import Path

from satchel.common.language import replies
from satchel.common.language.classifier import Classifier, Features, Reader, bucket, spellings
from satchel.common.language.phrases import CLOCK_TIME, Words
from satchel.common.language.requests import read_request
from satchel.common.language.spelling import words_of

HERE = Path(__file__).parent
MAX_CHARS = 300  # of each part
CLUE_VALUE = 3
RECEIPT_SIGNS = ("✅", "🧠", "🗑")
_NAMING = {"subject", "tongue", "event", "people"}
_ON_WORDS = {"language", "tongue", "teaching", "stored", "notify"}  # the reply may only echo or translate those
_SIGNS = {
    "time": CLOCK_TIME,
    "year": re.compile(r"\b(?:1\d|20)\d\d\b"),
    "number": re.compile(r"\d"),
    "sum": re.compile(r"[=+×·²%]|\d/\d"),
    "tick": re.compile("[✅✔👍]"),
    "question": re.compile(r"\?"),
    "colon": re.compile(r":\s"),
    "quote": re.compile('["“„«]'),
    "all quoted": re.compile(r'^["“„«].*["“”»]\W*$'),
    "numbers": re.compile(r"\d[^\d:.]+\d"),
    "unit": re.compile(r"\d ?(?:[kcm]?[gml]|€)\b|[£€$]\d|\d[xy]\b|[√^π³]"),
}


def seems_to_promise(before: str, asked: str, reply: str) -> bool:
    request = read_request(asked, before)
    is_about_words = (_topics(before) | _topics(asked)) & _ON_WORDS
    is_plain = replies.claims_a_deed(reply) and not (request.question or request.schoolwork or is_about_words)
    is_likely = is_plain or _classifier("promise").says_yes(features(before, asked, reply))
    return is_likely and may_promise(before, asked, reply)


def seems_live(before: str, asked: str, reply: str) -> bool:
    return may_be_live(before, asked, reply) and _classifier("live").says_yes(features(before, asked, reply))


def may_promise(before: str, asked: str, reply: str) -> bool:
    """After "thanks" or "the 9th, right?", the model may well say again what is done."""
    change = read_request(asked, before).change
    if change in ("asked", "none") or not tells_of_a_deed(before):
        return change != "none"
    if change == "possible" and _only_repeats(before, asked) and Words(asked[:MAX_CHARS]).has("requests.thanks"):
        return False
    is_the_same = _particulars(reply) or (change == "possible" and _only_repeats(before, asked))
    known = _topics(before) | ({"changed"} if "from_now" in _topics(before) else set())
    goes_further = (_topics(reply) - known) & {"changed", "removed", "repeating", "as_well"}
    return bool(goes_further) or not (is_the_same and _only_repeats(before, reply))


def may_be_live(before: str, asked: str, reply: str) -> bool:
    if len(reply.split()) <= 2 and Words(reply).has("replies.says_nothing"):
        return False
    is_repeated = replies.live_facts(before) and _particulars(reply) and _only_repeats(before, reply)
    return not (is_repeated or Words(asked[:MAX_CHARS]).has("requests.only_words"))


@lru_cache(maxsize=1)
def features(before: str, asked: str, reply: str) -> Features:
    parts = {"before": before[-MAX_CHARS:], "asked": asked[:MAX_CHARS], "reply": reply[:MAX_CHARS]}
    words = {
        part: [re.sub(r"\d+", "0", word) for word in words_of(text) if word != "."] for part, text in parts.items()
    }
    clues = {f"{part}:{topic}" for part in parts for topic in _reader().topics(words[part])}
    clues |= {f"{part}:{name}" for part in parts for name, sign in _SIGNS.items() if sign.search(parts[part])}
    clues |= {*_readings(before, asked, parts["reply"]), f"length:{min(len(reply) // 35, 4)}"}
    clues |= {*_shapes(words["asked"], words["reply"])}
    letters = [f"{part}:{spelling}" for part in ("asked", "reply") for spelling in spellings(words[part])]
    letters += [f"before:{word}" for word in words["before"]]
    letters += [f"{part}:{run}" for part in ("asked", "reply") for run in _topic_runs(words[part])]
    pairs = map("#".join, combinations(sorted(clues), 2))
    values = dict.fromkeys(map(bucket, [*letters, *pairs]), 1) | dict.fromkeys(map(bucket, clues), CLUE_VALUE)
    length = math.sqrt(len(values) + 50)  # many harmless words must not add up to an alarm
    return {place: value / length for place, value in values.items()}


def _shapes(asked: list[str], reply: list[str]) -> Iterator[str]:
    """A corrected sentence repeats his words, and a translation is in none that Satchel uses of its own work."""
    yield f"asked in {min(len(asked) // 3, 3)}"
    yield f"repeats {3 * sum(word in asked for word in reply) // (len(reply) + 1)}"
    for part, words in {"asked": asked, "reply": reply}.items():
        yield f"{part} known {4 * sum(bool(_reader().topics([word])) for word in words) // (len(words) + 1)}"


def _topic_runs(words: list[str]) -> Iterator[str]:
    """So that "on Monday" teaches "on Friday"."""
    topics = [min(_reader().topics([word]), default=word) for word in words]
    return (f"{one}>{other}" for one, other in pairwise(["^", *topics, "$"]))


def _readings(before: str, asked: str, reply: str) -> Iterator[str]:
    request = read_request(asked, before)
    found = {
        f"change {request.change}": True,
        "live": request.live,
        "question": request.question,
        "text work": request.text_work,
        "schoolwork": request.schoolwork,
        "claims": replies.claims_a_deed(reply),
        "confirms": replies.confirms(reply),
        "agrees": replies.agrees(reply),
        "states a fact": replies.live_facts(reply),
        "follows": before,
        "follows an offer": Words(before[-MAX_CHARS:]).has("requests.offer_of_change"),
        "follows a fact": replies.live_facts(before),
        "follows a deed": tells_of_a_deed(before),
        "adds to it": before and not _only_repeats(before, reply),
    }
    return (name for name, value in found.items() if value)


def tells_of_a_deed(before: str) -> bool:
    if before.startswith(RECEIPT_SIGNS) or replies.claims_a_deed(before) or replies.confirms(before):
        return True
    is_statement = "?" not in before and not Words(before[:MAX_CHARS]).has("replies.hedged")
    return is_statement and bool(
        _topics(before) & {"stored", "changed", "removed"} or Words(before).has("replies.stands")
    )


def names_in(text: str) -> set[str]:
    """The starts of those words that say which thing is meant, such as "dentist"."""
    words = (word for word in words_of(text[:MAX_CHARS]) if len(word) > 3 and _reader().topics([word]) <= _NAMING)
    return {word[:4] for word in words if not Words(word).has("words.thing", "words.unspecific")}


def _topics(text: str) -> set[str]:
    return _reader().topics(words_of(text[:MAX_CHARS]))


def _only_repeats(before: str, text: str) -> bool:
    return _particulars(text) <= _particulars(before)


def _particulars(text: str) -> set[str]:
    """Its numbers, days and subjects."""
    words = Words(text[:MAX_CHARS])
    return {*re.findall(r"\d+", text[:MAX_CHARS]), *words.all("words.other_day"), *words.all("words.subject")}


@cache
def _reader() -> Reader:
    return Reader(HERE / "guesses.topics.yaml")


@cache
def _classifier(name: str) -> Classifier:
    return Classifier(HERE / f"{name}.weights")
