"""Finding the reminder that he means."""

from contextlib import suppress
from datetime import date, datetime

from satchel.common.language.days import BadDate, find_days
from satchel.common.language.naming import names
from satchel.common.tools.calls import BadArgument
from satchel.timers.reminders import Reminder

KIND = ("erinnerung", "reminder", "wecker", "alarm", "timer", "uhr")
MAX_NAMED = 20

Coming = tuple[Reminder, datetime]  # with the time at which it comes next


def the_one(words: str, coming: list[Coming], today: date) -> Reminder:
    """By words of its text, its time of day or its next day. Raises unless exactly one fits."""
    found = [(reminder, at) for reminder, at in coming if _fits(words, reminder, at, today)]
    if not found:
        raise BadArgument(f"Nothing was changed, since no reminder matches {words!r}. There are: {_named(coming)}.")
    if found[1:]:
        raise BadArgument(
            f"Nothing was changed, since several match: {_named(found)}. Unless he has said which, ask him. "
            "Then give its `id`."
        )
    return found[0][0]


def _fits(words: str, reminder: Reminder, at: datetime, today: date) -> bool:
    described, rest = f"{reminder.text} {at:%H:%M} {at.hour}", words.split()
    with suppress(BadDate):
        for place, days in find_days(words.split(), today):
            if days.first <= at.date() <= days.last:
                rest[place] = KIND[:1] * len(rest[place])  # these words have fitted
    return names(words, described, KIND) or names(" ".join(rest), described, KIND)


def _named(coming: list[Coming]) -> str:
    named = (f"id {one.id} {one.text!r} {at:%a %Y-%m-%d %H:%M}" for one, at in coming[:MAX_NAMED])
    return "; ".join(named) + (" and more" if coming[MAX_NAMED:] else "") or "none"
