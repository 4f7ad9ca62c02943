"""How much of an answer a message needs. These are guesses: a wrong one costs a model call, or saves none."""

import re
import unicodedata

from satchel.common.language.phrases import Words, unquoted
from satchel.common.language.requests import read_request
from satchel.common.language.spelling import words_of

MAX_CHARS = 400  # looked at

# Not the "und" in "nr 3 und 4", nor the stop in "s. 42" or "3. stunde".
_AND = r"(?:\b(?:und|außerdem|and|then|plus)\b|\s[&+]\s)(?!\s*\d)|\n"
_COMMA = r"[?!;]|(?<=[^\W\d]{3})\.|,\s|\s(?:n|dann)\s"
_JOINT = re.compile(rf"(?i)({_AND})|{_COMMA}")


def count_jobs(message: str) -> int:
    """How many things it may ask for. Beside an "and" two words are enough; beside a comma it takes a request."""
    pieces = [None, *_JOINT.split(unquoted(message[:MAX_CHARS])), None]
    parts = zip(pieces[:-1:2], pieces[1::2], pieces[2::2], strict=True)  # each between its joints, None for a comma
    jobs = sum(bool((before or after) and part.split()[1:]) or _asks(part) for before, part, after in parts if part)
    subjects = Words(message[:MAX_CHARS]).all("words.subject")  # a list of homework needs no verb
    return max(jobs, len(subjects), 1) + (len(message) > MAX_CHARS)


def wants_judgement(message: str) -> bool:
    """Such as "do I need a jacket?", to which a forecast is only half an answer."""
    return any(Words(part).has("jobs.judgement") for part in message[:MAX_CHARS].split(","))


def only_acknowledges(message: str) -> bool:
    """An "ok", a thanks, or emoji alone, as a sticker arrives."""
    if len(message) > MAX_CHARS or any(mark in message for mark in "?❓❔⁉🆘"):
        return False
    if words := [word for word in words_of(message) if word != "."]:
        return Words(" ".join(words)).has("jobs.acknowledgement")
    return any(unicodedata.category(sign) == "So" for sign in message)


def _asks(part: str) -> bool:
    request = read_request(part.strip())
    return request.question or request.change in ("asked", "likely") or bool(request.live)
