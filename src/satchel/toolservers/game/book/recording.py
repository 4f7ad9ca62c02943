"""The book read aloud, a file for each night."""

import hashlib
import json
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from filelock import AsyncFileLock

from satchel.common.models.speech import Speech, Voice
from satchel.common.text.markdown import escape
from satchel.toolservers.game.book.manuscript import Chapter, Manuscript
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.stage.voices import voice_of

Piece = tuple[Voice, str]  # the text is Markdown


@dataclass(frozen=True)
class Track:
    chapter: Chapter
    path: Path


def track_name(book: Manuscript, chapter: Chapter) -> str:
    return f"{book.file_name} {chapter.number:02}.ogg"


async def record(
    games: Games, campaign: Campaign, book: Manuscript, advance: Callable[[float], object]
) -> AsyncIterator[Track]:
    """Only a night whose words or voices have changed is spoken anew. `advance` is told what share of that is done."""
    speech, model = Speech(games.runtime), games.runtime.settings.speech.name
    voices = {name: voice_of(games, campaign, name) for name in {entry.speaker for entry in book.entries("line")}}
    scripts = []
    for chapter in book.chapters:
        pieces = list(_script(book, chapter, voices))
        sound = json.dumps([model, book.language, [(speech.names[voice], text) for voice, text in pieces]])
        path = book.cache / f"night-{chapter.number}-{hashlib.sha256(sound.encode()).hexdigest()[:16]}.ogg"
        scripts.append((Track(chapter, path), pieces))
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
                for outdated in set(book.cache.glob(f"night-{track.chapter.number}-*")) - {track.path}:
                    outdated.unlink()
        yield track


def _script(book: Manuscript, chapter: Chapter, voices: Mapping[str, Voice]) -> Iterator[Piece]:
    """Rolls and changes are for the eye. The narrator reads the players, who have not chosen a voice."""
    yield "narrator", f"{escape(book.title)}\n\n{escape(chapter.title)}"
    for entry in (entry for scene in chapter.scenes for entry in scene):
        if entry.kind == "narration":
            yield "narrator", entry.text
        elif entry.kind == "action":
            yield "narrator", escape(f"{entry.speaker}: {entry.text}")
        elif entry.kind == "line":
            yield voices[entry.speaker], escape(entry.text)
        elif entry.kind == "skipped":
            yield "narrator", book.say("skipped")
