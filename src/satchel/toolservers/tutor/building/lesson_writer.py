"""One lesson: a call to the setter, the checks, and one more call for the items that were refused."""

import asyncio
import logging
from collections.abc import Callable
from pathlib import Path
from random import Random

from satchel.common.models.messages import Listener, ModelError
from satchel.common.text.markdown import shorten
from satchel.toolservers.tutor import figures
from satchel.toolservers.tutor.applets import check as applets
from satchel.toolservers.tutor.applets.link import possible
from satchel.toolservers.tutor.asking import Unusable, ask, model_of
from satchel.toolservers.tutor.building.briefs import brief
from satchel.toolservers.tutor.building.drafts import Sheet
from satchel.toolservers.tutor.building.vetting import Faulty, shuffled, vet
from satchel.toolservers.tutor.lessons import Course, Item, Lesson
from satchel.toolservers.tutor.tutor import Tutor

log = logging.getLogger(__name__)

SETTER = Path(__file__).with_name("setter.md")
MIN_ITEMS, MAX_ITEMS = 3, 6
INTRO_TOKENS = 200
ITEM_TOKENS = 640  # with its hints, slips, smaller question and twin, and now and then a figure
APPLET_TOKENS = 2 * ITEM_TOKENS
MAX_INTRO_CHARS = 800
MAX_ECHO_CHARS = 3000  # of a refused item, as the setter is shown it again


class LessonWriter:
    def __init__(self, tutor: Tutor, course: Course, lesson: Lesson, profile: str) -> None:
        self._profile = profile
        self._tutor, self._runtime, self._course, self._lesson = tutor, tutor.runtime, course, lesson
        self._kept = f"tutor.sheet:{lesson.id}"  # the setter's reply, so that a restart does not pay for it again
        room = model_of(self._runtime).room_for_answer - INTRO_TOKENS
        self._kinds = ["choice", "number", "word"]
        if course.purpose == "topic":
            self._kinds += ["written"] * self._runtime.settings.model.sees
            if possible(self._runtime) and room >= APPLET_TOKENS + (MIN_ITEMS + 1) * ITEM_TOKENS:
                self._kinds += ["applet"]
                room -= APPLET_TOKENS - ITEM_TOKENS
        self.count = max(MIN_ITEMS, min(MAX_ITEMS, room // ITEM_TOKENS))

    async def build(self, on_items: Callable[[int], object] = lambda written: None) -> Lesson:
        """Complete, and not yet stored. Raises `ModelError`."""
        sheet = await self._sheet(on_items)
        checked = await self._checked(sheet.items[: self.count], [])
        items = [each for each in checked if isinstance(each, Item)]
        refused = [
            {"item": shorten(str(written), MAX_ECHO_CHARS), "fault": str(fault)}
            for written, fault in zip(sheet.items, checked, strict=False)
            if isinstance(fault, Faulty)
        ]
        missing = [{"item": "", "fault": "it is missing; write a new one"}] * (MIN_ITEMS - len(checked))
        if refused or missing:
            anew = iter(await self._rebuilt(refused + missing, items))
            in_place = [each if isinstance(each, Item) else next(anew, each) for each in checked]
            items = [each for each in [*in_place, *anew] if isinstance(each, Item)]
        if len(items) < MIN_ITEMS:
            self.forget()
            raise Unusable(f"only {len(items)} of the lesson's items were sound")
        chance = Random()
        built = {"intro": shorten(sheet.intro, MAX_INTRO_CHARS), "items": [shuffled(item, chance) for item in items]}
        return self._lesson.model_copy(update=built | {"state": "ready"})

    def forget(self) -> None:
        self._runtime.db.drop(self._kept)

    async def _sheet(self, on_items: Callable[[int], object]) -> Sheet:
        if kept := self._runtime.db.get(self._kept):
            return Sheet.model_validate(kept)
        listener = Listener(on_text=lambda text: on_items(max(text.count('"skill"') - 1, 0)))
        try:
            sheet = await self._ask({"items": self.count}, listener)
        except Unusable as fault:
            sheet = await self._ask({"items": self.count, "last_reply_was_refused": str(fault)}, listener)
        self._runtime.db.put(self._kept, sheet.model_dump())
        return sheet

    async def _rebuilt(self, refused: list[dict[str, str]], sound: list[Item]) -> list[Item | Faulty]:
        log.info("Rebuilding items of lesson %s: %s", self._lesson.id, [each["fault"] for each in refused])
        kept = [shorten(item.question, 200) for item in sound]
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

    async def _checked(self, written: list[object], sound: list[Item]) -> list[Item | Faulty]:
        checked: list[Item | Faulty] = []
        for each in written:
            try:
                item = await self._check(each)
                others = [other for other in [*sound, *checked] if isinstance(other, Item)]
                if any(_wording(item) == _wording(other) for other in others):
                    raise Faulty("the lesson has this question already")
                checked.append(item)
            except Faulty as fault:
                checked.append(fault)
        return checked

    async def _check(self, written: object) -> Item:
        item = vet(written, self._runtime.settings.language)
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
