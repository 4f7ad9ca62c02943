"""The kinds of value in the settings, each read as people type it."""

import re
import zoneinfo
from datetime import time
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, SecretStr

LANGUAGE_NAMES = {"english": "en", "englisch": "en", "german": "de", "deutsch": "de"}


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True)


def _language(value: Any) -> Any:
    word = re.split(r"[-_]", str(value).strip().lower())[0]
    return LANGUAGE_NAMES.get(word, word)


def _zone(name: str) -> str:
    try:
        return zoneinfo.ZoneInfo(name).key
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        for known in zoneinfo.available_timezones():
            if known.lower() == name.lower().replace(" ", "_"):
                return known
    raise ValueError("expected a time zone such as Europe/Berlin")


def _time_of_day(value: Any) -> Any:
    if isinstance(value, time):
        return value
    match = re.fullmatch(r"([01]?\d|2[0-4])(?:[:.]([0-5]\d)(?::00)?)? ?(uhr|am|pm)?", str(value).strip().lower())
    if not match or (match[1] == "24" and int(match[2] or 0)):
        raise ValueError("expected a time of day such as 6:45 or 16:30")
    hour = int(match[1]) % 12 + 12 * (match[3] == "pm") if match[3] in ("am", "pm") else int(match[1]) % 24
    return time(hour, int(match[2] or 0))


def _link(value: str) -> str:
    parts = urlsplit(value)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or " " in value:
        raise ValueError("expected an address that starts with http:// or https://")
    return value


def _secret_url(url: SecretStr) -> SecretStr:
    """Subscription links often come as webcal://, which is HTTPS by another name."""
    return SecretStr(_link(re.sub(r"(?i)^webcals?://", "https://", url.get_secret_value())))


def _pasted(value: Any) -> Any:
    """Keys hold no blanks, visible or not, so any that came along with the paste can go."""
    if not isinstance(value, str):
        return value
    key = "".join(char for char in value if char.isprintable() and not char.isspace())
    if not key.isascii():
        raise ValueError("expected a key of plain letters, digits and signs; copy it again")
    return key


def _bot_token(token: SecretStr) -> SecretStr:
    if not re.fullmatch(r"\d+:[\w-]+", token.get_secret_value()):
        raise ValueError("expected the token from BotFather: digits, a colon, then letters and digits")
    return token


def _region(value: str) -> str:
    if not re.fullmatch(r"[A-Z]{2}(-[A-Z0-9]{1,3})?", code := value.upper().replace("_", "-")):
        raise ValueError("expected a country or region code such as DE-BY, AT or GB")
    return code


def _ungrouped(value: Any) -> Any:
    """Otherwise 500.000 would pass for 500."""
    grouped = isinstance(value, str) and re.fullmatch(r"\d{1,3}(?:[.,' ]\d{3})+", value.strip())
    return re.sub(r"\D", "", value) if grouped else value


LANGUAGES = {"en": "English", "de": "German"}  # as a model is told them
Language = Annotated[Literal["en", "de"], BeforeValidator(_language)]
TimeOfDay = Annotated[time, BeforeValidator(_time_of_day)]
Url = Annotated[str, AfterValidator(lambda value: _link(value).rstrip("/"))]  # paths are appended to it
Secret = Annotated[SecretStr, BeforeValidator(_pasted)]
BotToken = Annotated[Secret, AfterValidator(_bot_token)]
SecretUrl = Annotated[Secret, AfterValidator(_secret_url)]
Link = Annotated[str, AfterValidator(_link)]
Links = Annotated[list[Link], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Names = Annotated[
    list[Annotated[str, AfterValidator(lambda name: name.strip().lower())]],
    BeforeValidator(lambda value: value.replace(",", " ").split() if isinstance(value, str) else value),
]
Zone = Annotated[str, AfterValidator(_zone)]
Region = Annotated[str, AfterValidator(_region)]
Degrees = Annotated[float, BeforeValidator(lambda value: str(value).replace(",", "."))]
Count = Annotated[int, BeforeValidator(_ungrouped)]
_ANY_CASE = BeforeValidator(lambda word: str(word).strip().lower())
Provider = Annotated[Literal["compatible", "openai", "anthropic", "openrouter", "deepseek"], _ANY_CASE]
Effort = Annotated[Literal["low", "medium", "high"], _ANY_CASE]


class Account(Section):
    url: Link | None = None
    user: str | None = Field(None, description="The user name there.")
    password: SecretStr | None = Field(None, description="An app password, where the service has them.")
