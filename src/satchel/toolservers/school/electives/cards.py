"""The question which course he takes."""

from collections.abc import Sequence

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import join
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.toolservers.school.electives.choices import Choice, Choices


def first_question(runtime: Runtime, choices: Sequence[Choice]) -> Card | None:
    Choices(runtime).note_asked(choices)
    return question(runtime, choices, his=[]) if choices else None


def question(runtime: Runtime, choices: Sequence[Choice], his: Sequence[str]) -> Card:
    """For the first of them. Its buttons carry the others, and the courses that he has tapped so far."""
    say, choice = runtime.texts(__file__), choices[0]

    def button(label: str, takes: list[str] | None) -> Button:
        arguments = {"choices": choices, "takes": takes, "his": his}
        return Button(label=label, tool="school_choose_course", arguments=arguments, in_place=True)

    courses = [button(label, [name]) for name, label in choice.items()]
    others = [button(say.plain("both" if len(choice) == 2 else "all"), list(choice)), button(say.plain("skip"), None)]
    return Card(text=say("which", names=join(", ", choice.values())), buttons=[*in_rows(courses, 2), others])
