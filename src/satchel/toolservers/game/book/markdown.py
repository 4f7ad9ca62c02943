"""The book as Markdown, with its pictures in a folder beside it."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from satchel.toolservers.game.book.manuscript import Manuscript
from satchel.toolservers.game.book.pictures import Jpegs
from satchel.toolservers.game.book.prose import Paragraph, one_line, paragraphs, printable
from satchel.toolservers.game.chronicle import Entry

# Backslashes, where a card has character references: this file is also read as it is.
_MARKUP = re.compile(r"[\\`*_~|$&<>\[\]#]|^[+=-]|^\d+[.)](?!\S)")
_EMPHASIS = {"em": "*", "strong": "**", "s": "~~"}
BREAK = "  \n"


def markdown(book: Manuscript, jpegs: Jpegs, folder: str) -> bytes:
    return ("\n\n".join(_blocks(book, jpegs, folder)) + "\n").encode()


def _blocks(book: Manuscript, jpegs: Jpegs, folder: str) -> Iterator[str]:
    yield f"# {_line(book.title)}"
    yield _note(book.subtitle)
    yield _note(book.say.plain("imprint"))
    if book.heroes or book.others:
        yield f"## {_line(book.say.plain('cast'))}"
        yield from (f"**{_line(hero.name)}**{BREAK}{_text(hero.about)}" for hero in book.heroes)
    if book.others:
        yield _note(book.say.plain("others")) + BREAK + _line(" · ".join(book.others))
    for chapter in book.chapters:
        yield f"## {_line(chapter.title)}"
        yield _note(chapter.day)
        yield from (_entry(book, entry, jpegs, folder) for scene in chapter.scenes for entry in scene)
        if chapter.running:
            yield _note(book.say.plain("running"))


def _entry(book: Manuscript, entry: Entry, jpegs: Jpegs, folder: str) -> str:
    speaker = f"**{_line(entry.speaker)}:** " if entry.speaker else ""
    match entry.kind:
        case "narration":
            return "\n\n".join(map(_paragraph, paragraphs(entry.text)))
        case "action":
            return speaker + _text(entry.text)
        case "line":
            return _quoted(speaker + _text(book.say.plain("quoted", words=entry.text)))
        case "roll" | "change":
            return _quoted(_note(entry.text))
        case "skipped":
            return _note(book.say.plain("skipped"))
        case "picture" | "map":
            caption = entry.text.strip() or book.say.plain(entry.kind)
            if entry.path not in jpegs:
                return _note(book.say.plain("no_picture", caption=caption))
            return f"![{_line(caption)}]({quote(folder)}/{jpegs[entry.path].name}){BREAK}{_note(caption)}"


def _paragraph(paragraph: Paragraph) -> str:
    marked = "".join(
        "\n" if token.tag == "br" else _EMPHASIS.get(token.tag) or _escape(printable(token.content))
        for token in paragraph.tokens
    )
    text = BREAK.join(line.strip() for line in marked.split("\n"))
    return _quoted(text) if paragraph.quoted else text


def _quoted(text: str) -> str:
    return "> " + text.replace("\n", "\n> ")


def _note(text: str) -> str:
    return f"*{_line(text)}*"


def _text(text: str) -> str:
    """Without indents and empty lines, which would start a block of their own."""
    return BREAK.join(_line(line) for line in printable(text).split("\n") if line.strip())


def _line(text: str) -> str:
    return _escape(one_line(text))


def _escape(text: str) -> str:
    return _MARKUP.sub(lambda match: f"{match[0][:-1]}\\{match[0][-1]}", text)
