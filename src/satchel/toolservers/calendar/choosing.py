"""Finding the appointment that he means."""

import hashlib

from satchel.common.language.naming import names
from satchel.common.language.times import in_zone
from satchel.common.tools.calls import BadArgument
from satchel.toolservers.calendar.types import Listing, Occurrence

MAX_NAMED = 12
KIND = ("termin", "kalendereintrag", "appointment", "appt")


def id_of(one: Occurrence) -> str:
    """Tells apart what title and day cannot."""
    return "#" + hashlib.sha256(f"{one.ref} {one.uid} {one.event.start.timestamp()}".encode()).hexdigest()[:8]


def matching(listing: Listing, words: str) -> list[Occurrence]:
    """At least one, by id or by words of the title and place. Lessons are the timetable's, and never match."""
    own = [one for one in listing.found if not one.event.lesson]
    if found := [one for one in own if id_of(one) == words or names(words, _described(one), KIND)]:
        return found
    unreadable = f" These could not be read: {listing.unreadable}." if listing.unreadable else ""
    raise BadArgument(
        f"No appointment matches {words!r}, and lessons are fixed. There are: {_named(firsts(own))}.{unreadable}"
    )


def firsts(found: list[Occurrence]) -> list[Occurrence]:
    """Each series only once, by its first occurrence."""
    first: dict[tuple[str, str], Occurrence] = {}
    for one in found:
        first.setdefault((one.ref, one.uid), one)
    return list(first.values())


def the_one(found: list[Occurrence], series: bool) -> Occurrence:
    if series:  # one that was moved on its own says nothing about the day of the others
        found = sorted(found, key=lambda one: in_zone(one.slot, one.event.start.tzinfo) != one.event.start)
    if len(choices := firsts(found) if series or len(firsts(found)) > 1 else found) > 1:
        raise BadArgument(
            f"Nothing was changed, since several match: {_named(choices)}. Unless he has said which, ask him. "
            "Then give its #id as `title`, and its day."
        )
    return choices[0]


def _described(one: Occurrence) -> str:
    return f"{one.event.title} {one.event.location}"


def _named(found: list[Occurrence]) -> str:
    named = (f"{id_of(one)} {one.event.title!r} {one.event.start:%Y-%m-%d %H:%M}" for one in found[:MAX_NAMED])
    return "; ".join(named) + (" and more" if len(found) > MAX_NAMED else "") or "none"
