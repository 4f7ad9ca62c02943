"""An office document by pages."""

import re
from pathlib import Path, PurePosixPath

from satchel.common.media import emphasis, ooxml, opendocument, symbols
from satchel.common.media.archive import Archive
from satchel.common.media.flow import DRAWING, PICTURE
from satchel.common.media.pages import PICTURE_SUFFIXES, Page, Unreadable
from satchel.common.media.word import Word

MAX_PICTURES = 12  # of one page


def _microsoft_pages(archive: Archive) -> list[str]:
    [name] = ooxml.Part(archive, "").linked("officeDocument")
    main = archive.xml(name)
    if main.tag == "document":
        return Word(archive, name, main).pages(main)
    if main.tag == "presentation":
        return ooxml.slides(archive, name, main)
    raise Unreadable("unknown_format")


class Office:
    def __init__(self, path: Path) -> None:
        self._archive = archive = Archive(path)
        if "_rels/.rels" in archive:
            self._pages = _microsoft_pages(archive)
        elif "mimetype" in archive or "content.xml" in archive:
            self._pages = opendocument.pages(archive)
        else:
            raise Unreadable("unknown_format")

    def __len__(self) -> int:
        return len(self._pages)

    def page(self, number: int) -> Page:
        text = symbols.PRIVATE.sub(symbols.UNKNOWN, emphasis.written(self._pages[number - 1]))
        text = re.sub(rf"(?:{re.escape(DRAWING)}\s*)+(?={re.escape(DRAWING)})", "", text)  # one figure has many lines
        if self._pictures(number) and not PICTURE.sub("", text).strip():  # a scan pasted into a document
            return Page(number, "", scan=True)
        return Page(number, PICTURE.sub("[picture]", text), figures=bool(self._pictures(number)))

    def jpeg(self, number: int) -> bytes | None:
        """The page's pictures, in their order. Drawing the page itself would take an office suite."""
        from satchel.common.media.pictures import side_by_side

        parts = self._pictures(number)
        largest = sorted(parts, key=self._archive.sizes.__getitem__)[-MAX_PICTURES:]
        return side_by_side([self._archive.read(part) for part in parts if part in largest]) if parts else None

    def _pictures(self, number: int) -> list[str]:
        parts = (part for part in dict.fromkeys(PICTURE.findall(self._pages[number - 1])) if part in self._archive)
        return [part for part in parts if PurePosixPath(part).suffix.lower() in PICTURE_SUFFIXES]
