"""The help that he can be given with one open question, as cards that code has checked."""

import asyncio
import json
import logging
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from string import ascii_uppercase
from typing import Self

from satchel.common.config.setting_types import LANGUAGES
from satchel.common.language.words import bare
from satchel.common.process.imports import load
from satchel.common.storage.attachments import attach
from satchel.common.storage.files import read_shipped
from satchel.common.text.formulas import prose
from satchel.common.text.markdown import Markdown
from satchel.common.text.rendering import plain_text
from satchel.common.text.texts import Texts
from satchel.common.tools.cards import Attachment, Card
from satchel.toolservers.tutor.aloud.button import aloud
from satchel.toolservers.tutor.current_question import Open
from satchel.toolservers.tutor.helping.last_question import LastQuestion
from satchel.toolservers.tutor.helping.secret import Secret
from satchel.toolservers.tutor.lessons import Item
from satchel.toolservers.tutor.sitting.buttons import to_lesson, to_step
from satchel.toolservers.tutor.tutor import LISTENER, Tutor

log = logging.getLogger(__name__)

ROLE = Path(__file__).with_name("helper.md")
RECENT_SECONDS = 1800


@dataclass(frozen=True)
class Aid:
    tutor: Tutor
    asked: Open  # as it was when he wrote
    item: Item
    subject: str
    title: str  # of the lesson
    last: LastQuestion | None
    in_mock_exam: bool

    @classmethod
    def wanted(cls, tutor: Tutor) -> Self | None:
        """None once the question is old, or no longer listens, as after a crisis."""
        if not (found := tutor.open_question()) or LISTENER not in tutor.runtime.questions.listeners():
            return None
        current, lesson, course = found
        if tutor.runtime.clock.timestamp() - current.touched > RECENT_SECONDS:
            return None
        last, in_mock_exam = LastQuestion.of(tutor, course, lesson), course.purpose == "mock"
        return cls(tutor, current, lesson.items[current.item], course.subject, lesson.outline.title, last, in_mock_exam)

    @property
    def is_open(self) -> bool:
        """He may answer it, skip it or stop while the model writes."""
        return self._current() is not None and LISTENER in self.tutor.runtime.questions.listeners()

    @property
    def has_hints(self) -> bool:
        return bool(self.item.hints) and not self.in_mock_exam

    @property
    def secret(self) -> Secret:
        return Secret(self.item, self.tutor.language_of(self.item), "\n".join(self._seen_hints))

    def is_asked_by(self, text: str) -> bool:
        """The question's own card, as against a hint that quotes it."""
        shown, *parts = (bare(plain_text(prose(each))) for each in (text, self.title, self.item.question))
        return all(part in shown for part in parts)

    def role(self) -> str:
        return read_shipped(self.tutor.runtime.home, ROLE)

    def brief(self) -> str:
        """All that the model is told of the item, which is only what he has seen or said himself."""
        brief = {
            "language": LANGUAGES[self.tutor.runtime.settings.language],
            "subject": self.tutor.subject(self.subject).name,
            "question": self.item.question,
            "options": dict(zip(ascii_uppercase, self.item.options, strict=False)),
            "figure": self.item.figure,
            "hints_he_has_seen": self._seen_hints,
            "his_wrong_tries": self.asked.tries,
            "no_help_is_given": self.in_mock_exam and "This is a timed mock exam. Write no hint, question or figure.",
            "last_question": self.last and self.last.brief(),
        }
        return json.dumps({name: value for name, value in brief.items() if value}, ensure_ascii=False)

    def words(self, text: str, *, smaller: bool = False) -> Card | None:
        if self.in_mock_exam or self.secret.is_in(text):
            return None
        return self._card(self._say("smaller", question=Markdown(text)) if smaller else Markdown(text))

    def about_last(self, text: str) -> Card | None:
        """The last question's own words and numbers may be repeated. Else he gets its stored explanation."""
        if not self.last:
            return None
        secret = replace(self.secret, known=f"{self.secret.known}\n{self.last.words}")
        if text and not secret.is_in(text):
            return self._card(Markdown(text))
        return self._card(prose(self.last.item.explanation) or self.kept_back())

    async def figure(self, svg: str, text: str) -> Card | None:
        figures = await load(import_module, "satchel.toolservers.tutor.figures")
        try:
            svg = await asyncio.to_thread(figures.clean, svg)
            if self.in_mock_exam or self.secret.is_in(text) or self.secret.is_drawn_in(svg):
                return None
            picture = await asyncio.to_thread(figures.render, svg)
        except ValueError as error:
            log.warning("A figure meant as help is unusable: %s", error)
            return None
        file = await asyncio.to_thread(attach, self.tutor.runtime.home, "figure.png", picture, "picture")
        return self._card(Markdown(text) or self._say("figure"), file)

    def stored_hint(self) -> Card:
        """The next on the ladder, which then counts as seen. Past the last there is still a way on."""
        if self.in_mock_exam:
            return self._card(self._say("not_in_mock"))
        current, hints = self._current() or self.asked, self.item.hints
        if current.hints >= len(hints):
            return self._card(self._say("hint_again", hint=prose(hints[-1])) if hints else self._say("no_hint"))
        self._note(hints=current.hints + 1)
        return self._card(self._say("hint", hint=prose(hints[current.hints])))

    def ask_for_result(self) -> Card:
        """In stored words, so that it can hold no hint."""
        return self._card(self._say("just_the_result"))

    def kept_back(self) -> Markdown:
        return self._say("kept_back")

    def note_help(self, *, smaller: bool) -> None:
        self._note(helped=True, smaller=smaller, touched=self.tutor.runtime.clock.timestamp())

    def note_talk(self) -> None:
        """Only a hint, a smaller question or a figure is help."""
        self._note(touched=self.tutor.runtime.clock.timestamp())

    def note_back_at_question(self) -> None:
        """What he types next is meant for it, and no longer for a smaller one."""
        self._note(smaller=False)

    def _note(self, **changes: object) -> None:
        if current := self._current():
            self.tutor.current_question.put(current.model_copy(update=changes))

    def _current(self) -> Open | None:
        current = self.tutor.current_question.get()
        return current if current and (current.lesson, current.item) == (self.asked.lesson, self.asked.item) else None

    def _card(self, text: Markdown, file: Attachment | None = None) -> Card:
        back = to_lesson(self._say.plain("back"), self.asked.lesson)
        skip = to_step(self._say.plain("skip"), self.asked.lesson, self.asked.item, "skip")
        rows = [[back, skip], aloud(self.tutor.runtime, text)]
        return Card(text=text, file=file, buttons=[row for row in rows if row])

    @property
    def _seen_hints(self) -> list[str]:
        return self.item.hints[: self.asked.hints]

    @property
    def _say(self) -> Texts:
        return self.tutor.runtime.texts(__file__)
