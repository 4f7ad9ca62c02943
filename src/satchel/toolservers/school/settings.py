"""What can be set for it."""

from typing import Self
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, field_validator, model_validator

from satchel.common.config.setting_types import Account, Link, Secret, SecretUrl, Section, Url


class UntisSettings(Section):
    server: Url | None = Field(None, description="The school's WebUntis host. Set-up finds it by the school's name.")
    school: str | None = Field(None, description="The school's login name.")
    name: str | None = Field(None, description="The school's full name, which his profile offers him.")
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


class CloudSettings(Account):
    url: Link | None = Field(None, description="The WebDAV folder of the school cloud. Nothing above it is read.")


class MoodleSettings(Section):
    url: Url | None = Field(None, description="The address of the school's Moodle, with https://.")
    token: Secret | None = Field(None, description="His token for Moodle's mobile web service. Set-up fetches it.")

    @field_validator("url")
    @classmethod
    def _is_encrypted(cls, url: str | None) -> str | None:
        if url and urlsplit(url).scheme != "https" and urlsplit(url).hostname not in ("localhost", "127.0.0.1", "::1"):
            raise ValueError("expected an address that starts with https://, so that the token travels encrypted")
        return url
