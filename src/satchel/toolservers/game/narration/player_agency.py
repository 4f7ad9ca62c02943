"""A hero's words, thoughts and decisions are his player's. This takes out those that the model made up."""

import re
from collections.abc import Sequence

from satchel.common.language.words import bare

_SAYS = (
    r"(?:says?|said|shouts?|whispers?|repl(?:y|ies)|answers?|asks?|mutters?|yells?|cr(?:y|ies)|calls?(?: out)?"
    r"|sags?t|sagte|rufs?t|flüsters?t|antwortes?t|frags?t|murmels?t|schreis?t|erwiders?t)"
)
_INNER = (
    r"(?:decides?|resolves? to|thinks? to (?:your|him|her|them)self|beschließt|entscheides?t (?:dich|sich)"
    r"|feels? (?:\w+ )?(?:afraid|scared|terrified|angry|proud|ashamed|guilty|relieved|happy|sad|brave)"
    r"|fühls?t (?:dich|sich) (?:\w+ )?(?:ängstlich|stolz|schuldig|erleichtert|glücklich|traurig|mutig)"
    r"|(?:hast|hat|bekomms?t) (?:\w+ )?angst)"
)
_QUOTE = r"[\"“„»«][^\"“”„»«\n]{1,400}[\"“”«»]"
_START = r"(?:^|(?<=[.!?…\"“”«»] ))"
_REST = r"[^.!?\n\"“„»«]{0,200}"


def without_speaking_for_heroes(text: str, heroes: Sequence[str], their_words: str) -> str:
    """What a player has just said may be quoted back."""
    hero = rf"\**(?:{'|'.join(map(re.escape, [*heroes, 'you', 'du']))})\b\**"
    made_up = re.compile(
        rf"{_START}{hero} (?:{_REST} (?:and|und) )?{_SAYS}\b{_REST}(?P<after>{_QUOTE})[.!]? ?"
        rf"|(?P<before>{_QUOTE}),? (?:{hero} {_SAYS}|{_SAYS} {hero})(?!['’\w]){_REST}[.!] ?"
        rf"|{_START}{hero} {_INNER}\b{_REST}[.!] ?",
        re.IGNORECASE | re.MULTILINE,
    )

    def keep_if_theirs(match: re.Match[str]) -> str:
        quote = match["after"] or match["before"]
        return match[0] if quote and _words(quote) <= _words(their_words) else ""

    return made_up.sub(keep_if_theirs, text)


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", bare(text)))
