"""The parts of Moodle's replies that are used, with their HTML as plain text."""

import html
from html.parser import HTMLParser
from typing import Annotated

from pydantic import AfterValidator, BaseModel, BeforeValidator, Field

LINE_TAGS = {"p", "br", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"}
OPENING = {"sup": "^(", "sub": "_(", "td": " ", "th": " ", "img": " [picture] "}


class _TextParser(HTMLParser):
    """Keeps what a task needs: lines, powers, indices and where a link leads."""

    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._link = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.parts.append("\n" if tag in LINE_TAGS else OPENING.get(tag, ""))
        if tag == "a":
            self._link = dict(attrs).get("href") or ""

    def handle_endtag(self, tag: str) -> None:
        # A file of Moodle's own is listed beside the text, and its address opens in no browser.
        if tag == "a" and self._link not in ("", *self.parts[-1:]) and "/pluginfile.php" not in self._link:
            self.parts.append(f" ({self._link})")
        self.parts.append("\n" if tag in LINE_TAGS else ")" if tag in ("sup", "sub") else "")

    def handle_data(self, data: str) -> None:
        self.parts.append(data)


def _plain(markup: str) -> str:
    parser = _TextParser()
    parser.feed(markup)
    parser.close()
    return "\n".join(" ".join(words) for line in "".join(parser.parts).splitlines() if (words := line.split()))


# Moodle may send null for any value.
Raw = Annotated[str, BeforeValidator(lambda value: value or "")]
Name = Annotated[Raw, AfterValidator(lambda name: " ".join(html.unescape(name).split()))]
Text = Annotated[Raw, AfterValidator(_plain)]
Number = Annotated[int, BeforeValidator(lambda value: value or 0)]


class Refusal(BaseModel):
    """It comes with HTTP 200."""

    errorcode: str


class Login(BaseModel):
    token: str = Field(repr=False)


class Site(BaseModel):
    userid: int


class File(BaseModel):
    type: Raw = "file"
    filename: Raw = ""
    filepath: Raw = ""
    filesize: Number = 0  # also 0 for a page, which is made when it is asked for
    fileurl: Raw = ""
    timemodified: Number = 0


class Module(BaseModel):
    id: int
    name: Name
    modname: Raw
    contents: list[File] = []


class Section(BaseModel):
    name: Name
    modules: list[Module] = []


class Task(BaseModel):
    """What Moodle calls an assignment."""

    id: int
    cmid: int  # its module
    name: Name
    duedate: Number = 0  # with the overrides for him and his group; 0 for none
    timemodified: Number = 0
    intro: Text = ""
    introfiles: list[File] = []
    introattachments: list[File] = []


class Course(BaseModel):
    id: int
    fullname: Name
    assignments: list[Task] = []


class Tasks(BaseModel):
    courses: list[Course]
