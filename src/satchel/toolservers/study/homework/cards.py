"""The homework list and its receipts."""

from collections.abc import Callable
from datetime import date
from itertools import groupby

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, shorten
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.study.homework.store import Change, Edited, Homework, HomeworkList

ON_A_CARD = 20
CHOICES = 8
SHORT_TEXT = 150
LABEL = 40
YEAR_SHOWN_FROM = 120  # days ahead


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._clock, self._say = runtime.clock, runtime.texts(__file__)

    def listing(self, homework: HomeworkList, by: date | None) -> Card:
        shown, more = homework.items[:ON_A_CARD], len(homework.items) - ON_A_CARD
        groups = [
            lines(bold(self._day(due)), *(self._item(item, SHORT_TEXT) for item in items))
            for due, items in groupby(shown, lambda item: item.due)
        ]
        nothing = self._say("none_of_his" if homework.missing else "none")
        if by:
            nothing = self._say("none_of_his_by_then" if homework.missing else "none_by_then")
        missing = "partly_missing" if any(item.from_teacher for item in shown) else "missing"
        text = paragraphs(
            self._say("title_by", day=self._clock.day(by)) if by else self._say("title"),
            *groups or [nothing],
            self._say("more", count=more) if more > 0 else "",
            self._say("later", count=homework.later) if homework.later else "",
            self._say(missing, cause=Markdown(homework.missing)) if homework.missing else "",
            "" if groups or by else self._say("how_to"),
        )
        buttons = [[self._tick(shorten(f"✓ {_named(item)}", LABEL), item, by)] for item in shown]
        if homework.later:
            buttons.append([Button(label=self._say.plain("all"), tool="study_homework", in_place=True)])
        return Card(text=text, buttons=buttons)

    def added(self, item: Homework, note: str) -> Card:
        undo = Button(label=self._say.plain("undo"), tool="study_remove_homework", arguments={"id": item.id})
        due = self._say("due", day=self._day(item.due)) if item.due else ""
        text = lines(self._say("added", item=self._item(item)), due, note)
        return Card(text=text, buttons=[[undo]])

    def edited(self, edited: Edited, note: str) -> Card:
        old, new = edited.old, edited.new
        parts = [self._say("edited", item=self._item(new))]
        if _named(old) != _named(new):
            parts.append(self._say("before", item=self._item(old, SHORT_TEXT)))
        if old.due != new.due:
            parts.append(self._say("due_instead", day=self._day(new.due), old=self._day(old.due)))
        elif new.due:
            parts.append(self._say("due", day=self._day(new.due)))
        arguments = edited.model_dump(mode="json")
        undo = Button(label=self._say.plain("undo"), tool="study_undo_homework_edit", arguments=arguments)
        return Card(text=lines(*parts, note), buttons=[[undo]])

    def restored(self, item: Homework) -> Card:
        due = self._say("due", day=self._day(item.due)) if item.due else ""
        return Card(text=lines(self._say("restored", item=self._item(item, SHORT_TEXT)), due))

    def which_to_tick(self, choice: HomeworkList, *, done: bool) -> Card:
        question = "which_is_done" if done else "which_is_open"
        return self._which(question, choice, lambda label, item: self._tick(label, item, None, done=done))

    def which_to_edit(self, choice: HomeworkList, change: Change) -> Card:
        def button(label: str, item: Homework) -> Button:
            arguments = {"id": item.id, "change": change.model_dump(mode="json")}
            return Button(label=label, tool="study_edit_chosen", arguments=arguments, in_place=True)

        return self._which("which_to_edit", choice, button)

    def removed(self, item: Homework) -> Card:
        return Card(text=self._say("removed", item=self._item(item, SHORT_TEXT)))

    def ticked(self, item: Homework, rest: HomeworkList | None, by: date | None) -> Card:
        receipt = self._say("ticked" if item.done else "reopened", item=self._item(item, SHORT_TEXT))
        undo = [[self._tick(self._say.plain("undo"), item, by, done=False)]] if item.done else []
        below = self.listing(rest, by) if rest else Card(text="")
        return Card(text=paragraphs(receipt, Markdown(below.text)), buttons=below.buttons + undo)

    def _which(self, question: str, choice: HomeworkList, button: Callable[[str, Homework], Button]) -> Card:
        numbered, more = list(enumerate(choice.items[:CHOICES], 1)), len(choice.items) - CHOICES
        rows = [join(" · ", [number, self._item(item, SHORT_TEXT), self._day(item.due)]) for number, item in numbered]
        text = paragraphs(
            lines(self._say(question), *rows, self._say("more", count=more) if more > 0 else ""),
            self._say("missing", cause=Markdown(choice.missing)) if choice.missing else "",
        )
        buttons = [[button(shorten(f"{number} · {_named(item)}", LABEL), item)] for number, item in numbered]
        return Card(text=text, buttons=buttons, asks=True)

    def _item(self, item: Homework, limit: int | None = None) -> Markdown:
        text = shorten(item.text, limit) if limit else item.text
        return join(" · ", [join(": ", [item.subject, text]), self._say("teacher") if item.from_teacher else ""])

    def _day(self, due: date | None) -> Markdown:
        if not due:
            return self._say("no_date")
        ahead = (due - self._clock.today()).days
        key = "overdue" if ahead < 0 else {0: "today", 1: "tomorrow"}.get(ahead)
        day = join(" ", [self._clock.day(due), due.year if ahead >= YEAR_SHOWN_FROM else ""])
        return self._say(key, day=day) if key else day

    def _tick(self, label: str, item: Homework, by: date | None, *, done: bool = True) -> Button:
        arguments = {"id": item.id, "done": done, "by": by and by.isoformat()}
        return Button(label=label, tool="study_tick_listed", arguments=arguments, in_place=True)


def _named(item: Homework) -> str:
    return f"{item.subject}: {item.text}" if item.subject else item.text
