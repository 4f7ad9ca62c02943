"""Moodle as a school cloud: a folder for each of his courses."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.school.cloud import paths
from satchel.toolservers.school.cloud.client import Missing
from satchel.toolservers.school.cloud.types import Entry
from satchel.toolservers.school.cloud.walk import SECONDS, SIDE_BY_SIDE, Walk
from satchel.toolservers.school.moodle.client import Client, Refused
from satchel.toolservers.school.moodle.folders import MoodleEntry, Names, course_entries
from satchel.toolservers.school.moodle.replies import Course, Task

Reply = TypeVar("Reply")

KEPT_SECONDS = 60  # a course comes whole, so browsing it or reading on needs no second request


class Files:
    def __init__(self, runtime: Runtime, client: Client, top: str) -> None:
        """`top` is the folder that holds the courses."""
        self._client, self._clock, self._say = client, runtime.clock, runtime.texts(__file__)
        self.top = MoodleEntry(path=top, folder=True)
        self._kept: dict[str, tuple[float, Any]] = {}
        self._asking: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def find(self, path: str) -> Entry:
        """Forgives case and the spelling of umlauts."""
        names = [name for name in path.split("/") if name]
        entry: Entry = Entry(path="/", folder=True)
        for name in names:
            inside = await self.children(entry)
            if not (fitting := [child for child in inside.entries if fold(child.name) == fold(name)]):
                if inside.missing:
                    raise Failure(inside.missing, retry=True)
                raise Missing(self._say("missing", path=paths.join(names)))
            entry = next((child for child in fitting if child.name == name), fitting[0])
        return entry

    async def children(self, folder: Entry) -> Walk:
        courses, missing = await self._courses(), ""
        around: list[Entry] = [self.top, *(MoodleEntry(path=path, folder=True) for path in courses)]
        for path, course in courses.items():
            if _is_within(folder.path, path):
                contents = await self._contents(path, course)
                around, missing = contents.entries, contents.missing
        return Walk([entry for entry in around if entry.name and entry.parent == folder.path], missing=missing)

    async def walk(self, top: Entry) -> Walk:
        """The newest courses come first, in case the time runs out."""
        courses, seen, turns = await self._courses(), Walk(), asyncio.Semaphore(SIDE_BY_SIDE)
        wanted = [path for path in reversed(courses) if _is_within(path, top.path) or _is_within(top.path, path)]
        failures: list[Failure] = []

        async def look_into(path: str) -> None:
            async with turns:
                try:
                    inside = await self._contents(path, courses[path])
                except Failure as failure:
                    failures.append(failure)
                else:
                    found = [MoodleEntry(path=path, folder=True), *inside.entries]
                    seen.missing = seen.missing or inside.missing
                    seen.entries += [entry for entry in found if _is_within(entry.parent, top.path)]

        try:
            await asyncio.wait_for(asyncio.gather(*map(look_into, wanted)), SECONDS)
        except TimeoutError:
            seen.cut_short = True
        if failures and (not seen.entries or isinstance(failures[0], Refused)):
            raise failures[0]
        seen.cut_short |= bool(failures)
        return seen

    async def download(self, file: MoodleEntry, max_bytes: int) -> bytes:
        if file.text:
            return file.text.encode()
        return await self._client.download(file.link, file.name, size=file.size, max_bytes=max_bytes)

    async def _courses(self) -> dict[str, Course]:
        """By their folder, the oldest first."""
        names, courses = Names(), sorted(await self._lately("courses", self._client.courses), key=lambda each: each.id)
        return {names.claim(self.top.path.rstrip("/"), course.fullname): course for course in courses}

    async def _contents(self, path: str, course: Course) -> Walk:
        async def read() -> Walk:
            tasks, missing = await self._lately("assignments", self._tasks)
            return Walk(
                [*course_entries(path, await self._client.sections(course), tasks, self._clock)], missing=missing
            )

        return await self._lately(path, read)

    async def _tasks(self) -> tuple[dict[int, Task], str]:
        """By their module, or why there are none. Their attachments are not among a course's contents."""
        try:
            return {task.cmid: task for each in await self._client.assignments() for task in each.assignments}, ""
        except Failure as failure:
            return {}, failure.text

    async def _lately(self, key: str, ask: Callable[[], Awaitable[Reply]]) -> Reply:
        async with self._asking[key]:
            if key not in self._kept or not self._clock.is_recent(self._kept[key][0], KEPT_SECONDS):
                self._kept[key] = (self._clock.timestamp(), await ask())
            reply: Reply = self._kept[key][1]
            return reply


def _is_within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder.rstrip('/')}/")
