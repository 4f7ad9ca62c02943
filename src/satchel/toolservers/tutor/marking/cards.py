"""What he sees of the marking. Every card has a way on."""

from satchel.common.text.markdown import Markdown, lines, paragraphs, shorten
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.tutor.marking.marker import Verdict
from satchel.toolservers.tutor.marking.submissions import Work
from satchel.toolservers.tutor.tutor import Tutor

MAX_NOTE_CHARS = 300


class Cards:
    def __init__(self, tutor: Tutor) -> None:
        self.say = tutor.runtime.texts(__file__)

    def step(self, step: str, task: str) -> Button:
        words, arguments = self.say.plain(f"do_{step}"), {"step": step, "task": task}
        return Button(label=words, tool="tutor_written_step", arguments=arguments, reusable=True)

    def way_on(self, work: Work) -> list[Button]:
        if work.kind == "item":
            return [self.step("move_on", work.task)]
        onward = [self.step("write", work.task)] if work.kind == "pages" else [self.step("drills", work.task)]
        return [*onward, self.step("stop", work.task)]

    def just_talk(self, work: Work, *, confirms: bool = False) -> Button:
        label = self.say.plain("do_talk")
        return Button(label=label, tool="just-talk", arguments={"keys": work.messages}, confirms=confirms)

    def not_marked(self, work: Work, why: str) -> Card:
        talk = [[self.just_talk(work, confirms=why == "unrelated")]] if why in ("unrelated", "too_many") else []
        return Card(text=self.say(why), buttons=[*talk, self.way_on(work)])

    def held(self, work: Work, why: str) -> Card:
        return Card(text=self.say(why), buttons=[[self.step("again", work.task)], self.way_on(work)])

    def feedback(self, verdict: Verdict) -> Markdown:
        """The criteria themselves are not shown, since they may hold the answer."""
        say, count = self.say, len(verdict.criteria)
        met = count - len(verdict.unmet)
        score = say("all_met" if met == count else "some_met" if met else "none_met", met=met, count=count)
        notes = (say("note", note=_short(mark.note)) for mark in verdict.unmet if mark.note)
        mismatches = [
            say("mismatch", wrote=_short(each.wrote), chapter=_short(each.chapter)) for each in verdict.mismatches
        ]
        corrections = [
            say(
                "correction_why" if each.rule else "correction",
                wrote=_short(each.wrote),
                better=_short(each.better),
                rule=_short(each.rule),
            )
            for each in verdict.mechanics
        ]
        return paragraphs(
            lines(score, _short(verdict.praise)),
            lines(*notes),
            mismatches and lines(say("mismatches"), *mismatches),
            corrections and lines(say("mechanics"), *corrections),
        )


def _short(text: str | None) -> str:
    return shorten(text or "", MAX_NOTE_CHARS)
