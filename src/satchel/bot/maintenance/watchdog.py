"""Feeding systemd's watchdog. It is fed from the event loop, so a loop that hangs starves it too."""

import asyncio
import logging
import os
import shutil
import socket
import sqlite3
import uuid

from satchel.common.runtime import Runtime

log = logging.getLogger(__name__)

STARTING_SECONDS = 0.2
FEEDS_PER_TIMEOUT = 4
FULL_BYTES = 1_000_000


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


def stuck_parts(runtime: Runtime) -> list[str]:
    """The share of the health check that a restart can mend. It asks no outside service."""
    stuck = runtime.liveness.missing() or ([] if can_write(runtime) else ["database"])
    # A full disk stops all three, and only a running Satchel can tell him so.
    return [] if stuck and shutil.disk_usage(runtime.home).free < FULL_BYTES else stuck


def can_write(runtime: Runtime) -> bool:
    try:
        runtime.db.put("health.probe", probe := uuid.uuid4().hex)
        return runtime.db.is_on_disk("health.probe", probe)
    except sqlite3.Error:
        log.exception("The store does not work")
        return False


def _notify(address: str, message: str) -> None:
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
        line.setblocking(False)
        try:
            line.sendto(message.encode(), "\0" + address[1:] if address.startswith("@") else address)
        except OSError as error:
            log.warning("Could not reach systemd: %s", error)
