"""Word lists in the chat. A tool shows what it has read, and only his press saves it."""

import asyncio
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import RECEIVED, attach, find_received
from satchel.common.text.markdown import bold, join, lines, paragraphs, shorten
from satchel.common.tools.calls import Answer, BadArgument, Caller, Command, Failure, Tools
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.vocabulary.importing.export import as_csv
from satchel.toolservers.study.vocabulary.importing.headers import is_unit, with_unit_apart
from satchel.toolservers.study.vocabulary.importing.lists import Lists, Saved
from satchel.toolservers.study.vocabulary.importing.sheets import Refusal, Remark, tidy
from satchel.toolservers.study.vocabulary.importing.table import check
from satchel.toolservers.study.vocabulary.pool import MAX_UNIT, Word

SUFFIXES = [".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".apkg"]  # the last three, to be told why not
MAX_PROPOSED = 150
SHOWN_WORDS = 8  # of a list that code has read; what the model has read is shown in full
SHOWN_REMARKS = 10
FROM_CLOUD = "school_send_file"

Unit = Annotated[str, Field(max_length=MAX_UNIT)]


class Pair(BaseModel):
    term: str = Field(description="In the language that he learns")
    meaning: str
    note: str = ""


class Shown(BaseModel):
    waits_for_his_press: bool
    words: int


class Sent(BaseModel):
    words: int


class Removed(BaseModel):
    unit: str
    words: list[Word] = []


def offer(server: ToolServer, runtime: Runtime, tools: Tools) -> None:
    importer, about = Importer(runtime, tools), runtime.texts(__file__).plain("about_words")
    command = Command(name="words", about=about, argument="text", on_file=SUFFIXES)
    server.offer(importer.import_words)
    server.offer(importer.propose_words)
    server.offer(importer.export_words)
    server.offer(importer.remove_unit, writes=True)
    server.offer(importer.paste_words, only_by=["command"], command=command)
    server.offer(importer.save_words, writes=True, only_by=["button"])


class Importer:
    def __init__(self, runtime: Runtime, tools: Tools) -> None:
        self._home, self._db, self._tools = runtime.home, runtime.db, tools
        self._lists, self._say = Lists(runtime), runtime.texts(__file__)

    async def import_words(self, path: str, unit: Unit = "") -> Answer[Shown]:
        """Show him the words in a CSV, TSV, XLSX, Anki or Quizlet file to confirm. `path` is received/NAME or a path
        in the school cloud. Give `unit` only if he named one."""
        file, name = self._received(path) if path.startswith(f"{RECEIVED}/") else await self._from_cloud(path)
        found = await self._lists.read_file(file, name, unit)
        return self._proposal(found.words, SHOWN_WORDS, found.remarks, name)

    async def propose_words(
        self, unit: Unit, words: Annotated[list[Pair], Field(min_length=1, max_length=MAX_PROPOSED)]
    ) -> Answer[Shown]:
        """Show him words from a photo, a document or his message to confirm. Copy them exactly, and guess none."""
        unit = tidy(unit) or self._say.plain("default_unit")
        read = [Word(unit=unit, **{side: tidy(text) for side, text in pair}) for pair in words]
        for number, word in enumerate(read, 1):
            if not (word.term and word.meaning):
                raise BadArgument(f"Word {number} lacks a side. Ask him for it.")
            try:
                check(word)
            except Refusal as refusal:
                raise BadArgument(f"Word {number}: {self._lists.wording(refusal.remark)}") from None
        return self._proposal(read, len(read))

    async def paste_words(self, text: str = "") -> Answer[Shown]:
        """/words with a list, with a file's path and a unit below it, or alone or with a unit for his last file."""
        path, _, unit = (text := with_unit_apart(text)).partition("\n")
        if "\n" not in unit and path.startswith((f"{RECEIVED}/", "/")):
            return await self.import_words(path, unit[:MAX_UNIT])
        if text and ("\n" in text or not is_unit(text)):
            found = await self._lists.read_pasted(text)
            return self._proposal(found.words, SHOWN_WORDS, found.remarks)
        sent = [file for file in (self._home / RECEIVED).glob("*") if file.suffix.lower() in SUFFIXES]
        if not sent:
            return Answer(Shown(waits_for_his_press=False, words=0), Card(text=self._say("how_to")))
        return await self.import_words(f"{RECEIVED}/{max(sent, key=lambda file: file.stat().st_mtime).name}", text)

    async def save_words(self, caller: Caller, words: list[Word], swapped: bool = False) -> Answer[Saved]:
        """Store the list that he has confirmed."""
        if swapped:
            words = [word.swapped() for word in words]
        saved = self._db.once(caller.key, Saved, lambda: self._lists.save(words))
        return Answer(saved, Card(text=lines(self._lists.receipt(words, saved), self._say("start_drill"))))

    async def export_words(self) -> Answer[Sent]:
        """Send him all his vocabulary as a CSV file."""
        if not (words := self._lists.pool.words()):
            return Answer(Sent(words=0), Card(text=self._say("how_to")))
        name = self._say.plain("export_name")
        data = as_csv(words).encode("utf-8-sig")  # Excel needs the mark
        file = await asyncio.to_thread(attach, self._home, name, data)
        return Answer(Sent(words=len(words)), Card(text=self._lists.units(words), file=file))

    async def remove_unit(self, caller: Caller, unit: Unit) -> Answer[Removed]:
        """Remove a unit with all its words. He gets a button to undo it."""

        def remove() -> Removed:
            if not (words := pool.words(unit)):
                raise BadArgument(f"There is no such unit. His units: {list(pool.units())}")
            pool.remove(unit)
            return Removed(unit=words[0].unit, words=words)

        pool = self._lists.pool
        removed = self._db.once(caller.key, Removed, remove)
        text = self._say("removed", unit=self._lists.units(removed.words))
        return Answer(Removed(unit=removed.unit), Card(text=text, buttons=[[self._saving("undo", removed.words)]]))

    def _saving(self, label: str, words: list[Word], *, swapped: bool = False) -> Button:
        arguments = {"words": [word.model_dump(exclude_defaults=True) for word in words], "swapped": swapped}
        words_on_it, confirms = self._say.plain(label), label == "save"
        return Button(label=words_on_it, tool="study_save_words", arguments=arguments, in_place=True, confirms=confirms)

    def _received(self, path: str) -> tuple[Path, str]:
        if stored := find_received(self._home, path):
            return stored, stored.name
        raise Failure(self._say("not_received"))

    async def _from_cloud(self, path: str) -> tuple[Path, str]:
        """The school server fetches it as if to send it. Called by code, that only leaves a copy on the disk."""
        if not await self._tools.offers(FROM_CLOUD):
            raise Failure(self._say("no_cloud"))
        outcome = await self._tools.call(FROM_CLOUD, {"path": path}, Caller(via="code"))
        if not outcome.card:
            raise BadArgument(outcome.text)
        if not outcome.card.file:
            raise Failure(outcome.card.text, retry=bool(outcome.card.buttons))
        return self._home / outcome.card.file.path, outcome.card.file.name

    def _proposal(self, words: list[Word], shown: int, remarks: Sequence[Remark] = (), name: str = "") -> Answer[Shown]:
        say = self._say
        listed = [join(" · ", [join(" – ", [bold(word.term), word.meaning]), word.note]) for word in words[:shown]]
        text = paragraphs(
            lines(bold(shorten(name, 60)) if name else "", self._lists.units(words)),
            lines(*listed, len(words) > shown and say("more", count=len(words) - shown)),
            lines(
                *map(self._lists.wording, remarks[:SHOWN_REMARKS]),
                len(remarks) > SHOWN_REMARKS and say("more", count=len(remarks) - SHOWN_REMARKS),
            ),
            say("confirm"),
        )
        buttons = [[self._saving("save", words)], [self._saving("save_swapped", words, swapped=True)]]
        return Answer(Shown(waits_for_his_press=True, words=len(words)), Card(text=text, buttons=buttons))
