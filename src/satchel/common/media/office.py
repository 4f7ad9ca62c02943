"""An office document by pages."""

import io
from pathlib import Path, PurePosixPath

from satchel.common.media import ooxml, opendocument
from satchel.common.media.archive import Archive
from satchel.common.media.flow import PICTURE
from satchel.common.media.pages import PICTURE_SUFFIXES, Page, Unreadable


class Office:
    def __init__(self, path: Path) -> None:
        self._archive = archive = Archive(path)
        if "_rels/.rels" in archive:
            self._pages = ooxml.pages(archive)
        elif "mimetype" in archive or "content.xml" in archive:
            self._pages = opendocument.pages(archive)
        else:
            raise Unreadable("unknown_format")

    def __len__(self) -> int:
        return len(self._pages)

    def page(self, number: int) -> Page:
        text = self._pages[number - 1]
        if self._pictures(number) and not PICTURE.sub("", text).strip():  # a scan pasted into a document
            return Page(number, "", scan=True)
        return Page(number, PICTURE.sub("[picture]", text))

    def jpeg(self, number: int) -> bytes | None:
        """The page's largest picture. Drawing the page itself would take an office suite."""
        from satchel.common.media.pictures import Picture

        largest = max(self._pictures(number), key=self._archive.sizes.__getitem__, default=None)
        return Picture(io.BytesIO(self._archive.read(largest))).jpeg(1) if largest else None

    def _pictures(self, number: int) -> list[str]:
        parts = (part for part in PICTURE.findall(self._pages[number - 1]) if part in self._archive)
        return [part for part in parts if PurePosixPath(part).suffix.lower() in PICTURE_SUFFIXES]
