import pytest

from satchel.toolservers.transit.settings import TransitSettings
from tests.support.standins.town import Town


@pytest.fixture
def town(runtime, clock):
    """Takes the place of the usual stand-in."""
    with Town(clock) as server:
        transit = TransitSettings(base_url=server.url)
        runtime.settings = runtime.chosen.configured = runtime.settings.model_copy(update={"transit": transit})
        yield server
