"""A typed week by its periods, so that one half of a double lesson can change, on one day or for good."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from itertools import groupby
from operator import attrgetter
from typing import Self
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from satchel.common.language.words import fold
from satchel.common.text.texts import Texts
from satchel.toolservers.school.timetable.types import Entry
from satchel.toolservers.school.timetable.week import Slot, Week

SHORTEST, LONGEST = timedelta(minutes=40), timedelta(minutes=70)  # of one period
_start = attrgetter("start")


class Taught(BaseModel):
    start: time
    end: time
    subject: str
    room: str = ""
    cancelled: bool = False


@dataclass(frozen=True)
class Period:
    """One period, or several of one slot in a row."""

    day: date
    slot: Slot
    usual: Taught
    now: Taught

    @property
    def id(self) -> str:
        return f"{self.usual.start:%H%M}-{fold(self.usual.subject)}"

    @property
    def key(self) -> str:
        return f"{self.day} {self.id}"

    @property
    def difference(self) -> str | None:
        """What is stored for it. The rest goes on following the week."""
        usual = self.usual.model_dump(mode="json")
        changed = {name: value for name, value in self.now.model_dump(mode="json").items() if value != usual[name]}
        return json.dumps(changed) if changed else None

    def but(self, **changes: object) -> Self:
        return replace(self, now=self.now.model_copy(update=changes))

    def entry(self, zone: ZoneInfo, say: Texts) -> Entry:
        usual, now, notes = self.usual, self.now, []
        if now.subject != usual.subject:
            notes.append(say.plain("instead_of", old=usual.subject))
        elif now.room != usual.room:
            notes.append(say.plain("other_room" if usual.room else "in_room", new=now.room, old=usual.room))
        if (now.start, now.end) != (usual.start, usual.end):
            notes.append(say.plain("other_time", old=f"{usual.start:%H:%M}–{usual.end:%H:%M}"))
        return Entry(
            id=self.id,
            start=datetime.combine(self.day, now.start, zone),
            end=datetime.combine(self.day, now.end, zone),
            subject=now.subject,
            room=now.room,
            status="cancelled" if now.cancelled else "changed" if notes else "normal",
            note="" if now.cancelled else ", ".join(notes),
        )


class Periods:
    def __init__(self, week: Week, differences: Mapping[str, str]) -> None:
        self.week, self._differences = week, differences
        lengths = (gap(slot.start, slot.end) for slot in week.slots)
        self._length = min((length for length in lengths if SHORTEST <= length <= LONGEST), default=None)

    def on(self, day: date) -> list[Period]:
        """In their usual order."""
        found = [self._period(day, slot, usual) for slot in self.week.on(day) for usual in self._split(slot)]
        return sorted(found, key=lambda period: period.usual.start)

    def starts(self) -> list[time]:
        """Of the first period, the second, and so on. It ends at a long break, which a school may count or not."""
        if not self._length:
            return []
        slots = sorted((slot for slot in self.week.slots if gap(slot.start, slot.end) >= SHORTEST), key=_start)
        first, days = slots[0].start, Counter({slot.day: slot.start for slot in reversed(slots)}.values())
        if days[first] < max(days.values()):
            return []  # the earliest may be a period 0
        starts = [first]
        for part in sorted((part for slot in slots for part in self._split(slot)), key=_start):
            if self._length <= gap(starts[-1], part.start) < self._length + SHORTEST:
                starts.append(part.start)
        return starts

    def changed_since(self, day: date) -> list[Period]:
        """Those with a change for one day, from this day on."""
        days = {date.fromisoformat(key.partition(" ")[0]) for key in self._differences}
        return [period for each in sorted(days) if each >= day for period in self.on(each) if period.difference]

    def _period(self, day: date, slot: Slot, usual: Taught) -> Period:
        period = Period(day, slot, usual, usual)
        if not (stored := self._differences.get(period.key)):
            return period
        return replace(period, now=Taught.model_validate(usual.model_dump() | json.loads(stored)))

    def _split(self, slot: Slot) -> list[Taught]:
        """Without a single lesson in the week, it is unknown how long a period is."""
        whole, length = Taught(**slot.model_dump()), gap(slot.start, slot.end)
        if not self._length or (count := length // self._length) < 2:
            return [whole]
        starts = [shifted(slot.start, (length - self._length) * place / (count - 1)) for place in range(count)]
        return [whole.model_copy(update={"start": start, "end": shifted(start, self._length)}) for start in starts]


def joined(periods: Iterable[Period]) -> list[Period]:
    """The periods of a slot are one lesson again, as far as they fare alike."""

    def fate(period: Period) -> object:
        now = period.now
        return period.day, period.slot, now.subject, now.room, now.cancelled, gap(period.usual.start, now.start)

    lessons = []
    for _, run in groupby(sorted(periods, key=lambda each: (each.day, each.slot.start, each.slot.subject)), fate):
        alike = list(run)
        first, last = alike[0], alike[-1]
        usual = first.usual.model_copy(update={"end": last.usual.end})
        lessons.append(replace(first.but(end=last.now.end), usual=usual))
    return lessons


def blocks(periods: Iterable[Period]) -> list[list[Period]]:
    """What he thinks of as one lesson: a subject's periods in a row, however they were typed."""
    found: list[list[Period]] = []
    for period in periods:
        for block in found:
            last = block[-1]
            if (last.day, last.now.subject) == (period.day, period.now.subject) and follows(last, period):
                block.append(period)
                break
        else:
            found.append([period])
    return found


def follows(earlier: Period, later: Period) -> bool:
    return timedelta() <= gap(earlier.usual.end, later.usual.start) < SHORTEST


def gap(start: time, end: time) -> timedelta:
    return datetime.combine(date.min, end) - datetime.combine(date.min, start)


def shifted(moment: time, by: timedelta) -> time:
    """To the minute."""
    return (datetime.combine(date(2000, 1, 1), moment) + by).time().replace(second=0, microsecond=0)
