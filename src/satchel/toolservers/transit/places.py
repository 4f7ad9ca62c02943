"""His saved places, and turning what he calls a place into one."""

import asyncio
import re

from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import BadArgument, Caller, Failure
from satchel.toolservers.transit.client import Client
from satchel.toolservers.transit.types import Place

MAX_PLACES = 50
SYNONYMS = {
    fold(word): key
    for key, words in {
        "home": ["zuhause", "zu Hause", "nach Hause", "Hause", "nachhause", "daheim", "heim", "my home", "my place"],
        "school": ["Schule", "zur Schule", "in die Schule", "die Schule", "meine Schule", "my school"],
        "here": ["hier", "my location", "current location", "Standort", "mein Standort"],
    }.items()
    for word in words
}
_TOWARDS = re.compile(r"(?i)^(?:zu[mr]?|nach|ins|to) ")
_REF = re.compile(r"(?:(.*) @)?(-?\d{1,2}\.\d+), ?(-?\d{1,3}\.\d+)(?: #(.+))?")


def key_of(name: str) -> str:
    return SYNONYMS.get(fold(name), fold(name))


class Places:
    def __init__(self, runtime: Runtime, client: Client) -> None:
        self._db, self._client, self._home = runtime.db, client, runtime.settings.place
        self._say = runtime.texts(__file__)

    def saved(self) -> dict[str, Place]:
        rows = self._db.rows("SELECT * FROM places ORDER BY key")
        return {row["name"]: Place.model_validate_json(row["place"]) for row in rows}

    def get(self, name: str) -> Place | None:
        stored = self._db.value("SELECT place FROM places WHERE key = ?", key_of(name))
        return Place.model_validate_json(stored) if stored else None

    def put(self, name: str, place: Place | None) -> None:
        """Set or remove, and read back."""
        self._db.run("DELETE FROM places WHERE key = ?", key_of(name))
        if place:
            if len(self.saved()) >= MAX_PLACES:
                raise Failure(self._say("too_many_places", count=MAX_PLACES))
            self._db.run("INSERT INTO places VALUES (?, ?, ?)", key_of(name), name, place.model_dump_json())
        if self.get(name) != place:
            raise Failure(self._say("not_saved"))

    def home(self) -> Place | None:
        if saved := self.get("home"):
            return saved
        if self._home.latitude is None or self._home.longitude is None:
            return None
        name = self._home.name or self._say.plain("home")
        return Place(name=name, latitude=self._home.latitude, longitude=self._home.longitude)

    async def resolve(self, text: str | None, caller: Caller) -> Place:
        """With no text: where he is, if he has just said so, or else home."""
        text = (text or "").strip() or ("here" if caller.location else "home")
        if (ref := _REF.fullmatch(text)) and abs(float(ref[2])) <= 90 and abs(float(ref[3])) <= 180:
            return Place(name=ref[1] or text, latitude=float(ref[2]), longitude=float(ref[3]), stop_id=ref[4])
        key = key_of(text)
        if key == "here":
            if not caller.location:
                raise Failure(self._say("no_location"))
            return Place(name=self._say.plain("here"), **caller.location.model_dump())
        if saved := self.home() if key == "home" else self.get(text) or self.get(_TOWARDS.sub("", text)):
            return saved
        if key in ("home", "school"):  # a search would find some school, but not his
            raise Failure(self._say(f"no_{key}"))
        return (await self.search(text))[0]

    async def ends(self, origin: str, destination: str, caller: Caller) -> tuple[Place, Place]:
        if not destination.strip():
            raise BadArgument("The destination is empty.")
        start, end = await asyncio.gather(self.resolve(origin, caller), self.resolve(destination, caller))
        if start.coordinates == end.coordinates:
            raise Failure(self._say("same_place", place=end.name))
        return start, end

    async def search(self, text: str) -> list[Place]:
        matches = await self._client.search(text, near=self.home())
        if not matches:
            raise Failure(self._say("no_such_place", text=text))
        return [match.place() for match in matches]

    async def named(self, place: Place) -> Place:
        """Tomorrow "your location" is somewhere else, so a place that he saves gets its address."""
        if place.name != self._say.plain("here"):
            return place
        try:
            matches = await self._client.address_of(place)
        except Failure:
            matches = []
        return place.model_copy(update={"name": matches[0].place().name if matches else place.coordinates})
