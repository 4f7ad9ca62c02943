"""What can be set for it."""

from typing import Self

from pydantic import Field, SecretStr, model_validator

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
