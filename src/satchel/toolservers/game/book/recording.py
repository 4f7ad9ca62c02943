"""The book read aloud, a file for each night."""

import hashlib
import json
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from filelock import AsyncFileLock

from satchel.common.models.speech import Speech, Voice
from satchel.common.text.markdown import escape
from satchel.toolservers.game.book.manuscript import Manuscript, Part
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.stage.voices import voice_of

Piece = tuple[Voice, str]  # the text is Markdown


@dataclass(frozen=True)
class Track:
    part: Part
    path: Path


def track_name(book: Manuscript, part: Part) -> str:
    return f"{book.file_name} {part.number:02}.ogg"


async def record(
    games: Games, campaign: Campaign, book: Manuscript, advance: Callable[[float], object]
) -> AsyncIterator[Track]:
    """Only a night whose words or voices have changed is spoken anew. `advance` is told what share of that is done."""
    speech, model = Speech(games.runtime), games.runtime.settings.speech.name
    voices = {name: voice_of(games, campaign, name) for name in {each.speaker for each in book.passages("line")}}
    scripts = []
    for part in book.parts:
        pieces = list(_script(book, part, voices))
        sound = json.dumps([model, book.language, [(speech.names[voice], text) for voice, text in pieces]])
        path = book.cache / f"night-{part.number}-{hashlib.sha256(sound.encode()).hexdigest()[:16]}.ogg"
        scripts.append((Track(part, path), pieces))
    total, done = sum(len(pieces) for track, pieces in scripts if not track.path.exists()), 0

    def count() -> None:
        nonlocal done
        done += 1
        advance(done / max(total, done))

    book.cache.mkdir(exist_ok=True)
    for track, pieces in scripts:
        async with AsyncFileLock(book.cache / "recording.lock"):  # the command line may be at the same night
            if not track.path.exists():
                await speech.record(pieces, track.path, count)
                for outdated in set(book.cache.glob(f"night-{track.part.number}-*")) - {track.path}:
                    outdated.unlink()
        yield track


def _script(book: Manuscript, part: Part, voices: Mapping[str, Voice]) -> Iterator[Piece]:
    """The narrator reads the players, who have not chosen a voice."""
    for chapter in part.chapters:
        headings = [book.title] * (chapter is part.chapters[0]) + [book.heading(chapter)]
        yield "narrator", "\n\n".join(map(escape, headings))
        for passage in chapter.passages:
            if passage.kind == "narration":
                yield "narrator", passage.text
            elif passage.kind == "told":
                yield "narrator", escape(passage.text)
            elif passage.kind == "line":
                yield voices[passage.speaker], escape(passage.text)
            elif passage.kind == "skipped":
                yield "narrator", book.say("skipped")
