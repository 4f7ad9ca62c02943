"""What the cloud tools return."""

from datetime import datetime

from pydantic import BaseModel, Field


class Entry(BaseModel):
    path: str  # from the cloud's root, with a slash in front
    folder: bool = False
    size: int | None = None  # bytes
    changed: datetime | None = None
    etag: str = Field("", exclude=True)
    other_name: str = Field("", exclude=True)  # a search finds it by this one too

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def parent(self) -> str:
        return self.path.rpartition("/")[0] or "/"

    @property
    def stamp(self) -> float:
        return self.changed.timestamp() if self.changed else 0


class Listing(BaseModel):
    folder: str
    total: int
    next_start: int | None = None
    missing: str | None = None  # why some are not among them
    entries: list[Entry]


class Found(BaseModel):
    total: int
    cut_short: bool = False  # some folders were not looked into
    missing: str | None = None  # why a part could not be searched
    entries: list[Entry]


class PageText(BaseModel):
    page: int
    text: str
    note: str | None = None


class ReadOn(BaseModel):
    page: int
    offset: int = 0


class Reading(BaseModel):
    path: str
    total_pages: int
    read_on: ReadOn | None = None
    pages: list[PageText]
