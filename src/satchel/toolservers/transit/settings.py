"""What can be set for it."""

from pydantic import Field

from satchel.common.config.setting_types import Section, Url


class TransitSettings(Section):
    base_url: Url = Field("https://api.transitous.org", description="A MOTIS server: scheme and host.")
    api_version: str = Field("v6", pattern=r"^v\d+$", description="Of the routing calls.")
    contact: str | None = Field(
        None, pattern=r"^[ -~]+$", description="A mail or web address for the User-Agent. Unset: the bot's t.me link."
    )
    long_distance: bool = Field(True, description="Whether connections may use long-distance trains.")
