"""What the reading process and its parent both know. Only the standard library, so that it starts fast."""

from dataclasses import dataclass
from typing import Literal, Protocol

PICTURE_SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff"}
TEXT_SUFFIXES = {".txt", ".md", ".csv", ".tsv", ".tex", ".json", ".xml", ".html", ".css", ".js", ".py", ".java", ".sql"}
OFFICE_SUFFIXES = {".docx", ".docm", ".dotx", ".pptx", ".pptm", ".ppsx", ".odt", ".ott", ".odp"}
WEB_PAGE = "web page"  # in place of a suffix: an .html file of his own is read as source code
OLD_SUFFIXES = {".doc", ".ppt", ".pps"}
SUFFIXES = {".pdf"} | PICTURE_SUFFIXES | TEXT_SUFFIXES | OFFICE_SUFFIXES

# Each is a key in media.texts.yaml.
Cause = Literal["bomb", "damaged", "empty", "encrypted", "not_utf8", "old_format", "too_heavy", "unknown_format"]


class Unreadable(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass
class Page:
    number: int
    text: str
    scan: bool = False  # what it says is in a picture
    figures: bool = False  # it has formulas or figures that its text cannot carry
    jpeg: str | None = None  # Base64
    title: str = ""  # of a web page


@dataclass
class Wanted:
    first: int = 1
    last: int = 1
    offset: int = 0  # into the first page's text
    pictures: Literal["none", "needed", "all"] = "none"


@dataclass
class Excerpt:
    total: int
    pages: list[Page]  # none if the document ends before the first that was wanted
    rest: int | None = None  # the offset at which the last of these pages goes on


class Document(Protocol):
    """Pages count from 1."""

    def __len__(self) -> int: ...

    def page(self, number: int) -> Page: ...

    def jpeg(self, number: int) -> bytes | None: ...
