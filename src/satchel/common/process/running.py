"""Running a command's work on the data folder: its lock, the log, and a clean stop."""

import asyncio
import contextlib
import logging
import signal
import sqlite3
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from satchel.common.config import data_folder, load_settings, stray_variables
from satchel.common.process.errors import SetupError
from satchel.common.process.logs import start_logging
from satchel.common.runtime import Runtime
from satchel.common.storage.database_file import DATABASE, Damaged, examine, explain, set_aside

log = logging.getLogger(__name__)
Result = TypeVar("Result")


def with_runtime(
    work: Callable[[Runtime], Awaitable[Result]], *, log_to_console: bool = False, until_stopped: bool = False
) -> Result:
    """Being stopped is a success only for work that runs `until_stopped`."""
    home = data_folder()
    try:
        examine(home / DATABASE)  # first: a newer folder may also have settings that are unknown here
        return _run(home, work, log_to_console, until_stopped)
    except Damaged as damage:
        if is_running(home):
            raise
        raise set_aside(home / DATABASE, damage) from None


def _run(home: Path, work: Callable[[Runtime], Awaitable[Result]], log_to_console: bool, until_stopped: bool) -> Result:
    settings = load_settings(home)
    start_logging(home, settings, to_console=log_to_console)
    for fault in stray_variables():
        log.warning("%s", fault)

    async def main() -> Result:
        if task := asyncio.current_task():
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
        async with Runtime(home, settings) as runtime:
            return await work(runtime)

    try:
        return asyncio.run(main())
    except asyncio.CancelledError:
        raise SystemExit(0 if until_stopped else 128 + signal.SIGTERM) from None
    except sqlite3.DatabaseError as error:
        if type(error) not in (sqlite3.DatabaseError, sqlite3.OperationalError):  # a mistake in the program
            raise
        raise explain(home / DATABASE, error) from None


@contextlib.contextmanager
def only_instance(home: Path) -> Iterator[None]:
    """The system lets go of the lock when the process dies, however it dies."""
    lock = FileLock(home / "satchel.lock", timeout=0)
    try:
        lock.acquire()
    except Timeout:
        raise SetupError(f"Satchel is already running on {home}. Stop that one first.") from None
    try:
        yield
    finally:
        lock.release()


def is_running(home: Path) -> bool:
    try:
        with only_instance(home):
            return False
    except SetupError:
        return True
