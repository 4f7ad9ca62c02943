"""Recognising the sentences in which a model says that it has done something, or will."""

import re

_THINGS = (
    r"(?:calendar|reminder|list|places?|memory|notes|appointment|timer|alarm|event|homework|timetable|briefing"
    r"|\w*kalender|erinnerung|\w*liste|orten?|gedächtnis|\w*termin|wecker|hausaufgaben?|stundenplan)"
)
_PEOPLE = r"(?:mum|mom|dad|mother|father|parents|teacher|mutter|vater|eltern|mama|papa|lehrer\w*)"
_I = r"\b(?:i|i've|i have)(?: (?:just|now|already|also|successfully|gone ahead and))*"
_ICH = r"(?:\bich habe?|\bhabe? ich|\bhab'?s|^hab)\b"
_SAVED = r"saved|stored|booked|scheduled|deleted"
_CHANGED = r"added|removed|moved|set|put|created|updated|changed|cancell?ed|paused|noted"
_GESPEICHERT = r"(?:ab)?gespeichert|eingetragen|notiert|gemerkt|vermerkt|gelöscht|hinterlegt"
_GEAENDERT = (
    r"hinzugefügt|entfernt|verschoben|gestellt|gesetzt|erstellt|angelegt|geändert|eingerichtet|abgehakt|gebucht"
)

# A claim wherever it stands.
_PLAIN = [
    rf"{_I} (?:{_SAVED}|made a note)\b",
    rf"{_I} (?:{_CHANGED})\b.*?\b{_THINGS}\b",
    rf"{_I} (?:told|messaged|texted|called|emailed|informed) your {_PEOPLE}",
    r"\b(?:it|that)(?:'s| is)(?: now)? (?:in|on) your (?:calendar|list)\b",
    r"\bi(?:'ll| will) (?:remind you|wake you|remember|let you know|(?:message|ping|notify) you)\b",
    rf"{_ICH}.*?\b(?:{_GESPEICHERT})\b",
    rf"{_ICH}.*?\b{_THINGS}\b.*?\b(?:{_GEAENDERT})\b",
    rf"{_ICH} deine[mnr]? {_PEOPLE} (?:bescheid|geschrieben|informiert|angerufen)",
    r"\bich (?:erinnere|wecke?) dich\b|\bich werde dich\b.*?\b(?:erinnern|wecken)\b|\bich sage? dir\b.*?\bbescheid",
    r"\bmerke? ich mir\b|\bich merke? (?:es |das )?mir\b|\b(?:ich werde|werde ich)\b.*?\bmir\b.*?\bmerken\b",
]
# A claim when he has asked for something, but also the stuff of an explanation: "Energy is stored as fat."
_IN_CONTEXT = [
    rf"(?:^\W*|\b(?:is|are|was|been|'s|'re)(?: now| all)? )(?:{_SAVED}|noted)\b|^\W*\w+ saved\W*$",
    rf"{_I} (?:{_CHANGED}) (?:it|that|this|them)(?! to both| on both)\b",
    rf"^\W*(?:added|removed|moved|created|updated)\b.*?\b{_THINGS}\b",
    rf"\b{_THINGS}(?:\b.*? (?:is|has been|was))?(?: now| all)? (?:{_CHANGED})\b",
    r"\b(?:is|are) now (?:in|on) your (?:calendar|list)\b",
    rf"^\W*(?:\w+ )?(?:{_GESPEICHERT})\b|\b(?:ist|sind|wurde|wurden)\b.*?\b(?:{_GESPEICHERT})\b",
    rf"\b{_THINGS}\b.*?\b(?:{_GEAENDERT})\b|{_ICH} (?:es|das|ihn|sie) (?:für dich )?(?:{_GEAENDERT})\b",
    rf"^\W*remembered(?:[:!]| that\b)|{_I} remembered (?:it|that|this)\b",
    rf"{_I} forgotten (?:it|that|this)\b|(?:\bhabe? ich(?: es| das)?|\bhabe?(?:'?s| es| das)) vergessen\W*$",
    r"\bsteht (?:jetzt |nun )?(?:in deinem|im) kalender\b",
]
_CLAIMS = {False: re.compile("|".join(_PLAIN)), True: re.compile("|".join(_PLAIN + _IN_CONTEXT))}
# How code's own receipts begin. The model sees them in the history, and may copy one.
_RECEIPT = re.compile(
    r"🗑\W+(?:forgotten|vergessen|deleted|gelöscht)\b|🧠 (?:remembered|gemerkt):"
    r"|✅ (?:(?:reminder|erinnerung|exam (?:noted|removed)|prüfung gelöscht|in your calendar|moved|verschoben"
    r"|no school|schulfrei):|timetable saved|cancelled the reminder|die erinnerung|you (?:now|no longer) follow"
    r"|du folgst)"
)
# Only with memories in view. Elsewhere they correct his essay, or translate a word.
_ABOUT_A_MEMORY = re.compile(r"✏\W+(?:corrected|korrigiert):|(?:\w+, )?(?:forgotten|vergessen)\W*$")
_DONE = re.compile(r"\W*(?:(?:ok|okay|sure|klar)\W+)?(?:all )?(?:done|all set|erledigt)\s*(?:[^\w\s?]|$)")
_DENIED = re.compile(r"\b(?:not|nothing|never|nicht|nichts|keine?n?|noch nie)\b|n't\b")
_CONDITION = re.compile(r"\W*(?:if|once|when|wenn|sobald)\b")
_CLAUSE_END = re.compile(r"[,;–—] |: | - | (?=so |but |aber |damit )")
_QUOTED = re.compile(r'["“„][^"“”]{1,200}["“”]')
_SENTENCE_END = re.compile(r"(?:(?<=\D[.!?])|(?<=:\d\d[.!?])|(?<=\d[!?]))(?=\s)|(?<=\n)")
_QUESTION = re.compile(r"\?\W*$|^\W*(?:what|why|how|who|explain|translate|was|warum|wieso|wie|wer|erklär|übersetz)")
_ASKS_FOR_A_CHANGE = re.compile(
    r"\b(?:save|remind|add|put|set|delete|remove|move|book|remember|note|cancel|pause|forget (?:that|it|about))\b"
    r"|\b(?:speicher|erinner|trag|eintrag|merk|lösch|verschieb|stell|weck|notier|pausier|vergiss\b)"
)
# Asking what it remembers is not asking it to remember, and the answer is a report rather than a deed.
_ASKS_ABOUT_MEMORY = re.compile(
    r"\b(?:do|what (?:\w+ )?can) you (?:still |even )?remember\b"
    r"|\berinnerst du dich\b|\bdich (?:noch )?(?:daran )?erinnern\b"
)
_REPORT = re.compile(
    rf"{_I} (?:saved|stored|noted|made a note)"
    r"(?= that your?\b| about\b|(?: this| these| the following)?(?: about \w+)?:)"
    r"|\b(?:gemerkt|gespeichert|notiert)(?=, dass\b|:)"
)
MAX_SENTENCE_CHARS = 400  # looked at; a claim is short, and the patterns slow down on endless ones


