"""What he sees of the cloud."""

from typing import Any

from satchel.common.media.pages import Excerpt
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, shorten
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.school.cloud.types import Entry, Found, Listing

HITS_SHOWN = 6
LABEL_CHARS = 40


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._say, self._clock = runtime.texts(__file__), runtime.clock

    def listing(self, listing: Listing, start: int) -> Card:
        folder, say = Entry(path=listing.folder), self._say
        if not listing.total:
            hint = say("empty_folder")
        elif len(listing.entries) < listing.total:
            hint = say("some_of", first=start + 1, last=start + len(listing.entries), total=listing.total)
        else:
            hint = say("tap")
        moves = [_browse(say.plain("up"), folder=folder.parent)] if folder.name else []
        if listing.next_start:
            moves.append(_browse(say.plain("more"), folder=folder.path, start=listing.next_start))
        rows = [*([_button(entry)] for entry in listing.entries), moves]
        text = lines(bold(f"📁 {self._place(folder.path)}"), hint, self._missing(listing.missing))
        return Card(text=text, buttons=[row for row in rows if row])

    def found(self, found: Found, words: str) -> Card:
        say, shown = self._say, found.entries[:HITS_SHOWN]
        if words:
            title = say("found" if shown else "nothing_found", words=shorten(words, 100))
        else:
            title = say("newest" if shown else "no_files")
        notes = lines(
            say("newest_of", shown=len(shown), total=found.total) if words and found.total > len(shown) else "",
            say("cut_short") if found.cut_short else "",
            self._missing(found.missing),
        )
        return Card(
            text=paragraphs(title, *map(self._hit, shown), notes),
            buttons=[*([_button(entry)] for entry in shown), [_browse(say.plain("browse"), in_place=False)]],
        )

    def source(self, name: str, excerpt: Excerpt) -> Card:
        """Which pages the model was given, and which of them it cannot read."""
        say, first, last = self._say, excerpt.pages[0].number, excerpt.pages[-1].number
        if first < last:
            where = say("pages", name=name, first=first, last=last, total=excerpt.total)
        else:
            where = say("page_part" if excerpt.rest else "page", name=name, page=first, total=excerpt.total)
        unseen = [page.number for page in excerpt.pages if page.scan and not page.jpeg]
        return Card(text=lines(where, say("unseen", pages=join(", ", unseen)) if unseen else ""))

    def origin(self, file: Entry) -> Markdown:
        return self._say("origin", name=file.name, folder=self._place(file.parent))

    def _missing(self, cause: str | None) -> Markdown:
        return self._say("partly", cause=Markdown(cause)) if cause else Markdown()

    def _hit(self, entry: Entry) -> Markdown:
        when = entry.changed and self._clock.day(entry.changed.date())
        if entry.changed and entry.changed.year != self._clock.now().year:
            when = f"{when} {entry.changed.year}"
        return lines(f"{_icon(entry)} {entry.name}", join(" · ", [self._place(entry.parent), when]))

    def _place(self, folder: str) -> str:
        return folder.strip("/").replace("/", " › ") or self._say.plain("cloud")


def _icon(entry: Entry) -> str:
    return "📁" if entry.folder else "📄"


def _button(entry: Entry) -> Button:
    name = entry.name
    if len(name) > LABEL_CHARS:  # the names of a series differ at the end
        name = f"{name[: LABEL_CHARS // 2]}…{name[-LABEL_CHARS // 2 + 1 :]}"
    if entry.folder:
        return _browse(f"{_icon(entry)} {name}", folder=entry.path)
    return Button(label=f"{_icon(entry)} {name}", tool="school_send_file", arguments={"path": entry.path})


def _browse(label: str, *, in_place: bool = True, **arguments: Any) -> Button:
    return Button(label=label, tool="school_list_folder", arguments=arguments, in_place=in_place)
