"""A reminder of his own."""

from satchel.common.tools.cards import Button, Card
from satchel.timers.reminders import Reminder
from satchel.timers.timer import Occasion, Result

SNOOZES = {"snooze_short": 10, "snooze_long": 60}


async def remind(reminder: Reminder, occasion: Occasion) -> Result:
    say = occasion.runtime.texts(__file__)

    def button(label: str, tool: str, **more: int) -> Button:
        return Button(label=say.plain(label), tool=tool, arguments={"id": reminder.id, **more}, in_place=True)

    row = [button("done", "timers_done"), *(button(label, "timers_snooze", minutes=m) for label, m in SNOOZES.items())]
    return Result(Card(text=say("reminder", text=reminder.text), buttons=[row]))