def sentences(text: str) -> list[str]:
    """They add up to the text again."""
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence]


def only_asks_to_know(message: str) -> bool:
    words = message.casefold()[-MAX_SENTENCE_CHARS:]
    rest, about_memory = _ASKS_ABOUT_MEMORY.subn("", words)
    return bool(about_memory or _QUESTION.search(words)) and not _ASKS_FOR_A_CHANGE.search(rest)


def without_claims(text: str, *, change_expected: bool = True, recalled: bool = False) -> tuple[str, int]:
    """The rest of the text, and how many deeds it claimed. A bare "Done" names none.

    With `recalled`, the model has been shown memories, and may answer a question by saying what it has noted.
    """
    kept, deeds, before = [], 0, 0
    for sentence in sentences(text):
        words = _QUOTED.sub("it", sentence[:MAX_SENTENCE_CHARS]).casefold().replace("’", "'").replace("*", "").strip()
        claimed = _deeds(
            _REPORT.sub("", words) if recalled and not change_expected else words, _CLAIMS[change_expected]
        )
        claimed = claimed or bool(recalled and change_expected and _ABOUT_A_MEMORY.match(words))
        opening = before < 20 and "=" not in text[:before]  # further on, "Done" ends a worked example
        if not claimed and not (opening and _DONE.match(words)):
            kept.append(sentence)
        deeds, before = deeds + claimed, before + len(sentence)
    rest = "".join(kept)
    return text if rest == text else rest.strip(), deeds


def _deeds(sentence: str, claims: re.Pattern[str]) -> int:
    if _RECEIPT.match(sentence):
        return 1
    # By clause, so that "I saved it, don't worry" is not excused by its last words.
    clauses = _CLAUSE_END.split(sentence)
    if sentence.endswith("?"):
        clauses.pop()
    if _CONDITION.match(sentence):
        return 0
    return sum(len(claims.findall(clause)) for clause in clauses if not _DENIED.search(clause))
