"""What can become of an applet: a score, a skip, or another in its place."""

import logging
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.common.models.messages import ModelError
from satchel.common.text.formulas import prose
from satchel.common.text.markdown import Markdown, paragraphs
from satchel.toolservers.tutor.applets.check import check, instructions
from satchel.toolservers.tutor.asking import ask
from satchel.toolservers.tutor.lessons import Item, Lesson
from satchel.toolservers.tutor.results import Outcome
from satchel.toolservers.tutor.sitting.flow import finish
from satchel.toolservers.tutor.tutor import Tutor

log = logging.getLogger(__name__)

ROLE = Path(__file__).with_name("applet-maker.md")
PASS = 0.8
MAX_REMAKES = 3
TRIES = 2


class Made(BaseModel):
    applet: str


@dataclass(frozen=True)
class Exercise:
    tutor: Tutor
    post: OwnerOutbox
    lesson: Lesson
    place: int

    @property
    def item(self) -> Item:
        return self.lesson.items[self.place]

    @property
    def state(self) -> Literal["open", "over", "aside"]:
        if any(result.item == self.place for result in self.tutor.results.of_lesson(self.lesson.id)):
            return "over"
        current = self.tutor.current_question.get()
        return "open" if current and (current.lesson, current.item) == (self.lesson.id, self.place) else "aside"

    @property
    def remakes_left(self) -> int:
        return MAX_REMAKES - int(self.tutor.runtime.db.get(self._key, 0))

    @property
    def result(self) -> str:
        """For the page, once it is over."""
        results = self.tutor.results.of_lesson(self.lesson.id)
        result = next(each for each in results if each.item == self.place)
        say = self.tutor.runtime.texts(__file__).plain
        if result.outcome != "missed":
            return say("skipped" if result.outcome == "skipped" else "right")
        percent = result.given.partition("%")[0]
        return say("wrong" if percent in ("", "0") else "partly", percent=percent)

    def score(self, score: float) -> None:
        say, current = self.tutor.runtime.texts(__file__), self.tutor.current_question.get()
        outcome: Outcome = "missed" if score < PASS else "helped" if current and current.had_help else "hit"
        said = say("right" if score >= PASS else "partly" if score else "wrong", percent=round(100 * score))
        self._close(outcome, f"{score:.0%} right" if score < 1 else "", paragraphs(said, prose(self.item.explanation)))

    def skip(self) -> None:
        self._close("skipped", "", self.tutor.runtime.texts(__file__)("skipped"))

    async def remake(self) -> None:
        """The question and the address stay. If the model fails, the applet stays too, and the page says so."""
        material = {"rules": instructions(), "question": self.item.question, "answer": self.item.answer}
        for _ in range(TRIES):
            try:
                made = await ask(self.tutor.runtime, ROLE, material, Made)
                self._replace(check(made.applet))
                return
            except (ValueError, ModelError) as error:
                log.warning("No new applet: %s", error)
                if isinstance(error, ValueError):
                    material["fault"] = str(error)

    def _replace(self, applet: str) -> None:
        db = self.tutor.runtime.db
        with db.transaction():
            # Read again: he may have gone on while the model wrote.
            if self.state != "over" and (lesson := self.tutor.courses.lesson(self.lesson.id)):
                item = lesson.items[self.place]
                item.applet, item.earlier_applets = applet, [item.applet, *item.earlier_applets]
                self.tutor.courses.save_lesson(lesson)
                db.put(self._key, db.get(self._key, 0) + 1)

    def _close(self, outcome: Outcome, given: str, said: Markdown) -> None:
        """The result and the next question are stored together, so both happen once."""
        with self.tutor.runtime.db.transaction():
            if self.state == "open":
                self.post.send(self._key, finish(self.tutor, outcome, given, said))

    @property
    def _key(self) -> str:
        return f"tutor.applet:{self.lesson.id}:{self.place}"
