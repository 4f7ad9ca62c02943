"""His own settings."""

from satchel.common.feature import Feature, Server

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {},
    servers=[Server("settings")],
    commands={"satchel": ["settings"]},
    german_names={"einstellungen": "settings", "sprache": "settings"},
)
