"""The real process, and a socket in systemd's place."""

import shutil
import socket
import time
import uuid
from collections import namedtuple
from functools import partial

import pytest

from satchel.bot.maintenance.watchdog import stuck_parts
from satchel.common.process import liveness
from tests.conftest import NOWHERE
from tests.support.process import ticking
from tests.support.standins.server import PATIENCE
from tests.support.standins.telegram import refusal


class Systemd:
    def __init__(self, line):
        self._line = line

    def next(self, seconds=PATIENCE):
        self._line.settimeout(seconds)
        try:
            return self._line.recv(1000).decode()
        except TimeoutError:
            return None

    def hears(self, words):
        deadline = time.monotonic() + PATIENCE
        while words not in (self.next() or ""):
            assert time.monotonic() < deadline, f"never heard {words}"


@pytest.fixture
def systemd(satchel):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.bind(f"\0{(name := uuid.uuid4().hex)}")
        satchel.environment |= {"NOTIFY_SOCKET": f"@{name}", "WATCHDOG_USEC": "400000"}
        satchel.configure(telegram__poll_seconds=1)
        yield Systemd(line)


def impatient(slack=1):
    ticking()
    liveness.SLACK_SECONDS = slack


def breaking(part, switch):
    """The part works until the file `switch` appears."""
    import asyncio

    from satchel.bot.channels.telegram.poller import Poller
    from satchel.timers.catalogue import Catalogue

    impatient()
    poll, timers = Poller._poll, Catalogue.all

    async def hanging_poll(self, receive):
        if switch.exists():
            await asyncio.Event().wait() if part == "poll" else time.sleep(3600)  # noqa: ASYNC251
        await poll(self, receive)

    if part == "scheduler":
        Catalogue.all = lambda self: 1 / 0 if switch.exists() else timers(self)
    else:
        Poller._poll = hanging_poll


@pytest.mark.slow
@pytest.mark.parametrize("part", ["poll", "scheduler"])
def test_a_loop_that_stands_still_starves_it(satchel, systemd, tmp_path, part):
    satchel.start(partial(breaking, part, switch := tmp_path / "switch"))
    assert systemd.next() == "READY=1"
    systemd.hears("WATCHDOG=1")
    switch.touch()
    systemd.hears(f"Stuck: {part}")
    assert not any("WATCHDOG" in systemd.next() for _ in range(5))


@pytest.mark.slow
def test_a_blocked_event_loop_starves_it(satchel, systemd, tmp_path):
    satchel.start(partial(breaking, "event loop", switch := tmp_path / "switch"))
    systemd.hears("WATCHDOG=1")
    switch.touch()
    assert any(systemd.next(3) is None for _ in range(100))
    assert satchel.process.is_alive()


@pytest.mark.slow
def test_a_database_that_is_gone_starves_it(satchel, systemd):
    satchel.start(ticking)
    systemd.hears("WATCHDOG=1")
    (satchel.home / "satchel.db").unlink()
    systemd.hears("Stuck: database")


@pytest.mark.slow
@pytest.mark.parametrize("fault", ["unreachable", "502", "429"])
def test_it_is_fed_while_only_the_outside_is_down(satchel, systemd, telegram, fault):
    satchel.configure(model__base_url=NOWHERE, weather__base_url=NOWHERE, heartbeat_url=NOWHERE)
    if fault == "unreachable":
        satchel.configure(telegram__api_url=NOWHERE)
    answer = refusal(429, "Too Many Requests", retry_after=600) if fault == "429" else refusal(502, "Bad Gateway")
    telegram.faults["getUpdates"] += [answer] * 100
    satchel._spawn(["run"], "", "output", partial(impatient, 4))
    systemd.hears("READY=1")
    until = time.monotonic() + 8  # longer than a silent poll is given
    while time.monotonic() < until:
        assert "WATCHDOG=1" in systemd.next()
    assert "Polling failed" in satchel.output


async def test_a_full_disk_is_no_reason_to_restart(runtime, monkeypatch):
    assert stuck_parts(runtime) == ["poll", "scheduler"]
    monkeypatch.setattr(shutil, "disk_usage", lambda _: namedtuple("Usage", "free")(0))
    assert stuck_parts(runtime) == []
