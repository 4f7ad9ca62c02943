"""His trophies and battles in Brawl Stars."""

from satchel.common.feature import Feature, Server
from satchel.toolservers.brawlstars.settings import BrawlStarsSettings
from satchel.toolservers.brawlstars.tables import TABLES

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {"privacy_brawlstars": [settings.of(BrawlStarsSettings).base_url]},
    settings={"brawlstars": BrawlStarsSettings},
    tables=TABLES,
    enabled=lambda settings: bool(settings.of(BrawlStarsSettings).tag),
    servers=[Server("brawlstars")],
    commands={"fun": ["brawl"]},
)
