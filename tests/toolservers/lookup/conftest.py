import pytest

from tests.support.standins.web_site import WebSite, count_as_public


@pytest.fixture
def site(monkeypatch):
    with WebSite() as server:
        server.resolved = count_as_public(server.port, monkeypatch.setattr)
        yield server
