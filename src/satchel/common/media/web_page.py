"""A web page's own text, without its menus and comments, through trafilatura."""

from pathlib import Path

import trafilatura
from bs4 import UnicodeDammit

from satchel.common.media.pages import Page


class WebPage:
    def __init__(self, path: Path) -> None:
        html = UnicodeDammit(path.read_bytes(), user_encodings=["utf-8"], is_html=True).unicode_markup or ""
        tree = trafilatura.load_html(html)
        self._title = "" if tree is None else tree.findtext(".//title") or ""
        self._text = trafilatura.extract(html, include_comments=False) or ""

    def __len__(self) -> int:
        return 1

    def page(self, number: int) -> Page:
        return Page(number, self._text, title=self._title)

    def jpeg(self, number: int) -> None:
        return None
