"""Telling an answer to an open question from plain conversation."""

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


def is_talk(text: str) -> bool:
    return bool(_TALK.search(bare(text)))
