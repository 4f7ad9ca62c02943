"""`satchel dice`: checking a night's protocol. It needs no set-up and no data folder."""

from pathlib import Path

import typer

from satchel.common.errors import SetupError

app = typer.Typer(help="Check the dice of a game night.", no_args_is_help=True)

FAULTS = {
    "version": "Not checked: this protocol is of another version. Update Satchel.",
    "commitment": "Not verified: the seed is not the one that was sealed.",
    "dropped": "Not verified: roll {at} is missing.",
    "reordered": "Not verified: roll {at} is not in its place.",
    "changed": "Not verified: roll {at} was changed, or another was put in its place.",
    "added": "Not verified: roll {at} was added after the night had ended.",
    "rewritten": "Not verified: the last hash is not that of these rolls, so a name, purpose or target was rewritten.",
    "unreadable": "Not verified: the line where roll {at} or the ending should be is damaged.",
    "unrevealed": "Not yet provable: this file has no seed. Use the one that is posted when the night ends.",
}


@app.command()
def verify(file: Path) -> None:
    """Recompute every roll in a protocol file. Exits with 1 unless all of it is proven."""
    from satchel.game.dice import audit

    verdict = audit.verify(_read(file, audit.MAX_BYTES))
    if verdict.fault == "unreadable" and not verdict.at:
        raise SetupError(f"{file}: line 1 is not the opening of a dice protocol. Use the file as it was posted.")
    if verdict.fault:
        print(FAULTS[verdict.fault].format(at=verdict.at))
        raise typer.Exit(1)
    print(f"Verified: {verdict.rolls} {'roll follows' if verdict.rolls == 1 else 'rolls follow'} from the sealed seed.")
    print("It is your night's protocol if these two match the chat:")
    print(f"  Seal, at the opening:  {verdict.commitment}\n  Last hash, at the end: {verdict.last}")


def _read(file: Path, limit: int) -> str:
    try:
        with file.open("rb") as opened:
            data = opened.read(limit + 1)
        if len(data) > limit:
            raise SetupError(f"{file}: larger than {limit // 1_000_000} MB, which no protocol is")
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise SetupError(f"{file}: not UTF-8 text. Use the file as it was posted.") from None
    except OSError as error:
        raise SetupError(f"{file}: {error.strerror}") from None
