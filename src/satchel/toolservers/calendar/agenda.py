"""Listing and changing events in any store. All of it blocks."""

import logging
from dataclasses import dataclass
from datetime import date, timedelta

from satchel.common.language.repeats import Repeat
from satchel.common.language.times import in_zone
from satchel.common.process.clock import Clock
from satchel.common.text.texts import Texts
from satchel.common.tools.calls import Failure
from satchel.toolservers.calendar import edits, ics
from satchel.toolservers.calendar.store import Item, Store
from satchel.toolservers.calendar.types import Change, Event, Listing, Occurrence, Receipt, Span

log = logging.getLogger(__name__)

AROUND = timedelta(days=366)


@dataclass(frozen=True)
class Agenda:
    store: Store
    clock: Clock
    say: Texts

    def between(self, first: date, last: date) -> Listing:
        found, unreadable = [], []
        for item in self.store.near(first, last):
            if (entries := readable(item.data)) is None:
                unreadable.append(item.name)
            for entry in (entries or {}).values():
                try:
                    found += ics.occurrences(entry, item.ref, first, last, self.clock.zone)
                except Exception as error:  # the libraries have no one error for an odd event
                    log.info("An event cannot be read: %s", type(error).__name__)
                    unreadable.append(ics.title(entry.events[0]) or item.name)
        found.sort(key=lambda one: (one.event.start.timestamp(), not one.event.all_day, one.event.title))
        return Listing(found, list(dict.fromkeys(unreadable)))

    def adding(
        self, key: str, title: str, span: Span, location: str, repeat: Repeat | None, until: date | None
    ) -> Change:
        uid = f"satchel-{ics.digest(key)}"
        entry = edits.new(uid, span, self.clock.now(), summary=title, location=location)
        if repeat:
            edits.repeat(entry, span, repeat, until, self.clock.zone)
        receipt = Receipt(did="added", event=self._at(entry, span), series=bool(repeat), repeat=repeat, until=until)
        return Change(ref=self.store.address(uid), uid=uid, before=None, after=_text(entry), receipt=receipt)

    def moving(self, one: Occurrence, span: Span, series: bool, *, time_only: bool) -> Change:
        before, series = _text(entry := self._entry(one)), series and one.event.repeats
        try:
            if series:
                edits.move_series(entry, one.slot, span, self.clock.now(), time_only=time_only)
            else:
                edits.move_one(entry, one.slot if one.event.repeats else None, span, self.clock.now())
        except edits.TooIntricate:
            raise Failure(self.say("too_intricate")) from None
        receipt = Receipt(did="moved", event=self._at(entry, span), was=one.event, series=series)
        return Change(ref=one.ref, uid=one.uid, before=before, after=_text(entry), receipt=receipt)

    def deleting(self, one: Occurrence, series: bool) -> Change:
        before, after = _text(entry := self._entry(one)), None
        if one.event.repeats and not series:
            edits.leave_out(entry, one.slot, self.clock.now())
            day = one.event.start.date()
            if any(left.slot == one.slot for left in ics.occurrences(entry, "", day, day, self.clock.zone)):
                raise Failure(self.say("too_intricate"))
            after = _text(entry) if entry.events else None
        receipt = Receipt(did="deleted", event=one.event, series=series and one.event.repeats)
        return Change(ref=one.ref, uid=one.uid, before=before, after=after, receipt=receipt)

    def apply(self, change: Change) -> None:
        """Make the change, unless it is made already, and read it back. What he has changed since is kept."""
        self._replace(change.ref, change.uid, change.before, change.after)

    def _replace(self, ref: str, uid: str, old: str | None, new: str | None) -> None:
        before, after = (self._meaning(text.encode() if text else None, uid) for text in (old, new))
        stored = self.store.read(ref)
        if (found := self._meaning(stored, uid)) == after:
            return
        if found != before:
            raise Failure(self.say("changed_meanwhile"))
        if data := edits.replace(stored, uid, new):
            self.store.write(ref, data)
        else:
            self.store.remove(ref)
        if self._meaning(self.store.read(ref), uid) != after:
            raise Failure(self.say("not_kept"), retry=True)

    def mend_monthly_series(self) -> None:
        """Only those that we made, and that lie where `adding` or `take_over` has put them."""
        today = self.clock.today()
        for item in self.store.near(today - AROUND, today + AROUND):
            for uid, entry in (readable(item.data) or {}).items():
                if not uid.startswith("satchel-") or not any("RRULE" in part for part in entry.events):
                    continue
                before, places = _text(entry), map(self.store.address, (uid, f"satchel-{ics.digest(uid)}"))
                if item.ref in places and edits.skip_no_month(entry, self.clock.now()):
                    self._replace(item.ref, uid, before, _text(entry))

    def probe(self) -> None:
        """Write, read back and remove an event of our own. Its UID is new, since Nextcloud may refuse a used one."""
        start = self.clock.now().replace(microsecond=0)
        key, title = f"probe {self.clock.timestamp()}", self.say.plain("probe")
        change = self.adding(key, title, Span(start, start + timedelta(minutes=1)), "", None, None)
        try:
            self.apply(change)
        except Failure:
            self.store.remove(change.ref)
            raise
        self.apply(change.reversed())

    def take_over(self, items: list[Item]) -> int:
        """Copy another store's events that are not here yet. Returns how many are here now."""
        entries = {uid: entry for item in items for uid, entry in (readable(item.data) or {}).items()}
        for uid, entry in entries.items():
            if self.store.read(ref := self.store.address(f"satchel-{ics.digest(uid)}")) is None:
                entry.pop("METHOD", None)  # an export has one, and CalDAV forbids it
                self.store.write(ref, entry.to_ical())
                if self._meaning(self.store.read(ref), uid) != ics.meaning(entry):
                    raise Failure(self.say("not_kept"))
        return len(entries)

    def _entry(self, one: Occurrence) -> ics.Entry:
        if (entry := (readable(self.store.read(one.ref) or b"") or {}).get(one.uid)) is None:
            raise Failure(self.say("changed_meanwhile"))
        return entry

    def _meaning(self, data: bytes | None, uid: str) -> list[str]:
        if (entries := {} if data is None else readable(data)) is None:
            raise Failure(self.say("damaged"))
        return ics.meaning(entries.get(uid))

    def _at(self, entry: ics.Entry, span: Span) -> Event:
        """The event as it will be read from the entry's text, so that a receipt says only what is stored."""
        start, [written] = in_zone(span.start, self.clock.zone), ics.entries(entry.to_ical()).values()
        for one in ics.occurrences(written, "", start.date(), start.date(), self.clock.zone):
            if one.event.start.timestamp() == start.timestamp():
                return one.event
        raise Failure(self.say("too_intricate"))


def readable(data: bytes) -> dict[str, ics.Entry] | None:
    try:
        return ics.entries(data)
    except Exception as error:  # the library has no one error for a damaged file
        log.info("A calendar file cannot be read: %s", type(error).__name__)
        return None


def _text(entry: ics.Entry) -> str:
    return str(entry.to_ical().decode())
