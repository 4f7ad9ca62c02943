"""What can be set for it."""

from pydantic import Field

from satchel.common.config.setting_types import Account, Link


class CalendarSettings(Account):
    url: Link | None = Field(None, description="A CalDAV server or calendar. Unset: files in the data folder.")
