"""The role-playing game for his friends."""

from satchel.common.feature import Budget, Feature, Server
from satchel.common.tools.calls import GROUP, GUEST
from satchel.toolservers.game.settings import GameSettings
from satchel.toolservers.game.tables import TABLES

PURPOSE = "game"  # of a model call at the table

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {},
    settings={"game": GameSettings},
    tables=TABLES,
    servers=[
        Server("world", "world_server"),
        Server("game", audiences={GROUP}),
        Server("whisper", "whisper.server", audiences={GUEST}),
    ],
    # Its own, so that his friends cannot spend his.
    budgets={PURPOSE: Budget(lambda settings: settings.of(GameSettings).daily_tokens, cache_prompts=True)},
    commands={"game": ["game", "map", "table", "invite", "book", "whisper"]},
    german_names={"spiel": "game", "karte": "map", "einladen": "invite"},
)
