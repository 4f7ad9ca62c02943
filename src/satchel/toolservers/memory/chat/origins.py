"""Which of his lines a fact came from, and which may tell it again."""

from collections.abc import Collection, Sequence

from satchel.bot.chat import queries
from satchel.common.language.stems import terms
from satchel.common.storage.database import Database
from satchel.common.text.wording import mostly_alike
from satchel.toolservers.memory.forgotten import EXTRACTED, Forgotten

LOOK_BACK = 30  # of his lines, when a fact is stored
LEAD_UP = 3  # and when it is forgotten
# That two sentences share one of these says nothing.
_COMMON = frozenset(terms("like love play go going called favourite mag liebe spiele gehe heißt gern finde"))


def origins(db: Database, lines: Sequence[str], text: str) -> list[str]:
    """The lines that asked for it to be kept, and the earlier ones that a "remember that" among them points to."""
    words = set(terms(text))
    missing = words - {word for key in lines for word in terms(queries.words_of(db, key))}
    before = queries.his_lines_before(db, lines[0], LOOK_BACK) if lines else []
    earlier = [(key, words & set(terms(line)), line) for key, line in before]
    told = [key for key, shared, line in earlier if shared & missing and len(shared) > 1 and mostly_alike(line, text)]
    return [*reversed(told), *lines]


def sources(db: Database, lines: Sequence[str], texts: Sequence[str]) -> set[str]:
    """The private ones of these lines, and those just before them that are in much the same words as a text."""
    found = {key for key in lines if not queries.is_from_others(db, key)}
    earlier = [row for key in found for row in queries.his_lines_before(db, key, LEAD_UP)]
    return found | {key for key, line in earlier if any(mostly_alike(line, text) for text in texts)}


def bar_hints(db: Database, lines: Collection[str], texts: Sequence[str]) -> None:
    """No fact is drawn from a line that shares a word with a forgotten one. The line itself stays.

    If none of its own lines bears the fact out, the model has reworded one beyond recognition, and that may be any.
    """
    forgotten, words = Forgotten(db), {word for text in texts for word in terms(text)} - _COMMON
    own = [row for key in lines if (row := queries.line(db, key))]
    traced = any(mostly_alike(line, text) for _, line in own for text in texts)
    in_doubt_until = 0 if traced else max((number for number, _ in own), default=0)
    rows = queries.his_lines_after(db, db.get(EXTRACTED, {}).get("up_to", 0))
    hints = [(key, at) for number, key, at, line in rows if number < in_doubt_until or words & set(terms(line))]
    with db.transaction():
        for key, at in hints:
            forgotten.add("hint", key, at)
