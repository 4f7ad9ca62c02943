"""What a message asks of the memory."""

import re
from collections.abc import Callable
from datetime import date
from functools import cache
from itertools import islice

from satchel.common.language.stems import terms
from satchel.common.language.words import fold
from satchel.toolservers.memory.recall.periods import named_period

LONGEST = 2000  # characters
MOST_TERMS = 32

FIRST_PERSON = re.compile(r"\b(i|my|mine|we|our|ich|mein(e[mnrs]?)?|wir|unser(e[mnrs]?)?)\b", re.IGNORECASE)

# Words that can say something beside others, but of which greetings and goodbyes are made.
_PLEASANTRIES = """
    good great nice fine sure right sorry morning evening night day see later soon sounds never mind lot going welcome
    gut super klar schön sorry morgen abend nacht tag bis später bald dank vielen geht gehts ahnung egal passt stimmt
"""
_TELLING = "tell say talk mention happen erzählt erzählen gesagt geredet gesprochen erwähnt passiert los"


class Query:
    def __init__(self, text: str, today: date, tidied: Callable[[str], str]) -> None:
        self.text = tidied(text[:LONGEST].encode(errors="replace").decode())
        words = {term: word for word in re.findall(r"[^\W_]+", fold(self.text)) for term in terms(word)}
        self.terms = dict(islice(words.items(), MOST_TERMS))  # each with the word that it is the stem of
        self.period = named_period(self.text, today)
        self.small_talk = _stems(_PLEASANTRIES).issuperset(self.terms)
        self.about_him = bool(FIRST_PERSON.search(self.text))
        # "What did I tell you last week?" has no topic but its time.
        self.looks_back = bool(self.period) and not _stems(_TELLING).isdisjoint(self.terms)


@cache
def _stems(words: str) -> frozenset[str]:
    return frozenset(terms(words))
