"""The devices that get notifications, and where each is reached. A trigger removes a signed-out device's row."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from satchel.bot.channels.web.devices import Devices
from satchel.common.runtime import Runtime

SUBSCRIBED = "push"  # a bell


@dataclass(frozen=True)
class Subscription:
    device: str
    endpoint: str  # whoever knows it can tell the device from others, so it stays out of logs
    p256dh: str
    auth: str
    announced: int  # the last message of the app's chat that needs no push any more
    failing_since: float | None = None

    @property
    def host(self) -> str:
        return urlsplit(self.endpoint).hostname or ""


class Subscriptions:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._db = runtime, runtime.db

    def all(self) -> list[Subscription]:
        """Without those of devices that have been idle for too long."""
        devices = Devices(self._runtime)
        return [Subscription(**row) for row in self._db.rows("SELECT * FROM app_push") if devices.get(row["device"])]

    def of(self, device: str) -> Subscription | None:
        return next((each for each in self.all() if each.device == device), None)

    def add(self, new: Subscription) -> None:
        """In place of the device's last one, and of another device's with that endpoint, which is the same browser."""
        self._db.run(
            "INSERT OR REPLACE INTO app_push SELECT id, ?, ?, ?, ?, NULL FROM app_devices WHERE id = ?",
            *(new.endpoint, new.p256dh, new.auth, new.announced, new.device),
        )
        self._runtime.bell(SUBSCRIBED).set()

    def update(self, subscription: Subscription, announced: int, failing_since: float | None) -> None:
        update = "UPDATE app_push SET announced = ?, failing_since = ? WHERE endpoint = ?"
        self._db.run(update, announced, failing_since, subscription.endpoint)

    def drop(self, subscription: Subscription) -> None:
        self._db.run("DELETE FROM app_push WHERE endpoint = ?", subscription.endpoint)
