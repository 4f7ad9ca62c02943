"""The chapter that he is working on: its pages, then what he writes about it, then drills."""

from typing import Literal

from pydantic import BaseModel

from satchel.common.text.markdown import paragraphs, shorten
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.aloud.button import aloud
from satchel.toolservers.tutor.building.orders import order
from satchel.toolservers.tutor.lessons import Course
from satchel.toolservers.tutor.marking.cards import Cards
from satchel.toolservers.tutor.marking.marker import MAX_TRIES, Verdict
from satchel.toolservers.tutor.marking.submissions import Submissions, Work
from satchel.toolservers.tutor.sitting.buttons import to_subjects
from satchel.toolservers.tutor.sitting.flow import put_aside
from satchel.toolservers.tutor.tutor import HAND_IN, LAST_CHAPTER, Tutor

SUBJECT = "reading"
MAX_PAGES = 30
MAX_PAGE_CHARS = 8000  # a double page of small print has about 6,000
MAX_TOPIC_CHARS = 600
CRITERIA = {
    "summary": "Tells the main events or ideas of the chapter",
    "accuracy": "Says nothing that the chapter contradicts",
    "wording": "Uses his own words, and does not copy sentences",
    "opinion": "Gives a thought of his own about it, with a reason",
}


class Chapter(BaseModel):
    number: int
    stage: Literal["pages", "summary", "over"] = "pages"
    pages: list[str] = []
    tries: int = 0
    earlier_work: list[str] = []  # those tries, as the marker read them
    findings: list[str] = []  # for the drills
    touched: float = 0

    @property
    def task(self) -> str:
        return f"{self.stage}:{self.number}"

    @property
    def text(self) -> str:
        return "\n\n".join(self.pages)


class Chapters:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._runtime, self._cards = tutor, tutor.runtime, Cards(tutor)

    def get(self, task: str | None = None) -> Chapter | None:
        """With a task, only if the chapter is still at it."""
        chapter = Chapter.model_validate(self._runtime.db.get(LAST_CHAPTER, {"number": 0, "stage": "over"}))
        return chapter if chapter.stage != "over" and task in (None, chapter.task) else None

    def save(self, chapter: Chapter) -> None:
        self._runtime.db.put(LAST_CHAPTER, chapter.model_dump())

    def open(self) -> Card:
        """Where he left off, or a new one."""
        return self.show(self.get() or Chapter(number=self._runtime.db.get(LAST_CHAPTER, {}).get("number", 0) + 1))

    def take_up(self, chapter: Chapter) -> None:
        put_aside(self._tutor)
        chapter.touched = self._runtime.clock.timestamp()
        self.save(chapter)
        self._runtime.questions.open(HAND_IN, pictures=True)
        self._tutor.ordered.set()  # starts the workers, if he has had no course yet

    def show(self, chapter: Chapter) -> Card:
        self.take_up(chapter)
        if chapter.stage == "pages" and chapter.pages:
            return self.progress(chapter, Work(task=chapter.task))
        text = self._cards.say("send_pages" if chapter.stage == "pages" else "write")
        rows = [[self._cards.step("stop", chapter.task)], aloud(self._runtime, text)]
        return Card(text=text, buttons=[row for row in rows if row])

    def progress(self, chapter: Chapter, work: Work) -> Card:
        say, cards = self._cards.say, self._cards
        read = say("pages_read", pages=len(chapter.pages), words=len(chapter.text.split())) if chapter.pages else ""
        unread = work.unread and say("page_unread", which=", ".join(map(str, work.unread)))
        return Card(text=paragraphs(unread, read), buttons=[cards.way_on(work)])

    def start_writing(self, chapter: Chapter) -> Card:
        if chapter.pages:
            Submissions(self._runtime).remove(chapter.task)
            chapter.stage = "summary"
        return self.show(chapter)

    def judge(self, chapter: Chapter, work: Work, verdict: Verdict) -> list[Card]:
        """The card of the drills stands alone, since their progress takes its place."""
        say = self._cards.say
        if verdict.mismatches:
            verdict.criteria[list(CRITERIA).index("accuracy")].met = False
        found = [say.plain(f"skill_{list(CRITERIA)[mark.number - 1]}") for mark in verdict.unmet]
        found += [f"{each.wrote} → {each.better}" for each in verdict.mechanics]
        chapter.findings, chapter.tries = list(dict.fromkeys(chapter.findings + found)), chapter.tries + 1
        feedback = self._cards.feedback(verdict)
        if not found or chapter.tries >= MAX_TRIES:
            return [Card(text=feedback), self.order_drills(chapter)]
        chapter.touched = self._runtime.clock.timestamp()
        chapter.earlier_work.append(verdict.transcript or "")
        self.save(chapter)
        return [Card(text=paragraphs(feedback, say("revise")), buttons=[self._cards.way_on(work)])]

    def order_drills(self, chapter: Chapter) -> Card:
        topic = shorten("; ".join(chapter.findings), MAX_TOPIC_CHARS) or self._cards.say.plain("skill_accuracy")
        course = Course(subject=SUBJECT, topic=topic, purpose="chapter", source=chapter.text)
        self.stop(chapter)
        return order(self._tutor, course)

    def stop(self, chapter: Chapter) -> Card:
        Submissions(self._runtime).remove(chapter.task)
        self.save(Chapter(number=chapter.number, stage="over"))
        return Card(text=self._cards.say("stopped"), buttons=[[to_subjects(self._tutor)]])
