"""What he reads while a course is built."""

from datetime import timedelta

from satchel.common.text.markdown import Markdown, join, lines
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.lessons import Course, Lesson
from satchel.toolservers.tutor.sitting.buttons import to_build, to_lesson, to_subjects
from satchel.toolservers.tutor.tutor import Tutor

CAUSES = {"busy": "away", "silent": "away", "budget": "budget", "no_model": "no_model"}
CAUSES |= dict.fromkeys(["key", "credit", "unknown_model", "files"], "set_up")


class Cards:
    def __init__(self, tutor: Tutor) -> None:
        self._tutor, self._say = tutor, tutor.runtime.texts(__file__)

    def progress(self, course: Course, written: int = 0, count: int = 0) -> Card:
        following = self._tutor.courses.next_lesson(course.id)
        status = ""
        if not following:
            status = self._say("planning" if course.purpose == "topic" else "preparing")
        elif following.state == "planned" and 0 < count == written:
            status = self._say("checking", title=following.outline.title)
        elif following.state == "planned":
            status = self._say("writing", title=following.outline.title, bar="▰" * written + "▱" * (count - written))
        return Card(text=lines(self._plan(course), status), slot=f"course:{course.id}")

    def stopped(self, course: Course) -> Card:
        """In the place of the progress, which would otherwise go on promising."""
        return Card(text=self._plan(course) or self._say("stopped"), slot=f"course:{course.id}")

    def ready(self, lesson: Lesson) -> Card:
        text = self._say("ready", title=lesson.outline.title, count=len(lesson.items))
        return Card(text=text, buttons=[[to_lesson(self._say.plain("start"), lesson.id)]])

    def failed(self, course: Course, fault: str) -> Card:
        again = to_build(self._say.plain("again"), course.id)
        again.confirms = CAUSES.get(fault, "mine") == "mine"  # the one text that asks him
        text = self._say(f"failed_{CAUSES.get(fault, 'mine')}")
        return Card(text=text, buttons=[[again, to_subjects(self._tutor)]])

    def _plan(self, course: Course) -> Markdown:
        lessons, day = self._tutor.courses.lessons(course.id), self._tutor.runtime.clock.day
        exam = course.exam if course.purpose == "topic" and lessons else None
        if len(lessons) < 2 and not exam:
            return lines(*(self._say("single", title=lesson.outline.title) for lesson in lessons))
        rows = (join(" · ", [f"{each.number}. {each.outline.title}", each.day and day(each.day)]) for each in lessons)
        eve = exam and max(exam - timedelta(1), self._tutor.runtime.clock.today())
        return lines(self._say("plan"), *rows, eve and self._say("plan_mock", day=day(eve)))
