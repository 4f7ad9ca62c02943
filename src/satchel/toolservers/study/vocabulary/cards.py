"""What he reads in a drill."""

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, quoted, shorten
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.toolservers.study.vocabulary.drill import Drill, Step
from satchel.toolservers.study.vocabulary.marking import RIGHT

LABEL = 60
HALF_ROW = 16  # characters that fit a button of half a phone's width


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._say = runtime.texts(__file__)

    def question(self, drill: Drill) -> Markdown:
        step = drill.steps[place := len(drill.marks)]
        return lines(join(" · ", [f"{place + 1}/{len(drill.steps)}", step.word.unit]), bold(step.shown))

    def opening(self, drill: Drill) -> Card:
        return self.standing(drill, self._say("resumed" if drill.marks else "opening"))

    def standing(self, drill: Drill, above: str = "") -> Card:
        """The open question, or how it went."""
        if not (step := drill.step):
            return Card(text=paragraphs(above, self._summary(drill)), buttons=[self.onward()])
        pick = {"drill": drill.id, "step": len(drill.marks)}
        options = [
            Button(label=shorten(text, LABEL), tool="study_pick_vocab", arguments=pick | {"option": n}, in_place=True)
            for n, text in enumerate(step.options)
        ]
        across = 2 if all(len(text) <= HALF_ROW for text in step.options) else 1
        rows = in_rows(options, across)
        last = [self._button("dont_know", "pick_vocab", **pick), self._button("stop", "stop_vocab", drill=drill.id)]
        return Card(text=paragraphs(above, self.question(drill)), buttons=[*rows, last])

    def marked(self, drill: Drill, verdict: str, *, doubtful: bool = False) -> Card:
        """`doubtful`: what he typed may not have been meant as an answer."""
        step = drill.steps[len(drill.marks) - 1]
        card = self.standing(drill, lines(self._say(verdict, pair=_pair(step)), quoted(step.word.note)))
        if doubtful:
            card.buttons.append([self._button("no_answer", "unmark_vocab", drill=drill.id, step=len(drill.marks) - 1)])
        return card

    def over(self) -> Card:
        return Card(text=self._say("over"), buttons=[self.onward()])

    def onward(self) -> list[Button]:
        return [
            Button(label=self._say.plain("more"), tool="study_drill_vocab", reusable=True),
            Button(label=self._say.plain("progress"), tool="study_vocab_progress"),
        ]

    def _summary(self, drill: Drill) -> Markdown:
        if not drill.marks:
            return self._say("stopped")
        missed = [_pair(step) for step, mark in zip(drill.steps, drill.marks, strict=False) if mark not in RIGHT]
        score = self._say("score", right=len(drill.marks) - len(missed), count=len(drill.marks))
        return lines(score, self._say("again_soon") if missed else "", *missed)

    def _button(self, label: str, tool: str, **arguments: object) -> Button:
        return Button(label=self._say.plain(label), tool=f"study_{tool}", arguments=arguments, in_place=True)


def _pair(step: Step) -> Markdown:
    return join(" → ", [step.shown, bold(step.wanted)])
