"""A lesson's figures as pictures. They are drawn when it is opened, so that no step waits for one."""

import asyncio
import hashlib
import logging
from pathlib import Path

from satchel.common.storage.attachments import OUTGOING, attach
from satchel.common.tools.cards import Attachment
from satchel.toolservers.tutor.lessons import Lesson

log = logging.getLogger(__name__)


def picture(home: Path, svg: str) -> Attachment | None:
    """None until it has been drawn, or once it has made room for newer files."""
    path = _path(svg)
    return Attachment(name="figure.png", path=path, kind="picture") if (home / path).exists() else None


class FigurePictures:
    def __init__(self, home: Path) -> None:
        self._home, self._one_at_a_time = home, asyncio.Lock()
        self._drawing: dict[str, asyncio.Task[None]] = {}

    async def prepare(self, lesson: Lesson, place: int) -> None:
        """Wait for the figure at this place, and have the later ones drawn meanwhile."""
        figures = [item.figure for item in lesson.items[place:]]
        for svg in figures:
            if svg and svg not in self._drawing and not picture(self._home, svg):
                self._drawing[svg] = asyncio.create_task(self._draw(svg))
        if figures and figures[0] in self._drawing:
            await asyncio.shield(self._drawing[figures[0]])

    async def _draw(self, svg: str) -> None:
        try:
            async with self._one_at_a_time:
                await asyncio.to_thread(self._store, svg)
        except (ValueError, OSError) as error:
            log.warning("A figure was not drawn: %s", error)
        finally:
            del self._drawing[svg]

    def _store(self, svg: str) -> None:
        from satchel.toolservers.tutor.figures import render

        drawn = attach(self._home, "figure.png", render(svg))
        (self._home / drawn.path).replace(self._home / _path(svg))  # so that it appears whole or not at all


def _path(svg: str) -> str:
    return f"{OUTGOING}/figure-{hashlib.sha256(svg.encode()).hexdigest()[:16]}.png"
