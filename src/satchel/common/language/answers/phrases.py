"""Which of his words are the answer, and which part of the key will do. In doubt, nothing is taken off."""

import re
import unicodedata

from satchel.common.language.answers.fillers import listed, pattern, peelings
from satchel.common.language.answers.key import Key

GAP = re.compile(r"_{2,}|…|\.{3,}")

_WORD = re.compile(r"(?i)\b(?:[cdjlmnst]|qu)'|\w+(?:'\w+)*(?:(?<=s)')?")
_PARTICIPLE = re.compile(r"(?i)parti[cz]ip|(?:3\.|third|dritte) form")
_TWICE = re.compile(r"(?i)\b(?:mit|with) (?:(?:doppel|zwei|double|two|2)[ -]?([a-z])\b|s(s)\b)")
_ONCE = re.compile(r"(?i)\b(?:mit|with) (?:einem|one|1) ?([a-z])\b")
_ACCENT = re.compile(r"(?i)\b(?:mit|with) (?:an? )?(?:umlaut|akzent|accent|ß)")
_KIND_OF = r"(?i)\b(?:welche\w?|which|what|(?:type|kind|sort) of|art von) (\w+)|\b(\w+?)(?:schema|art|typ|form)\b"


def words_of(text: str) -> list[str]:
    return _WORD.findall(re.sub("[’‘´`]", "'", unicodedata.normalize("NFC", text)))


def offers_a_choice(key: Key) -> bool:
    """Then the question's words are answers, and not idle."""
    own = set(words_of(key.answer.lower()))
    return (own - listed("articles") or own) <= set(words_of(key.question.lower()))


def his_phrases(key: Key, typed: str) -> list[str]:
    """From the whole message to its barest part. Any may be the answer."""
    if joint := re.search(r" (?:und|and|et) ", key.answer):
        typed = re.sub(r" ?[&+] ?| u\. ?| u ", joint[0], typed)
    texts = peelings(unicodedata.normalize("NFC", typed))
    for shortened in (_before_remark, _after_derivation):
        if rest := shortened(key, texts[-1]):
            texts += peelings(rest)
    return texts


def belies_itself(text: str) -> bool:
    """As "das mit 2 s" does."""
    if twice := _TWICE.search(text):
        return (twice[1] or twice[2]).lower() * 2 not in text[: twice.start()].lower()
    if once := _ONCE.search(text):
        return once[1].lower() * 2 in text[: once.start()].lower()
    return bool((accent := _ACCENT.search(text)) and text[: accent.start()].isascii())


def right_phrases(key: Key) -> list[str]:
    answers = [each for answer in (key.answer, *key.also_right) for each in _with_stem(key, answer)]
    return answers + [part for answer in answers for part in _telling_parts(key, answer)]


def _before_remark(key: Key, text: str) -> str:
    """Of "irons (futur simple)", and before the x that ends an English message."""
    if not (found := re.fullmatch(r"(.+) \(([^()]+)\)[.!]*", text)):
        kissed = re.fullmatch(r"(.*\w\w) x+", text)
        return kissed[1] if kissed and "x" not in words_of(f"{key.question} {key.answer}".lower()) else ""
    if found[2].lower() in map(str.lower, (key.answer, *key.also_right)):
        return found[1]
    idle = set() if offers_a_choice(key) else set(words_of(key.question.lower())) - listed("articles")
    idle |= listed("remarks") if key.tests != "meaning" else set()
    return found[1] if idle.issuperset(words_of(found[2].lower())) and not _doubts(found[2]) else ""


def _after_derivation(key: Key, text: str) -> str:
    """Of "kam -> käme", "write wrote written", and "the plural is knives" if the words before are the question's."""
    asked = set(words_of(key.question.lower()))
    if (found := re.fullmatch(r"(.+?) ?(?:[-=]+>|[→➡]) ?([^>→➡]+)", text)) and not _doubts(found[1]):
        return found[2]
    forms = words_of(text.lower())
    if len(forms) == 3 and _PARTICIPLE.search(key.question) and forms[0] in asked and forms[0][0] == forms[1][0]:
        return "" if _doubts(text) or forms[1] in listed("articles") else words_of(text)[2]
    joint = ": | [-–=] " if GAP.search(key.question) else ": | (?:is|ist|heißt|means|[-–=]) "
    if not (found := re.fullmatch(rf"(?i)(.+?)(?:{joint})(.+)", text)) or offers_a_choice(key):
        return ""
    spare = (asked | listed("articles")) - listed("pronouns") - listed("denials")
    spare |= listed("remarks") if key.tests != "meaning" else set()
    return found[2] if spare.issuperset(words_of(found[1].lower())) else ""


def _doubts(text: str) -> bool:
    return bool(re.search(pattern("doubts"), text))


def _with_stem(key: Key, answer: str) -> list[str]:
    """For "klein__", the ending will do, and so will the whole word."""
    if not (stem := re.search(r"([^\W\d_]+)__", key.question)):
        return [answer]
    return [answer, answer.removeprefix(stem[1]) if answer.startswith(stem[1]) else stem[1] + answer.lstrip("-")]


def _telling_parts(key: Key, answer: str) -> list[str]:
    """Without what the question says itself: "an" for "___ hour", and "umarmend" if it asks for the Reimschema."""
    first, _, rest = answer.partition(" ")
    if rest and re.search(rf"(?i)__ {re.escape(rest)}\b", key.question):
        return [first]
    kinds = {"".join(found).lower() for found in re.findall(_KIND_OF, key.question)} if key.tests == "meaning" else ()
    parts = [answer[: -len(kind)].strip(" -") for kind in kinds if len(kind) > 3 and answer.lower().endswith(kind)]
    parts = [part for part in parts if len(part) > 3]
    return parts + [re.sub(r"(?<=\w{5})e[rs]?$", "", part) for part in parts if f"{part} " in answer]
