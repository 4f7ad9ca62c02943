"""The book as Markdown, with its pictures in a folder beside it."""

import re
from collections.abc import Iterator
from urllib.parse import quote

from satchel.toolservers.game.book.chapters import Passage
from satchel.toolservers.game.book.manuscript import Manuscript
from satchel.toolservers.game.book.pictures import Jpegs
from satchel.toolservers.game.book.prose import Paragraph, one_line, paragraphs, printable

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
    for part in book.parts:
        for chapter in part.chapters:
            yield f"## {_line(book.heading(chapter))}"
            yield from (_passage(book, passage, jpegs, folder) for passage in chapter.passages)
        if part.running:
            yield _note(book.say.plain("running"))
    if book.parts:
        yield f"## {_line(book.say.plain('appendix'))}"
    for part in book.parts:
        yield BREAK.join([f"**{_line(part.title)}** · {_line(part.day)}", *map(_line, part.achieved)])


def _passage(book: Manuscript, passage: Passage, jpegs: Jpegs, folder: str) -> str:
    match passage.kind:
        case "narration":
            return "\n\n".join(map(_paragraph, paragraphs(passage.text)))
        case "told":
            return _text(passage.text)
        case "line":
            return _text(book.spoken(passage))
        case "skipped":
            return _note(book.say.plain("skipped"))
        case "picture" | "map":
            caption = passage.text.strip() or book.say.plain(passage.kind)
            if passage.path not in jpegs:
                return _note(book.say.plain("no_picture", caption=caption))
            return f"![{_line(caption)}]({quote(folder)}/{jpegs[passage.path].name}){BREAK}{_note(caption)}"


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
