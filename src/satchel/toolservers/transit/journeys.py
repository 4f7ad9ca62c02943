"""Choosing among connections: the server offers some that he cannot take."""

from datetime import datetime, timedelta
from itertools import pairwise

from satchel.toolservers.transit.types import Journey, Leg

SHOWN = 3


def rank(journeys: list[Journey], *, not_before: datetime, arrive_by: datetime | None = None) -> list[Journey]:
    """Best first: the latest to leave that arrives in time, or without a deadline the first to arrive."""
    # Compared as timestamps, since Python compares two times of one zone by the wall clock.
    usable = [way for way in journeys if works(way) and way.leave.timestamp() >= not_before.timestamp()]
    if arrive_by:
        usable = [way for way in usable if way.arrive.timestamp() <= arrive_by.timestamp()]
        return sorted(usable, key=lambda way: (-way.leave.timestamp(), len(way.rides), way.arrive.timestamp()))[:SHOWN]
    return sorted(usable, key=lambda way: (way.arrive.timestamp(), len(way.rides), -way.leave.timestamp()))[:SHOWN]


def works(journey: Journey) -> bool:
    """Nothing is cancelled or barred, and no delay makes him miss a change. The server flags none of this."""
    if any(_is_cancelled(ride) or (ride.start.no_boarding and not ride.stay_seated) for ride in journey.rides):
        return False
    if any(ride.end.no_leaving and not later.stay_seated for ride, later in pairwise(journey.rides)):
        return False
    if journey.rides and journey.rides[-1].end.no_leaving:
        return False
    ready = journey.leave.timestamp()
    for leg in journey.legs:
        if not leg.line:
            ready += leg.end.time.timestamp() - leg.start.time.timestamp()
        elif leg.start.time.timestamp() < ready:
            return False
        else:
            ready = leg.end.time.timestamp()
    return True


def cancelled_near(best: Journey | None, journeys: list[Journey]) -> list[Leg]:
    """Cancelled rides of the connections that leave about when the best one does, each once."""
    near = [way for way in journeys if not best or abs(way.leave - best.leave) <= timedelta(hours=1)]
    rides = {(ride.line, ride.start.time): ride for way in near for ride in way.rides if _is_cancelled(ride)}
    return list(rides.values())[:SHOWN]


def _is_cancelled(ride: Leg) -> bool:
    return ride.start.cancelled or ride.end.cancelled
