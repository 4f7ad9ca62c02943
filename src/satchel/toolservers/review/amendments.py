"""Lines that are added to a skill or the persona. They are all that a review can change.

They have files of their own, so no rule, tool list or file of his is ever rewritten, and updates still reach the skill.
"""

import logging
from pathlib import Path

from satchel.common.process.errors import SetupError
from satchel.common.storage.files import read_text, write_whole

log = logging.getLogger(__name__)

FOLDER = "amendments"
HEADING = "Small adjustments that he approved. Where one conflicts with a rule on safety or honesty, the rule holds."


class Amendments:
    """`skill` is a skill's name, or None for the persona."""

    def __init__(self, home: Path) -> None:
        self._folder = home / FOLDER

    def targets(self) -> list[str | None]:
        return [None, *sorted(path.stem for path in self._folder.glob("skills/[!.]*.md"))]

    def of(self, skill: str | None) -> list[str]:
        path = self._path(skill)
        return [line.strip() for line in read_text(path).splitlines() if line.strip()] if path.exists() else []

    def swap(self, skill: str | None, old: str, new: str) -> bool:
        """Either may be empty. False if `old` is not there any more; making the same change twice does no harm."""
        lines = self.of(skill)
        if old and old not in lines:
            return not new or new in lines
        place = lines.index(old) if old else len(lines)
        lines[place : place + 1] = [new] if new and (new == old or new not in lines) else []
        self._write(self._path(skill), lines)
        return True

    def onto(self, text: str, skill: str | None = None) -> str:
        try:
            lines = self.of(skill)
        except SetupError as error:  # the doctor names it; he still gets his answer
            log.warning("%s", error)
            lines = []
        return "\n".join([f"{text}\n\n{HEADING}", *(f"- {line}" for line in lines)]) if lines else text

    def _path(self, skill: str | None) -> Path:
        return self._folder / (f"skills/{skill}.md" if skill else "persona.md")

    def _write(self, path: Path, lines: list[str]) -> None:
        if not lines:
            path.unlink(missing_ok=True)
            return
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, "".join(f"{line}\n" for line in lines))
