"""What a day's events leave free."""

from datetime import date, datetime, time, timedelta, tzinfo

from satchel.common.language.times import in_zone
from satchel.toolservers.calendar.dates import DAY
from satchel.toolservers.calendar.types import Event, Occurrence


def on_day(events: list[Event], day: date, zone: tzinfo) -> list[Event]:
    return [event for event in events if event.overlaps(in_zone(day, zone), in_zone(day + DAY, zone))]


def gaps(found: list[Occurrence], start: datetime, end: datetime, least: timedelta) -> list[str]:
    """`found` is in order."""
    busy = [one.event for one in found if one.busy and not one.event.all_day and one.event.overlaps(start, end)]
    free = []
    for begins, ends in [*((event.start, event.end) for event in busy), (end, end)]:
        if begins.timestamp() - start.timestamp() >= least.total_seconds():
            free.append(f"{start:%H:%M}–{begins:%H:%M}")
        start = max(start, ends, key=datetime.timestamp)
    return free


def waking_hours(day: date, now: datetime) -> tuple[datetime, datetime]:
    """What is still ahead of them."""
    start, end = (datetime.combine(day, clock, now.tzinfo) for clock in (time(8), time(21)))
    return max(start, now), end


def with_lessons_as_one(found: list[Occurrence], title: str) -> list[Event]:
    """Each day's lessons become one event, from the first that is held to the last."""
    events: list[Event] = []
    school: dict[date, Event] = {}
    for one in found:
        event, day = one.event, one.event.start.date()
        if not event.lesson:
            events.append(event)
        elif one.busy and day in school:
            school[day].end = max(school[day].end, event.end)
        elif one.busy:
            school[day] = Event(title=title, start=event.start, end=event.end, lesson=True)
            events.append(school[day])
    return events
