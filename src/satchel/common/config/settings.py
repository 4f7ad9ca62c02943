"""What can be set. It is read from config.yaml and the environment."""

import re
from collections.abc import Iterable, Iterator
from datetime import time
from functools import cache
from pathlib import Path
from typing import Any, Literal, Self, TypeVar
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, SecretStr, create_model, model_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from satchel.common.config.setting_types import (
    BotToken,
    Count,
    Degrees,
    Effort,
    Language,
    Link,
    Provider,
    Region,
    Secret,
    SecretUrl,
    Section,
    TimeOfDay,
    Url,
    Zone,
)
from satchel.common.feature import features

AnySection = TypeVar("AnySection", bound=Section)

# These speak chat completions, but need more than that protocol says for tool calls to work.
KNOWN_HOSTS: dict[str | None, Provider] = {
    "openrouter.ai": "openrouter",
    "api.deepseek.com": "deepseek",
    "api.openai.com": "openai",
}
# What could turn up in a chat by chance: up to three words, a number or date, or both, as in "Schalke04!".
WORDS = re.compile(r"(?:[^\W\d_]{1,24}(?:[ '-][^\W\d_]{1,24}){0,2})?[ -]?[\d.]{0,10}[!?]?")


class TelegramSettings(Section):
    token: BotToken | None = Field(None, description="From BotFather.")
    owner_id: Count | None = Field(None, gt=0, description="His Telegram user id. Unset, he pairs by a link.")
    api_url: Url = Field("https://api.telegram.org", description="The Bot API server.")
    poll_seconds: int = Field(25, ge=1, le=50, description="Length of a long poll. One that overstays is replaced.")
    rich_messages: bool = Field(
        True, description="Off, [formulas and tables](formulas.md) come as pictures, for an app that cannot show them."
    )


class ModelSettings(Section):
    name: str | None = Field(None, description="The model's name at its provider. Unset means no model.")
    provider: Provider = Field(
        "compatible", description="`compatible` (chat completions), `openai`, `anthropic`, `openrouter` or `deepseek`."
    )
    base_url: Url | None = Field(None, description="Needed for `compatible`, such as `http://127.0.0.1:11434/v1`.")
    api_key: Secret | None = Field(None, description="Unset for a server that needs none.")
    sees: bool = Field(True, description="Whether photos are sent to it.")
    effort: Effort | None = Field(
        None, description="How hard a model that thinks does so: `low`, `medium` or `high`. Unset: its own default."
    )
    max_tokens: Count | None = Field(
        None, ge=16, description="Cap on one reply, reasoning included. Unset: 4,096, plus [room to think](models.md)."
    )
    timeout_seconds: float = Field(60, gt=0, description="How long it may send nothing at all, not even a ping.")

    @property
    def protocol(self) -> Provider:
        """The provider, also where only its address was given."""
        if self.provider != "compatible":
            return self.provider
        return KNOWN_HOSTS.get(urlsplit(self.base_url or "").hostname, "compatible")

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.name and self.provider == "compatible" and not self.base_url:
            raise ValueError("expected base_url or provider beside the name")
        if self.base_url and not self.name:
            raise ValueError("expected the model's name beside base_url")
        return self


class TranscriptionSettings(Section):
    name: str | None = Field(None, description="The speech-to-text model. Unset means no voice notes.")
    base_url: Url | None = Field(None, description="A server with `/audio/transcriptions`. Unset: the chat model's.")
    api_key: Secret | None = Field(None, description="Its key, when `base_url` is set.")


class PlaceSettings(Section):
    name: str | None = Field(None, description="What the coordinates stand for, shown on cards.")
    latitude: Degrees | None = Field(None, ge=-90, le=90, description="Home, until he saves a place called home.")
    longitude: Degrees | None = Field(None, ge=-180, le=180, description="Goes with `latitude`.")
    region: Region | None = Field(None, description="Such as `DE-BY`.")

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if (self.latitude is None) != (self.longitude is None):
            raise ValueError("expected both latitude and longitude")
        return self


class WebSettings(Section):
    host: str = Field("127.0.0.1", description="The address that the pages are served on.")
    port: int = Field(8642, ge=1, le=65535, description="Their port.")
    public_url: Link | None = Field(None, description="Where phones reach them. Unset: on this machine only.")
    push_service: Url | None = Field(None, description="A push service to allow besides the browsers' own.")


class VoiceNames(Section):
    narrator: str | None = Field(None, description="A Piper file's name without `.onnx`, or the server's voice.")
    deep_man: str | None = Field(None, description="Likewise. Unset: the [usual one](voices.md#the-voices).")
    light_man: str | None = Field(None, description="Likewise.")
    deep_woman: str | None = Field(None, description="Likewise.")
    light_woman: str | None = Field(None, description="Likewise.")


class SpeechSettings(Section):
    piper_dir: Path | None = Field(None, description="A folder of Piper voices, to speak on this machine.")
    name: str | None = Field(None, description="Or else a text-to-speech model at `base_url`.")
    base_url: Url | None = Field(None, description="A server with `/audio/speech`.")
    api_key: Secret | None = Field(None, description="Its key.")
    voices: VoiceNames = VoiceNames()


