"""What can be set. `config.py` reads it from config.yaml and the environment."""

import re
from collections.abc import Iterable, Iterator
from datetime import time
from pathlib import Path
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, Field, SecretStr, model_validator
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict

from satchel.common.config.game_settings import GameSettings, PictureSettings, SpeechSettings, WebSettings
from satchel.common.config.gaming_settings import BrawlStarsSettings, SteamSettings
from satchel.common.config.household_settings import HouseholdSettings
from satchel.common.config.music_settings import MusicSettings
from satchel.common.config.setting_types import (
    BotToken,
    Count,
    Degrees,
    Effort,
    Language,
    Link,
    Links,
    Names,
    Provider,
    Region,
    Secret,
    SecretUrl,
    Section,
    TimeOfDay,
    Url,
    Zone,
)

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


class TransitSettings(Section):
    base_url: Url = Field("https://api.transitous.org", description="A MOTIS server: scheme and host.")
    api_version: str = Field("v6", pattern=r"^v\d+$", description="Of the routing calls.")
    contact: str | None = Field(
        None, pattern=r"^[ -~]+$", description="A mail or web address for the User-Agent. Unset: the bot's t.me link."
    )
    long_distance: bool = Field(True, description="Whether connections may use long-distance trains.")


class UntisSettings(Section):
    server: Url | None = Field(None, description="The school's WebUntis host. Set-up finds it by the school's name.")
    school: str | None = Field(None, description="The school's login name.")
    user: str | None = Field(None, description="His user name.")
    password: SecretStr | None = Field(None, description="His password, or else:")
    secret: Secret | None = Field(None, description="The key from the QR code in his WebUntis profile.")
    search_url: Url = Field("https://mobile.webuntis.com", description="The school search.")

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        given = [self.server, self.school, self.user, self.password or self.secret]
        if any(given) and not all(given):
            raise ValueError("expected server, school, user, and password or secret")
        return self


class SchoolSettings(Section):
    ics_url: SecretUrl | None = Field(None, description="The timetable as a subscription link.")
    untis: UntisSettings = UntisSettings()


class Account(Section):
    url: Link | None = None
    user: str | None = Field(None, description="The user name there.")
    password: SecretStr | None = Field(None, description="An app password, where the service has them.")


class CloudSettings(Account):
    url: Link | None = Field(None, description="The WebDAV folder of the school cloud. Nothing above it is read.")


class CalendarSettings(Account):
    url: Link | None = Field(None, description="A CalDAV server or calendar. Unset: files in the data folder.")


class WeatherSettings(Section):
    base_url: Url = Field("https://api.open-meteo.com", description="An Open-Meteo server: scheme and host.")


class NewsSettings(Section):
    feeds: Links | None = Field(None, max_length=10, description="RSS or Atom; `[]` for none. Unset: by language.")


class Neo4jSettings(Section):
    url: str = Field("bolt://127.0.0.1:7687", pattern=r"^(bolt|neo4j)(\+ss?c?)?://", description="The Neo4j server.")
    user: str = Field("neo4j", description="The user name there.")
    password: SecretStr | None = Field(None, description="Its password.")
    database: str = Field("neo4j", description="The database on that server.")


class MemorySettings(Section):
    store: Literal["sqlite", "neo4j"] = Field(
        "sqlite", description="`sqlite` or `neo4j`. `satchel memory move` copies."
    )
    neo4j: Neo4jSettings = Neo4jSettings()
    model_dir: Path | None = Field(None, description="The embedding model's folder. Unset: recall by keywords alone.")
    domains: Names = Field(
        ["personal", "people", "school", "hobbies"],
        min_length=1,
        description="The positive list: no other domain is ever read. The first is the default.",
    )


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
    model_config = SettingsConfigDict(
        env_prefix="SATCHEL_", env_nested_delimiter="__", env_ignore_empty=True, str_strip_whitespace=True
    )

    language: Language = Field("en", description="`en` or `de`, for all that code writes.")
    timezone: Zone | None = Field(None, description="Unset: the machine's zone.")
    telegram: TelegramSettings = TelegramSettings()
    model: ModelSettings = ModelSettings()
    fallback: ModelSettings = ModelSettings()
    transcription: TranscriptionSettings = TranscriptionSettings()
    place: PlaceSettings = PlaceSettings()
    transit: TransitSettings = TransitSettings()
    school: SchoolSettings = SchoolSettings()
    cloud: CloudSettings = CloudSettings()
    calendar: CalendarSettings = CalendarSettings()
    weather: WeatherSettings = WeatherSettings()
    news: NewsSettings = NewsSettings()
    music: MusicSettings = MusicSettings()
    brawlstars: BrawlStarsSettings = BrawlStarsSettings()
    steam: SteamSettings = SteamSettings()
    memory: MemorySettings = MemorySettings()
    household: HouseholdSettings = HouseholdSettings()
    game: GameSettings = GameSettings()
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

    def redact(self, text: str) -> str:
        """Without any secret: for a log, an error, or what an outside server sends."""
        return _blanked(text, (secret for secret, _ in _secrets(self)))

    def redact_talk(self, text: str, *, group: bool = False) -> str:
        """For people's own words, and what is made from them. Keys go, but a password that may be a word stays.

        In a group every password stays, since a blank would tell whoever guessed it that he was right.
        """
        secrets = _secrets(self)
        return _blanked(text, (each for each, chosen in secrets if not (chosen and (group or WORDS.fullmatch(each)))))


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
