"""What can be set for it."""

import re
from typing import Annotated, Self

from pydantic import AfterValidator, Field, model_validator

from satchel.common.config.setting_types import Secret, Section, Url


def _steam_profile(typed: str) -> str:
    link = re.fullmatch(r"(?i)(?:https?://)?(?:www\.)?steamcommunity\.com/(?:id|profiles)/([^/?#]+).*", typed)
    if not re.fullmatch(r"[\w-]{2,32}", profile := link[1] if link else typed, re.ASCII):
        raise ValueError("expected the link to his Steam profile, or its 17 digits")
    return profile


class SteamSettings(Section):
    profile: Annotated[str, AfterValidator(_steam_profile)] | None = Field(
        None, description="His 17-digit Steam id, or the link to his profile."
    )
    api_key: Secret | None = Field(None, description="From steamcommunity.com/dev/apikey.")
    base_url: Url = Field("https://api.steampowered.com", description="The Steam Web API.")

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if self.profile and not self.api_key:
            raise ValueError("expected api_key beside the profile")
        return self
