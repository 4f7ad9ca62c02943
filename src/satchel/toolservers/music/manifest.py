"""New releases of the artists that he follows."""

from satchel.common.config.settings import Settings
from satchel.common.feature import Feature, Hosts, Server
from satchel.toolservers.music.settings import MusicSettings
from satchel.toolservers.music.tables import TABLES


def _hosts(settings: Settings) -> Hosts:
    music = settings.of(MusicSettings)
    spotify = [music.spotify.base_url, music.spotify.accounts_url] if music.spotify.client_id else []
    return {"privacy_music": [music.base_url], "privacy_spotify": spotify}


FEATURE = Feature(
    package=__package__,
    hosts=_hosts,
    settings={"music": MusicSettings},
    tables=TABLES,
    servers=[Server("music")],
    commands={"fun": ["music"]},
    german_names={"musik": "music"},
)
