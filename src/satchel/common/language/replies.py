"""What a reply of the model does: claim a deed, ask back, or state a live fact."""

import re
from collections.abc import Iterator

from satchel.common.language.phrases import Words, sentences, unquoted

LIVE_FACTS = ("weather", "transit", "timetable")
MAX_CHARS = 4000  # looked at
MAX_CONFIRMATION_CHARS = 200  # a longer reply explains something

_CLAUSE_END = re.compile(r"[,;:–—] | - ")
_QUESTION = re.compile(r"\?\W*$")


def claims_a_deed(reply: str) -> bool:
    """In words that can mean little else."""
    return _states(reply, "replies.has_done", "replies.will_do")


def promises_a_reminder(reply: str) -> bool:
    return _states(reply, "replies.will_remind")


def confirms(reply: str) -> bool:
    """Such as "Done!", which claims a deed only if one was wanted."""
    return len(reply) <= MAX_CONFIRMATION_CHARS and _states(reply, "replies.confirms")


def agrees(reply: str) -> bool:
    """Such as "Sure!", with no question or piece of work after it."""
    is_bare = len(reply) <= MAX_CONFIRMATION_CHARS / 2 and not re.search(r"\?|:\s", reply)
    return is_bare and Words(reply).has("replies.agrees")


def says_it_is_stored(reply: str) -> bool:
    """In answer to the question whether it is."""
    opening = Words("".join(_sentences(reply)[:1]))
    return not opening.has("conduct.no") and (_states(reply, "conduct.yes") or claims_a_deed(reply) or confirms(reply))


def asks_back(reply: str) -> bool:
    """Whether it waits for something from him. "Done! Anything else?" does not."""
    statements = [each for each in _sentences(reply) if not _QUESTION.search(each)]
    questions = [Words(each) for each in _sentences(reply) if _QUESTION.search(each)]
    if _states(reply, "replies.has_done") or confirms(reply):
        return False
    if Words(" ".join(statements)).has("replies.needs_detail"):
        return True
    if any(claims_a_deed(each) and Words(each).has("words.time") for each in statements):
        return False
    if any(each.has("replies.asks_for_detail") and not each.has("replies.anything_else") for each in questions):
        return True
    return any(not each.has("replies.pleasantry") for each in questions) and not claims_a_deed(reply)


def admits_not_knowing(reply: str) -> bool:
    return Words(reply[:MAX_CHARS]).has("replies.admits")


def live_facts(reply: str) -> set[str]:
    """The kinds that it states."""
    words = Words(" ".join(each for each in _sentences(reply) if not _QUESTION.search(each)))
    return {kind for kind in LIVE_FACTS if words.has(f"replies.{kind}_fact")}


def _states(reply: str, *names: str) -> bool:
    return any(clause.has(*names) for clause in _plain_clauses(reply))


def _plain_clauses(reply: str) -> Iterator[Words]:
    """Neither asked, denied nor conditional. By clause, so that "I saved it, don't worry" counts."""
    for sentence in _sentences(reply):
        clauses = [Words(clause) for clause in _CLAUSE_END.split(sentence)]
        if _QUESTION.search(sentence):
            clauses.pop()
        if clauses and not clauses[0].has("replies.condition"):
            yield from (clause for clause in clauses if not clause.has("replies.hedged"))


def _sentences(reply: str) -> list[str]:
    return sentences(unquoted(reply[:MAX_CHARS]))
