"""Every test gets a throwaway data folder, and stand-ins on loopback for every service."""

import os
import socket
from pathlib import Path

import hypothesis
import pytest

import tests.support.caches  # noqa: F401
from satchel.common.config import data_folder, load_settings
from satchel.common.process.clock import Clock
from satchel.common.runtime import Runtime
from tests.support.process import Satchel, Time
from tests.support.standins.deezer import Deezer
from tests.support.standins.model import Model
from tests.support.standins.motis import HOME, Motis
from tests.support.standins.telegram import OWNER, TOKEN, Telegram
from tests.support.standins.weather import Weather
from tests.support.standins.wiki import Wiki

hypothesis.settings.register_profile("quick", derandomize=True, max_examples=100, deadline=None, database=None)
hypothesis.settings.load_profile("quick")

_CLOSED = socket.socket()  # a port of our own, on which nothing listens
_CLOSED.bind(("127.0.0.1", 0))
NOWHERE = f"http://127.0.0.1:{_CLOSED.getsockname()[1]}"  # a test that needs such a service brings its stand-in
API_KEY = "sk-test-key-that-must-stay-secret"


def pytest_itemcollected(item):
    """Only the core can afford a data folder and stand-ins for each test within the quick run's three minutes."""
    is_core = not item.nodeid.startswith(("tests/toolservers/", "tests/cli/", "tests/bot/maintenance/"))
    if "satchel" in item.fixturenames and not is_core:
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def _own_settings_only(monkeypatch, tmp_path):
    for name in [name for name in os.environ if name.startswith("SATCHEL_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("SATCHEL_HOME", str(tmp_path / "home"))


@pytest.fixture
def clock():
    return Time()


@pytest.fixture
def telegram(clock):
    with Telegram(clock) as server:
        yield server


@pytest.fixture
def model():
    with Model() as server:
        yield server


@pytest.fixture
def motis():
    with Motis() as server:
        yield server


@pytest.fixture
def wiki():
    with Wiki() as server:
        yield server


@pytest.fixture
def weather(clock):
    with Weather(clock) as server:
        yield server


@pytest.fixture
def deezer():
    with Deezer() as server:
        yield server


@pytest.fixture
def web_port():
    """Bound but not listening: no other test is given it, and Linux still lets Satchel listen there."""
    with socket.socket() as held:
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def satchel(tmp_path, clock, telegram, model, motis, weather, wiki, deezer, web_port):
    """Set up, and not yet started."""
    satchel = Satchel(tmp_path, {"LANG": "C.UTF-8"}, clock, telegram).configure(
        timezone="Europe/Berlin",
        telegram__api_url=telegram.url,
        telegram__token=TOKEN,
        telegram__owner_id=OWNER,
        model__base_url=f"{model.url}/v1",
        model__name="scripted",
        model__api_key=API_KEY,
        instant_answers=False,  # so that a scripted reply is used, whatever a test asks
        transit__base_url=motis.url,
        weather__base_url=weather.url,
        weather__geocoder_url=weather.url,
        lookup__wikipedia_url=wiki.url,
        lookup__wiktionary_url=f"{wiki.url}/dictionary",
        news__feeds="[]",
        music__base_url=deezer.url,
        music__spotify__accounts_url=NOWHERE,
        music__spotify__base_url=NOWHERE,
        school__untis__search_url=NOWHERE,
        memory__neo4j__url=NOWHERE.replace("http", "bolt"),
        brawlstars__base_url=NOWHERE,
        steam__base_url=NOWHERE,
        place__latitude=HOME[0],
        place__longitude=HOME[1],
        place__region="DE-BY",
        web__port=web_port,
    )
    yield satchel
    satchel.close()


@pytest.fixture
def bot(satchel):
    """Running, and past its introduction."""
    satchel.start().ask("/start")
    return satchel


@pytest.fixture
async def runtime(satchel, monkeypatch, clock):
    """The same set-up inside the test's own process, for the parts below the chat."""
    for name, value in satchel.environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(Clock, "timestamp", lambda self: clock())
    async with Runtime(data_folder(), load_settings(data_folder())) as runtime:
        for audience, chats in {"owner": [OWNER, 1], "group": [-1, -900, -4001]}.items():
            for chat in chats:
                runtime.chats.add(chat, "telegram", audience)
        yield runtime


@pytest.fixture
def recording():
    """Reads a reply that was recorded from a live service. They belong to others, and are not in the repository."""
    if "RECORDINGS" not in os.environ:
        pytest.skip("no folder of recordings; see docs/development/README.md")
    return lambda name: Path(os.environ["RECORDINGS"], name).read_bytes()
