"""`satchel book`: a campaign as files. It works beside the running bot, and loads only when called."""

import shutil
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from satchel.common.process.errors import SetupError
from satchel.common.process.running import with_runtime
from satchel.common.runtime import Runtime
from satchel.common.text.progress_bar import progress_bar

if TYPE_CHECKING:
    from satchel.toolservers.game.book.manuscript import Manuscript
    from satchel.toolservers.game.campaigns import Campaign
    from satchel.toolservers.game.games import Games


Format = Literal["markdown", "epub", "audio"]
ENDINGS = {"markdown": ".md", "epub": ".epub", "audio": ""}


def book(
    campaign: Annotated[str | None, typer.Argument(help="Its name or number. Left out: the last one used.")] = None,
    format: Annotated[Format | None, typer.Option(help="Left out: Markdown for a .md file, else EPUB.")] = None,
    out: Annotated[Path | None, typer.Option(help="A file; for audio a folder. Left out: its name, here.")] = None,
    replace: Annotated[bool, typer.Option("--replace", help="Overwrite what is there.")] = False,
) -> None:
    """Save a campaign as a book, and print the path."""
    from satchel.toolservers.game.book.manuscript import gather
    from satchel.toolservers.game.games import Games

    if out and not format and out.suffix.lower() not in ("", ".md", ".epub"):
        raise SetupError(f"{out}: expected a name that ends in .epub or .md, or else --format.")
    kind: Format = format or ("markdown" if out and out.suffix.lower() == ".md" else "epub")

    async def work(runtime: Runtime) -> None:
        games = Games(runtime)
        meant = _find(games, campaign)
        manuscript = await gather(games, meant)
        target = out or Path(manuscript.file_name + ENDINGS[kind])
        try:
            if kind == "audio":
                await _save_audio(games, meant, manuscript, target, replace)
            else:
                _save_text(manuscript, kind, target, replace)
        except OSError as error:
            raise SetupError(f"{error.filename or target}: {error.strerror}") from None
        print(target)

    with_runtime(work)


def _find(games: "Games", name: str | None) -> "Campaign":
    from satchel.toolservers.game.book.prose import one_line

    if not (campaigns := games.campaigns.all()):
        raise SetupError("There is no campaign yet. /game in a group starts one.")
    if name is None:
        return games.campaigns.chosen() or campaigns[-1]
    found = [each for each in campaigns if str(each.id) == name] or [
        each for each in campaigns if one_line(each.name).casefold() == one_line(name).casefold()
    ]
    if len(found) != 1:
        listed = "".join(f"\n{each.id:>3}  {one_line(each.name)}" for each in campaigns)
        raise SetupError(f"{'More than one' if found else 'No'} campaign is called {name!r}. There are:{listed}")
    return found[0]


def _save_text(book: "Manuscript", kind: Format, target: Path, replace: bool) -> None:
    from satchel.toolservers.game.book.epub import epub
    from satchel.toolservers.game.book.markdown import markdown
    from satchel.toolservers.game.book.pictures import SIDES, missing, scaled

    if target.is_dir():
        raise SetupError(f"{target} is a folder. Give the file's name too.")
    jpegs, folder = scaled(book, SIDES[0]), target.with_name(f"{target.stem}-pictures")
    copies = {folder / jpeg.name: jpeg for jpeg in jpegs.values() if kind == "markdown"}
    _refuse_to_overwrite([target, *copies], replace)
    data = epub(book, jpegs) if kind == "epub" else markdown(book, jpegs, folder.name)
    for copy, jpeg in copies.items():
        folder.mkdir(exist_ok=True)
        shutil.copyfile(jpeg, copy)
    target.write_bytes(data)
    if lost := missing(book, jpegs):
        print(f"{lost} of the pictures could not be opened. The book marks each gap.", file=sys.stderr)


async def _save_audio(games: "Games", campaign: "Campaign", book: "Manuscript", folder: Path, replace: bool) -> None:
    from satchel.common.models.messages import ModelError
    from satchel.common.models.speech import Speech
    from satchel.toolservers.game.book.recording import record, track_name

    if not Speech(games.runtime).ready:
        raise SetupError("An audiobook needs speech, which is not set up. `satchel setup` adds it.")
    if not book.parts:
        raise SetupError("No scene has been played yet, so there is nothing to read aloud.")
    _refuse_to_overwrite([folder / track_name(book, part) for part in book.parts], replace)
    folder.mkdir(exist_ok=True)  # noqa: ASYNC240  (nothing else runs on this loop)
    with progress_bar("Recording") as advance:
        try:
            async for track in record(games, campaign, book, lambda share: advance(share, 1)):
                shutil.copyfile(track.path, folder / track_name(book, track.part))
        except ModelError as error:
            raise SetupError(f"Speech failed: {error}. Finished nights are kept, and not recorded again.") from None


def _refuse_to_overwrite(paths: list[Path], replace: bool) -> None:
    if not replace and (taken := next((path for path in paths if path.exists()), None)):
        raise SetupError(f"{taken} is already there. Choose another --out, or add --replace.")
