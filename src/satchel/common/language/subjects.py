"""School subjects as a teenager types them, and as timetables abbreviate them."""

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
    "erdkunde, geography, geographie, geografie, geo, erdi, ek",
    "informatik, computer science, computing, info, inf, if, it",
    "religion, religious education, religious studies, reli, rel, re",
    "ethik, ethics, eth",
    "kunst, art, bildende kunst, ku, bk",
    "musik, music, mus, mu",
    "sport, physical education, sports, pe, sp, spo",
    "politik, politics, politik und wirtschaft, politik und gesellschaft, powi, pug, sozialkunde, sozi, sk",
    "wirtschaft, economics, wirtschaft und recht, wr",
]
NAMES = {fold(name): group for group in SAME for name in group.split(", ")}


def full_name(typed: str, language: str) -> str | None:
    """In lower case. None also for a letter or two, which could be any word."""
    group = NAMES.get(fold(typed)) if len(typed) > 2 else None
    return group and group.split(", ")[language != "de"]
