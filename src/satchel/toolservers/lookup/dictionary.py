"""A Wiktionary page, cut down to what a word means."""

import re
from collections.abc import Iterator
from itertools import takewhile

from pydantic import BaseModel

MAX_MEANINGS = 4
MAX_PER_LANGUAGE = 3
MAX_ENTRIES = 6
_HEADING = re.compile(r"(?m)^(={2,6}) *(.+?) *\1 *$")
_GERMAN_LABELS = ("Bedeutungen:", "Grammatische Merkmale:")
_PARTS_OF_SPEECH = re.compile(
    r"(Proper noun|Noun|Verb|Adjective|Adverb|Pronoun|Preposition|Conjunction|Interjection|Determiner|Article|Numeral"
    r"|Particle|Participle|Contraction|Prefix|Suffix|Phrase|Prepositional phrase|Proverb)( \d+)?"
)


class Entry(BaseModel):
    language: str
    kind: str  # the part of speech
    forms: str  # such as the plural
    meanings: list[str]


def entries_in(extract: str) -> list[Entry]:
    """In the page's order, which begins with the wiki's own language."""
    kept: list[Entry] = []
    for entry in _entries(extract):
        if entry.meanings and sum(each.language == entry.language for each in kept) < MAX_PER_LANGUAGE:
            kept.append(entry)
    return kept[:MAX_ENTRIES]


def _entries(extract: str) -> Iterator[Entry]:
    language, (_, *pieces) = "", _HEADING.split(extract)
    for level, heading, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        rows = [row.strip() for row in body.splitlines() if row.strip()]
        if level == "==":
            language = heading.rpartition("(")[2].rstrip(")")  # "Haus (Deutsch)", or "English"
        elif label := next((label for label in _GERMAN_LABELS if label in rows), None):
            forms = "".join(_below("Worttrennung:", rows)[:1]).replace("·", "")
            meanings = [re.sub(r"^\[\w+\] *", "", row) for row in _below(label, rows) if not row.endswith(":")]
            yield Entry(language=language, kind=heading, forms=forms, meanings=meanings[:MAX_MEANINGS])
        elif rows and _PARTS_OF_SPEECH.fullmatch(heading):
            meanings = [row for row in rows[1:] if not re.match(r"(Synonym|Antonym|Hyp\w+nym|Coordinate term)s?:", row)]
            yield Entry(language=language, kind=heading, forms=rows[0], meanings=meanings[:MAX_MEANINGS])


def _below(label: str, rows: list[str]) -> list[str]:
    """Up to the next label. One in lower case, such as "transitiv:", only divides the meanings."""
    after = rows[rows.index(label) + 1 :] if label in rows else []
    return list(takewhile(lambda row: not (row.endswith(":") and row[0].isupper()), after))
