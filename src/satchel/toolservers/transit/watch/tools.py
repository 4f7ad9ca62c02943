"""The tools for his watches. Their docstrings and signatures are what the model reads."""

from pydantic import BaseModel

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.toolservers.transit.client import Client
from satchel.toolservers.transit.places import Places
from satchel.toolservers.transit.planner import Planner
from satchel.toolservers.transit.settings import TransitSettings
from satchel.toolservers.transit.types import Route, Words
from satchel.toolservers.transit.watch.cards import WatchCards
from satchel.toolservers.transit.watch.school import NEXT_LOOK
from satchel.toolservers.transit.watch.store import Watch, Watches

MAX_WATCHES = 5


class Watched(BaseModel):
    watches: dict[int, str]  # by id
    every_school_day: bool


class WatchTools:
    def __init__(self, runtime: Runtime, client: Client, places: Places) -> None:
        self._runtime, self._clock, self._say = runtime, runtime.clock, runtime.texts(__file__)
        self._places, self._planner = places, Planner(runtime, client)
        self._watches, self._cards = Watches(runtime), WatchCards(runtime)

    async def watch(
        self,
        caller: Caller,
        destination: Words,
        origin: Words = "",
        depart_at: Words = "",
        arrive_by: Words = "",
        ride_at: Words = "",
    ) -> Answer[Watched]:
        """Watch one journey: he is told when to leave, and of trouble. Places and times as for connections;
        ride_at is when the train or bus that he names leaves its stop."""
        start, end = await self._places.ends(origin, destination, caller)
        time = self._planner.time_of(caller, depart_at, arrive_by, ride_at)
        if ride_at and time:
            way = await self._planner.with_ride_at(start, end, time)
        else:
            way = (await self._planner.find(start, end, time, arrive=bool(arrive_by))).best
        if not way:
            raise Failure(self._say("nothing_to_watch"))
        route = Route(origin=start, destination=end, arrive_by=time if arrive_by else None, way=way)
        return await self.watch_this(caller, route)

    async def watch_this(self, caller: Caller, route: Route) -> Answer[Watched]:
        """Watch the connection on a card."""

        def write() -> Watch:
            now, active, rides = self._clock.now(), self._watches.active(), route.way.rides
            if (rides[-1].start.time if rides else route.way.arrive) < now:
                raise Failure(self._say("already_gone"))
            if same := self._watches.like(route):
                return same
            if sum(not watch.school_day for watch in active) >= MAX_WATCHES:
                raise Failure(self._say("too_many_watches", count=MAX_WATCHES))
            if not (added := self._watches.add(Watch.of(route, now))):
                raise Failure(self._say("watch_not_saved"))
            return added

        watch = self._runtime.db.once(caller.key, Watch, write)
        return Answer(self._watched(), self._cards.started(watch))

    async def watch_school(self, caller: Caller, on: bool) -> Answer[Watched]:
        """Start or stop watching the way to school on every school day."""
        if on:
            await self._places.ends("home", "school", caller)

        def write() -> Watched:
            self._runtime.choose({"transit.watch_school": on})
            self._runtime.db.put(NEXT_LOOK, self._clock.timestamp())
            for watch in self._watches.active():
                if watch.school_day and not on:
                    self._watches.delete(watch)
            return self._watched()

        watched = self._runtime.db.once(caller.key, Watched, write)
        card = self._cards.school(watched.every_school_day)
        return Answer(watched, card.model_copy(update={"text": join(" ", ["✅", Markdown(card.text)])}))

    async def list_watches(self) -> Answer[Watched]:
        """The journeys that are being watched."""
        return Answer(self._watched(), self._cards.overview(self._watches.active()))

    async def stop_watch(self, caller: Caller, id: int | None = None) -> Answer[Watched]:
        """Stop watching one journey. Without an id it is the only one, or he is asked which."""
        if id is None and len(active := self._watches.active()) > 1:
            return Answer(self._watched(), self._cards.overview(active, asks=True))

        def write() -> Watch:
            if not (watch := next((watch for watch in self._watches.active() if id in (None, watch.id)), None)):
                raise Failure(self._say("no_such_watch"))
            self._watches.stop(watch)
            if self._watches.get(watch.id):
                raise Failure(self._say("watch_not_saved"))
            return watch

        watch = self._runtime.db.once(caller.key, Watch, write)
        return Answer(self._watched(), self._cards.stopped(watch))

    def _watched(self) -> Watched:
        listed = {watch.id: plain_text(self._cards.line(watch)) for watch in self._watches.active()}
        return Watched(watches=listed, every_school_day=self._runtime.settings.of(TransitSettings).watch_school)
