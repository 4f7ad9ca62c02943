"""School subjects as a teenager types them, and as timetables abbreviate them."""

import re
from collections.abc import Iterable

from satchel.common.language.words import fold

# The German name comes first, and the English one second.
SAME = [
    "mathematik, maths, mathe, mathematics, math, mat, ma, m",
    "deutsch, german, deu, de, d",
    "englisch, english, eng, en, e",
    "französisch, french, franz, frz, fr, f",
    "latein, latin, lat, la, l",
    "spanisch, spanish, spa, sn",
    "biologie, biology, bio, bi, b",
    "chemie, chemistry, chem, che, ch, c",
    "physik, physics, phy, ph",
    "geschichte, history, geschi, gesch, ges, ge, g",
    "erdkunde, geography, geographie, geografie, geog, geo, erdi, ek",
    "informatik, computer science, computing, info, inf, if, it",
    "religion, religious education, religious studies, reli, rel, re",
    "ethik, ethics, eth",
    "kunst, art, bildende kunst, ku, bk",
    "musik, music, mus, mu",
    "sport, physical education, sports, pe, sp, spo",
    "politik, politics, politik und wirtschaft, politik und gesellschaft, powi, pug, sozialkunde, sozi, sk",
    "wirtschaft, economics, wirtschaft und recht, econ, wr",
    "philosophie, philosophy, philo",
    "italienisch, italian, ita",
    "russisch, russian",
    "griechisch, greek",
    "psychologie, psychology, psych",
    "pädagogik, pedagogy, päda",
    "englische literatur, english literature, english lit, eng lit",
    "englische sprache, english language, english lang, eng lang",
    "höhere mathematik, further maths, further mathematics",
]
NAMES = {fold(name): group for group in SAME for name in group.split(", ")}
_COURSE = {"lk", "gk", "leistungskurs", "grundkurs"}


def full_name(typed: str, language: str) -> str | None:
    """In lower case. None also for a letter or two, which could be any word."""
    group = NAMES.get(fold(typed)) if len(typed) > 2 else None
    return group and group.split(", ")[language != "de"]


def names_of(subject: str) -> list[str]:
    """The German name, the English one and the short forms. Of a subject that is not listed, only its own."""
    return group.split(", ") if (group := NAMES.get(_bare(subject))) else [subject]


def is_subject(text: str) -> bool:
    words = fold(text).split()
    return " ".join(words[:-1] if len(words) > 1 and words[-1] in _COURSE else words) in NAMES


def same_subjects(typed: str, names: Iterable[str]) -> set[str]:
    """The names that stand for the subject which he typed: "Mathe" is "M-LK"."""
    bare = _bare(typed)
    return {name for name in names if bare and NAMES.get(_bare(name), _bare(name)) == NAMES.get(bare, bare)}


def meant_subjects(typed: str, names: set[str]) -> set[str]:
    """The same ones, or else the only one that begins alike."""
    if same := same_subjects(typed, names):
        return same
    begun = {name for name in names if _abbreviates(_bare(typed), _bare(name))}
    return begun if len(set(map(_bare, begun))) == 1 else set()


def _abbreviates(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return len(short) >= 3 and long.startswith(short)


def _bare(name: str) -> str:
    """Without the course: "2m1" and "M-LK" are "m"."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"\b\d+[a-f]\b", "", fold(name)))
    return " ".join(word for word in words if word not in _COURSE)
