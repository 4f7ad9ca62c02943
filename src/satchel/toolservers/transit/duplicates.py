"""Where feeds overlap, the server lists one vehicle once for each. Two of the same feed are always two vehicles."""

import math
import re
from collections.abc import Callable
from datetime import datetime
from typing import TypeVar

from satchel.common.language.words import fold
from satchel.toolservers.transit import motis, types

Item = TypeVar("Item")

SAME_STOP_METRES = 150
METRES_PER_DEGREE = 111_000
SHORT_FORMS = {"hbf": "hauptbahnhof", "bf": "bahnhof", "bhf": "bahnhof"}


def stop_times_once(stop_times: list[motis.StopTime]) -> list[motis.StopTime]:
    return _once(
        stop_times,
        lambda one, other: _is_copy(one, other) and _same_departure(one.place, other.place),
        lambda one: (one.cancelled or one.trip_cancelled or one.place.cancelled, one.real_time),
    )


def itineraries_once(itineraries: list[motis.Itinerary]) -> list[motis.Itinerary]:
    def rides(way: motis.Itinerary) -> list[motis.Leg]:
        return [leg for leg in way.legs if leg.mode != "WALK"]

    def are_copies(one: motis.Itinerary, other: motis.Itinerary) -> bool:
        return 0 < len(rides(one)) == len(rides(other)) and all(
            (_is_copy(a, b) or a.trip_id == b.trip_id != "") and _same_departure(a.origin, b.origin)
            for a, b in zip(rides(one), rides(other), strict=True)
        )

    def knowledge(way: motis.Itinerary) -> tuple[int, int]:
        return sum(leg.cancelled for leg in rides(way)), sum(leg.real_time for leg in rides(way))

    return _once(itineraries, are_copies, knowledge)


def is_same_ride(one: types.Leg, other: types.Leg) -> bool:
    return (
        same_line(one.line or "", other.line or "")
        and one.start.planned.timestamp() == other.start.planned.timestamp()
        and same_name(one.start.stop, other.start.stop)
        and same_name(one.towards, other.towards)
    )


def same_line(one: str, other: str) -> bool:
    """ "STR 14" is "Tram 14", and "S 9" is "S9"."""
    names = (re.sub(r"^str", "tram", fold(name).replace(" ", "")) for name in (one, other))
    return len(set(names)) == 1


def same_name(one: str, other: str) -> bool:
    """One feed puts the town in front, and another abbreviates. "Nord" is not "Nord West"."""
    shorter, longer = sorted((_words(one), _words(other)), key=len)
    return shorter == longer or bool(shorter and longer[-len(shorter) :] == shorter)


def _once(
    items: list[Item], are_copies: Callable[[Item, Item], bool], knowledge: Callable[[Item], tuple[int, int]]
) -> list[Item]:
    """Of each group of copies, the one that knows most: a cancellation, or else live times."""
    groups: list[list[Item]] = []
    for item in items:
        if group := next((group for group in groups if all(are_copies(item, other) for other in group)), None):
            group.append(item)
        else:
            groups.append([item])
    return [max(group, key=knowledge) for group in groups]


def _is_copy(one: motis.Vehicle, other: motis.Vehicle) -> bool:
    of_two_feeds = bool(one.feed and other.feed and one.headsign) and one.feed != other.feed
    return of_two_feeds and same_line(one.line, other.line) and same_name(one.headsign, other.headsign)


def _same_departure(one: motis.Stop, other: motis.Stop) -> bool:
    if not _planned(one) or _planned(one) != _planned(other):
        return False
    if not (here := one.place()) or not (there := other.place()):
        return same_name(one.name, other.name)
    east = (here.longitude - there.longitude) * math.cos(math.radians(here.latitude))
    return math.hypot(east, here.latitude - there.latitude) * METRES_PER_DEGREE <= SAME_STOP_METRES


def _planned(stop: motis.Stop) -> datetime | None:
    return stop.scheduled_departure or stop.departure


def _words(name: str) -> list[str]:
    return [re.sub(r"str$", "strasse", SHORT_FORMS.get(word, word)) for word in re.findall(r"\w+", fold(name))]
