"""The role-playing game for his friends."""

from satchel.common.feature import Feature, Server
from satchel.common.tools.calls import TABLE
from satchel.toolservers.game.settings import GameSettings
from satchel.toolservers.game.tables import TABLES

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {},
    settings={"game": GameSettings},
    tables=TABLES,
    servers=[Server("world", "world_server"), Server("game", audiences={TABLE})],
    commands={"game": ["game", "map", "table", "book"]},
    german_names={"spiel": "game", "karte": "map"},
)
