"""Departures and connections as he reads them on a phone."""

from datetime import date, datetime, timedelta

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, bold, escape, join, lines, paragraphs, shorten, struck
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.transit.settings import TransitSettings
from satchel.toolservers.transit.types import (
    Board,
    Change,
    Connections,
    Departure,
    Halt,
    Journey,
    Leg,
    Place,
    Route,
    Trip,
)

MINUTE = timedelta(minutes=1)
STILL_RUNNING = timedelta(minutes=75)  # a night bus comes once an hour


class Cards:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._clock, self._say = runtime, runtime.clock, runtime.texts(__file__)

    def board(self, board: Board, place: Place, at: datetime | None, line: str, *, way_home: bool) -> Card:
        stops = list(dict.fromkeys(departure.halt.stop for departure in board.departures))
        groups = [
            lines(
                f"📍 {stop}" if stop != place.name and (len(stops) > 1 or not place.stop_id) else "",
                *(self._departure(departure) for departure in board.departures if departure.halt.stop == stop),
            )
            for stop in stops
        ]
        halts = [departure.halt for departure in board.departures]
        row = [self._button("refresh", "departures", stop=place.ref, line=line, time=at)]
        if halts:
            # The last minute again, as more may leave in it than were shown; unless that is all that there was.
            later = halts[-1].time if halts[-1].time > (at or halts[0].time) else halts[-1].time + MINUTE
            row.append(self._button("later", "departures", stop=place.ref, line=line, time=later))
        if way_home:
            route = {"origin": place.ref, "destination": "home"}
            row.append(Button(label=self._say.plain("way_home"), tool="transit_connections", arguments=route))
        body = groups or [self._say("no_departures")]
        text = paragraphs(self._say("departures", place=board.place), *body, self.footer(halts))
        return Card(text=text, buttons=[row])

    def connections(self, found: Connections, start: Place, end: Place, time: datetime | None, *, arrive: bool) -> Card:
        cancelled = lines(*(self.cancelled(ride) for ride in found.cancelled))
        route = {"origin": start.ref, "destination": end.ref}
        title = escape(f"{found.origin} → {found.destination}")
        asked = {"arrive_by" if arrive else "depart_at": time}
        row = [self._button("refresh", "connections", **route, **asked)]
        if not (best := found.best):
            text = paragraphs(lines(self._say("no_connection"), title), cancelled, self._limits(), self.footer([]))
            return Card(text=text, buttons=[row])

        in_time = arrive and not found.too_late
        if in_time:
            row.append(self._button("earlier", "connections", **route, arrive_by=best.arrive - MINUTE))
        else:
            row.append(self._button("later", "connections", **route, depart_at=best.leave + MINUTE))
        headline = self._say(
            "leave_by" if in_time else "leave_at",
            leave=self._clock.when(best.leave),
            arrive=self._clock.hhmm(best.arrive),
        )
        text = paragraphs(
            self._say("too_late", time=self._clock.when(time)) if found.too_late and time else "",
            lines(headline, title),
            self.way(best),
            cancelled,
            lines(self._say("others"), *(self._other(way) for way in found.others)) if found.others else "",
            self._limits(),
            self.footer([ride.start for ride in best.rides]),
        )
        watch = self.watch_button(Route(origin=start, destination=end, arrive_by=time if arrive else None, way=best))
        return Card(text=text, buttons=[row, [watch]] if best.rides else [])

    def last(self, found: Connections, start: Place, end: Place, night: date) -> Card:
        """With `too_late`, the night's last one has gone, and `best` is the next."""
        title = escape(f"{found.origin} → {found.destination}")
        refresh = self._button("refresh", "last_connection", origin=start.ref, destination=end.ref, day=str(night))
        if not (best := found.best):
            text = paragraphs(lines(self._say("none_tonight"), title), self._say("stranded"), self._limits())
            return Card(text=paragraphs(text, self.footer([])), buttons=[[refresh]])
        times = {"leave": self._clock.when(best.leave), "arrive": self._clock.hhmm(best.arrive)}
        runs_on = found.after_last and found.after_last - best.leave <= STILL_RUNNING
        others = [] if runs_on else found.others
        headline = "last_gone" if found.too_late else "runs_all_night" if runs_on else "last_one"
        text = paragraphs(
            lines(self._say(headline if best.rides else "leave_at", **times), title),
            self.way(best),
            lines(*map(self.cancelled, found.cancelled)),
            lines(self._say("before_last"), *map(self._other, others)) if others else "",
            self._say("after_last", time=self._clock.when(found.after_last)) if found.after_last else "",
            self._say("stranded") if found.too_late and best.rides else "",
            self._limits(),
            self.footer([ride.start for ride in best.rides]),
        )
        watch = self.watch_button(Route(origin=start, destination=end, way=best))
        return Card(text=text, buttons=[[refresh], [watch]] if best.rides else [])

    def way(self, way: Journey) -> Markdown:
        """Its legs, and why a delay does not move the time to leave."""
        legs = lines(*(self._leg(leg) for leg in way.legs if leg.line or leg.duration >= MINUTE))
        if not way.rides or ((first := way.rides[0]).start.delay or 0) <= 0:
            return legs
        note = "needs_delay" if way.needs_delay else "may_catch_up"
        return paragraphs(legs, self._say(note, line=first.line, time=self._clock.hhmm(first.start.planned)))

    def watch_button(self, route: Route) -> Button:
        arguments = {"route": route.model_dump(mode="json", exclude_defaults=True)}
        return Button(label=self._say.plain("watch_this"), tool="transit_watch_this", arguments=arguments)

    def trip(self, trip: Trip) -> Card:
        stops = (join(" · ", [self._halt(halt), self._barred(halt)]) for halt in trip.halts)
        return Card(text=paragraphs(bold(f"{trip.line} → {trip.towards}"), lines(*stops), self.footer(trip.halts)))

    def choice(self, places: list[Place]) -> Card:
        buttons = [
            [Button(label=shorten(place.name, 60), tool="transit_departures", arguments={"stop": place.ref})]
            for place in places
        ]
        return Card(text=paragraphs(self._say("found"), self._say("sources")), buttons=buttons)

    def saved_places(self, places: dict[str, Place]) -> Card:
        listed = lines(*(join(": ", [bold(name), place.name]) for name, place in places.items()))
        buttons = [
            [Button(label=f"🚏 {name}", tool="transit_departures", arguments={"stop": place.ref})]
            for name, place in places.items()
        ]
        return Card(text=paragraphs(listed or self._say("no_places"), self._say("how_to_save")), buttons=buttons)

    def receipt(self, change: Change) -> Card:
        undo = Button(label=self._say.plain("undo"), tool="transit_undo", arguments={"change": change.model_dump()})
        text = self._say("saved" if change.now else "forgotten", name=change.name, place=change.now and change.now.name)
        return Card(text=text, buttons=[[undo]])

    def _departure(self, departure: Departure) -> Markdown:
        what = join(" ", [self._time(departure.halt, with_day=True), bold(departure.line), f"→ {departure.towards}"])
        return lines(join(" · ", [what, *self._notes(departure.halt)]), *(f"⚠️ {text}" for text in departure.alerts))

    def _leg(self, leg: Leg) -> Markdown:
        if not leg.line:
            minutes = round(leg.duration / MINUTE)
            return self._say("walk_to" if leg.end.stop else "walk", minutes=minutes, stop=leg.end.stop)
        towards = f"→ {leg.towards}" if leg.towards else ""
        return lines(
            join(" ", ["🚏", bold(leg.line), towards, self._say("stay_seated") if leg.stay_seated else ""]),
            self._halt(leg.start),
            self._halt(leg.end),
            *(f"⚠️ {text}" for text in leg.alerts),
        )

    def _halt(self, halt: Halt) -> Markdown:
        return join(" · ", [join(" ", [self._time(halt), halt.stop]), *self._notes(halt)])

    def _other(self, way: Journey) -> Markdown:
        means = ", ".join(str(ride.line) for ride in way.rides) or self._say("on_foot")
        delay = max(way.rides[0].start.delay or 0, 0) if way.rides else 0
        notes = [self._say("late", minutes=delay) if delay else "", self._say("if_late") if way.needs_delay else ""]
        return join(" · ", [f"{self._clock.when(way.leave)}–{self._clock.hhmm(way.arrive)}", means, *notes])

    def _limits(self) -> str:
        return self._say("local_only") if self._runtime.settings.of(TransitSettings).deutschlandticket else ""

    def cancelled(self, ride: Leg) -> Markdown:
        return self._say("ride_cancelled", line=ride.line, time=self._clock.hhmm(ride.start.time), stop=ride.start.stop)

    def _time(self, halt: Halt, *, with_day: bool = False) -> Markdown:
        time = self._clock.when(halt.time) if with_day else self._clock.hhmm(halt.time)
        return struck(time) if halt.cancelled else escape(time if halt.delay is not None else f"{time}°")

    def _notes(self, halt: Halt) -> list[Markdown]:
        if halt.cancelled:
            return [self._say("cancelled")]
        notes = [self._say("late" if halt.delay > 0 else "early", minutes=abs(halt.delay))] if halt.delay else []
        if halt.planned_platform:
            notes.append(self._say("platform_changed", platform=halt.platform, planned=halt.planned_platform))
        elif halt.platform:
            notes.append(self._say("platform", platform=halt.platform))
        return notes

    def _barred(self, halt: Halt) -> str:
        return self._say("no_boarding") if halt.no_boarding else self._say("no_leaving") if halt.no_leaving else ""

    def footer(self, halts: list[Halt]) -> Markdown:
        unknown = any(halt.delay is None and not halt.cancelled for halt in halts)
        as_of = self._say("as_of", time=self._clock.hhmm(self._clock.now()))
        return lines(self._say("not_live") if unknown else "", join(" · ", [as_of, self._say("sources")]))

    def _button(self, label: str, tool: str, **arguments: str | datetime | None) -> Button:
        given = {name: str(value) for name, value in arguments.items() if value}
        return Button(label=self._say.plain(label), tool=f"transit_{tool}", arguments=given, in_place=True)
