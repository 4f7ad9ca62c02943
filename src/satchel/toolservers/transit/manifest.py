"""Trains and buses, and his saved places."""

from satchel.common.feature import Feature, Server
from satchel.toolservers.transit.settings import TransitSettings
from satchel.toolservers.transit.tables import TABLES

FEATURE = Feature(
    package=__package__,
    hosts=lambda settings: {"privacy_transit": [settings.of(TransitSettings).base_url]},
    settings={"transit": TransitSettings},
    tables=TABLES,
    servers=[Server("transit")],
    commands={"travel": ["next", "to", "last", "watches", "places", "saveplace"]},
    german_names={"abfahrten": "next", "orte": "places", "letzte": "last"},
)
