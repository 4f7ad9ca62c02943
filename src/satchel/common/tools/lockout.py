"""Accounts lock after a few wrong passwords, so credentials that were refused once are not tried again."""

import hashlib

from pydantic import SecretStr

from satchel.common.storage.database import Database


class Lockout:
    """It outlasts a restart, and ends when the credentials change or the set-up lifts it."""

    def __init__(self, db: Database, service: str, *credentials: object) -> None:
        plain = [part.get_secret_value() if isinstance(part, SecretStr) else part for part in credentials]
        # Long enough to notice a change, and too short to confirm a guessed password.
        self._db, self._key = db, f"{service}.refused:{hashlib.sha256(repr(plain).encode()).hexdigest()[:6]}"

    @property
    def code(self) -> int | None:
        """With which the service refused them, if it has."""
        code: int | None = self._db.get(self._key)
        return code

    def impose(self, code: int) -> None:
        self._db.put(self._key, code)

    def lift(self) -> None:
        self._db.put(self._key, None)
