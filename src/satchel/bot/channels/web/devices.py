"""Who gets in: the one-time links, and the devices that they have signed in. Only hashes of their secrets are kept."""

import hashlib
import secrets
from dataclasses import dataclass

from satchel.common.runtime import Runtime

MOUNT = "/app"
LINK_SECONDS = 600
MAX_LINKS = 5
MAX_DEVICES = 10
IDLE_SECONDS = 90 * 86_400  # a device that is not used for so long is signed out
SEEN_SECONDS = 600  # how exactly its last use is noted
IN_TELEGRAM = "Telegram"  # the name of a Mini App's device begins with it
LAST_LAUNCH = "app.last_launch"  # in the database's state
COLUMNS = "id, name, since, seen"


@dataclass(frozen=True)
class Device:
    id: str
    name: str
    since: float
    seen: float


class Devices:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._db, self._clock = runtime, runtime.db, runtime.clock

    def new_secret(self, asked_by: str | None = None) -> str:
        """For `sign_in_link`. It signs in one device, within `LINK_SECONDS`, unless the device that asked is gone."""
        secret, now = random_secret(), self._clock.timestamp()
        with self._db.transaction():
            self._db.run("INSERT INTO app_links VALUES (NULL, ?, ?, ?)", hashed(secret), now, asked_by)
            self._db.run("DELETE FROM app_links WHERE id <= (SELECT max(id) FROM app_links) - ?", MAX_LINKS)
        return secret

    @property
    def are_expected(self) -> bool:
        """One is signed in, or a link is waiting for one."""
        links = self._db.rows("SELECT at FROM app_links")
        return bool(self.all()) or any(self._clock.is_recent(at, LINK_SECONDS) for (at,) in links)

    def redeem(self, secret: str) -> bool:
        """Uses the link up. A wrong secret costs no write."""
        link = self._db.row("SELECT * FROM app_links WHERE hash = ?", hashed(secret))
        if not link or not self._clock.is_recent(link["at"], LINK_SECONDS):
            return False
        if link["asked_by"] and not self.get(link["asked_by"]):  # or a thief could keep a way back in
            return False
        return bool(self._db.run("DELETE FROM app_links WHERE id = ?", link["id"]).rowcount)

    def redeem_launch(self, at: float) -> bool:
        """Of the Mini App. It counts as a link does, and only if it came after the last launch and sign-out."""
        last = self._db.get(LAST_LAUNCH, 0)
        if not self._clock.is_recent(at, LINK_SECONDS) or 0 <= last - at < 2 * LINK_SECONDS:  # or a clock was wrong
            return False
        self._db.put(LAST_LAUNCH, at)
        return True

    def renew(self, device: Device) -> str:
        """Returns the token of a new session, which ends its old one."""
        self._db.run(
            "UPDATE app_devices SET hash = ? WHERE id = ?", hashed(token := secrets.token_urlsafe(32)), device.id
        )
        return token

    def add(self, name: str) -> tuple[Device, str]:
        """With its session's token. Past `MAX_DEVICES`, the one that was used least recently is signed out."""
        token, now = secrets.token_urlsafe(32), self._clock.timestamp()
        device = Device(secrets.token_hex(8), name, now, now)
        with self._db.transaction():
            for old in self.all()[MAX_DEVICES - 1 :]:
                self.sign_out(old.id)
            self._db.run("INSERT INTO app_devices VALUES (?, ?, ?, ?, ?)", device.id, hashed(token), name, now, now)
        return device, token

    def all(self) -> list[Device]:
        """The one that was used last comes first."""
        return self._select("true ORDER BY seen DESC")

    def get(self, device: str) -> Device | None:
        return next(iter(self._select("id = ?", device)), None)

    def holding(self, token: str) -> Device | None:
        return next(iter(self._select("hash = ?", hashed(token))), None)

    def note_use(self, device: Device) -> None:
        if not self._clock.is_recent(device.seen, SEEN_SECONDS):
            self._db.run("UPDATE app_devices SET seen = ? WHERE id = ?", self._clock.timestamp(), device.id)

    def sign_out(self, device: str) -> bool:
        self.redeem_launch(self._clock.timestamp())  # a launch that is still open must not sign it in again
        self._runtime.problems.changed.set()  # has what waits for it sent elsewhere
        return bool(self._db.run("DELETE FROM app_devices WHERE id = ?", device).rowcount)

    def _select(self, condition: str, *values: object) -> list[Device]:
        in_use = self._clock.timestamp() - IDLE_SECONDS
        rows = self._db.rows(f"SELECT {COLUMNS} FROM app_devices WHERE seen > ? AND {condition}", in_use, *values)
        return [Device(*row) for row in rows]


def random_secret() -> str:
    return secrets.token_hex(20)


def hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
