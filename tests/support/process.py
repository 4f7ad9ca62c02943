"""Satchel as a real process, which a test can kill.

It is forked from a server that has the libraries loaded, so that a start takes a tenth of a second instead of two.
Only its clock, and how often the timers look at it, are replaced.
"""

import multiprocessing
import os
import re
import sqlite3
import sys
import time
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

from satchel.bot.tools.servers import declared, module_of
from satchel.common.feature import modules_named
from satchel.timers.catalogue import FIRST_START
from tests.support.standins.motis import BERLIN
from tests.support.standins.server import PATIENCE, eventually

FORK = multiprocessing.get_context("forkserver")
PRELOADED = [
    "pytest",
    "tests.support.process",
    "satchel.cli.main",
    "satchel.bot.companion",
    "satchel.cli.setup",
    "satchel.cli.timers",
    "satchel.bot.channels.telegram.channel",
    *modules_named("workers"),
    *modules_named("turns"),
    "satchel.toolservers.game.table.scene",
    *map(module_of, declared()),
    "satchel.common.models.stream",
    "satchel.common.tools.server",
    "openai.resources.chat.completions",
    "genai_prices.data",
    "tests.support.warm_up",
]
FORK.set_forkserver_preload(PRELOADED)
START = datetime(2026, 11, 26, 8, 0, tzinfo=BERLIN)  # a Thursday
UNFINISHED = (
    "SELECT 1 FROM inbox WHERE state != 'done' UNION SELECT 1 FROM turns WHERE state = 'open' "
    "UNION SELECT 1 FROM outbox WHERE state != 'delivered' AND state IN ('queued', 'sending')"
)


def resident_mib(pid="self"):
    """Without mapped files, which the system takes back and hands out as it likes."""
    return int(re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


class Time:
    """A running clock that a test can set, shared with the process."""

    def __init__(self):
        self._offset = FORK.RawValue("d")
        self.set(START)

    def __call__(self):
        return time.time() + self._offset.value

    def set(self, moment):
        self._offset.value = moment.timestamp() - time.time()

    def skip(self, **duration):
        self._offset.value += timedelta(**duration).total_seconds()


def ticking():
    """For `start`. Otherwise the timers look only once, at the start, and do not talk into other tests."""
    from satchel.timers import workers

    workers.TICK_SECONDS = 0.05


def _main(arguments, environment, clock, stdin, output, prepare):
    os.environ.clear()
    os.environ.update(environment)
    os.dup2(os.open(stdin, os.O_RDONLY), 0)
    sys.stdin = os.fdopen(0)
    for stream in (1, 2):
        os.dup2(os.open(output, os.O_WRONLY | os.O_APPEND | os.O_CREAT), stream)

    from satchel.cli.main import main
    from satchel.common.process.clock import Clock
    from satchel.timers import workers

    Clock.timestamp = lambda self: clock()
    workers.TICK_SECONDS = 86_400  # see `ticking`
    if prepare:
        prepare()
    sys.argv = ["satchel", *arguments]
    main()


class Satchel:
    def __init__(self, folder, environment, clock, telegram):
        self.folder, self.home, self.clock = folder, folder / "home", clock
        self.environment = environment | {"SATCHEL_HOME": str(self.home)}
        self._telegram, self._processes = telegram, []

    def configure(self, **settings):
        """`limits__steps=2` sets SATCHEL_LIMITS__STEPS, and None removes it."""
        changed = self.environment | {f"SATCHEL_{name.upper()}": value for name, value in settings.items()}
        self.environment = {name: str(value) for name, value in changed.items() if value is not None}
        return self

    def without(self, *sections):
        prefixes = tuple(f"SATCHEL_{section.upper()}" for section in sections)
        self.environment = {name: value for name, value in self.environment.items() if not name.startswith(prefixes)}
        return self

    def write(self, name, content):
        (path := self.home / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    def launch(self, prepare=None):
        """`satchel run`, without waiting for it."""
        self.process = self._spawn(["run"], "", "output", prepare)
        return self

    def start(self, prepare=None):
        """`satchel run`, until it polls. `prepare` runs in the new process first."""
        polls = len(self._telegram.called("getUpdates"))
        self.launch(prepare)
        eventually(lambda: len(self._telegram.called("getUpdates")) > polls or not self.process.is_alive(), "a poll")
        assert self.process.is_alive(), self.output
        return self.await_timers() if prepare is ticking else self

    def await_timers(self):
        """They start last, and owe nothing from before their first look. So a test must not move the clock sooner."""
        eventually(lambda: self.query(f"SELECT 1 FROM state WHERE key = '{FIRST_START}'"), "the timers to start")
        return self

    def command(self, *arguments, stdin="", prepare=None):
        """Run a command to its end. Returns its exit code and all that it printed."""
        process = self._spawn(arguments, stdin, name := f"output{len(self._processes)}", prepare)
        process.join(PATIENCE)
        return process.exitcode, (self.folder / name).read_text()

    def kill(self):
        self.process.kill()
        self.process.join()

    def stop(self):
        self.process.terminate()
        self.process.join(PATIENCE)
        return self.process.exitcode

    def settle(self):
        """Wait until every update is confirmed and answered, and nothing waits to be sent."""
        eventually(lambda: not self._telegram.pending, "the updates to be confirmed")
        eventually(lambda: not self.query(UNFINISHED), "all work to end")

    def ask(self, text=None, **content):
        """Write to it, and return the texts of all that it answers."""
        before = len(self._telegram.texts())
        self._telegram.send(text, **content)
        self.settle()
        return self._telegram.texts()[before:]

    def query(self, sql):
        with closing(sqlite3.connect(self.home / "satchel.db")) as db:
            return db.execute(sql).fetchall()

    @property
    def output(self):
        return (self.folder / "output").read_text()

    def close(self):
        for process in self._processes:
            process.kill()
            process.join()

    def _spawn(self, arguments, stdin, output, prepare):
        (source := self.folder / f"input{len(self._processes)}").write_text(stdin)
        details = (list(arguments), self.environment, self.clock, source, self.folder / output, prepare)
        self._processes.append(process := FORK.Process(target=_main, args=details))
        process.start()
        return process
