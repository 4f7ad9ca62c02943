"""Marking in the background. A result, its message and the end of the work are one transaction."""

import logging
import uuid
from dataclasses import dataclass

from satchel.bot.core import Core
from satchel.common.models.messages import ModelError
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.marking import items
from satchel.toolservers.tutor.marking.cards import Cards
from satchel.toolservers.tutor.marking.chapters import CRITERIA, MAX_PAGE_CHARS, MAX_PAGES, Chapters
from satchel.toolservers.tutor.marking.marker import Verdict, mark
from satchel.toolservers.tutor.marking.pages import NoUse, copy_out, pictures
from satchel.toolservers.tutor.marking.submissions import Submissions, Work
from satchel.toolservers.tutor.tutor import HAND_IN, Tutor

log = logging.getLogger(__name__)

MAX_STARTS = 3  # so that a crash cannot repeat for ever
MAX_WORK_PAGES = 10


async def run(tutor: Tutor, core: Core) -> None:
    submissions = Submissions(tutor.runtime)
    while True:
        work, starts = await submissions.next()
        await Marking(tutor, core, submissions, Cards(tutor), Chapters(tutor), work).run(starts)


@dataclass
class Marking:
    tutor: Tutor
    core: Core
    submissions: Submissions
    cards: Cards
    chapters: Chapters
    work: Work

    async def run(self, starts: int) -> None:
        try:
            if starts > MAX_STARTS:
                self._hold("no_marker")
            else:
                await {"item": self._item, "pages": self._page, "summary": self._summary}[self.work.kind]()
        except NoUse as reason:
            self._give_back(str(reason))
        except ModelError as error:
            log.warning("His work could not be marked: %s", error)
            if error.fault == "blind":
                self._give_back("blind")
            else:
                self._hold("no_budget" if error.fault == "budget" else "no_marker")
        except Exception:
            log.exception("The marking broke")
            self._hold("no_marker")

    async def _item(self) -> None:
        tutor, work = self.tutor, self.work
        item = items.unanswered(tutor, *work.numbers)
        verdict = item and await self._verdict(item.question, item.criteria, items.earlier_work(tutor, work))
        with tutor.runtime.db.transaction():
            if not (item and verdict and items.unanswered(tutor, *work.numbers)):  # he has skipped it
                self.submissions.remove(work.task)
            elif not ((current := items.current_for(tutor, work)) and self._may_speak):
                self._hold("put_aside")
            elif self._take():
                self._tell(items.judge(tutor, work, item, current, verdict))

    async def _summary(self) -> None:
        chapter = self.chapters.get(self.work.task)
        question, criteria = self.cards.say.plain("write"), list(CRITERIA.values())
        verdict = chapter and await self._verdict(question, criteria, chapter.earlier_work, chapter.text)
        with self.tutor.runtime.db.transaction():
            if not (verdict and (chapter := self.chapters.get(self.work.task))):
                self.submissions.remove(self.work.task)
            elif not self._may_speak:
                self._hold("put_aside")
            elif self._take():
                self._tell(*self.chapters.judge(chapter, self.work, verdict))

    async def _verdict(self, question: str, criteria: list[str], earlier: list[str], chapter: str = "") -> Verdict:
        runtime = self.tutor.runtime
        pages: list[bytes] = []
        for name in self.work.files:
            pages += await pictures(runtime, name, MAX_WORK_PAGES - len(pages))
        verdict = await mark(runtime, question, criteria, self.work.text, pages, earlier=earlier, chapter=chapter)
        if pages and verdict.transcript:
            self.core.care.read_handwriting(f"handwriting:{self.work.files[-1]}", verdict.transcript)
        if verdict.status == "unreadable" and len(pages) > 1:
            raise NoUse("one_unreadable")
        if verdict.status != "marked":
            raise NoUse(verdict.status if pages else "unrelated")
        return verdict

    async def _page(self) -> None:
        """One file at a time, so that a kill or an outage costs none that is read already."""
        runtime, task, name = self.tutor.runtime, self.work.task, self.work.files[self.work.done]
        room = MAX_PAGES - len(chapter.pages) if (chapter := self.chapters.get(task)) else 0
        try:
            copies = [await copy_out(runtime, jpeg) for jpeg in await pictures(runtime, name, room)]
        except NoUse as reason:
            if str(reason) == "too_many" or len(self.work.files) == 1:
                raise
            copies = []
        if len(self.work.files) == 1 and all(copy.status == "unrelated" for copy in copies):
            raise NoUse("unrelated")
        read = [copy.text[:MAX_PAGE_CHARS] for copy in copies if copy.status == "read" and copy.text]
        with runtime.db.transaction():
            if not ((chapter := self.chapters.get(task)) and (work := self.submissions.get(task))):
                self.submissions.remove(task)
                return
            chapter.pages = list(dict.fromkeys(chapter.pages + read))
            work.done += 1
            if not read or len(read) < len(copies):
                work.unread.append(work.done)
            if work.done < len(work.files):
                self.submissions.put(work, wait=0)
            else:
                self.submissions.remove(task)
                self._tell(self.chapters.progress(chapter, work))
            self.chapters.save(chapter)

    @property
    def _may_speak(self) -> bool:
        """A cry for help closes every question, and no marks may follow it."""
        return HAND_IN in self.tutor.runtime.questions.listeners()

    def _take(self) -> bool:
        """False if he has added to the work meanwhile. It is then marked again, as a whole."""
        if unchanged := self.submissions.get(self.work.task) == self.work:
            self.submissions.remove(self.work.task)
        return unchanged

    def _give_back(self, why: str) -> None:
        with self.tutor.runtime.db.transaction():
            if self._take():
                self._tell(self.cards.not_marked(self.work, why))

    def _hold(self, why: str) -> None:
        with self.tutor.runtime.db.transaction():
            if self.submissions.get(self.work.task) == self.work:
                self.submissions.hold(self.work.task)
                self._tell(self.cards.held(self.work, why))

    def _tell(self, *cards: Card) -> None:
        for card in cards if self._may_speak else ():
            self.core.reply_outbox.send(f"marking:{uuid.uuid4().hex}", card)
