"""A course as folders and files: its sections, and in them what the teacher has put there."""

import re
from collections.abc import Iterator, Mapping, Sequence
from posixpath import splitext

from pydantic import Field

from satchel.common.language.words import fold
from satchel.common.process.clock import Clock
from satchel.common.text.markdown import shorten
from satchel.toolservers.school.cloud.types import Entry
from satchel.toolservers.school.moodle.replies import File, Module, Section, Task

NAME_CHARS = 100


class MoodleEntry(Entry):
    link: str = Field("", exclude=True)
    text: str = Field("", exclude=True)  # an assignment's description, which needs no download


class Names:
    """Gives each thing a path of its own, though Moodle lets names repeat and hold slashes."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def claim(self, folder: str, name: str, suffix: str = "") -> str:
        path = first = f"{folder}/{_clean(name)}"
        number = 1
        while fold(path + suffix) in self._taken:
            number += 1
            path = f"{first} ({number})"
        self._taken.add(fold(path + suffix))
        return path + suffix


def course_entries(top: str, sections: Sequence[Section], tasks: Mapping[int, Task], clock: Clock) -> list[MoodleEntry]:
    """All files below the course's folder `top`, and the folders that hold any. `tasks` go by their module's id."""
    names, files = Names(), list[MoodleEntry]()
    for section in sections:
        folder = names.claim(top, section.name)
        for module in sorted(section.modules, key=lambda module: module.id):  # the older keeps a name that repeats
            files += _module_files(folder, module, tasks.get(module.id), names, clock)
    folders: dict[str, MoodleEntry] = {}
    for file in sorted(files, key=lambda file: file.stamp):
        inside: Entry = file
        while inside.parent != top:
            inside = folders[inside.parent] = MoodleEntry(path=inside.parent, folder=True, changed=file.changed)
    return [*folders.values(), *files]


def _module_files(section: str, module: Module, task: Task | None, names: Names, clock: Clock) -> Iterator[MoodleEntry]:
    def entry(folder: str, name: str, file: File, text: str = "") -> MoodleEntry:
        suffix = _suffix(file.filename)
        return MoodleEntry(
            path=names.claim(folder, name[: -len(suffix)] if suffix and _suffix(name) == suffix else name, suffix),
            size=file.filesize or None,
            changed=clock.at(file.timemodified) if file.timemodified else None,
            etag=str(file.timemodified or ""),
            other_name=file.filename,
            link=file.fileurl,
            text=text,
        )

    listed = [*task.introattachments, *task.introfiles] if task else module.contents
    files = [file for file in listed if file.type == "file" and file.filename]
    if len(files) == 1 and module.modname in ("resource", "page"):  # he knows it by the name on the course page
        yield entry(section, module.name, files[0])
    elif files or (task and task.intro):
        top = names.claim(section, module.name)
        if task and task.intro:
            yield entry(top, module.name, File(filename="task.txt", timemodified=task.timemodified), task.intro)
        for file in files:
            below = (_clean(name) for name in file.filepath.split("/") if name)
            yield entry("/".join([top, *below]), file.filename, file)


def _suffix(name: str) -> str:
    suffix = splitext(name)[1].lower()
    return suffix if suffix[1:].isalnum() else ""


def _clean(name: str) -> str:
    return shorten(re.sub(r"[/\\\x00-\x1f]", "-", name).strip(". "), NAME_CHARS) or "_"
