"""What he sees of his calendar."""

from datetime import date, datetime

from satchel.common.language.days import DAY
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, join, lines, paragraphs, shorten, struck
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.calendar.choosing import id_of
from satchel.toolservers.calendar.types import Event, Events, Free, Occurrence, Receipt

MAX_CHOICES = 6
MAX_UNREADABLE = 5


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._clock, self._say = runtime.clock, runtime.texts(__file__)

    def listing(self, found: Events, first: date, last: date) -> Card:
        days: dict[date, list[Event]] = {}
        for event in found.events:
            days.setdefault(max(event.start.date(), first), []).append(event)
        nothing = not found.unreadable and not found.more and all(event.lesson for event in found.events)
        text = paragraphs(
            lines(Markdown(f"📅 {bold(self._days(first, last))}"), nothing and self._say("nothing")),
            *(self._one_day(day, events, named=first != last) for day, events in days.items()),
            found.more and self._say("more", count=found.more),
            self._unreadable(found.unreadable),
        )
        length = last - first + DAY
        pages = {"earlier": (first - length, last - length), "later": (first + length, last + length)}
        buttons = [self._button(label, "events", first=str(a), last=str(b)) for label, (a, b) in pages.items()]
        return Card(text=text, buttons=[buttons])

    def free(self, free: Free, minutes: int) -> Card:
        days = (
            lines(
                join(" ", [bold(self._day(day.day)), join(", ", day.slots) or self._say("no_slot")]),
                day.all_day and self._say("also_on", titles=", ".join(day.all_day)),
                day.lessons_unknown and day.slots and self._say("lessons_unknown"),
            )
            for day in free.days
        )
        return Card(text=paragraphs(self._say("free", minutes=minutes), *days, self._unreadable(free.unreadable)))

    def receipt(self, receipt: Receipt, key: str) -> Card:
        event, undone = receipt.event, receipt.did in ("removed", "restored")
        scope = self._say(receipt.repeat or ("whole_series" if receipt.series else "only_this"))
        over = receipt.did in ("added", "moved") and not receipt.series and event.end < self._clock.now()
        text = lines(
            self._say(receipt.did, title=event.title),
            receipt.was and struck(self._when(receipt.was)),
            self._when(event),
            event.location and f"📍 {event.location}",
            event.repeats
            and join(" ", ["🔁", scope, receipt.until and self._say("until", day=self._day(receipt.until))]),
            over and self._say("in_the_past"),
        )
        return Card(text=text, buttons=[] if undone else [[self._button("undo", "undo", key=key)]])

    def question(self, one: Occurrence) -> Card:
        scopes = {"delete_this": False, "delete_series": True} if one.event.repeats else {"delete": False}
        buttons = [self._button(label, "delete", **_naming(one), series=series) for label, series in scopes.items()]
        text = lines(self._say("ask_delete", title=one.event.title), self._when(one.event))
        return Card(text=text, buttons=[buttons, [self._button("keep", "keep")]])

    def choice(self, found: list[Occurrence]) -> Card:
        shown = list(enumerate(found[:MAX_CHOICES], 1))
        text = lines(
            self._say("ask_which"),
            *(join(" · ", [bold(n), one.event.title, self._when(one.event), one.event.location]) for n, one in shown),
            found[MAX_CHOICES:] and self._say("more", count=len(found) - MAX_CHOICES),
        )
        labels = {f"{number} · {shorten(one.event.title, 30)}": _naming(one) for number, one in shown}
        rows = [
            [Button(label=label, tool="calendar_ask_delete", arguments=labels[label], in_place=True)]
            for label in labels
        ]
        return Card(text=text, buttons=[*rows, [self._button("keep_all", "keep")]])

    def _one_day(self, day: date, events: list[Event], *, named: bool) -> Markdown:
        school = (f"🎒 {self._hours(event)}" for event in events if event.lesson)
        heading = join(" · ", [named and bold(self._day(day)), *school])
        return lines(heading, *(self._line(event, day) for event in events if not event.lesson))

    def _line(self, event: Event, day: date) -> Markdown:
        if event.start.date() != day or _is_long(event):
            return join(" · ", [event.title, self._when(event), event.location])
        if event.all_day:
            return join(" · ", [event.title, self._say("all_day"), event.location])
        return join(" · ", [f"{self._hours(event)} {event.title}", event.location])

    def _when(self, event: Event) -> str:
        if event.all_day and _is_long(event):
            return self._days(event.start.date(), event.end.date() - DAY)
        if _is_long(event):
            return f"{self._moment(event.start)} – {self._moment(event.end)}"
        hours = self._say.plain("all_day") if event.all_day else self._hours(event)
        return f"{self._day(event.start.date())}, {hours}"

    def _hours(self, event: Event) -> str:
        return "–".join(dict.fromkeys(map(self._clock.hhmm, (event.start, event.end))))

    def _moment(self, moment: datetime) -> str:
        return f"{self._day(moment.date())}, {self._clock.hhmm(moment)}"

    def _days(self, first: date, last: date) -> str:
        return " – ".join(dict.fromkeys(map(self._day, (first, last))))

    def _day(self, day: date) -> str:
        return self._clock.day(day) + (f" {day.year}" if day.year != self._clock.now().year else "")

    def _unreadable(self, names: list[str]) -> Markdown | None:
        shown = ", ".join(names[:MAX_UNREADABLE]) + (" …" if names[MAX_UNREADABLE:] else "")
        return self._say("unreadable", names=shown) if names else None

    def _button(self, label: str, tool: str, **arguments: object) -> Button:
        return Button(label=self._say.plain(label), tool=f"calendar_{tool}", arguments=arguments, in_place=True)


def _is_long(event: Event) -> bool:
    if event.all_day:
        return event.end.date() - event.start.date() > DAY
    return event.end - event.start >= DAY


def _naming(one: Occurrence) -> dict[str, str]:
    return {"title": id_of(one), "day": str(one.event.start.date())}
