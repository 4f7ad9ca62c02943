"""Keeping the timetable in the calendar, as one plain event for each lesson."""

from datetime import date

from satchel.common.tools.calls import Failure
from satchel.common.tools.school_types import Lesson, SchoolDay
from satchel.toolservers.calendar import edits, ics
from satchel.toolservers.calendar.agenda import Agenda, readable
from satchel.toolservers.calendar.store import LESSON_UID
from satchel.toolservers.calendar.types import Span, Synced


def sync(agenda: Agenda, days: list[SchoolDay]) -> Synced:
    """Make the lessons of these days, and no others, what they are in the timetable."""
    store, dates = agenda.store, {day.day for day in days}
    wanted = {}
    for day in days:
        for lesson in day.lessons:
            uid = f"satchel-lesson-{day.day:%Y%m%d}-{ics.digest(lesson.id)}"
            wanted[store.address(uid)] = _entry(agenda, uid, lesson)
    meant = {ref: ics.meaning(entry) for ref, entry in wanted.items()}

    stored = _stored(agenda, dates)
    changed = [ref for ref in wanted if stored.get(ref) != meant[ref]]
    stale = stored.keys() - wanted.keys()
    for ref in changed:
        store.write(ref, wanted[ref].to_ical())
    for ref in stale:
        store.remove(ref)
    if (changed or stale) and _stored(agenda, dates) != meant:
        raise Failure(agenda.say("not_kept"), retry=True)
    return Synced(written=len(changed), removed=len(stale), unchanged=len(wanted) - len(changed))


def _entry(agenda: Agenda, uid: str, lesson: Lesson) -> ics.Entry:
    return edits.new(
        uid,
        Span(lesson.start.replace(microsecond=0), lesson.end.replace(microsecond=0)),
        agenda.clock.now(),
        summary=agenda.say.plain(f"lesson_{lesson.status}", subject=lesson.subject),
        location=lesson.room,
        description=" · ".join(filter(None, [lesson.teacher, lesson.note])),
        transp="TRANSPARENT" if lesson.status == "cancelled" else "",
    )


def _stored(agenda: Agenda, dates: set[date]) -> dict[str, list[str]]:
    """What our lesson events of these days say, by ref. One is ours if it has our UID and lies where we put it."""
    found = {}
    for item in agenda.store.near(min(dates), max(dates), own_only=True):
        named = LESSON_UID.fullmatch(item.ref.rpartition("/")[2].removesuffix(".ics"))
        if named and date.fromisoformat(named[1]) in dates:
            try:
                found[item.ref] = ics.meaning((readable(item.data) or {}).get(named[0]))
            except ValueError:  # damaged, and so written afresh
                found[item.ref] = []
    return found
