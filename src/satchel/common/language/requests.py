"""What a message asks for: a change, a live fact, or work on a text."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from satchel.common.language.phrases import Words, sentences, unquoted
from satchel.common.language.replies import LIVE_FACTS, asks_back

ENDS = 300  # of a long message only the two ends count: he asks before or after what he pastes
MAX_ANSWER_WORDS = 12  # a longer message stands by itself, whatever came before

# "possible": he did not ask, but the model may take it for a request. "none": a deed in the reply is not a new one.
Change = Literal["asked", "likely", "possible", "none"]


@dataclass(frozen=True)
class Request:
    change: Change = "possible"
    live: frozenset[str] = frozenset()  # of `LIVE_FACTS`
    question: bool = False
    text_work: bool = False  # a translation, a draft or an analysis
    schoolwork: bool = False  # that, or an explanation or a sum


@lru_cache(maxsize=8)  # each draft asks again
def read_request(message: str, before: str = "", earlier: str = "") -> Request:
    """`before` is what Satchel said last, and `earlier` his own message before that."""
    text = _ends(message)
    words = Words(unquoted(text))
    text_work = words.has("requests.text_work")
    schoolwork = text_work or words.has("requests.schoolwork")
    question = "?" in text or words.has("requests.question")
    change = _change(text, words, schoolwork=schoolwork)
    live = {kind for kind in LIVE_FACTS if not schoolwork and change != "asked" and words.has(f"requests.{kind}_now")}
    if before and change != "asked" and not schoolwork and len(text.split()) <= MAX_ANSWER_WORDS:
        before, first = _ends(before), read_request(earlier)
        if answered := _as_answer(words, before, first, question=question):
            return answered
        if first.live and words.has("requests.follow_up"):
            live, question = live or set(first.live), True
    return Request(change, frozenset(live), question, text_work, schoolwork)


def only_asks_to_know(message: str) -> bool:
    request = read_request(message)
    return request.question and request.change != "asked"


def asks_whether_stored(message: str) -> bool:
    request, words = read_request(message), Words(unquoted(_ends(message)))
    is_open = request.change != "asked" and not request.schoolwork
    return is_open and words.has("requests.whether_stored") and words.has("requests.of_satchel")


def _change(text: str, words: Words, *, schoolwork: bool) -> Change:
    asked_at, text_at = words.place("requests.change"), words.place("requests.text_work")
    if text_at is not None:
        # In "translate: remind me at six", and in "remind me at six in French", those words are only the material.
        comes_first = asked_at is not None and asked_at < text_at and not words.has("requests.ends_in_language")
        is_asked = words.has("requests.further_change") or (comes_first and words.has("words.when", "words.thing"))
        return "asked" if is_asked else "none" if words.has("requests.only_words") else "possible"
    if words.has("requests.own_deed") and not words.has("requests.further_change", "requests.for_him"):
        return "none"
    clauses = [Words(clause) for clause in re.split(r"[.!?\n](?!\d)", unquoted(text))]
    if asked_at is not None and not all(each.has("requests.status") for each in clauses if each.has("requests.change")):
        is_sum = schoolwork and not words.has("words.day", "requests.own_thing")  # "add x to the list"
        return "possible" if is_sum else "asked"
    if words.has("requests.status", "requests.only_words"):
        return "none"
    return "likely" if not schoolwork and words.has("requests.perhaps_change") else "possible"


def _as_answer(words: Words, before: str, first: Request, *, question: bool) -> Request | None:
    """A "yes please" or "at six" asks for whatever the offer or the question before it was about."""
    asking = Words(" ".join(each for each in sentences(before) if "?" in each) or before)
    if words.has("requests.refusal") and not words.has("words.when"):
        return Request("none") if asking.has("requests.offer_of_change") else None
    agrees = words.has("requests.agreement") and not (words.has("requests.thanks") and "?" not in before)
    answers = asks_back(before) and not question and not words.has("requests.thanks")
    detail = answers and (words.has("words.when") or asking.has("replies.asks_for_detail"))
    if asking.has("requests.offer_of_change") and (agrees or detail or (words.has("words.time") and not question)):
        return Request("asked")
    if first.change == "asked" and answers:
        return Request("asked")
    if first.live and answers:
        return Request(live=first.live, question=True)
    if (agrees and asking.has("requests.offer_to_look")) or detail:
        kinds = frozenset(kind for kind in LIVE_FACTS if asking.has(f"words.{kind}"))
        if not first.schoolwork:
            change: Change = "likely" if asking.has("requests.asking_when") else "possible"
            return Request(change, kinds if agrees else frozenset(), question=bool(agrees and kinds))
    return None


def _ends(text: str) -> str:
    return text if len(text) <= 2 * ENDS else f"{text[:ENDS]}\n{text[-ENDS:]}"
