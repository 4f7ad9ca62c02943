"""One lesson: a call to the setter, the checks, one more call for the items that were refused, and the solver."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple, get_args

from satchel.common.models.messages import Listener, ModelError
from satchel.common.text.markdown import shorten
from satchel.toolservers.tutor import figures
from satchel.toolservers.tutor.applets import check as applets
from satchel.toolservers.tutor.applets.link import possible
from satchel.toolservers.tutor.asking import Unusable, ask, model_of
from satchel.toolservers.tutor.building.briefs import brief
from satchel.toolservers.tutor.building.drafts import Sheet
from satchel.toolservers.tutor.building.keys import Keys
from satchel.toolservers.tutor.building.solving import confirmed
from satchel.toolservers.tutor.building.vetting import Faulty, shuffled, vet
from satchel.toolservers.tutor.lessons import Course, Item, Kind, Lesson
from satchel.toolservers.tutor.tutor import Tutor

log = logging.getLogger(__name__)

SETTER = Path(__file__).with_name("setter.md")
MIN_ITEMS, MAX_ITEMS = 3, 6
ROUNDS = 2  # the second only if the solver has left too few items
INTRO_TOKENS = 200
ITEM_TOKENS = 640  # with its hints, slips, smaller question and twin, and now and then a figure
APPLET_TOKENS = 2 * ITEM_TOKENS
MAX_INTRO_CHARS = 800
MAX_ECHO_CHARS = 3000  # of a refused item, as the setter is shown it again


class Sound(NamedTuple):
    written: object  # by the setter
    item: Item


class LessonWriter:
    def __init__(self, tutor: Tutor, course: Course, lesson: Lesson, profile: str) -> None:
        self._profile = profile
        self._tutor, self._runtime, self._course, self._lesson = tutor, tutor.runtime, course, lesson
        self._kept = f"tutor.sheet:{lesson.id}"  # the setter's reply, so that a restart does not pay for it again
        room = model_of(self._runtime).room_for_answer - INTRO_TOKENS
        self._kinds = [kind for kind in get_args(Kind) if kind not in ("written", "applet")]
        if course.purpose == "topic":
            self._kinds += ["written"] * self._runtime.settings.model.sees
            if possible(self._runtime) and room >= APPLET_TOKENS + (MIN_ITEMS + 1) * ITEM_TOKENS:
                self._kinds += ["applet"]
                room -= APPLET_TOKENS - ITEM_TOKENS
        self.count = max(MIN_ITEMS, min(MAX_ITEMS, room // ITEM_TOKENS))

    async def build(self, on_items: Callable[[int], object] = lambda written: None) -> Lesson:
        """Complete, and not yet stored. Raises `ModelError`."""
        sheet = await self._sheet(on_items)
        for _ in range(ROUNDS):
            sound = await self._mended(sheet.items[: self.count])
            if len(sound) < MIN_ITEMS:
                break
            self._keep(sheet, sound)
            on_items(self.count)
            items = await confirmed(self._runtime, [each.item for each in sound])
            sound = [Sound(each.written, item) for each, item in zip(sound, items, strict=True) if item]
            if len(sound) >= MIN_ITEMS:
                intro, chance = shorten(sheet.intro, MAX_INTRO_CHARS), Random()
                built = {"intro": intro, "items": [shuffled(each.item, chance) for each in sound]}
                return self._lesson.model_copy(update=built | {"state": "ready"})
            self._keep(sheet, sound)
        self.forget()
        raise Unusable(f"only {len(sound)} of the lesson's items were sound")

    def forget(self) -> None:
        self._runtime.db.drop(self._kept)

    async def _sheet(self, on_items: Callable[[int], object]) -> Sheet:
        if kept := self._runtime.db.get(self._kept):
            return Sheet.model_validate(kept)
        listener = Listener(on_text=lambda text: on_items(min(max(text.count('"skill"'), 1), self.count) - 1))
        try:
            sheet = await self._ask({"items": self.count}, listener)
        except Unusable as fault:
            sheet = await self._ask({"items": self.count, "last_reply_was_refused": str(fault)}, listener)
        self._runtime.db.put(self._kept, sheet.model_dump())
        return sheet

    def _keep(self, sheet: Sheet, sound: list[Sound]) -> None:
        sheet.items = [each.written for each in sound]
        self._runtime.db.put(self._kept, sheet.model_dump())

    async def _mended(self, written: list[object]) -> list[Sound]:
        """Those that pass the checks, with new ones in the places of those that do not."""
        checked = await self._checked(written, [])
        sound = [each for each in checked if isinstance(each, Sound)]
        refused = [
            {"item": shorten(str(each), MAX_ECHO_CHARS), "fault": str(fault)}
            for each, fault in zip(written, checked, strict=True)
            if isinstance(fault, Faulty)
        ]
        missing = [{"item": "", "fault": "it is missing; write a new one"}] * (MIN_ITEMS - len(checked))
        if not (refused or missing):
            return sound
        anew = iter(await self._rebuilt(refused + missing, sound))
        in_place = [each if isinstance(each, Sound) else next(anew, each) for each in checked]
        return [each for each in [*in_place, *anew] if isinstance(each, Sound)]

    async def _rebuilt(self, refused: list[dict[str, str]], sound: list[Sound]) -> list[Sound | Faulty]:
        log.info("Rebuilding items of lesson %s: %s", self._lesson.id, [each["fault"] for each in refused])
        kept = [shorten(each.item.question, 200) for each in sound]
        try:
            sheet = await self._ask({"items": len(refused), "rebuild": refused, "already_in_the_lesson": kept}, None)
        except ModelError:
            if len(sound) < MIN_ITEMS:
                raise
            return []
        return await self._checked(sheet.items[: len(refused)], sound)

    async def _ask(self, task: dict[str, object], listener: Listener | None) -> Sheet:
        material = brief(self._tutor, self._course, self._profile) | {"outline": self._lesson.outline.model_dump()}
        material["kinds"] = self._kinds
        if "applet" in self._kinds:
            material["how_to_write_an_applet"] = f"One at most, in the field `applet`. {applets.instructions()}"
        return await ask(self._runtime, SETTER, material | task, Sheet, listener=listener, salvage=True)

    async def _checked(self, written: list[object], sound: list[Sound]) -> list[Sound | Faulty]:
        checked: list[Sound | Faulty] = []
        for each in written:
            try:
                item = await self._check(each)
                others = [other.item for other in [*sound, *checked] if isinstance(other, Sound)]
                if any(_wording(item) == _wording(other) for other in others):
                    raise Faulty("the lesson has this question already")
                checked.append(Sound(each, item))
            except Faulty as fault:
                checked.append(fault)
        return checked

    async def _check(self, written: object) -> Item:
        item = await vet(written, Keys(self._runtime.settings.language, self._runtime.algebra))
        if item.kind not in self._kinds:
            raise Faulty(f"the kind must be one of {', '.join(self._kinds)}")
        try:
            item.applet = applets.check(item.applet) if item.kind == "applet" else ""
            if item.figure:
                item.figure = figures.clean(item.figure)
                await asyncio.to_thread(figures.render, item.figure)
        except ValueError as error:
            raise Faulty(str(error)) from None
        return item


def _wording(item: Item) -> tuple[str, str, list[str]]:
    return item.question, item.figure, sorted(item.options)
