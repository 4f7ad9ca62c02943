"""Reading a list, saving it, and saying what came of it: the same in the chat, the set-up and at the command line."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, lines, shorten
from satchel.common.tools.calls import Failure
from satchel.toolservers.study.vocabulary.importing.sheets import Refusal, Remark
from satchel.toolservers.study.vocabulary.pool import MAX_WORDS, Pool, PoolFull, Word

if TYPE_CHECKING:
    from satchel.toolservers.study.vocabulary.importing.reader import WordList

READER = "satchel.toolservers.study.vocabulary.importing.reader"  # by name, so that its libraries load when needed
GERMAN_SPEAKING = ("DE", "AT", "CH", "LI")
SHOWN_UNITS = 12


class Saved(BaseModel):
    new: int
    known: int


class Lists:
    def __init__(self, runtime: Runtime) -> None:
        self.say, self.pool = runtime.texts(__file__), Pool(runtime.db)
        # English menus at a German school do not make English his own language.
        region = runtime.settings.place.region or "DE"
        self._own_language = "de" if region.startswith(GERMAN_SPEAKING) else runtime.settings.language

    async def read_file(self, path: Path, name: str, unit: str = "") -> "WordList":
        reader = await load(import_module, READER)
        return await self._read(name, lambda: reader.read_file(path, name, self._own_language, unit))

    async def read_pasted(self, text: str) -> "WordList":
        reader = await load(import_module, READER)
        unit = self.say.plain("default_unit")
        return await self._read("", lambda: reader.read_pasted(text, self._own_language, unit))

    async def import_file(self, path: Path, unit: str = "", *, swapped: bool = False) -> Markdown:
        """Without asking, since he has named the file himself. So the receipt shows which side is which."""
        found = await self.read_file(path, path.name, unit)
        words = [word.swapped() for word in found.words] if swapped else found.words
        receipt = self.receipt(words, self.save(words))
        remarks = (remark for remark in found.remarks if not (swapped and remark.key == "german_first"))
        return lines(
            receipt, *map(self.wording, remarks), self.say("sides", term=words[0].term, meaning=words[0].meaning)
        )

    def save(self, words: Sequence[Word]) -> Saved:
        try:
            new = self.pool.add(words)
        except PoolFull:
            raise Failure(self.say("pool_full", limit=MAX_WORDS)) from None
        return Saved(new=new, known=len(words) - new)

    def receipt(self, words: Sequence[Word], saved: Saved) -> Markdown:
        added = self.say({0: "saved_none", 1: "saved_one"}.get(saved.new, "saved"), count=saved.new)
        return lines(join(" ", [added, saved.known and self.say("known", count=saved.known)]), self.units(words))

    def units(self, words: Sequence[Word]) -> Markdown:
        counts = [f"{unit} ({count})" for unit, count in Counter(word.unit for word in words).items()]
        return join(" · ", [*counts[:SHOWN_UNITS], "…" * (len(counts) > SHOWN_UNITS)])

    def wording(self, remark: Remark, name: str = "") -> Markdown:
        values = {key: shorten(_printable(str(value)), 60) for key, value in remark.values.items()}
        sheet = remark.sheet and self.say("in_sheet", name=remark.sheet)
        place = join(", ", [_printable(name), sheet, remark.line and self.say("in_line", number=remark.line)])
        return join(": ", [place, self.say(remark.key, **values)])

    async def _read(self, name: str, read: Callable[[], "WordList"]) -> "WordList":
        try:
            return await asyncio.to_thread(read)
        except Refusal as refusal:
            raise Failure(lines(self.wording(refusal.remark, name), self.say("nothing_saved"))) from None


def _printable(text: str) -> str:
    return "".join(char if char.isprintable() else "?" for char in text[:200])
