"""The profile's questions, and the card that shows it."""

from typing import Any

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join, lines, paragraphs, shorten
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.common.tools.profile import Enrolment
from satchel.toolservers.memory.profile.items import ITEMS, Item, Profile, class_is_stale

CLASSES = [str(number) for number in range(6, 14)]
MAX_VALUE_CHARS = 60


class ProfileCards:
    def __init__(self, runtime: Runtime) -> None:
        self._say, self._clock = runtime.texts(__file__), runtime.clock

    def question(
        self, item: Item, *, known: str = "", go_on: bool = False, text: str = "", stays: bool = False
    ) -> Card:
        """`known` is offered first. With `go_on` an answer brings the next, in this one's place unless it `stays`."""

        def button(label: str, tool: str, **arguments: Any) -> Button:
            arguments |= {"item": item, "go_on": go_on}
            return Button(label=label, tool=f"memory_{tool}", arguments=arguments, in_place=not stays, reusable=True)

        def answers(values: list[str], across: int) -> list[list[Button]]:
            return in_rows([button(value, "answer_profile", value=value) for value in values], across)

        rows = answers([shorten(known, MAX_VALUE_CHARS)] if known else [], 1)
        if item == "class":
            rows += answers(CLASSES, 4)
        elif item == "school":
            rows += answers(self._say.plain("kinds_of_school").split(", "), 2)
        skip = button(self._say.plain("skip"), "answer_profile")
        if not rows:  # only Telegram has a name to offer
            return Card(text=paragraphs(self._say("ask_unknown_name"), self._say("type_name")), buttons=[[skip]])
        rows += [[button(self._say.plain("other"), "ask_profile", typed=True), skip]]
        return Card(text=self._say(text or f"ask_{item}"), buttons=rows)

    def how_to_type(self, item: Item, *, go_on: bool) -> Card:
        """With a command, so that no message of his is ever taken for the answer."""
        arguments = {"item": item, "go_on": go_on}
        label = self._say.plain("next" if go_on else "back")
        onward = Button(label=label, tool="memory_answer_profile", arguments=arguments, in_place=True, reusable=True)
        return Card(text=self._say(f"type_{item}"), buttons=[[onward]])

    def overview(self, profile: Profile, enrolment: Enrolment) -> Card:
        facts = {item: join(" ", ["•", shorten(memory.text, 200)]) for item, memory in profile.items()}
        if class_is_stale(profile, self._clock):
            facts["class"] = join(" ", [facts["class"], self._say("stale")])
        courses = enrolment.courses and self._say("courses", names=join(", ", enrolment.courses))
        known = lines(*facts.values(), courses)
        changes = [self._button(f"change_{item}", "memory_ask_profile", item=item) for item in ITEMS]
        if enrolment.has_choice:
            changes.append(self._button("change_courses", "school_ask_courses", again=True))
        text = paragraphs(lines(self._say("title"), known), self._say("how_to_change")) if known else self._say("empty")
        return Card(text=text, buttons=in_rows(changes, 2))

    def finished(self, profile: Profile, next_question: Card | None) -> Card:
        known = lines(*(join(" ", ["•", shorten(memory.text, 200)]) for memory in profile.values()))
        text = paragraphs(lines(self._say("finished"), known), self._say("later")) if known else self._say("skipped")
        if not next_question:
            return Card(text=text)
        return Card(text=paragraphs(text, Markdown(next_question.text)), buttons=next_question.buttons)

    def _button(self, label: str, tool: str, **arguments: Any) -> Button:
        return Button(label=self._say.plain(label), tool=tool, arguments=arguments, in_place=True)
