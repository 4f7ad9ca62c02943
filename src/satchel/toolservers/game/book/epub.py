"""The book as EPUB 3."""

import html
import io
import uuid
import zipfile
from collections.abc import Iterator
from datetime import UTC
from pathlib import Path

from satchel.toolservers.game.book.chapters import Chapter, Passage
from satchel.toolservers.game.book.manuscript import Manuscript, Part
from satchel.toolservers.game.book.pictures import Jpegs
from satchel.toolservers.game.book.prose import Paragraph, one_line, paragraphs, printable

STYLE = Path(__file__).with_name("book.css")
XML = '<?xml version="1.0" encoding="utf-8"?>\n'
CONTAINER = """<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>"""


def epub(book: Manuscript, jpegs: Jpegs) -> bytes:
    cover = next((jpegs[passage.path] for passage in book.passages("picture") if passage.path in jpegs), None)
    sections = {"title": (book.title, _title_page(book, cover))}
    if book.heroes or book.others:
        sections["cast"] = (book.say.plain("cast"), "\n".join(_cast(book)))
    for part in book.parts:
        for chapter in part.chapters:
            sections[f"chapter-{chapter.number}"] = (
                book.heading(chapter),
                "\n".join(_chapter(book, part, chapter, jpegs)),
            )
    if book.parts:
        sections["appendix"] = (book.say.plain("appendix"), "\n".join(_appendix(book)))
    titles = {name: title for name, (title, _) in sections.items()}
    pictures = sorted(set(jpegs.values()))

    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/epub+zip", zipfile.ZIP_STORED)
        archive.writestr("META-INF/container.xml", XML + CONTAINER)
        archive.writestr("book/package.opf", _package(book, list(sections), pictures, cover))
        archive.writestr("book/book.css", STYLE.read_bytes())
        archive.writestr("book/contents.xhtml", _page(book, book.say.plain("contents"), _contents(book, titles)))
        for name, (title, body) in sections.items():
            archive.writestr(f"book/{name}.xhtml", _page(book, title, body))
        for picture in pictures:
            archive.writestr(f"book/pictures/{picture.name}", picture.read_bytes())
    return file.getvalue()


def _package(book: Manuscript, pages: list[str], pictures: list[Path], cover: Path | None) -> str:
    items = [f'<item id="{name}" href="{name}.xhtml" media-type="application/xhtml+xml"/>' for name in pages]
    for picture in pictures:
        role = ' properties="cover-image"' if picture == cover else ""
        items.append(f'<item id="p{picture.stem}" href="pictures/{picture.name}" media-type="image/jpeg"{role}/>')
    return f"""{XML}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="id">{uuid.uuid5(uuid.NAMESPACE_OID, book.identity).urn}</dc:identifier>
<dc:title>{_line(book.title)}</dc:title>
<dc:creator>{_line(book.say.plain("author"))}</dc:creator>
<dc:language>{book.language}</dc:language>
<meta property="dcterms:modified">{book.made.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}</meta>
</metadata>
<manifest>
<item id="contents" href="contents.xhtml" media-type="application/xhtml+xml" properties="nav"/>
<item id="style" href="book.css" media-type="text/css"/>
{"".join(items)}
</manifest>
<spine>{"".join(f'<itemref idref="{name}"/>' for name in pages)}</spine>
</package>"""


def _page(book: Manuscript, title: str, body: str) -> str:
    return f"""{XML}<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops"
 lang="{book.language}" xml:lang="{book.language}">
<head><title>{_line(title)}</title><link rel="stylesheet" type="text/css" href="book.css"/></head>
<body>
{body}
</body>
</html>"""


def _contents(book: Manuscript, titles: dict[str, str]) -> str:
    links = "".join(f'<li><a href="{name}.xhtml">{_line(title)}</a></li>' for name, title in titles.items())
    return f'<nav epub:type="toc"><h2>{_line(book.say.plain("contents"))}</h2><ol>{links}</ol></nav>'


def _title_page(book: Manuscript, cover: Path | None) -> str:
    picture = f'<img src="pictures/{cover.name}" alt=""/>' if cover else ""
    return (
        f'<section class="title" epub:type="titlepage"><h1>{_line(book.title)}</h1>'
        f'<p class="day">{_line(book.subtitle)}</p>{picture}{_p("note", book.say.plain("imprint"))}</section>'
    )


def _cast(book: Manuscript) -> Iterator[str]:
    yield f'<section class="cast"><header><h2>{_line(book.say.plain("cast"))}</h2></header>'
    for hero in book.heroes:
        yield f"<h3>{_line(hero.name)}</h3>{_p('about', hero.about)}"
    if book.others:
        yield _p("note", book.say.plain("others")) + _p("others", " · ".join(book.others))
    yield "</section>"


def _chapter(book: Manuscript, part: Part, chapter: Chapter, jpegs: Jpegs) -> Iterator[str]:
    number = book.say.plain("chapter", number=chapter.number)
    header = (_p("number", number) if chapter.title else "") + f"<h2>{_line(chapter.title or number)}</h2>"
    yield f'<section class="story" epub:type="chapter"><header>{header}</header>'
    yield from (_passage(book, passage, jpegs) for passage in chapter.passages)
    if part.running and chapter is part.chapters[-1]:
        yield _p("note", book.say.plain("running"))
    yield "</section>"


def _appendix(book: Manuscript) -> Iterator[str]:
    yield f'<section class="appendix"><header><h2>{_line(book.say.plain("appendix"))}</h2></header>'
    for part in book.parts:
        yield f"<h3>{_line(part.title)}</h3>{_p('day', part.day)}"
        yield from (_p("about", row) for row in part.achieved)
    yield "</section>"


def _passage(book: Manuscript, passage: Passage, jpegs: Jpegs) -> str:
    match passage.kind:
        case "narration":
            return "".join(map(_paragraph, paragraphs(passage.text)))
        case "told":
            return f"<p>{_text(passage.text)}</p>"
        case "line":
            return f"<p>{_text(book.spoken(passage))}</p>"
        case "skipped":
            return _p("note", book.say.plain("skipped"))
        case "picture" | "map":
            caption = passage.text.strip() or book.say.plain(passage.kind)
            if passage.path not in jpegs:
                return _p("note", book.say.plain("no_picture", caption=caption))
            picture = f'<img src="pictures/{jpegs[passage.path].name}" alt="{_line(caption)}"/>'
            return f"<figure>{picture}<figcaption>{_text(caption)}</figcaption></figure>"


def _paragraph(paragraph: Paragraph) -> str:
    tags = {1: "<{}>", 0: "<{}/>", -1: "</{}>"}
    inner = "".join(
        tags[token.nesting].format(token.tag) if token.tag else _text(token.content) for token in paragraph.tokens
    )
    return f"<blockquote><p>{inner}</p></blockquote>" if paragraph.quoted else f"<p>{inner}</p>"


def _p(style: str, text: str) -> str:
    return f'<p class="{style}">{_text(text)}</p>'


def _text(text: str) -> str:
    return html.escape(printable(text)).replace("\n", "<br/>")


def _line(text: str) -> str:
    return html.escape(one_line(text))
