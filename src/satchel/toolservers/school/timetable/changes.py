"""What has changed in a feed, which marks nothing itself: a cancelled lesson simply vanishes."""

from collections import defaultdict
from datetime import date, datetime, timedelta

from satchel.common.text.texts import Texts
from satchel.toolservers.school.timetable.types import Entry

SHORTEST_LESSON = timedelta(minutes=35)  # a shorter gap in a split double lesson is a break
MOST_DAYS_OFF = 2


class Comparison:
    """`entries` are the lessons with their changes. `seen` has each as it was first seen, so that a mark lasts."""

    def __init__(self, say: Texts, now: datetime, seen: list[Entry], listed: list[Entry]) -> None:
        self._say, self._now = say.plain, now
        self._begins = min(entry.start for entry in listed)
        self.seen, self.entries = list(seen), list[Entry]()
        before, after = _by_day(seen), _by_day(listed)
        emptied = {day for day in before.keys() - after.keys() if min(after) < day < max(after)}
        if len(emptied) > MOST_DAYS_OFF:
            emptied = set()  # the feed has lost its content, which says nothing about the lessons
        for day in after.keys() | emptied:
            self._compare(before.get(day, []), after.get(day, []))

    def _compare(self, before: list[Entry], after: list[Entry]) -> None:
        known, by_id = {old.id for old in before}, {new.id: new for new in after}
        unknown = [new for new in after if new.id not in known]
        unclaimed = list(unknown)
        for old in before:
            same = by_id.get(old.id)
            # Splitting or joining a double lesson gives its parts new ids.
            parts = [new for new in unknown if new.subject == old.subject and new.overlaps(old)]
            if same and not any(part in unclaimed and not part.overlaps(same) for part in parts):
                self.entries.append(self._marked(old, same, whole=True))
                continue
            parts += [same] if same else []
            found = [self._marked(old, new, whole=False) for new in parts if new in unclaimed or new is same]
            unclaimed = [new for new in unclaimed if new not in parts]
            for number, entry in enumerate(sorted(found + self._missing(old, parts), key=lambda entry: entry.start)):
                self.entries.append(entry.model_copy(update={"id": f"{old.id}+{number}" if number else old.id}))
        for new in unclaimed:
            self.seen.append(first := new.model_copy(update={"extra": bool(before)}))
            self.entries.append(self._marked(first, new, whole=True))

    def _missing(self, old: Entry, parts: list[Entry]) -> list[Entry]:
        """The stretches of the lesson that nothing covers any more."""
        if old.end <= min(self._now, self._begins):
            return []  # it is over, and the feed has moved on
        gaps, start = [], old.start
        for part in sorted(parts, key=lambda part: part.start):
            gaps.append((start, part.start))
            start = max(start, part.end)
        zone = self._now.tzinfo
        return [
            old.model_copy(update={"start": a.astimezone(zone), "end": b.astimezone(zone), "status": "cancelled"})
            for a, b in [*gaps, (start, old.end)]
            if not parts or b - a >= SHORTEST_LESSON
        ]

    def _marked(self, old: Entry, new: Entry, *, whole: bool) -> Entry:
        notes = []
        if new.subject != old.subject:
            notes.append(self._say("instead_of", old=old.subject))
        if whole and (new.start, new.end) != (old.start, old.end):
            notes.append(self._say("other_time", old=f"{old.start:%H:%M}–{old.end:%H:%M}"))
        if old.room and new.room != old.room:
            notes.append(self._say("other_room" if new.room else "no_room", new=new.room, old=old.room))
        if new.status == "cancelled" or not (notes or old.extra):
            return new
        marks = {"status": "changed", "note": ", ".join(notes), "extra": old.extra, "course": old.subject}
        return new.model_copy(update=marks)


def _by_day(entries: list[Entry]) -> dict[date, list[Entry]]:
    days = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.start):
        days[entry.start.date()].append(entry)
    return dict(days)
