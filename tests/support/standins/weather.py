"""Open-Meteo's hourly forecast, with its traps, and its geocoder."""

from datetime import UTC, datetime, timedelta, timezone
from zoneinfo import ZoneInfo

from tests.support.standins.server import StandIn

USUAL = {
    "temperature_2m": 6.2,
    "apparent_temperature": None,  # follows the temperature
    "weather_code": 3,
    "precipitation": 0.0,
    "precipitation_probability": 0,
    "wind_speed_10m": 9.0,
    "wind_gusts_10m": 18.0,
}

COLUMNS = ("name", "latitude", "longitude", "timezone", "admin1", "country")
PLACES = [
    ("Berlin", 52.52, 13.41, "Europe/Berlin", "Berlin", "Deutschland"),
    ("Köln", 50.93, 6.95, "Europe/Berlin", "Nordrhein-Westfalen", "Deutschland"),
    ("Neustadt an der Weinstraße", 49.35, 8.14, "Europe/Berlin", "Rheinland-Pfalz", "Deutschland"),
    ("Paris", 48.85, 2.35, "Europe/Paris", "Île-de-France", "Frankreich"),
    ("Paris", 33.66, -95.56, "America/Chicago", "Texas", "USA"),
    ("Tokio", 35.69, 139.69, "Asia/Tokyo", "Tokio", "Japan"),
]


class Weather(StandIn):
    """Overcast, dry and 6 °C, until `set` or `usual` says otherwise. `override` is a reply, or makes one."""

    def __init__(self, clock):
        super().__init__()
        self.usual, self.override = dict(USUAL), None
        self._clock, self._rows = clock, {}

    def set(self, moment, **values):
        """The row at this moment. Its rain is that of the hour before."""
        self._rows.setdefault(moment.timestamp(), {}).update(values)

    def rain(self, start, hours=1, code=61):
        for hour in range(1, hours + 1):
            row = start.astimezone(UTC) + timedelta(hours=hour)
            self.set(row, precipitation=1.2, precipitation_probability=90, weather_code=code)

    def answer(self, request):
        if reply := self.override(request) if callable(self.override) else self.override:
            return reply
        query = request.query
        if request.path == "/v1/search":
            found = [row for row in PLACES if row[0].lower().startswith(query["name"].lower())]
            results = [dict(zip(COLUMNS, row, strict=True)) for row in found]
            return 200, {"generationtime_ms": 0.5} | ({"results": results} if results else {})
        names, days = query.get("hourly", "").split(","), int(query.get("forecast_days", 7))
        if request.path != "/v1/forecast":
            return 404, {"error": True, "reason": "Not Found"}
        if set(names) - USUAL.keys() or not 0 <= days <= 16 or not {"latitude", "longitude"} <= query.keys():
            return 400, {"error": True, "reason": "A parameter is missing or invalid"}
        zone = query.get("timezone", "GMT").replace("auto", "Europe/Berlin")
        now = datetime.fromtimestamp(self._clock(), ZoneInfo(zone))
        # The offset in force now covers the whole reply.
        midnight = datetime(now.year, now.month, now.day, tzinfo=timezone(now.utcoffset()))
        times = [midnight + timedelta(hours=hour) for hour in range(24 * days)]
        columns = {name: [self._value(name, time) for time in times] for name in names}
        return 200, {
            "latitude": round(float(query["latitude"]) * 50) / 50,
            "longitude": round(float(query["longitude"]) * 50) / 50,
            "timezone": zone,
            "utc_offset_seconds": int(now.utcoffset().total_seconds()),
            "hourly": {"time": [f"{time:%Y-%m-%dT%H:%M}" for time in times], **columns},
        }

    def _value(self, name, time):
        row = self.usual | self._rows.get(time.timestamp(), {})
        return row["temperature_2m"] if name == "apparent_temperature" and row[name] is None else row[name]
