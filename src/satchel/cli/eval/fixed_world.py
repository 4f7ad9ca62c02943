"""The world of a scenario: a Thursday afternoon in Augsburg, with services that answer from here."""

import json
import time
from collections.abc import Mapping
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

import httpx2

from satchel.common.process.clock import Clock
from satchel.common.process.http import Http, NotSent, Response

ZONE = ZoneInfo("Europe/Berlin")
NOW = datetime(2026, 11, 26, 14, 0, tzinfo=ZONE)
URL = "http://canned.invalid"
MINUTE = timedelta(minutes=1)


class CannedClock(Clock):
    """Runs on from `NOW`."""

    def __init__(self, language: str) -> None:
        super().__init__(ZONE, lambda: language)
        self._began = time.monotonic()

    def timestamp(self) -> float:
        return NOW.timestamp() + time.monotonic() - self._began


class CannedHttp(Http):
    """Opens no connection, whatever the address."""

    def __init__(self, *, down: bool) -> None:
        self._down = down

    async def fetch(self, method: str, url: str, *, seconds: float, max_bytes: int, **request: Any) -> Response:
        if self._down or (body := _answer(urlsplit(url).path, request.get("params", {}))) is None:
            raise NotSent("ConnectError")
        return Response(200, body if isinstance(body, bytes) else json.dumps(body).encode(), httpx2.Headers())


def _answer(path: str, query: Mapping[str, Any]) -> object:
    match path.strip("/").split("/"):
        case ["api", _, "geocode" | "reverse-geocode"]:  # any place exists
            name = query.get("text", "Lindenplatz")
            return [{"type": "STOP", "name": name, "id": name, "lat": 48.3654, "lon": 10.8855}]
        case ["api", _, "stoptimes"]:
            rides = _rides(datetime.fromisoformat(query["time"]))
            return {"stopTimes": [ride | {"place": ride["from"]} for ride in rides]}
        case ["api", _, "plan"]:
            since = datetime.fromisoformat(query["time"]) - 50 * MINUTE * (query["arriveBy"] == "true")
            return {"itineraries": [{"legs": [ride]} for ride in _rides(since)]}
        case ["v1", "forecast"]:
            return _forecast()
        case ["timetable.ics"]:
            return (Path(__file__).parent / "timetable.ics").read_bytes()
        case ["search", "artist"]:
            return {"data": [{"id": 1, "name": query["q"], "nb_fan": 500_000}], "total": 1}
        case ["artist", _, "albums"]:
            return {"data": [], "total": 0}
    return None


def _rides(since: datetime) -> list[dict[str, Any]]:
    """Tram 14 leaves every ten minutes and takes 18."""
    starts = (since + minutes * MINUTE for minutes in (8, 18, 28))
    return [
        {
            "mode": "TRAM",
            "displayName": "14",
            "headsign": "Hauptbahnhof",
            "from": {"name": "Lindenplatz", "departure": start.isoformat()},
            "to": {"name": "Hauptbahnhof"},
            "startTime": start.isoformat(),
            "endTime": (start + 18 * MINUTE).isoformat(),
        }
        for start in starts
    ]


def _forecast() -> dict[str, Any]:
    """Dry today, and rain from tomorrow."""
    hours = [NOW.replace(hour=0) + 60 * MINUTE * hour for hour in range(24 * 16)]
    wet = [hour.date() > NOW.date() for hour in hours]
    columns = {
        "time": [f"{hour:%Y-%m-%dT%H:%M}" for hour in hours],
        "temperature_2m": [6] * len(hours),
        "weather_code": [61 if rain else 3 for rain in wet],
        "precipitation": [1.2 * rain for rain in wet],
    }
    return {"utc_offset_seconds": 3600, "hourly": columns}
