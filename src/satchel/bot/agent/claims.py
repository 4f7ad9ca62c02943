"""Taking out of the model's words what only code may say: that something was done, and times that it made up."""

import re

_THINGS = (
    r"(?:calendar|reminder|list|places?|memory|notes|appointment|timer|alarm|event|homework|timetable"
    r"|\w*kalender|erinnerung|\w*liste|orten?|gedächtnis|\w*termin|wecker|hausaufgaben?|stundenplan)"
)
_I_HAVE = r"\b(?:i|i've|i have)(?: (?:just|now|already|also|successfully|gone ahead and))*"
_DONE_DE = r"(?:ab)?gespeichert|eingetragen|notiert|gemerkt|vermerkt|gebucht|gelöscht|hinterlegt"
_CHANGED_DE = r"hinzugefügt|entfernt|verschoben|gestellt|gesetzt|erstellt|angelegt|geändert|eingerichtet|abgehakt"
_CLAIM = re.compile(
    "|".join(
        [
            r"^\W*(?:(?:ok|okay|sure|alright|got it|klar|alles klar)\W+)?(?:saved|booked|deleted|scheduled)\b",
            rf"{_I_HAVE} (?:saved|stored|booked|scheduled|deleted|noted|made a note)\b",
            rf"(?:{_I_HAVE}|^\W*) ?(?:added|removed|moved|set|created|updated|changed|cancell?ed)\b.*\b{_THINGS}\b",
            rf"{_I_HAVE} put\b.*\b{_THINGS}\b",
            r"\b(?:it|that|this|they|everything)(?:'s|'re| is| are| has been| was)(?: now| all)? "
            r"(?:saved|booked|deleted|scheduled|(?:in|on) your (?:calendar|list))\b",
            r"\b(?:is|are) now (?:saved|(?:in|on) your (?:calendar|list))\b|\b(?:is|been) saved as\b",
            rf"\b{_THINGS}(?: is| has been| was)?(?: now)? (?:set|saved|added|created|deleted|removed|moved|updated)\b",
            r"\bi(?:'ll| will) (?:remind you|remember (?:that|this|it))\b",
            rf"^\W*(?:(?:ok|okay|klar|alles klar)\W+)?(?:ist )?(?:{_DONE_DE})\b",
            rf"\b(?:ich habe?|habe? ich|hab'?s|^hab)\b.*\b(?:{_DONE_DE})\b",
            rf"\b(?:ist|sind|wurde|wurden) (?:jetzt|nun|als)\b.*\b(?:{_DONE_DE})\b",
            rf"\b(?:das|es|alles|{_THINGS}) (?:ist|wurde) (?:{_DONE_DE})\b",
            rf"\b(?:ich habe?|habe? ich|^hab)\b.*\b{_THINGS}\b.*\b(?:{_CHANGED_DE})\b",
            rf"\b{_THINGS} (?:ist |wurde )?(?:jetzt )?(?:{_CHANGED_DE})\b",
            r"(?:\bsteht (?:jetzt|nun)|(?:^\W*|\b(?:es|das) )steht) (?:in deinem|im) kalender\b",
            r"\b(?:ich erinnere dich|ich werde dich\b.*\berinnern|merke? ich mir|ich merke? (?:es|das|mir))\b",
        ]
    )
)
_OPENING_CLAIM = re.compile(r"\W*(?:(?:ok|okay|sure|klar)\W+)?(?:all )?(?:done|all set|erledigt)\s*(?:[^\w\s?]|$)")
_NOT_A_CLAIM = re.compile(r"\b(?:not|nothing|never|if|once|nicht|nichts|keine?n?|noch nie|wenn|sobald)\b|n't\b")
_SENTENCE = re.compile(r".+?(?:(?<!\d)[.!?]+(?=\s|\Z)|(?<=:\d\d)[.!?](?=\s|\Z)|\n|\Z)\s*|\n")
_CLOCK_TIME = re.compile(r"(?<![\d:])([01]?\d|2[0-3]):([0-5]\d)(?!\d)")


def without_claims(text: str) -> str:
    """Receipts come from code, so the model's own "done" is at best a repeat, and at worst untrue."""
    sentences = _SENTENCE.findall(text)
    kept = [sentence for number, sentence in enumerate(sentences) if not _is_claim(sentence, first=number == 0)]
    return text if len(kept) == len(sentences) else "".join(kept).strip()


def without_unknown_times(text: str, known: str) -> str:
    """Drop each sentence with a clock time that stands nowhere in `known`."""
    times = _times(known)
    sentences = _SENTENCE.findall(text)
    kept = [sentence for sentence in sentences if _times(sentence) <= times]
    return text if len(kept) == len(sentences) else "".join(kept).strip()


def _is_claim(sentence: str, *, first: bool) -> bool:
    words = sentence.casefold().replace("’", "'").replace("*", "").strip()
    if first and _OPENING_CLAIM.match(words):
        return True
    # By clause, so that "No problem, I saved it, don't worry" is not excused by its last three words.
    clauses = re.split(r"[,;:–—] | - ", words)
    if words.endswith("?"):
        clauses.pop()
    if clauses and re.match(r"if|once|when|wenn|sobald", clauses[0]):
        return False
    return any(_CLAIM.search(clause[:300]) and not _NOT_A_CLAIM.search(clause) for clause in clauses)


def _times(text: str) -> set[tuple[int, int]]:
    return {(int(hour) % 12, int(minute)) for hour, minute in _CLOCK_TIME.findall(text)}  # 4:30 pm is 16:30
