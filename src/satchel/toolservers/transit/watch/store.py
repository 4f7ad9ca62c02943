"""His watches. A row holds one as it began, and the database's state holds it as he was last told of it."""

from datetime import date, datetime, timedelta

from pydantic import Field

from satchel.common.runtime import Runtime
from satchel.toolservers.transit.duplicates import is_same_ride
from satchel.toolservers.transit.types import Route

KEPT = timedelta(days=1)  # after it has arrived


class Watch(Route):
    id: int = 0
    school_day: date | None = None  # if it is the daily way to school
    look_at: float = 0
    accepted: datetime  # the arrival that he reckons with
    failed_looks: int = 0  # in a row
    sought: bool = False  # in vain, for a way that arrives in time in spite of a delay
    trip_ids: dict[str, str] = Field(default_factory=dict)  # by ride; only from the hour before it, and never trusted
    over: bool = False

    # What he has been told
    left: bool = False
    unchecked: bool = False
    late: bool = False
    stuck_until: datetime | None = None  # the way is broken, and another is sought until then
    platforms: dict[str, str] = Field(default_factory=dict)  # by ride

    @classmethod
    def of(cls, route: Route, now: datetime, school_day: date | None = None) -> "Watch":
        accepted = max(route.arrive_by or route.way.arrive, route.way.arrive)
        # The timer needs a moment to get to it, so with less than that he is as good as gone.
        left = route.way.leave < now + timedelta(seconds=30)
        return cls(**dict(route), school_day=school_day, look_at=now.timestamp(), accepted=accepted, left=left)

    @property
    def tells(self) -> dict[str, object]:
        """For `Result.tells`."""
        return {_key(self.id): self.model_dump(mode="json", exclude_defaults=True)}


class Watches:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock = runtime.db, runtime.clock

    def add(self, watch: Watch) -> Watch | None:
        """Returns it as read back."""
        row = self._db.run("INSERT INTO watches (watch, active) VALUES (?, 1)", watch.model_dump_json())
        return self.get(row.lastrowid or 0)

    def get(self, number: int) -> Watch | None:
        """Unless it is stopped or over."""
        return next((watch for watch in self.active() if watch.id == number), None)

    def active(self) -> list[Watch]:
        return sorted((watch for watch in self._select("active") if not watch.over), key=lambda watch: watch.way.leave)

    def like(self, route: Route) -> Watch | None:
        return next((watch for watch in self.active() if _is_same(watch, route)), None)

    def of_school_day(self, day: date) -> Watch | None:
        """Also one that is stopped or over."""
        return next((watch for watch in self._select("1") if watch.school_day == day), None)

    def stop(self, watch: Watch) -> None:
        self._db.run("UPDATE watches SET active = 0 WHERE id = ?", watch.id)

    def delete(self, watch: Watch) -> None:
        with self._db.transaction():
            self._db.run("DELETE FROM watches WHERE id = ?", watch.id)
            self._db.drop(_key(watch.id))

    def delete_old(self) -> None:
        for watch in self._select("1"):
            if watch.way.arrive + KEPT < self._clock.now() and not self.get(watch.id):
                self.delete(watch)

    def _select(self, condition: str) -> list[Watch]:
        watches = []
        for number, begun in self._db.rows(f"SELECT id, watch FROM watches WHERE {condition}"):
            told = self._db.get(_key(number))
            watch = Watch.model_validate(told) if told else Watch.model_validate_json(begun)
            watches.append(watch.model_copy(update={"id": number}))
        return watches


def _key(number: int) -> str:
    return f"transit.watch.{number}"


def _is_same(one: Route, other: Route) -> bool:
    rides = one.way.rides, other.way.rides
    return (
        one.destination.coordinates == other.destination.coordinates
        and len(rides[0]) == len(rides[1])
        and (all(map(is_same_ride, *rides)) if rides[0] else one.way.leave == other.way.leave)
    )
