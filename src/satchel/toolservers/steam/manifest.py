"""His games and achievements on Steam."""

from satchel.common.feature import Feature, Server
from satchel.toolservers.steam.settings import SteamSettings

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {"privacy_steam": [settings.of(SteamSettings).base_url]},
    settings={"steam": SteamSettings},
    enabled=lambda settings: bool(settings.of(SteamSettings).profile),
    servers=[Server("steam")],
    commands={"fun": ["steam", "achievements"]},
)
