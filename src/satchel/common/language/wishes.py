"""What he wants of an open question, such as a hint or to stop. The wordings are in `wordings/wishes.*.yaml`."""

from typing import Literal

from satchel.common.language.phrases import Words
from satchel.common.language.spelling import words_of

# "plea" is a call for help anywhere in the message. Each of the others is the whole message.
Wish = Literal["hint", "solution", "another", "giving_up", "skip", "pause", "stop", "plea"]
MAX_CHARS = 400


def wishes_for(text: str, *wishes: Wish) -> bool:
    """Whether it says one of these. Question marks alone are giving up."""
    if set(text.strip(".! ")) == {"?"}:
        return "giving_up" in wishes
    one_sentence = " ".join(word for word in words_of(text[:MAX_CHARS]) if word != ".")
    return Words(one_sentence).has(*(f"wishes.{wish}" for wish in wishes))
