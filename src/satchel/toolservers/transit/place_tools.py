"""The tools for his saved places. Their docstrings and signatures are what the model reads."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.toolservers.transit.cards import Cards
from satchel.toolservers.transit.places import Places, key_of
from satchel.toolservers.transit.types import Change, Place, Saved, SavedPlaces, Words

MAX_NAME = 40


class PlaceTools:
    def __init__(self, runtime: Runtime, places: Places) -> None:
        self._db, self._say = runtime.db, runtime.texts(__file__)
        self._places, self._cards = places, Cards(runtime)

    async def list_places(self) -> Answer[SavedPlaces]:
        """His saved places."""
        saved = self._places.saved()
        names = SavedPlaces(places={name: place.name for name, place in saved.items()})
        return Answer(names, self._cards.saved_places(saved))

    async def has_place(self, name: Words) -> Answer[Saved]:
        """Whether he has saved a place under this name, in any of its wordings."""
        return Answer(Saved(saved=bool(self._places.get(name))))

    async def save_place(self, caller: Caller, name: Words, place: Words = "") -> Answer[Change]:
        """Save a stop, an address or "here" under his name for it, such as home, school or a friend."""
        if caller.via == "command":  # all of `/saveplace Jonas = Parkstraße 5` arrives as the name
            name, _, place = name.partition(next((mark for mark in ("=", ": ") if mark in name), " "))
        if not (name := name.strip()) or len(name) > MAX_NAME or key_of(name) == "here":
            raise Failure(self._say("bad_name", limit=MAX_NAME))
        found = await self._places.named(await self._places.resolve(place.strip() or "here", caller))
        return self._change(caller, name, found)

    async def forget_place(self, caller: Caller, name: Words) -> Answer[Change]:
        """Remove a saved place."""
        return self._change(caller, name.strip(), None)

    async def undo(self, caller: Caller, change: Change) -> Answer[Change]:
        """Take a change back, unless the place has been changed again since."""
        return self._change(caller, change.name, change.before, undoing=change)

    def _change(self, caller: Caller, name: str, place: Place | None, undoing: Change | None = None) -> Answer[Change]:
        def write() -> Change:
            before = self._places.get(name)
            if undoing and before != undoing.now:
                raise Failure(self._say("changed_since", name=name))
            if not place and not before:
                raise Failure(self._say("no_saved_place", name=name))
            self._places.put(name, place)
            return Change(name=name, now=place, before=before)

        change = self._db.once(caller.key, Change, write)
        return Answer(change, self._cards.receipt(change))
