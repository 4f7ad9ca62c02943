"""Whether what he types in mid-drill is meant for the drill.

A right answer shows itself. A wrong one is just a word, like much else that he writes, so it counts only while his
mind is likely to be on the question. In doubt the message goes to the model, and the question stays open.
"""

import re
from typing import Literal

from satchel.common.language.non_answers import is_talk
from satchel.toolservers.study.vocabulary.forms import forms, parts, read

# Besides the right answer, "on_it" lets any guess count, "away" a typo or one of the options, and the last nothing.
Attention = Literal["on_it", "away", "asked_something_else"]

OPEN_SECONDS = 12 * 3600  # after that nothing typed is heard; the buttons still work
ON_IT_SECONDS = 2 * 3600  # while the question is the last thing in the chat
ASIDE_SECONDS = 5 * 60  # once something else has been said
CLOCKS_DIFFER = 60


def attention(question: str, follows: str, seconds: float, *, newest: bool) -> Attention:
    """`follows` is the message that his own comes after, and `seconds` the time since the question.

    It is not the `newest` once code has asked something else, such as the maths problem.
    """
    if seconds < -CLOCKS_DIFFER:  # written while the bot was off, before there was a question
        return "asked_something_else"
    if question in follows:
        return "on_it" if seconds < ON_IT_SECONDS else "away"
    if "?" in follows:
        return "away" if seconds < ASIDE_SECONDS else "asked_something_else"
    return "on_it" if newest and seconds < ASIDE_SECONDS else "away"


def could_be_a_guess(text: str, side: str) -> bool:
    """Whether it has the shape of an answer to this side, and nothing of conversation."""
    wanted = [set(form.words.split()) for part in parts(side) for form in forms(part)]
    given = read(text).words.split()
    if any(len(words & set(given)) > max(1, len(words | set(given)) / 2) for words in wanted):
        return True  # most of a phrase, which may itself be conversation
    if not re.fullmatch(r"[^\W\d_]+(?:[ ,;/'’-]+[^\W\d_]+)*[.!]?", text.strip()) or is_talk(text):
        return False
    longest = max([2, *map(len, wanted)])
    return len(given) <= 2 * longest and all(len(read(part).words.split()) <= longest for part in parts(text))
