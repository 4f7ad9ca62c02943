"""A campaign's lore file. He edits it too, so it is read anew each time, and one that is damaged is left alone."""

import codecs
import os
import shutil
from pathlib import Path

from satchel.common.storage.files import MAX_FILE_BYTES, write_whole
from satchel.common.tools.calls import Failure
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.story.topics import Topic, parse, with_text

MAX_TOPICS = 500


class Lore:
    def __init__(self, games: Games, campaign: Campaign) -> None:
        self._say = games.runtime.texts(__file__)
        self.path = games.campaigns.folder(campaign) / "lore.md"

    def topics(self) -> list[Topic]:
        """Raises `Failure` for a damaged file, in words that give nothing of it away."""
        return parse(self.source())

    def source(self) -> str:
        return self.read(self.path) if os.path.lexists(self.path) else ""

    def read(self, path: Path) -> str:
        try:
            with path.open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
            if len(data) > MAX_FILE_BYTES:
                raise self._damaged("too_large", limit=MAX_FILE_BYTES // 1000)
            if b"\0" in data and not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
                raise self._damaged("binary")
            source = "\n".join([*data.decode("utf-8-sig").splitlines(), ""])
        except UnicodeDecodeError:
            raise self._damaged("encoding") from None
        except OSError:
            raise self._damaged("unreadable") from None
        if len(parse(source)) > MAX_TOPICS:
            raise self._damaged("too_many", limit=MAX_TOPICS)
        return source

    def extend(self, topic: str, text: str) -> bool:
        """False if the topic says so already."""
        self.save(source := with_text(old := self.source(), topic, text))
        return source != old

    def save(self, source: str, *, keep_old: bool = False) -> int:
        """Replaces the file in one step. Returns the number under which the old one is kept, or 0."""
        if len(source.encode()) > MAX_FILE_BYTES or len(parse(source)) > MAX_TOPICS:
            raise Failure(self._say("lore_full"))
        try:
            kept = self._keep() if keep_old and self.path.exists() else 0
            write_whole(self.path.resolve(), source)  # he may have linked it to a folder of his own
        except OSError:
            raise Failure(self._say("lore_not_saved")) from None
        return kept

    def version(self, number: int) -> Path:
        return self.path.with_name(f"lore.{number}.md") if number else self.path

    def _keep(self) -> int:
        number = 1
        while self.version(number).exists():
            number += 1
        shutil.copyfile(self.path, self.version(number))
        return number

    def _damaged(self, cause: str, **values: object) -> Failure:
        return Failure(self._say(f"lore_{cause}", **values))
