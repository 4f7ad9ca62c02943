"""What a watch says, and the list of them."""

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, escape, join, lines, paragraphs, shorten
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.transit.cards import Cards
from satchel.toolservers.transit.settings import TransitSettings
from satchel.toolservers.transit.types import Journey, Leg, Route
from satchel.toolservers.transit.watch.store import Watch


class WatchCards:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._clock, self._say = runtime, runtime.clock, runtime.texts(__file__)
        self._cards = Cards(runtime)

    def news(self, watch: Watch, news: list[Markdown], way: Journey | None, *, leaving: bool, checked: bool) -> Card:
        """What he must do at once comes first, since a notification shows only that."""
        times = {"leave": self._clock.when(watch.way.leave), "arrive": self._clock.hhmm(watch.way.arrive)}
        if way and not checked:
            way = _by_the_plan(way)
        new = self._say("go_on" if watch.left else "new_way", **times) if way and not leaving else ""
        text = paragraphs(
            self._say("leave_now", **times) if leaving else "",
            lines(*news),
            lines(new, _title(watch)),
            self._cards.way(way) if way else "",
            self._cards.footer([ride.start for ride in way.rides] if way else []) if way or checked else "",
        )
        return Card(text=text, buttons=[] if watch.over else [[self._stop(watch, self._say.plain("stop_watching"))]])

    def broken(self, ride: Leg, way: Journey) -> Markdown:
        named = {"line": ride.line, "time": self._clock.hhmm(ride.start.planned)}
        if ride.start.cancelled or ride.start.no_boarding:
            return self._say("ride_cancelled", **named, stop=ride.start.stop)
        if ride.end.cancelled or ride.end.no_leaving:
            return self._say("stop_left_out", **named, stop=ride.end.stop)
        return self._say("too_early" if ride is way.rides[0] else "change_missed", **named, stop=ride.start.stop)

    def slow(self, way: Journey) -> Markdown:
        ride = max(way.rides, key=lambda ride: ride.end.delay or 0)
        return self._say("slow", line=ride.line, minutes=ride.end.delay or 0, arrive=self._clock.hhmm(way.arrive))

    def platform(self, ride: Leg) -> Markdown:
        time = self._clock.hhmm(ride.start.planned)
        return self._say("new_platform", line=ride.line, time=time, stop=ride.start.stop, platform=ride.start.platform)

    def unchecked(self, watch: Watch, cause: str, *, leaving: bool) -> Markdown:
        if leaving:
            return self._say("unchecked_leaving")
        advice = self._say("unchecked_underway" if watch.left else "unchecked", leave=self._clock.hhmm(watch.way.leave))
        return lines(advice, Markdown(cause))

    def missed(self, watch: Watch, way: Journey | None) -> Card:
        sorry = lines(self._say("watch_missed", leave=self._clock.when(watch.way.leave)), _title(watch))
        if not way:
            return Card(text=sorry)
        offer = self._say("if_still_there", leave=self._clock.hhmm(way.leave), arrive=self._clock.hhmm(way.arrive))
        text = paragraphs(sorry, lines(offer, self._cards.way(way)), self._cards.footer([r.start for r in way.rides]))
        route = Route(origin=watch.origin, destination=watch.destination, arrive_by=watch.arrive_by, way=way)
        return Card(text=text, buttons=[[self._cards.watch_button(route)]])

    def started(self, watch: Watch) -> Card:
        promise = self._say("watching_underway" if watch.left else "watching", leave=self._clock.when(watch.way.leave))
        late = watch.arrive_by and watch.way.arrive > watch.arrive_by
        text = paragraphs(
            lines(promise, self.line(watch)),
            self._say("too_late", time=self._clock.when(watch.arrive_by)) if late and watch.arrive_by else "",
            self._say("sources"),
        )
        return Card(text=text, buttons=[[self._stop(watch, self._say.plain("stop_watching"))]])

    def stopped(self, watch: Watch) -> Card:
        text = lines(self._say("school_stopped" if watch.school_day else "watch_stopped"), self.line(watch))
        route = Route(origin=watch.origin, destination=watch.destination, arrive_by=watch.arrive_by, way=watch.way)
        return Card(text=text, buttons=[[self._cards.watch_button(route)]])

    def overview(self, watches: list[Watch], *, asks: bool = False) -> Card:
        listed = lines(self._say("which_watch" if asks else "watches"), *map(self.line, watches))
        labels = (shorten(f"🔕 {self._clock.when(w.way.leave)} {w.destination.name}", 50) for w in watches)
        buttons = [[self._stop(watch, label)] for watch, label in zip(watches, labels, strict=True)]
        school = self.school(self._runtime.settings.of(TransitSettings).watch_school)
        text = paragraphs(listed if watches else self._say("no_watches"), Markdown(school.text))
        return Card(text=text, buttons=buttons + school.buttons, asks=asks)

    def school(self, on: bool) -> Card:
        label = self._say.plain("school_switch_off" if on else "school_switch_on")
        switch = Button(label=label, tool="transit_watch_school", arguments={"on": not on})
        return Card(text=self._say("school_on" if on else "school_off"), buttons=[[switch]])

    def line(self, watch: Watch) -> Markdown:
        rides = ", ".join(f"{ride.line} {self._clock.hhmm(ride.start.planned)}" for ride in watch.way.rides)
        times = f"{self._clock.when(watch.way.leave)}–{self._clock.hhmm(watch.way.arrive)}"
        return join(" · ", [times, _title(watch), rides or self._say("on_foot")])

    def _stop(self, watch: Watch, label: str) -> Button:
        return Button(label=label, tool="transit_stop_watch", arguments={"id": watch.id})


def _title(watch: Watch) -> Markdown:
    return escape(f"{watch.origin.name} → {watch.destination.name}")


def _by_the_plan(way: Journey) -> Journey:
    """What was live at the last look is not live now."""
    way = way.model_copy(deep=True)
    for halt in (halt for ride in way.rides for halt in (ride.start, ride.end)):
        halt.time, halt.delay = halt.planned, None
    return way
