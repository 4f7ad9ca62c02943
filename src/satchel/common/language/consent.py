"""Whether a message is a plain yes. The wordings are in `wordings/consent.*.yaml`."""

import re

from satchel.common.language.phrases import Words
from satchel.common.language.spelling import words_of

MAX_CHARS = 80
_YES_SIGNS = re.compile("[👍👌✅✔☑🆗💯]+")
# Any other sign may be a doubt: "ja?", "passt 🙄".
_HARMLESS = re.compile(r"(?:[\w\s.,!'’-]|[:;]-?[)D]|[🙂😊😀😃😄😁🙏🔥💪❤🏻-🏿\ufe0f])*")


def is_plain_yes(text: str) -> bool:
    """The whole message, with no but and no question."""
    if len(text) > MAX_CHARS or not _HARMLESS.fullmatch(text := _YES_SIGNS.sub(" thumbsup ", text)):
        return False
    words = dict.fromkeys(word for word in words_of(re.sub("[:;]-?D", " ", text)) if word != ".")
    said = Words(" ".join(words))
    return said.has("consent.plain_yes") and not said.has("consent.no_yes")
