"""The text of an office document as one string, with marks that XML itself cannot contain."""

import re
from collections.abc import Iterable

BREAK = "\f"  # a new page
TOP = "\v"  # a new page, unless one has only just begun
DRAWING = "[drawing]"  # of lines and shapes
OBJECT = "[embedded object]"  # such as a formula from the old equation editor
PICTURE = re.compile("\0(.*?)\0")
ROMAN = [(100, "c"), (90, "xc"), (50, "l"), (40, "xl"), (10, "x"), (9, "ix"), (5, "v"), (4, "iv"), (1, "i")]


def picture(part: str) -> str:
    return f"\0{part}\0"


def row(cells: Iterable[str]) -> str:
    """One line. Word marks a page's end in each cell that it cuts; the row goes whole onto the new page."""
    texts = list(cells)
    top = TOP if any(TOP in text for text in texts) else ""
    return f"{top}| {' | '.join(' '.join(text.split()) for text in texts)} |\n"


def note(kind: str, text: str) -> str:
    return f" [{kind}: {text.strip()}]" if text.strip() else ""


def numeral(number: int, style: str) -> str:
    """In a list's style: 1, a, A, i or I."""
    if style not in ("a", "A", "i", "I") or not 0 < number < 400:
        return str(number)
    if style.lower() == "a":
        letters = chr(ord("a") + (number - 1) % 26) * ((number + 25) // 26)
    else:
        letters = ""
        for value, sign in ROMAN:
            times, number = divmod(number, value)
            letters += sign * times
    return letters.upper() if style.isupper() else letters


def headed(pages: list[str], headers: Iterable[str]) -> list[str]:
    """With the headers' words once, above the first page. They may name the subject or the day to hand in."""
    words = dict.fromkeys(" ".join(PICTURE.sub("", header).replace(DRAWING, "").split()) for header in headers)
    return [f"{note('header', ' '.join(words))}\n".lstrip() + pages[0], *pages[1:]]


def paginate(flow: str) -> list[str]:
    pages = []
    for stretch in flow.split(BREAK):
        pages += [page for page in stretch.split(TOP) if page.strip()] or [""]
    return pages