class PictureSettings(Section):
    name: str | None = Field(None, description="The image model. Unset means no pictures of scenes.")
    base_url: Url | None = Field(None, description="A server with `/images/generations`.")
    api_key: Secret | None = Field(None, description="Its key.")
    size: str = Field("1024x1024", pattern=r"^(\d{3,4}x\d{3,4}|auto)$", description="One that the model offers.")


class LimitSettings(Section):
    steps: int = Field(8, ge=1, description="Model calls in one turn.")
    turn_seconds: float = Field(180, gt=0, description="Time for one turn.")
    tool_seconds: float = Field(40, gt=0, description="Time for one tool call.")
    daily_tokens: Count = Field(500_000, ge=0, description="Tokens in and out per local day.")
    history_tokens: Count = Field(2000, ge=200, description="Recent talk in a prompt. Older talk is summarised.")
    break_minutes: int = Field(60, ge=0, description="Unbroken use before a break is suggested; 0 for never.")


class BackupSettings(Section):
    folder: Path = Field(Path("backups"), description="Best on another disk. A relative one is in the data folder.")
    keep_days: int = Field(
        30, ge=2, le=3650, description="The age at which a backup is deleted. The newest three stay."
    )


class QuietHours(Section):
    start: TimeOfDay = Field(time(22), description="From here on, what can wait is held back.")
    end: TimeOfDay = Field(time(6, 30), description="What was held back goes out.")

    def cover(self, moment: time) -> bool:
        if self.start <= self.end:
            return self.start <= moment < self.end
        return moment >= self.start or moment < self.end


class Settings(BaseSettings):
    """The core's own. `all_settings()` adds the features' sections, which `of` finds by their type."""

    model_config = SettingsConfigDict(
        env_prefix="SATCHEL_", env_nested_delimiter="__", env_ignore_empty=True, str_strip_whitespace=True
    )

    language: Language = Field("en", description="`en` or `de`, for all that code writes.")
    timezone: Zone | None = Field(None, description="Unset: the machine's zone.")
    instant_answers: bool = Field(True, description="Code answers everyday questions, without the model.")
    alerts_to: Literal["telegram", "app"] = Field(
        "telegram", description="Where timers and alerts go: `telegram` or `app`. If he is not there, to the other."
    )
    telegram: TelegramSettings = TelegramSettings()
    model: ModelSettings = ModelSettings()
    fallback: ModelSettings = ModelSettings()
    transcription: TranscriptionSettings = TranscriptionSettings()
    place: PlaceSettings = PlaceSettings()
    web: WebSettings = WebSettings()
    speech: SpeechSettings = SpeechSettings()
    pictures: PictureSettings = PictureSettings()
    heartbeat_url: SecretUrl | None = Field(None, description="Fetched after each hourly health check that passes.")
    backups: BackupSettings = BackupSettings()
    limits: LimitSettings = LimitSettings()
    quiet_hours: QuietHours = QuietHours()

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        return env_settings, init_settings  # the file's values arrive as arguments

    def of(self, section: type[AnySection]) -> AnySection:
        return next(value for value in vars(self).values() if isinstance(value, section))

    def redact(self, text: str) -> str:
        """Without any secret: for a log, an error, or what an outside server sends."""
        return _blanked(text, (secret for secret, _ in _secrets(self)))

    def redact_talk(self, text: str, *, group: bool = False) -> str:
        """For people's own words, and what is made from them. Keys go, but a password that may be a word stays.

        In a group every password stays, since a blank would tell whoever guessed it that he was right.
        """
        secrets = _secrets(self)
        return _blanked(text, (each for each, chosen in secrets if not (chosen and (group or WORDS.fullmatch(each)))))


@cache
def all_settings() -> type[Settings]:
    sections: dict[str, Any] = {key: (kind, kind()) for each in features() for key, kind in each.settings.items()}
    return create_model("Settings", __base__=Settings, **sections)


def _blanked(text: str, secrets: Iterable[str]) -> str:
    for secret in sorted(secrets, key=len, reverse=True):  # one may be part of another
        if len(secret) >= 8:  # shorter ones are placeholders such as "none", and would mangle plain words
            text = text.replace(secret, "[secret]")
    return text


def _secrets(section: BaseModel | dict[str, object]) -> Iterator[tuple[str, bool]]:
    """Each, and whether it is a password, which a person chose."""
    for name, value in (section if isinstance(section, dict) else vars(section)).items():
        if isinstance(value, SecretStr):
            secret = value.get_secret_value()
            # An outside server's environment holds keys, passwords and plain settings alike.
            chosen = name == "password" or (isinstance(section, dict) and bool(WORDS.fullmatch(secret)))
            yield secret, chosen
            if not chosen:
                yield secret.rpartition(":")[2], False  # the colon of a bot token may be URL-encoded
        elif isinstance(value, (dict, BaseModel)):
            yield from _secrets(value)
