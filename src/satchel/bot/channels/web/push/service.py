"""Handing one push to a browser's push service: encrypted for the device, and signed with our own key (VAPID)."""

import json
import logging
import re
from base64 import urlsafe_b64encode
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

from satchel.bot.channels.web.push.subscriptions import Subscription
from satchel.common.process.http import NoAnswer, NotSent
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime

log = logging.getLogger(__name__)

KEY = "app.push_key"  # in the database's state: the private key as PEM, and the public one as a browser takes it
SECONDS = 9  # a page that turns them on waits for this, and for the libraries to load
MAX_REPLY_BYTES = 20_000
SIGNED_SECONDS = 12 * 3600
PADDED_BYTES = 1024  # all pushes are as long, so that the service cannot tell their kinds apart by size
# A device names its endpoint, so only the browsers' own services are believed: Google, Mozilla, Apple and Microsoft.
SERVICES = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com"
    r"|[a-z0-9-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))/"
)

# "taken" says only that the service has it. With "later" it certainly has not, and with "unknown" it may.
Fate = Literal["taken", "later", "unknown", "refused", "gone"]


@dataclass(frozen=True)
class Push:
    words: str
    seconds: int  # for so long the service may keep it for a device that is off


class PushService:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def is_known(self, endpoint: str) -> bool:
        own = self._runtime.settings.web.push_service
        return bool(SERVICES.match(endpoint) or (own and endpoint.startswith(f"{own}/")))

    async def public_key(self) -> str:
        return (await self._keys())[1]

    async def send(self, subscription: Subscription, push: Push) -> Fate:
        """Raises `ValueError` if the subscription's keys are no keys."""
        if not self.is_known(subscription.endpoint):
            return "gone"
        content = json.dumps({"body": push.words}, ensure_ascii=False).encode().ljust(PADDED_BYTES)
        body, signed = await load(_sealed, subscription, content, (await self._keys())[0], self._claims(subscription))
        headers = signed | {"Content-Encoding": "aes128gcm", "TTL": str(push.seconds), "Urgency": "high"}
        try:
            reply = await self._runtime.http.fetch(
                "POST", subscription.endpoint, seconds=SECONDS, max_bytes=MAX_REPLY_BYTES, content=body, headers=headers
            )
        except NoAnswer as error:
            log.warning("The push service %s did not answer: %s", subscription.host, error)
            return "later" if isinstance(error, NotSent) else "unknown"
        if 200 <= reply.status < 300:
            return "taken"
        log.warning("The push service %s answered with status %s", subscription.host, reply.status)
        return (
            "gone" if reply.status in (404, 410) else "later" if reply.status in (429, *range(500, 600)) else "refused"
        )

    def _claims(self, subscription: Subscription) -> dict[str, object]:
        """A service wants to know whom to contact, and Apple refuses an address that cannot be a real one."""
        service, ours = urlsplit(subscription.endpoint), urlsplit(self._runtime.settings.web.public_url or "")
        is_public = ours.scheme == "https" and "." in (ours.hostname or "")
        return {
            "aud": f"{service.scheme}://{service.netloc}",
            "exp": int(self._runtime.clock.timestamp()) + SIGNED_SECONDS,
            "sub": f"https://{ours.hostname}" if is_public else "mailto:satchel@example.org",
        }

    async def _keys(self) -> list[str]:
        db = self._runtime.db
        if not db.get(KEY):
            made = await load(_new_keys)
            db.put(KEY, db.get(KEY) or made)  # another request may have been faster
        return list(db.get(KEY))


def _new_keys() -> list[str]:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
    from py_vapid import Vapid

    (vapid := Vapid()).generate_keys()
    point = vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return [vapid.private_pem().decode(), urlsafe_b64encode(point).decode().rstrip("=")]


def _sealed(to: Subscription, content: bytes, key: str, claims: dict[str, object]) -> tuple[bytes, dict[str, str]]:
    """The body and its headers. The library does not send them itself, as it would follow redirects and read on."""
    from py_vapid import Vapid
    from pywebpush import WebPusher

    pusher = WebPusher({"endpoint": to.endpoint, "keys": {"p256dh": to.p256dh, "auth": to.auth}})
    return pusher.encode(content)["body"], Vapid.from_pem(key.encode()).sign(claims)
