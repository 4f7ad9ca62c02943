"""`satchel dice`: checking a night's protocol. It needs no set-up and no data folder."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from satchel.common.config import data_path, load_settings
from satchel.common.process.errors import SetupError
from satchel.common.text.texts import Texts

app = typer.Typer(help="Check the dice of a game night.", no_args_is_help=True)

Language = Literal["en", "de"]


@app.command()
def verify(
    file: Path, language: Annotated[Language | None, typer.Option(help="Left out: the set-up's, or English.")] = None
) -> None:
    """Recompute every roll in a protocol file. Exits with 1 unless all of it is proven."""
    from satchel.toolservers.game.dice import audit

    say = Texts.beside(audit.__file__, language or load_settings(data_path()).language, data_path())
    verdict = audit.verify(_read(file, audit.MAX_BYTES, say))
    if verdict.fault == "unreadable" and not verdict.at:
        raise SetupError(say.plain("verify_no_protocol", file=file))
    if verdict.fault:
        print(say.plain(f"verify_{verdict.fault}", at=verdict.at))
        raise typer.Exit(1)
    print(say.plain("verified_one" if verdict.rolls == 1 else "verified", rolls=verdict.rolls))
    print(say.plain("verify_compare", commitment=verdict.commitment, last=verdict.last))


def _read(file: Path, limit: int, say: Texts) -> str:
    try:
        with file.open("rb") as opened:
            data = opened.read(limit + 1)
        if len(data) > limit:
            raise SetupError(say.plain("verify_too_large", file=file, limit=limit // 1_000_000))
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise SetupError(say.plain("verify_encoding", file=file)) from None
    except OSError as error:
        raise SetupError(f"{file}: {error.strerror}") from None
