"""One look at a watched journey: what holds now, whether he must hear of it, and when to look again."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import TypeVar

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown
from satchel.common.tools.calls import Failure
from satchel.common.tools.cards import Card
from satchel.timers.timer import Occasion, Result
from satchel.toolservers.transit import journeys
from satchel.toolservers.transit.client import WatchClient
from satchel.toolservers.transit.duplicates import is_same_ride
from satchel.toolservers.transit.planner import Planner
from satchel.toolservers.transit.types import Journey, Leg, Place
from satchel.toolservers.transit.watch import school
from satchel.toolservers.transit.watch.cards import WatchCards
from satchel.toolservers.transit.watch.rides import Rides, name_of
from satchel.toolservers.transit.watch.store import Watch, Watches

Reply = TypeVar("Reply")

MINUTE = timedelta(minutes=1)
NOTICE = 3 * MINUTE  # "leave now" comes so long before he must
LOOKS = [minutes * MINUTE for minutes in (60, 45, 30, 25, 20, 15, 10, 8, 6, 4, 2, 0, -2)]  # before he leaves or boards
SOON = 2 * MINUTE  # the next look after a failed one, and how long a message may wait to be sent
IN_TIME = 30 * MINUTE  # from then on he hears that it cannot check
STALE = 10 * MINUTE  # so long after a ride was to leave, a warning about it is of no use
SEEKING = 20 * MINUTE
TOO_LATE = 3 * MINUTE  # behind the time by which he must be there
MUCH_LATER = 10 * MINUTE  # the same for a journey without such a time
MUCH_SOONER = 30 * MINUTE
LASTING_DELAY = 20  # minutes, which no ride makes up
WORTH_CHANGING = 3 * MINUTE
SECONDS = 20  # for the rides, and again for another way: a slow service must not hold up "leave now"


async def run(number: int, occasion: Occasion) -> Result:
    runtime, watches = occasion.runtime, Watches(occasion.runtime)
    if not (watch := watches.get(number)):
        return Result()
    if watch.school_day and school.stays_home(runtime, watch.school_day):
        watches.delete(watch)  # so that it is planned anew if he goes after all
        return Result(skipped=True, reason="not going")
    card = await Look(runtime, watch).take()
    if not watches.get(number):  # he has stopped it meanwhile
        return Result()
    now = runtime.clock.now().astimezone(UTC)
    expires = watch.way.leave if watch.left and now < watch.way.leave < now + SOON else now + SOON
    return Result(card, tells=watch.tells, expires=expires)


class Look:
    """Changes the watch to what he knows once he has read the card. The ledger keeps that only if he gets it."""

    def __init__(self, runtime: Runtime, watch: Watch) -> None:
        client = WatchClient(runtime)
        self._runtime, self._say, self._watch = runtime, runtime.texts(__file__), watch
        self._rides, self._planner = Rides(runtime, client, watch.trip_ids), Planner(runtime, client)
        self._cards = WatchCards(runtime)
        self._now = runtime.clock.now().astimezone(UTC)
        self._news: list[Markdown] = []
        self._new_way: Journey | None = None  # from where it differs
        self._failure = ""
        self._sets_off = watch.left  # the time to leave is settled, so another way begins at a stop

    async def take(self) -> Card | None:
        watch = self._watch
        if not watch.left and not watch.stuck_until and self._now > watch.way.leave:
            return await self._missed()
        if self._now >= watch.way.leave - LOOKS[0] and self._now < (watch.stuck_until or watch.way.arrive + STALE):
            await self._check()
        card = self._card() if not watch.over or self._news else None
        self._schedule()
        return card

    async def _check(self) -> None:
        watch = self._watch
        try:
            way = await self._soon(self._rides.as_now(watch.way, self._now))
            leave = watch.way.leave if watch.left else max(way.leave, self._now)
            watch.way = way.model_copy(update={"leave": leave})
            await self._decide()
            watch.failed_looks = 0
        except Failure as failure:
            self._failure = failure.text
            watch.failed_looks += 1

    async def _decide(self) -> None:
        watch, way = self._watch, self._watch.way
        broken = journeys.obstacle(way)
        is_slow = way.arrive > watch.accepted + (TOO_LATE if watch.arrive_by else MUCH_LATER)
        if (broken or is_slow) and not watch.left and not watch.stuck_until and _may_catch_up(way):
            if self._now < way.leave - NOTICE:
                await self._look_for_one_in_time(self._cards.broken(broken, way) if broken else self._cards.slow(way))
                return
            self._sets_off = True
        if broken:
            await self._get_round(broken)
        elif watch.stuck_until:
            self._news.append(self._say("works_again"))
            self._adopt(way, way)
        elif is_slow:
            await self._look_for_faster()

    async def _look_for_one_in_time(self, trouble: Markdown) -> None:
        """Any other would count on the delay lasting. So without one he leaves as planned, and it is decided then."""
        watch = self._watch
        if watch.sought:
            return
        ways = await self._soon(self._ways(watch.origin, self._earliest(), by=watch.accepted))
        watch.sought = True
        if ways:
            self._news.append(trouble)
            self._adopt(ways[0], ways[0])

    async def _get_round(self, broken: Leg) -> None:
        watch = self._watch
        is_aboard = watch.left and broken is not self._next_ride() and broken.start.time <= self._now
        if is_aboard:  # nobody knows where it sets him down
            if self._now < broken.end.time:
                self._news += [self._cards.broken(broken, watch.way), self._say("send_location")]
            watch.over = True
            return
        at_stop = journeys.ready_times(watch.way)[watch.way.rides.index(broken)]
        if not watch.stuck_until and (self._now - STALE).timestamp() > max(broken.start.time.timestamp(), at_stop):
            watch.over = True
            return
        if not watch.stuck_until:
            self._news.append(self._cards.broken(broken, watch.way))
        try:
            found = await self._soon(self._another_way())
            cause = self._say("no_other_way")
        except Failure as failure:
            found, cause = None, Markdown(failure.text)
        if found:
            self._adopt(*found)
        elif not watch.stuck_until:
            watch.stuck_until = max(self._now, watch.way.leave) + SEEKING
            self._news.append(self._say("seeking", cause=cause, time=self._runtime.clock.hhmm(watch.stuck_until)))

    async def _look_for_faster(self) -> None:
        """He is never sent back to a way that he was told to give up, so a delay that comes and goes is one message."""
        watch = self._watch
        if not self._next_ride():
            return
        found, slow = await self._soon(self._another_way()), self._cards.slow(watch.way)
        if found and found[0].arrive <= watch.way.arrive - WORTH_CHANGING:
            self._news.append(slow)
            self._adopt(*found)
            return
        watch.accepted = watch.way.arrive
        if watch.arrive_by and not watch.late:
            self._news += [slow, self._say("nothing_faster")]
            watch.late = True

    async def _another_way(self) -> tuple[Journey, Journey] | None:
        """The whole of it, and its new part: from the door, or once he has left, from the next stop where he boards."""
        watch, way = self._watch, self._watch.way
        if self._sets_off and (ride := self._next_ride()) and ride.boarding:
            ready = datetime.fromtimestamp(journeys.ready_times(way)[way.rides.index(ride)], UTC)
            if not (ways := await self._ways(ride.boarding, max(self._now + MINUTE, ready))):
                return None
            whole = Journey.of(way.legs[: way.legs.index(ride)] + ways[0].legs)
            return whole.model_copy(update={"leave": way.leave}), ways[0]
        ways = await self._ways(watch.origin, self._earliest(), by=watch.accepted)
        ways = ways or await self._ways(watch.origin, self._earliest())
        return (ways[0], ways[0]) if ways else None

    def _earliest(self) -> datetime:
        """Where he has chosen when to go, he may not be free much sooner."""
        soon = self._now + MINUTE
        return soon if self._watch.arrive_by else max(soon, self._watch.way.leave - MUCH_SOONER)

    async def _ways(self, start: Place, since: datetime, by: datetime | None = None) -> list[Journey]:
        """The latest that still arrive by a time, or without one the soonest."""
        ways = await self._planner.ways(start, self._watch.destination, by or since, arrive=bool(by))
        # The router may offer a second feed's copy of a ride that the stop's board shows as cancelled.
        ways = journeys.without(self._others(ways), [ride for ride in self._watch.way.rides if ride.cancelled])
        return journeys.rank(ways, not_before=since, arrive_by=by, at_once=self._sets_off)

    def _others(self, ways: list[Journey]) -> list[Journey]:
        """Not the rides that he has, whatever times the router gives for them."""
        own = self._watch.way.rides
        return [
            way
            for way in ways
            if not way.rides or len(way.rides) > len(own) or not all(map(is_same_ride, way.rides[::-1], own[::-1]))
        ]

    def _adopt(self, whole: Journey, new_part: Journey) -> None:
        watch = self._watch
        watch.way, watch.stuck_until, watch.sought, self._new_way = whole, None, False, new_part
        watch.accepted = max(watch.arrive_by or whole.arrive, whole.arrive)
        watch.late = watch.late or bool(watch.arrive_by and whole.arrive > watch.arrive_by + TOO_LATE)

    def _card(self) -> Card | None:
        watch = self._watch
        is_time = not watch.stuck_until and self._now >= watch.way.leave - NOTICE
        leaving = not watch.left and (is_time or self._sets_off)
        is_near = self._now >= watch.way.leave - IN_TIME and self._next_ride() and not watch.stuck_until
        if self._failure and (leaving or (is_near and watch.failed_looks > 1 and not watch.unchecked)):
            self._news.append(self._cards.unchecked(watch, self._failure, leaving=leaving))
            watch.unchecked = True
        if watch.left and not self._new_way and not watch.stuck_until and not self._failure:
            self._news += map(self._cards.platform, self._moved_rides())
        shown = watch.way if leaving else self._new_way
        for ride in shown.rides if shown else self._moved_rides() if self._news else []:
            watch.platforms[name_of(ride)] = ride.start.platform or ""
        card = self._cards.news(watch, self._news, shown, leaving=leaving, checked=not self._failure)
        watch.left = watch.left or leaving
        return card if self._news or shown else None

    def _moved_rides(self) -> list[Leg]:
        """Without live data the planned platform comes back, which is no news."""
        return [
            ride
            for ride in (self._watch.way.rides if self._watch.left and not self._failure else [])
            if ride.start.time > self._now and ride.start.platform and not ride.stay_seated
            if ride.start.delay is not None or ride.start.planned_platform
            if ride.start.platform
            != (self._watch.platforms.get(name_of(ride)) or ride.start.planned_platform or ride.start.platform)
        ]

    def _next_ride(self) -> Leg | None:
        """The first that he cannot have boarded."""
        way = self._watch.way
        for ride, ready in zip(way.rides, journeys.ready_times(way), strict=True):
            missed = ride.start.time.timestamp() < ready and not ride.stay_seated
            if ride.start.time > self._now or ride.start.cancelled or missed:
                return ride
        return None

    def _schedule(self) -> None:
        watch = self._watch
        if watch.stuck_until:
            times = [self._now + 2 * SOON] if self._now < watch.stuck_until else []
        elif not watch.left:
            times = [watch.way.leave - before for before in (*LOOKS, NOTICE) if before >= NOTICE]
        else:  # until the last boarding, after which there is nothing left to decide
            boardings = [ride.start.time for ride in watch.way.rides if ride.start.time + SOON > self._now]
            times = [boardings[0] - before for before in LOOKS] if boardings else []
        times = [time for time in times if time > self._now]
        if times and watch.failed_looks == 1:
            times.append(self._now + SOON)
        watch.over = watch.over or not times
        watch.look_at = min(times, default=self._now).timestamp()
        if watch.over:
            watch.trip_ids.clear()

    async def _missed(self) -> Card | None:
        """Satchel or the chat was down when he had to leave. He may have gone by himself, so the watch ends."""
        watch, ways = self._watch, []
        if self._now < watch.way.arrive:
            with suppress(Failure):
                ways = await self._soon(self._ways(watch.origin, self._now + NOTICE))
        elif self._runtime.in_quiet_hours:  # an apology can wait
            watch.look_at = (self._now + IN_TIME).timestamp()
            return None
        watch.over = True
        return self._cards.missed(watch, ways[0] if ways else None)

    async def _soon(self, asking: Awaitable[Reply]) -> Reply:
        try:
            return await asyncio.wait_for(asking, SECONDS)
        except TimeoutError:
            raise Failure(self._say("down")) from None


def _may_catch_up(way: Journey) -> bool:
    return not any(
        ride.cancelled or ride.start.no_boarding or (ride.end.delay or 0) >= LASTING_DELAY for ride in way.rides
    )
