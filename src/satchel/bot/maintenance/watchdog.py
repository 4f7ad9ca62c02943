"""Feeding systemd's watchdog. It is fed from the event loop, so a loop that hangs starves it too."""

import asyncio
import logging
import os
import socket

from satchel.common.runtime import Runtime
from satchel.timers.health import stuck_parts

log = logging.getLogger(__name__)

STARTING_SECONDS = 0.2
FEEDS_PER_TIMEOUT = 4


async def feed(runtime: Runtime) -> None:
    """Does nothing unless systemd has asked for it."""
    if not (address := os.environ.get("NOTIFY_SOCKET")):
        return
    while stuck_parts(runtime):  # noqa: ASYNC110 (one of them is the disk)
        await asyncio.sleep(STARTING_SECONDS)
    _notify(address, "READY=1")
    while timeout := int(os.environ.get("WATCHDOG_USEC", 0)) / 1e6:
        if stuck := ", ".join(stuck_parts(runtime)):
            log.error("Stuck: %s. Unless that passes, systemd will restart Satchel.", stuck)
        _notify(address, f"STATUS=Stuck: {stuck}" if stuck else "WATCHDOG=1\nSTATUS=Well")
        await asyncio.sleep(timeout / FEEDS_PER_TIMEOUT)


def _notify(address: str, message: str) -> None:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.setblocking(False)
        try:
            line.sendto(message.encode(), "\0" + address[1:] if address.startswith("@") else address)
        except OSError as error:
            log.warning("Could not reach systemd: %s", error)
