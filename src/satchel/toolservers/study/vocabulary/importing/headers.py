"""The names that people give to columns and to units."""

import re
from dataclasses import dataclass

from satchel.common.language.words import bare
from satchel.toolservers.study.vocabulary.importing.sheets import Row

LANGUAGES = {
    "de": "de ger deu german deutsch deutsche deutsches allemand aleman tedesco",
    "en": "en eng engl english englisch englische englisches anglais ingles inglese",
    "fr": "fr french franzosisch franzoesisch franzosisches francais",
    "es": "es spanish spanisch spanisches espanol",
    "it": "italian italienisch italiano",
    "la": "lat latin latein lateinisch lateinisches",
    "ru": "ru russian russisch русскии",
    "el": "greek griechisch altgriechisch",
    "nl": "nl dutch niederlandisch nederlands",
    "pl": "pl polish polnisch polski",
    "pt": "pt portuguese portugiesisch portugues",
    "tr": "tr turkish turkisch turkce",
    "zh": "zh chinese chinesisch",
    "ja": "japanese japanisch",
}
KNOWN_BEST = ("de", "en")
# The first that fits a cell counts, so "English example" is a note and "German word" is German.
ROLES = {
    "note": "note notes notiz notizen hinweis example examples sentence beispiel beispiele beispielsatz comment "
    "kommentar anmerkung bemerkung",
    "unit": "unit units lesson lektion chapter kapitel lecon unite unidad leccion lectio einheit deck stapel",
    **LANGUAGES,
    "translation": "translation translations translated meaning meanings back answer native target ubersetzung "
    "uebersetzung ubersetzungen bedeutung bedeutungen ruckseite rueckseite antwort muttersprache traduction traduccion",
    "word": "word words term terms front question foreign source vocab vocabulary phrase expression wort worter "
    "begriff vokabel vokabeln vorderseite frage fremdsprache fremdwort ausdruck mot palabra "
    "infinitive infinitiv grundform origin original",
    "definition": "definition definitions erklarung",
    "topic": "topic thema category kategorie",
}
_NAMES = {role: set(names.split()) for role, names in ROLES.items()}
_KNOWN = {"in", "auf", "the", "or", "oder", "language", "sprache", "text", "nr", "no"}.union(*_NAMES.values())
_UNIT = re.compile(
    r"\b(?:unit[eé]?|lesson|lektion|chapter|kapitel|le[cç]on|unidad|lecci[oó]n|lectio|einheit|modul[eo]?|topic|theme)"
    r"[ -]?(?:\d{1,3}[a-z]?(?:\.\d+)?|(?<= )(?-i:[IVXL]+))(?![^\W_])",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"(?:part|teil|section|abschnitt|station|text|page|seite|week|woche|partie|parte) (?:\d{1,3}[a-z]?|[a-h]|[ivx]+)\b",
    re.IGNORECASE,
)
_REGION = re.compile(r"(?<=^[a-zA-Z]{2})[-_][a-zA-Z]{2}$")  # of en-GB
_FEW_WORDS = r"[^\W\d][^\s\d]*(?: [^\s\d]+)?"  # more, or a number, and it is the unit's title


@dataclass(frozen=True)
class Columns:
    term: int
    meaning: int
    unit: int | None = None
    note: int | None = None
    doubled: str = ""  # a heading that makes a third side


def read_header(row: Row, own_language: str = "de", *, lenient: bool = False) -> Columns | None:
    """None for a row of words. "English; Englisch" is one, since both cells name the same thing.

    With `lenient`, the name of his own language makes a header of any one cell beside it.
    """
    roles = [_role(cell) for cell in row.cells]
    unknown = [column for column, cell in enumerate(row.cells) if cell and not roles[column]]
    if lenient and len(unknown) == 1 and any(_role(cell) == own_language for cell in row.cells if len(cell) > 3):
        roles[unknown[0]] = "word"
    at = {role: roles.index(role) for role in roles if role}
    # The language that he knows best holds the meaning, wherever it stands.
    languages = sorted(filter(LANGUAGES.__contains__, at), key=lambda code: (code == own_language, code in KNOWN_BEST))
    if len(languages) > 1:
        sides = [languages[0], languages[-1]]
    elif languages == [own_language] and "word" in at:
        sides = ["word", own_language]
    else:
        sides = [role for role in ("word", *languages, "translation", "definition") if role in at]
        sides = ["word", "translation"] if {"word", "translation"} <= at.keys() else sides[:2]
    if len(sides) < 2 or sides[0] == "translation":
        return None
    again = [cell for n, cell in enumerate(row.cells) if roles[n] in sides and n != at[roles[n]]]
    again += [row.cells[at[code]] for code in languages[1:-1]]
    return Columns(at[sides[0]], at[sides[1]], at.get("unit", at.get("topic")), at.get("note"), "".join(again[:1]))


def is_language(cell: str) -> bool:
    return _role(cell) in LANGUAGES


def _role(cell: str) -> str:
    cell = _REGION.sub("", cell)
    words = set(re.findall(r"[^\W\d_]+", bare(re.sub(r"(?<=\w) ?\([^()]*\)$", "", cell)))) if len(cell) < 50 else set()
    return next((role for role, names in _NAMES.items() if words & names), "") if words <= _KNOWN else ""


def unit_in(title: str) -> str:
    """The "Unit 3" in "Vocabulary Unit 3, class 9b". Empty unless it names just one."""
    found = _UNIT.findall(title.replace("_", " "))
    return str(found[0]) if len(found) == 1 else ""


def with_unit_apart(text: str) -> str:
    """A word that was typed on the line of its unit, as in "Unit 3: dog - Hund", gets a line of its own."""
    unit = _UNIT.match(text)
    word = unit and re.match(rf":? +(?={_FEW_WORDS}(?: [-–=] |\t){_FEW_WORDS} *(?:\n|$))", text[unit.end() :])
    return f"{unit[0]}\n{text[unit.end() + word.end() :]}" if unit and word else text


def is_unit(cell: str) -> bool:
    return bool(_UNIT.match(cell.lstrip("#*=- ")))


def is_section(cell: str) -> bool:
    """A part of a unit, such as "Part B"."""
    return bool(_SECTION.match(cell.lstrip("#*=- ")))
