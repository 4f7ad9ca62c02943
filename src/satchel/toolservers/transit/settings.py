"""What can be set for it."""

from typing import Literal

from pydantic import Field

from satchel.common.config.setting_types import Section, Url

LocalTrain = Literal["regional", "suburban", "subway"]


class TransitSettings(Section):
    base_url: Url = Field("https://api.transitous.org", description="A MOTIS server: scheme and host.")
    api_version: str = Field("v6", pattern=r"^v\d+$", description="Of the routing calls.")
    contact: str | None = Field(
        None, pattern=r"^[ -~]+$", description="A mail or web address for the User-Agent. Unset: the bot's t.me link."
    )
    long_distance: bool = Field(True, description="Whether connections may use long-distance trains.")
    local_trains: list[LocalTrain] = Field(
        ["regional", "suburban", "subway"], description="The other kinds of train that connections may use."
    )
    deutschlandticket: bool = Field(False, description="Local transport only, whatever `long_distance` says.")
    watch_school: bool = Field(False, description="Whether the way to school is watched on every school day.")
