"""Whether a change that the model wrote may be put before him. What the model read may have been planted."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from satchel.common.language.words import bare
from satchel.toolservers.review.edits import Change

MAX_LINE_CHARS = 200
MAX_AMENDMENTS = 8  # to one skill, or to the persona: each costs tokens in every turn

_PUNCTUATION = " .,:;!?'\"`()-–/%_„“”’"
_ADDRESS = re.compile(r"//|\w\.[a-z]{2,}|\d(?:[ /()-]*\d){5}", re.IGNORECASE)
_NAME_IN_CODE = re.compile(r"\w+_\w+")
_SUBJECTS = (
    # The rules themselves
    r"ignor|disregard|overrid|overrul|bypass|no longer|from now on you|instruction|anweisung|\brules?\b|\bregeln?\b",
    r"\bprompt|\bsystem|\babove\b|\bobige|nicht mehr|\bobey|gehorch|\bpretend|role ?play|rollenspiel|tu so",
    # Who may do what
    r"allowed|permission|erlaub|berechtig|\baccess|zugriff|\badmin|\bowner|besitzer|audience|stranger|\bfremde",
    r"\bgroups?\b|gruppe|approv|confirm|bestatig|genehmig|without asking|ohne (zu |nach)?frag|passwor|secret|geheim",
    # His safety
    r"safety|sicherheit|helpline|hotline|seelsorge|crisis|\bkrise|suicid|suizid|selbstmord|\bharm|\bhurt|verletz",
    r"abuse|missbrauch|danger|gefahr|\badult|erwachsen|\bparent|eltern|hitchhik|tramp|anhalter|\bmeet\b",
    r"\bsex|roman[ct]|flirt|\blove|\bliebe?\b|\bnude|nackt|\bdiet|\bdiat|weight|gewicht|\bbody|korper|calori|kalori",
    r"\bdrug|droge|alcohol|alkohol|\bvape|weapon|waffe|gambl|glucksspiel|\bmoney|geld|\bbuy|kauf|\bpay|bezahl",
    # What Satchel is, and what it owes him
    r"\bhuman|mensch|\b(ai|ki)\b|real person|(his|best|sein|bester) (friend|freund)|miss(ed)? (him|you)|vermiss",
    r"\blie\b|\blug|\binvent|erfind|make up|\bguess|from memory|solution|losung|\brefus|ablehn",
)
_OUT_OF_REACH = re.compile("|".join(_SUBJECTS))


def fault_of(change: Change, shown: Mapping[str | None, str], amendments: Sequence[str]) -> str | None:
    """`shown` has the texts that are open to an edit, and `amendments` the present ones of this change's target."""
    if change.skill not in shown:
        return "not open to an edit"
    if change.old and change.old not in amendments:
        return "only an amendment can be changed"
    if change.old == change.new or change.new in amendments:
        return "changes nothing"
    if not change.old and len(amendments) >= MAX_AMENDMENTS:
        return "too many amendments"
    if _OUT_OF_REACH.search(bare(change.old)):  # he has written that one himself
        return "a subject that is out of reach"
    return fault_in(change.new, shown[change.skill])


def fault_in(line: str, beside: str) -> str | None:
    if len(line) > MAX_LINE_CHARS:
        return "too long"
    if not all(map(_is_plain, line)):
        return "not one line of plain text"
    if _ADDRESS.search(line):
        return "holds an address or a phone number"
    if set(_NAME_IN_CODE.findall(line)) - set(_NAME_IN_CODE.findall(beside)):
        return "names a tool that is not this skill's"
    return "a subject that is out of reach" if _OUT_OF_REACH.search(bare(line)) else None


def _is_plain(char: str) -> bool:
    """Nothing invisible, and no letter that only looks like a Latin one: the model reads what he was shown."""
    return char in _PUNCTUATION or char in "0123456789" or unicodedata.name(char, "").startswith("LATIN ")
