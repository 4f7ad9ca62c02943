"""A MOTIS server for a town in which things go wrong, and in which the way takes one change.

Tram 14 leaves Lindenplatz at 8, 18, 28 ... minutes past each hour, and is at the station 18 minutes later. Bus 22
leaves there at 1, 11, 21 ... and is at Parkstraße after 9. The walks take 6, 3 and 2 minutes. A second feed, which has
no live data, lists each tram again. Trip ids last for one day.
"""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from tests.support.standins.motis import BERLIN, MINUTE, Motis, utc

TRAM, BUS = "Tram 14", "Bus 22"
LINES = {  # the minute past each ten, the minutes that it takes, from, to
    TRAM: (8, 18, "Lindenplatz", "Augsburg Hauptbahnhof"),
    BUS: (1, 9, "Bahnhofsvorplatz", "Parkstraße"),
}
LATITUDES = {"Lindenplatz": 48.3731, "Augsburg Hauptbahnhof": 48.3654, "Bahnhofsvorplatz": 48.363, "Parkstraße": 48.38}
TO_STOP, CHANGE, FROM_STOP = 6 * MINUTE, 3 * MINUTE, 2 * MINUTE


@dataclass(frozen=True)
class State:
    delay: int = 0
    cancelled: bool = False
    platform: str = "2"
    live: bool = True


def runs(line, since, count):
    """Each as its line and its planned departure."""
    first = since.astimezone(BERLIN).replace(second=0, microsecond=0) + (LINES[line][0] - since.minute) % 10 * MINUTE
    return [(line, first + 10 * number * MINUTE) for number in range(count)]


class Town(Motis):
    def __init__(self, clock):
        super().__init__()
        self.clock, self.down = clock, False
        self.events = {}  # by run: from when on, and what changes
        self.rests = lambda run: False
        self.on_request = lambda: None

    @property
    def now(self):
        return datetime.fromtimestamp(self.clock(), BERLIN)

    def change(self, run, since=None, **changes):
        self.events.setdefault(run, []).append((since or self.now, changes))

    def state(self, run):
        state = State()
        for since, changes in sorted(self.events.get(run, []), key=lambda event: event[0]):
            state = replace(state, **changes) if since <= self.now else state
        return state

    def leaves(self, run):
        return run[1] + self.state(run).delay * MINUTE

    def arrives(self, run):
        return self.leaves(run) + LINES[run[0]][1] * MINUTE

    def answer(self, request):
        self.on_request()
        what, query = request.path.rpartition("/")[2], request.query
        if self.down:
            return 502, b"<html>Bad Gateway</html>"
        if what == "trip":
            imported, feed, line, planned = query["tripId"].split("_")
            if imported != f"{self.now:%j}":
                return 404, {"error": "unknown trip"}
            return 200, {"legs": [self._leg((line, datetime.fromisoformat(planned)), feed)]}
        if what == "stoptimes":
            line = BUS if query.get("stopId") == "Bahnhofsvorplatz" else TRAM
            found = runs(line, datetime.fromisoformat(query["time"]), min(int(query["n"]), 8))
            legs = [self._leg(run, feed) for run in found for feed in (["b", "a"] if line == TRAM else ["a"])]
            return 200, {"stopTimes": [leg | {"place": leg["from"]} for leg in legs]}
        return super().answer(request)

    def _plan(self, query, time):
        arrive, live = query["arriveBy"] == "true", "realtimeMode" not in query
        leaves = self.leaves if live else lambda run: run[1]
        first = BUS if query["fromPlace"] == "Bahnhofsvorplatz" else TRAM
        walk = timedelta() if query["fromPlace"] in LATITUDES else TO_STOP

        def running(line, since, count):
            found = (run for run in runs(line, since, count) if not self.rests(run))
            return sorted((run for run in found if not (live and self.state(run).cancelled)), key=leaves)

        ways = []
        for run in running(first, time - (360 if arrive else 30) * MINUTE, 40 if arrive else 60):
            ready = leaves(run) + LINES[TRAM][1] * MINUTE + CHANGE
            onward = [bus for bus in running(BUS, ready - 30 * MINUTE, 9) if leaves(bus) >= ready][:1]
            rides = [run] if first == BUS else [run, *onward]
            end = leaves(rides[-1]) + LINES[BUS][1] * MINUTE + FROM_STOP
            if rides[-1][0] == BUS and (end <= time if arrive else leaves(run) - walk >= time):
                ways.append(rides)
        ways = ways[-4:] if arrive else ways[:4]
        return 200, {"itineraries": [{"legs": self._legs(rides, walk)} for rides in ways], "direct": []}

    def _legs(self, rides, first_walk):
        def walk(start, length, to):
            ends = {"from": {"name": "START"}, "to": {"name": to}}
            return {"mode": "WALK", **ends, "startTime": utc(start), "endTime": utc(start + length)}

        legs = [walk(self.leaves(rides[0]) - first_walk, first_walk, "Lindenplatz")] if first_walk else []
        for run in rides:
            onward = (CHANGE, "Bahnhofsvorplatz") if run[0] == TRAM else (FROM_STOP, "END")
            legs += [self._leg(run, "a"), walk(self.arrives(run), *onward)]
        return legs

    def _leg(self, run, feed):
        (line, planned), state = run, self.state(run)
        state = state if feed == "a" and state.live else State(live=False)
        _, minutes, origin, end = LINES[line]

        def stop(name, time, **more):
            times = dict.fromkeys(("arrival", "departure"), utc(time + state.delay * MINUTE))
            times |= dict.fromkeys(("scheduledArrival", "scheduledDeparture"), utc(time))
            where = {"name": name, "stopId": name, "lat": LATITUDES[name], "lon": 10.87}
            return {**where, "cancelled": state.cancelled, **times, **more}

        start = stop(origin, planned, scheduledTrack="2", track=state.platform)
        to = stop(end, planned + minutes * MINUTE)
        return {
            "mode": line.split()[0].upper(),
            "displayName": line.split()[1],
            "headsign": end if feed == "a" else "Hbf",
            "tripId": f"{self.now:%j}_{feed}_{line}_{utc(planned)}",
            "source": f"{feed}.gtfs.zip/stop_times.txt:1:2",
            "realTime": state.live and not state.cancelled,
            "cancelled": state.cancelled,
            "from": start,
            "to": to,
            "startTime": start["departure"],
            "endTime": to["arrival"],
            "scheduledStartTime": start["scheduledDeparture"],
            "scheduledEndTime": to["scheduledArrival"],
        }
