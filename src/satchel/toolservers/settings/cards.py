"""The menu, a page for each setting, and the receipt. Each press edits its message."""

from typing import Any

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.toolservers.settings.entries import NOTHING, Entry, entries

SHORT_LABEL = 8  # three such fit beside each other on a phone


def menu(runtime: Runtime) -> Card:
    say = runtime.texts(__file__)
    listed = [each for each in entries(runtime).values() if not each.choice.is_fixed(runtime.settings)]
    text = paragraphs(bold(say.plain("title")), lines(*map(_line, listed)), say("menu_hint"))
    return Card(text=text, buttons=in_rows([_button(each.label, "page", setting=each.key) for each in listed], 2))


def page(entry: Entry, finding: str = "") -> Card:
    say = entry.runtime.texts(__file__).plain
    buttons = _options(entry) if entry.is_available else []
    across = 3 if all(len(button.label) <= SHORT_LABEL for button in buttons) else 2
    about = Markdown(finding) or entry.text("about" if entry.is_available else "needs")
    return Card(
        text=paragraphs(_line(entry), about), buttons=[*in_rows(buttons, across), [_button(say("back"), "show")]]
    )


def receipt(entry: Entry, finding: str, before: Any, *, is_new: bool) -> Card:
    say = entry.runtime.texts(__file__)
    text = lines(join(" ", ["✅" if is_new else say("already"), _line(entry)]), Markdown(finding))
    undo = Button(
        label=say.plain("undo"), tool="settings_undo", arguments={"setting": entry.key, "value": before}, in_place=True
    )
    return Card(text=text, buttons=[[undo]] if is_new else [])


def _line(entry: Entry) -> Markdown:
    return join(" ", [bold(f"{entry.label}:"), entry.in_words])


def _options(entry: Entry) -> list[Button]:
    """A button names the state that it leads to, so an old one never does the opposite of what it shows."""
    say, now = entry.runtime.texts(__file__).plain, entry.value

    def option(label: str, is_on: bool, **arguments: Any) -> Button:
        return _button(f"✓ {label}" if is_on else label, "pick", setting=entry.key, **arguments)

    if entry.choice.is_switch:
        return [option(say("on"), now, to="on"), option(say("off"), not now, to="off")]
    if entry.choice.several:
        steps = {each: {"remove" if each in now else "add": [each]} for each in entry.options}
        return [option(entry.name_of(each), each in now, **step) for each, step in steps.items()]
    if not entry.options:
        return [option(say("unlink"), False, to=NOTHING)] if now else []
    return [option(entry.name_of(each), each == now, to=each) for each in entry.options]


def _button(label: str, tool: str, **arguments: Any) -> Button:
    return Button(label=label, tool=f"settings_{tool}", arguments=arguments, in_place=True, reusable=True)
