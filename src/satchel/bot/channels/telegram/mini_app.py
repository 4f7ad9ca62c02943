"""The web app as Telegram's Mini App: where it opens, and Telegram's signed word for who has opened it."""

import hmac
from dataclasses import dataclass
from urllib.parse import parse_qsl

from pydantic import BaseModel

from satchel.bot.channels.web.devices import MOUNT
from satchel.common.config.settings import Settings

WEB_CLIENT = "https://web.telegram.org"  # it shows a Mini App in a frame


class _User(BaseModel):
    id: int


@dataclass(frozen=True)
class Launch:
    user: int
    at: int  # by Telegram's clock


def mini_app_address(settings: Settings) -> str | None:
    """Telegram opens nothing but https."""
    public = settings.web.public_url or ""
    return f"{public.rstrip('/')}{MOUNT}/" if settings.telegram.token and public.startswith("https://") else None


def read_launch(init_data: str, token: str) -> Launch | None:
    """None unless Telegram has signed it for this bot."""
    fields = dict(parse_qsl(init_data, keep_blank_values=True))
    given = fields.pop("hash", "")
    signed = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    if not hmac.compare_digest(hmac.digest(key, signed.encode(), "sha256").hex().encode(), given.encode()):
        return None
    try:
        return Launch(_User.model_validate_json(fields["user"]).id, int(fields["auth_date"]))
    except (KeyError, ValueError):
        return None
