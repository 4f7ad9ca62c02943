import pytest

from tests.support.standins.push import PushService


@pytest.fixture
def pushes(clock):
    with PushService(clock) as server:
        yield server
