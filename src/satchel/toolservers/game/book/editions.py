"""The book as one file that fits into the chat. Heavy to import, and all of it blocks."""

import io
import zipfile
from typing import Literal

from satchel.common.storage.attachments import MAX_OUTGOING_BYTES, attach
from satchel.common.text.markdown import lines
from satchel.common.tools.calls import Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.game.book.epub import epub
from satchel.toolservers.game.book.manuscript import Manuscript
from satchel.toolservers.game.book.markdown import markdown
from satchel.toolservers.game.book.pictures import SIDES, Jpegs, missing, scaled


def for_chat(book: Manuscript, format: Literal["epub", "markdown"]) -> Card:
    say = book.say
    for side in SIDES:
        jpegs = scaled(book, side)
        if sum(jpeg.stat().st_size for jpeg in set(jpegs.values())) > MAX_OUTGOING_BYTES:
            continue
        ending, data = ("epub", epub(book, jpegs)) if format == "epub" else _packed_markdown(book, jpegs)
        if len(data) <= MAX_OUTGOING_BYTES:
            lost = missing(book, jpegs)
            text = lines(
                say(f"here_is_{ending}", title=book.title),
                side != SIDES[0] and say("smaller"),
                lost and say("lost_pictures", count=lost),
            )
            return Card(text=text, file=attach(book.home, f"{book.file_name}.{ending}", data))
    raise Failure(say("too_large"))


def _packed_markdown(book: Manuscript, jpegs: Jpegs) -> tuple[str, bytes]:
    text = markdown(book, jpegs, "pictures")
    if not jpegs:
        return "md", text
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{book.file_name}.md", text)
        for jpeg in sorted(set(jpegs.values())):
            archive.writestr(f"pictures/{jpeg.name}", jpeg.read_bytes())
    return "zip", file.getvalue()
