"""What an answer, a hint, a skip or a pause does to the open question."""

from dataclasses import dataclass

from satchel.common.language.answers.key import Verdict
from satchel.common.text.formulas import prose
from satchel.common.text.markdown import Markdown, lines
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.current_question import Open
from satchel.toolservers.tutor.lessons import Course, Item, Lesson
from satchel.toolservers.tutor.rechecking.button import with_recheck
from satchel.toolservers.tutor.results import Outcome
from satchel.toolservers.tutor.sitting import flow
from satchel.toolservers.tutor.sitting.buttons import to_lesson, to_subjects
from satchel.toolservers.tutor.sitting.judging import Attempt
from satchel.toolservers.tutor.tutor import Tutor

TRIES = 2
WRONG_IN_AN_EXAM = ("almost", "typo", "other_form")  # to say so would be a hint


@dataclass
class Answering:
    tutor: Tutor
    current: Open
    lesson: Lesson
    course: Course

    def __post_init__(self) -> None:
        self._say = self.tutor.runtime.texts(__file__)

    @property
    def item(self) -> Item:
        return self.lesson.items[self.current.item]

    @property
    def has_hint(self) -> bool:
        return self.current.hints < len(self.item.hints)

    def attempt(self, attempt: Attempt) -> Card:
        current, say = self.current, self._say
        if attempt.verdict == "right":
            return self._finish("helped" if current.had_help or current.tries else "hit", say("right"))
        if attempt.verdict == "unreadable":
            return self._again(self._how_to_type())
        if attempt.verdict != "wrong" and not (self.course.purpose == "mock" and attempt.verdict in WRONG_IN_AN_EXAM):
            return self._again(self._what_is_left(attempt.verdict))
        if attempt.given in current.tries:
            return self._again(say("tried_that"))
        current.began_unaided |= not (current.tries or current.had_help)
        current.tries.append(attempt.given)
        reply = prose(attempt.reply) or (say("incomplete") if attempt.is_incomplete else "")
        # Of two options, a second try would be no question.
        if self.course.is_unmarked or len(current.tries) >= TRIES or len(self.item.options) == 2:
            answer = self.item.shown_answer
            card = self._finish("missed", lines(reply or say("not_right"), say("missed", answer=answer)))
        else:
            card = self._again(say("once_more", reply=reply or say("not_yet")))
        return card if self.course.is_unmarked else with_recheck(self.tutor, card, current)

    def hint(self) -> Card:
        self.current.hints += self.has_hint
        return self._again(Markdown())

    def skip(self) -> Card:
        say, item = self._say, self.item
        said = say("skipped_closed", answer=item.shown_answer) if item.is_closed else say("skipped")
        return self._finish("skipped", said)

    def stop(self) -> Card:
        flow.put_aside(self.tutor)
        buttons = [to_lesson(self._say.plain("go_on"), self.lesson.id), to_subjects(self.tutor)]
        return Card(text=self._say("stopped"), buttons=[buttons])

    def _what_is_left(self, verdict: Verdict) -> Markdown:
        """To do about an answer that is neither right nor wrong."""
        if verdict == "other_form" and self.item.form:
            return lines(self._say(verdict), self._say(f"form_{self.item.form}"))
        return self._say("two_solutions" if verdict == "too_many" else verdict)

    def _how_to_type(self) -> Markdown:
        """Once with an example, whose numbers are not the answer's. After that, the way out."""
        if self.current.told_how:
            return self._say("still_unreadable_unmarked" if self.course.is_unmarked else "still_unreadable")
        self.current.told_how = True
        a, b = [each for each in range(17, 200, 6) if str(each) not in self.item.answer][:2]
        return self._say("unreadable", how=self._say(f"type_{self.item.kind}", a=a, b=b))

    def _again(self, said: Markdown) -> Card:
        self.tutor.current_question.put(self.current)
        return flow.after(said, flow.question(self.tutor, self.lesson, self.current.item))

    def _finish(self, outcome: Outcome, said: Markdown) -> Card:
        said = Markdown() if self.course.is_unmarked else lines(said, prose(self.item.explanation))
        return flow.finish(self.tutor, outcome, next(iter(self.current.tries), ""), said)
