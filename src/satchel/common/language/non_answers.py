"""Telling an answer to an open question from plain conversation, and from the words around it."""

import re

from satchel.common.language.words import bare

_TALK = re.compile(
    r"\b(hi+|hey+|hello|hallo|moin|servus|yo|bye|ciao|tschue?ss?|good (morning|night)|guten? (morgen|nacht)"
    r"|ok|okay|k|yes|yeah|yep|no|nope|ja|jo|jep|nein|nee?|thanks?|thx|danke|please|pls|bitte|sorry"
    r"|lol|xd|(ha){2,}h?|hae?h*|huh|egal|hm+|oh|ah|ach|achso|cool|nice|wow|omg|wtf|bro|bruh|digga|wait|warte|moment"
    r"|i|im|me|my|you|your|we|ich|mir|mich|meine?[mnr]?|du|dir|dich|wir|bin|hab|is|ist|and|und|but|aber"
    r"|whats?|when|where|who|why|how|which|was|wann|wo|wer|warum|wieso|wie|welche[mnrs]?"
    r"|today|tomorrow|tonight|heute|morgen|help|hilfe|hint|tipp?|explain|erklae?re?|zeig|erinnere?|remind"
    r"|weather|wetter|news|timetable|stundenplan|homework|hausaufgaben|maths?|mathe|vocab|vokabeln|progress|fortschritt"
    r"|next (train|bus|lesson)|nae?chste[rs]?|ill|sick|krank"
    r"|sad|traurig|bored|langweilig|scared|angst|lonely|einsam|panic|panik|depress\w*|bull(y|ied)\w*|(ge)?mobb\w*"
    r"|suicid\w*|suizid\w*|selbstmord\w*|ritzen|self.?harm|emergency|notfall)\b"
)
_I_THINK = r"i (?:think|guess)|(?:ich )?(?:glaube?|denke?)(?: ich)?|maybe|vielleicht"
_LEAD_IN = re.compile(
    rf"(?i)^(?:(?:{_I_THINK}),? )?(?:(?:(?:the |my |die |das |meine )?(?:answer|antwort|ergebnis|lösung)(?: is| ist)?:?"
    r"|(?:it|that)(?:[’']?s| is)|is it|(?:es|das) (?:ist|sind)|(?:ist|sind) es) )?"
)
_TAIL = re.compile(rf"(?i)(?:,? (?:{_I_THINK}|(?:oder|right)\?))?(?: [:;]-?[)D]|[ ☀-➿🌀-🫿\ufe0f]*)$")
_WORKED = re.compile(r"(?P<working>.*\d[^=!<>]*)= ?(?P<result>[-−]?[\d.,/]+ ?[^\s\d]*)")
_VARIABLE = re.compile(r"(?i)(?<![^\W\d])(?!x ?\d)[a-z]\b")
MAX_ANSWER_CHARS = 200


def answer_in(text: str) -> str:
    """Without the "I think it's" before it, or the smiley after it."""
    text = " ".join(text.split())
    return (len(text) <= MAX_ANSWER_CHARS and _TAIL.sub("", _LEAD_IN.sub("", text))) or text


def result_in(text: str) -> str:
    """Also without the working, as in "3/4 of 92 = 69". An equation such as "2x = 10" is only a step."""
    answer = answer_in(text)
    worked = _WORKED.fullmatch(answer) if len(answer) <= MAX_ANSWER_CHARS else None
    is_result = worked and not is_talk(worked["working"]) and not _VARIABLE.search(worked["working"])
    return worked["result"] if worked and is_result else answer


def is_talk(text: str) -> bool:
    return bool(_TALK.search(bare(text)))
