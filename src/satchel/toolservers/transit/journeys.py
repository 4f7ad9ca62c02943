"""Choosing among connections: the server offers some that he cannot take."""

from datetime import datetime, timedelta

from satchel.toolservers.transit.duplicates import is_same_ride
from satchel.toolservers.transit.types import Journey, Leg

SHOWN = 3


def rank(
    journeys: list[Journey], *, not_before: datetime, arrive_by: datetime | None = None, at_once: bool = False
) -> list[Journey]:
    """Best first: the latest to leave that arrives in time, or without a deadline the first to arrive.

    If he can go `at_once`, a ride that he catches only because it is late counts too.
    """
    if at_once:
        journeys = [_left_at(way, not_before) for way in journeys]
    # Compared as timestamps, since Python compares two times of one zone by the wall clock.
    usable = [way for way in journeys if not obstacle(way) and way.leave.timestamp() >= not_before.timestamp()]
    if arrive_by:
        usable = [way for way in usable if way.arrive.timestamp() <= arrive_by.timestamp()]
        return sorted(usable, key=lambda way: (-way.leave.timestamp(), len(way.rides), way.arrive.timestamp()))[:SHOWN]
    return sorted(usable, key=lambda way: (way.arrive.timestamp(), len(way.rides), -way.leave.timestamp()))[:SHOWN]


def obstacle(journey: Journey) -> Leg | None:
    """The first ride that is cancelled or barred, or that a delay makes him miss. The server flags none of this."""
    seated = [ride.stay_seated for ride in journey.rides[1:]]
    for ride, ready, stays in zip(journey.rides, ready_times(journey), [*seated, False], strict=False):
        barred = (ride.start.no_boarding and not ride.stay_seated) or (ride.end.no_leaving and not stays)
        if ride.cancelled or barred or (ride.start.time.timestamp() < ready and not ride.stay_seated):
            return ride
    return None


def ready_times(journey: Journey) -> list[float]:
    """For each ride, when he is at its stop."""
    times, ready = [], journey.leave.timestamp()
    for leg in journey.legs:
        if leg.line:
            times.append(ready)
        ready = leg.end.time.timestamp() if leg.line else ready + leg.duration.total_seconds()
    return times


def without(journeys: list[Journey], rides: list[Leg]) -> list[Journey]:
    """A second feed without live data goes on offering a ride that is cancelled."""
    return [way for way in journeys if not any(is_same_ride(own, ride) for own in way.rides for ride in rides)]


def cancelled_near(best: Journey | None, journeys: list[Journey]) -> list[Leg]:
    """Cancelled rides of the connections that leave about when the best one does, each once."""
    near = [way for way in journeys if not best or abs(way.leave - best.leave) <= timedelta(hours=1)]
    rides = {(ride.line, ride.start.time): ride for way in near for ride in way.rides if ride.cancelled}
    return list(rides.values())[:SHOWN]


def _left_at(way: Journey, now: datetime) -> Journey:
    """`obstacle` then says whether the delay is long enough."""
    if not way.rides or way.leave.timestamp() >= now.timestamp():
        return way
    return way.model_copy(update={"leave": now, "needs_delay": True})
