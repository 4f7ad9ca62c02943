"""What he sees of a problem. Every card enters the history, so only `solution` may hold the answer."""

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.study.maths.library import LEVELS
from satchel.toolservers.study.maths.types import Attempt, Problem


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._say = runtime.texts(__file__)

    def problem(self, attempt: Attempt, *, passed: Attempt | None = None) -> Card:
        problem = attempt.problem
        stars = "★" * problem.level + "☆" * (len(LEVELS) - problem.level)
        hints = lines(*(self._hint(problem, number) for number in range(1, attempt.hints + 1)))
        title = self._say("title", title=problem.title, stars=stars)
        card = self._open(attempt, paragraphs(title, problem.question, hints, self._say("how_to")))
        if passed:
            card.buttons.append([self._button("last_solution", "maths_solution", id=passed.id)])
        return card

    def hint(self, attempt: Attempt) -> Card:
        return self._open(attempt, self._hint(attempt.problem, attempt.hints))

    def note(self, attempt: Attempt, text: str) -> Card:
        return self._open(attempt, self._say(text))

    def solution(self, attempt: Attempt, opening: str) -> Card:
        problem = attempt.problem
        head = self._say(opening, title=problem.title, answer=self._answer(problem))
        text = paragraphs(head, problem.solution, self._say("idea", idea=problem.idea))
        return Card(text=text, buttons=[[self._button("another", "maths", words="next")]])

    def _open(self, attempt: Attempt, text: Markdown) -> Card:
        row = [self._button("solution", "maths_solution", id=attempt.id)]
        if attempt.hints < len(attempt.problem.hints):
            row.insert(0, self._button("hint", "maths_hint", id=attempt.id))
        return Card(text=text, buttons=[row])

    def _hint(self, problem: Problem, number: int) -> Markdown:
        return self._say("numbered_hint", number=number, of=len(problem.hints), hint=problem.hints[number - 1])

    def _answer(self, problem: Problem) -> str:
        expected = problem.expected
        if expected.value.denominator == 1:
            return problem.answer
        decimal = f"{float(expected.value):.6g}"
        sign = "=" if float(decimal) == float(expected.value) else "≈"
        decimal = decimal.replace(".", self._say.plain("decimal_mark"))
        return f"{problem.answer} {sign} {decimal} {expected.unit}".strip()

    def _button(self, label: str, tool: str, **arguments: object) -> Button:
        return Button(label=self._say.plain(label), tool=f"study_{tool}", arguments=arguments, reusable=label == "hint")
