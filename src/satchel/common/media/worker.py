"""The reading process: `worker PATH SUFFIX WANTED` prints an `Excerpt`, or the cause of a refusal, as JSON."""

import json
import re
import sys
import unicodedata
from base64 import b64encode
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

from satchel.common.media.pages import (
    PICTURE_SUFFIXES,
    TEXT_SUFFIXES,
    WEB_PAGE,
    Document,
    Excerpt,
    Page,
    Unreadable,
    Wanted,
)

MAX_MEMORY_BYTES = 768 * 2**20
MAX_CPU_SECONDS = 15  # ends it even if its parent was killed
MAX_CHARS = 9000  # as JSON; a tool's result holds 12,000
MAX_PAGES = 40
MAX_PICTURES = 3
LINES_PER_PAGE = 60
OLE = b"\xd0\xcf\x11\xe0"  # the container of old Office files, and of new ones that have a password


class PlainText:
    def __init__(self, path: Path) -> None:
        from bs4 import UnicodeDammit

        text = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
        if "\0" in text:
            raise Unreadable("not_utf8")
        self._lines = text.strip().splitlines()

    def __len__(self) -> int:
        return -(-len(self._lines) // LINES_PER_PAGE)

    def page(self, number: int) -> Page:
        return Page(number, "\n".join(self._lines[(number - 1) * LINES_PER_PAGE : number * LINES_PER_PAGE]))

    def jpeg(self, number: int) -> None:
        return None


def open_document(path: Path, suffix: str) -> Document:
    """The content outranks the name, since files get renamed. Only the parser that is needed is imported."""
    with path.open("rb") as file:
        head = file.read(1024)
    if not head:
        raise Unreadable("empty")
    if suffix == WEB_PAGE:
        from satchel.common.media.web_page import WebPage

        return WebPage(path)
    if head.startswith(OLE):
        raise Unreadable("encrypted" if "EncryptedPackage".encode("utf-16-le") in path.read_bytes() else "old_format")
    if head.startswith(b"PK\x03\x04"):
        from satchel.common.media.office import Office

        return Office(path)
    if head.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in head):
        from satchel.common.media.pdf import Pdf

        return Pdf(path)
    if suffix in PICTURE_SUFFIXES or head.startswith((b"\xff\xd8\xff", b"\x89PNG")):
        from satchel.common.media.pictures import Picture

        return Picture(path)
    if suffix in TEXT_SUFFIXES or (not suffix and b"\0" not in head):
        return PlainText(path)
    raise Unreadable("damaged" if suffix else "unknown_format")


def excerpt(document: Document, wanted: Wanted) -> Excerpt:
    """As many of the wanted pages as fit. Only the first of them is ever cut."""
    if not len(document):
        raise Unreadable("empty")
    result, room = Excerpt(len(document), []), MAX_CHARS
    for number in range(wanted.first, min(wanted.last, len(document)) + 1)[:MAX_PAGES]:
        page = document.page(number)
        text = _tidy(page.text)[0 if result.pages else wanted.offset :]
        page.text = _fitting(text, room)
        if page.text != text:
            if result.pages:
                break
            result.rest = wanted.offset + len(page.text)
        needed = wanted.pictures == "all" or (wanted.pictures == "needed" and page.scan)
        has_room = sum(bool(page.jpeg) for page in result.pages) < MAX_PICTURES
        if needed and not has_room:
            break
        if needed:
            page.jpeg = _jpeg(document, number)
        elif wanted.pictures == "needed" and page.figures and has_room:
            with suppress(Exception):  # a broken illustration must not cost him the text
                page.jpeg = _jpeg(document, number)
        result.pages.append(page)
        room -= _size(page.text)
        if result.rest:
            break
    return result


def _jpeg(document: Document, number: int) -> str | None:
    jpeg = document.jpeg(number)
    return b64encode(jpeg).decode() if jpeg else None


def _tidy(text: str) -> str:
    lines = (line.rstrip() for line in unicodedata.normalize("NFC", text).splitlines())
    visible = re.sub(r"[\x00-\x08\x0e-\x1f\xad\ud800-\udfff\ufffe]", "", "\n".join(lines))
    return re.sub(r"\n{3,}", "\n\n", visible).strip("\n")


def _fitting(text: str, room: int) -> str:
    text = text[:room]
    while _size(text) > room:
        text = text[: len(text) * 9 // 10]
    return text


def _size(text: str) -> int:
    return len(json.dumps(text, ensure_ascii=False)) - len('""')


def _limit_itself() -> None:
    with suppress(ImportError, ValueError):  # Windows has no such limits, and macOS refuses the one on memory
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_CPU, (MAX_CPU_SECONDS, MAX_CPU_SECONDS))
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))


def main(path: str, suffix: str, wanted: str) -> object:
    _limit_itself()
    try:
        return asdict(excerpt(open_document(Path(path), suffix), Wanted(**json.loads(wanted))))
    except Unreadable as error:
        return error.cause
    except (MemoryError, RecursionError):
        return "too_heavy"
    except (ImportError, FileNotFoundError):
        raise
    except Exception as error:  # each parser has its own ways to choke
        print(repr(error), file=sys.stderr)
        return "damaged"


if __name__ == "__main__":
    print(json.dumps(main(*sys.argv[1:])))
