"""A question as he sees it."""

import math
from string import ascii_uppercase

from satchel.common.text.formulas import prose
from satchel.common.text.markdown import Markdown, join, lines, paragraphs, quoted
from satchel.common.text.rendering import plain_text
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.toolservers.tutor.aloud.button import aloud
from satchel.toolservers.tutor.applets import link
from satchel.toolservers.tutor.current_question import Open
from satchel.toolservers.tutor.lessons import Item, Lesson
from satchel.toolservers.tutor.sitting.buttons import to_lesson, to_step
from satchel.toolservers.tutor.sitting.pictures import picture
from satchel.toolservers.tutor.tutor import Tutor

FITS_A_BUTTON = 30  # characters, on a phone
FITS_HALF = 12


def question_card(tutor: Tutor, lesson: Lesson, current: Open) -> Card:
    say, item = tutor.runtime.texts(__file__), lesson.items[current.item]
    heading = _heading(tutor, lesson, current.item)
    is_new = not (current.item or current.hints or current.tries)
    asked = paragraphs(is_new and prose(lesson.intro), prose(item.question), _lettered(item))
    hints = quoted(*(say("hint", hint=prose(hint)) for hint in item.hints[: current.hints]))
    how = say(f"how_{item.kind}") if item.key or item.kind == "written" else ""
    file = picture(tutor.runtime.home, item.figure) if item.figure else None
    missing = [to_lesson(say.plain("show_figure"), lesson.id)] if item.figure and not file else []
    ways = link.buttons(tutor, lesson, current.item) if item.kind == "applet" else _options(item, current)
    how = say("no_applet") if item.kind == "applet" and not ways else how
    rows = [*ways, missing, _controls(tutor, item, current), aloud(tutor.runtime, paragraphs(asked, hints, how))]
    return Card(text=paragraphs(heading, asked, hints, how), buttons=[row for row in rows if row], file=file)


def _heading(tutor: Tutor, lesson: Lesson, place: int) -> Markdown:
    say, title = tutor.runtime.texts(__file__), lesson.outline.title
    if asked_as := lesson.items[place].asked_as:
        return say(f"heading_{asked_as}", title=title)
    time = lesson.seconds_left and say("time_left", minutes=math.ceil(lesson.seconds_left / 60))
    return join(" · ", [say("heading", title=title, place=place + 1, count=len(lesson.own_items)), time])


def _lettered(item: Item) -> Markdown:
    """In the text too, where a voice and the model can read them."""
    return lines(*(join(") ", pair) for pair in zip(ascii_uppercase, map(prose, item.options), strict=False)))


def _options(item: Item, current: Open) -> list[list[Button]]:
    shown = [plain_text(prose(option)) for option in item.options]
    longest = max(map(len, shown), default=0)
    labels = list(ascii_uppercase) if longest > FITS_A_BUTTON else shown
    left = [index for index, option in enumerate(item.options) if option not in current.tries]
    buttons = [to_step(labels[index], current.lesson, current.item, index) for index in left]
    across = 4 if longest > FITS_A_BUTTON else 1 if longest > FITS_HALF else 2
    return in_rows(buttons, across)


def _controls(tutor: Tutor, item: Item, current: Open) -> list[Button]:
    say = tutor.runtime.texts(__file__)
    actions = ["hint", "skip", "stop"] if current.hints < len(item.hints) else ["skip", "stop"]
    return [to_step(say.plain(f"do_{action}"), current.lesson, current.item, action) for action in actions]
