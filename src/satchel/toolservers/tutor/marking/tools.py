"""Handing work in, and the buttons around it. None of them waits for a model."""

from collections.abc import Callable
from typing import Literal

from pydantic import BaseModel

from satchel.common.language.wishes import wishes_for
from satchel.common.tools.calls import Answer, Caller, Command, Failure
from satchel.common.tools.cards import Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.tutor.marking import items
from satchel.toolservers.tutor.marking.cards import Cards
from satchel.toolservers.tutor.marking.chapters import MAX_PAGE_CHARS, MAX_PAGES, Chapters
from satchel.toolservers.tutor.marking.submissions import Submissions, Work
from satchel.toolservers.tutor.sitting.buttons import to_subjects
from satchel.toolservers.tutor.tutor import HAND_IN, Tutor

HOURS = {"item": 24, "summary": 24, "pages": 1}  # for which a picture is taken to be meant for the task
TYPING_SECONDS = 1800
MAX_TYPED_CHARS = 16_000
LONG_WORDS = 25  # more than he writes in passing
PAGE_WORDS = 50  # the least that is taken for a pasted page

Step = Literal["again", "move_on", "write", "drills", "stop"]


class Taken(BaseModel):
    taken: bool


class Reply(BaseModel):
    card: Card | None


def offer(server: ToolServer, tutor: Tutor) -> None:
    tools = MarkingTools(tutor)
    about = tutor.runtime.texts(__file__).plain("about_chapter")
    server.offer(tools.chapter, writes=True, command=Command(name="chapter", about=about))
    server.offer(tools.hand_in, writes=True, receipt=False, only_by=["command"])
    server.offer(tools.written_step, writes=True, only_by=["button"])


class MarkingTools:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._runtime = tutor, tutor.runtime
        self._submissions, self._chapters, self._cards = Submissions(tutor.runtime), Chapters(tutor), Cards(tutor)

    async def chapter(self, caller: Caller) -> Answer[Taken]:
        """Start or resume work on a book's chapter: he photographs it, writes about it, and gets marks and drills."""
        if not self._runtime.settings.model.name:
            raise Failure(self._cards.say("needs_model"))
        return self._once(caller, self._chapters.open)

    async def hand_in(self, caller: Caller, text: str = "", files: list[str] | None = None) -> Answer[Taken]:
        """Take pictures or typed text as his work on the open task."""
        return self._once(caller, lambda: self._hand_in(text, files or [], caller.lines))

    async def written_step(self, caller: Caller, step: Step, task: str) -> Answer[Taken]:
        """A button under written work."""
        return self._once(caller, lambda: self._step(step, Work(task=task)))

    def _once(self, caller: Caller, write: Callable[[], Card | None]) -> Answer[Taken]:
        card = self._runtime.db.once(caller.key, Reply, lambda: Reply(card=write())).card
        return Answer(Taken(taken=bool(card)), card)

    def _hand_in(self, text: str, files: list[str], messages: list[str]) -> Card | None:
        if not (task := self._open_task()):
            return None
        name, touched, is_talking = task
        work, say = self._submissions.get(name) or Work(task=name), self._cards.say
        age = self._runtime.clock.timestamp() - touched
        in_passing = is_talking or age > TYPING_SECONDS or bool(work.files) or not self._tutor.is_in_front
        if age > HOURS[work.kind] * 3600:
            self._stop_listening()
            return None
        if not (files or reads_like_work(text, in_passing=in_passing)):
            return None
        if work.kind == "pages" and not files:
            return self._typed_page(text)
        work.files = list(dict.fromkeys(work.files + files))
        work.messages = list(dict.fromkeys(work.messages + messages))
        work.text = work.text if text in work.text else f"{work.text}\n{text}".strip()
        if len(work.text) > MAX_TYPED_CHARS:
            return self._cards.not_marked(Work(task=name, messages=messages), "too_many")
        self._submissions.put(work)
        return Card(text=say("reading" if work.kind == "pages" else "marking"))

    def _open_task(self) -> tuple[str, float, bool] | None:
        """Its name, when he last worked on it, and whether he has been talking to the model since."""
        questions, current = self._runtime.questions, self._tutor.current_question.get()
        if current and items.unanswered(self._tutor, current.lesson, current.item):
            return items.task_of(current), current.touched, current.smaller or questions.talked_at > current.touched
        if not (chapter := self._chapters.get()):
            self._stop_listening()
        elif not current:
            return chapter.task, chapter.touched, questions.talked_at > chapter.touched
        return None

    def _stop_listening(self) -> None:
        if not self._submissions.is_busy:  # the worker would take it for a reason to stay silent
            self._runtime.questions.close(HAND_IN)

    def _typed_page(self, text: str) -> Card | None:
        if len(text.split()) < PAGE_WORDS or not (chapter := self._chapters.get()):
            return None
        if len(chapter.pages) >= MAX_PAGES or len(text) > MAX_PAGE_CHARS:
            return Card(text=self._cards.say("too_many"), buttons=[self._cards.way_on(Work(task=chapter.task))])
        chapter.pages.append(text)
        return self._chapters.show(chapter)

    def _step(self, step: Step, work: Work) -> Card:
        tutor, chapters, say = self._tutor, self._chapters, self._cards.say
        item = items.unanswered(tutor, *work.numbers) if work.kind == "item" else None
        chapter = chapters.get(work.task)
        if step == "again" and (item or chapter) and (held := self._submissions.get(work.task)):
            if chapter:
                chapters.take_up(chapter)
            else:
                items.take_up(tutor, work)
            self._submissions.put(held)
            return Card(text=say("reading" if work.kind == "pages" else "marking"))
        if step == "move_on" and item:
            self._submissions.remove(work.task)
            return items.move_on(tutor, work, item)
        if step == "write" and chapter:
            if self._submissions.is_due(work.task):
                return Card(text=say("still_reading"))
            return chapters.start_writing(chapter)
        if step == "drills" and chapter:
            return chapters.order_drills(chapter)
        if step == "stop" and chapter:
            return chapters.stop(chapter)
        return Card(text=say("past"), buttons=[[to_subjects(tutor)]])


def reads_like_work(text: str, *, in_passing: bool) -> bool:
    """As against a question or a word to the tutor. Where this errs towards work, the marker notices."""
    words = len(text.split())
    if words >= LONG_WORDS:
        return True
    asks = "?" in text or wishes_for(text, "plea")
    return not in_passing and not asks and (words >= 5 or any(char.isdigit() for char in text))
