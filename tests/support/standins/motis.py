"""A MOTIS server for a town with one tram line.

Tram 14 leaves Lindenplatz at 8, 18, 28 ... minutes past each hour, and is at Hauptbahnhof 18 minutes later.
Lindenplatz is a walk of 6 minutes from anywhere.
"""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from tests.support.standins.server import StandIn

BERLIN = ZoneInfo("Europe/Berlin")
MINUTE = timedelta(minutes=1)
HOME = (48.3712, 10.8761)
AREAS = [{"name": "Bayern", "adminLevel": 4.0}, {"name": "Augsburg", "adminLevel": 6.0, "default": True}]
PLACES = [
    {"type": "STOP", "name": "Augsburg Hauptbahnhof", "id": "de_hbf", "lat": 48.3654, "lon": 10.8855},
    {"type": "STOP", "name": "Lindenplatz", "id": "de_linden", "lat": 48.3731, "lon": 10.8702},
    {"type": "ADDRESS", "name": "Parkstraße 5", "id": "", "lat": 48.3801, "lon": 10.9001},
]


def utc(moment):
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"


class Motis(StandIn):
    def __init__(self):
        self.places = list(PLACES)
        self.delays, self.cancelled, self.tracks, self.not_live = {}, set(), {}, set()  # by local "HH:MM"
        self.headsign = "Hauptbahnhof"
        self.override = {}  # by the path's last word: an answer, or a function of the request that may return one
        super().__init__()

    def asked(self, what):
        return [request.query for request in self.requests if request.path.endswith(f"/{what}")]

    def answer(self, request):
        if "(" not in request.headers.get("user-agent", ""):
            return 403, b"<html>Forbidden</html>"
        what, query = request.path.rpartition("/")[2], request.query
        override = self.override.get(what)
        if answer := override(request) if callable(override) else override:
            return answer
        if what in ("geocode", "reverse-geocode"):
            hits = [place for place in self.places if query.get("text", "").lower() in place["name"].lower()]
            return 200, [hit | {"areas": AREAS, "country": "DE", "tz": "Europe/Berlin"} for hit in hits]
        if what == "trip":
            return 200, {"legs": [self._ride(datetime.fromisoformat(query["tripId"].removeprefix("trip_")))]}
        time = datetime.fromisoformat(query["time"])
        if what == "stoptimes":
            rides = map(self._ride, self._runs(time, int(query["n"])))
            return 200, {"stopTimes": [ride | {"place": ride["from"]} for ride in rides]}
        return self._plan(query, time)

    def _plan(self, query, time):
        stops = {place["id"] for place in self.places}
        if any("," not in query[end] and query[end] not in stops for end in ("fromPlace", "toPlace")):
            return 404, {"error": "unknown stop"}
        arrive = query["arriveBy"] == "true"
        rides = [self._ride(run) for run in self._runs(time - 70 * MINUTE if arrive else time + 6 * MINUTE, 7)]
        if query.get("realtimeMode") != "REALTIME_ANNOTATION_ONLY":
            rides = [ride for ride in rides if not ride["cancelled"]]
        rides = [ride for ride in rides if not arrive or ride["endTime"] <= utc(time)]
        return 200, {"itineraries": [{"legs": [self._walk(ride), ride]} for ride in rides], "direct": []}

    def _runs(self, since, count):
        first = since.astimezone(UTC) + (8 - since.minute) % 10 * MINUTE
        return [first + 10 * number * MINUTE for number in range(count)]

    def _ride(self, run):
        name = f"{run.astimezone(BERLIN):%H:%M}"
        delay, cancelled = self.delays.get(name, 0) * MINUTE, name in self.cancelled

        def stop(title, minutes, **more):
            planned = run + minutes * MINUTE
            times = dict.fromkeys(("arrival", "departure"), utc(planned + delay))
            times |= dict.fromkeys(("scheduledArrival", "scheduledDeparture"), utc(planned))
            return {"name": title, "lat": 48.3731, "lon": 10.8702, "cancelled": cancelled, **times, **more}

        start = stop("Lindenplatz", 0, scheduledTrack="Gl. 2", track=self.tracks.get(name, "2"))
        end = stop("Augsburg Hauptbahnhof", 18)
        return {
            "mode": "TRAM",
            "displayName": "14",
            "headsign": self.headsign,
            "tripId": f"trip_{utc(run)}",
            "realTime": not cancelled and name not in self.not_live,
            "cancelled": cancelled,
            "from": start,
            "to": end,
            "intermediateStops": [stop("Theater", 9)],
            "startTime": start["departure"],
            "endTime": end["arrival"],
            "scheduledStartTime": start["scheduledDeparture"],
            "scheduledEndTime": end["scheduledArrival"],
        }

    def _walk(self, ride):
        start = utc(datetime.fromisoformat(ride["startTime"]) - 6 * MINUTE)
        ends = {"from": {"name": "START"}, "to": {"name": "Lindenplatz"}}
        return {"mode": "WALK", **ends, "startTime": start, "endTime": ride["startTime"]}
