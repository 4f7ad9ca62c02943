"""A command of the real process at a terminal, for what it shows or asks only there."""

import contextlib
import os
import re
from functools import partial

from tests.support.standins.server import PATIENCE, eventually


class Screen:
    def __init__(self, satchel, *arguments):
        self._ours, self._its = os.openpty()
        os.set_blocking(self._ours, False)
        self._shown, self._read = b"", 0
        self._process = satchel._spawn(arguments, "", "output", partial(_attach, os.ttyname(self._its)))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        os.close(self._ours)
        os.close(self._its)

    @property
    def text(self):
        with contextlib.suppress(BlockingIOError):
            self._shown += os.read(self._ours, 1_000_000)
        return self._shown.decode(errors="ignore").replace("\r\n", "\n")

    def until(self, pattern):
        """Its next match, after the one before."""
        try:
            found = eventually(lambda: re.compile(pattern).search(self.text, self._read), pattern)
        except AssertionError as error:
            raise AssertionError(f"{error}, in:\n{self.text}") from None
        self._read = found.end()
        return found[0]

    def type(self, line):
        os.write(self._ours, f"{line}\n".encode())

    def answer(self, *lines):
        """Each once it is asked for, since a hidden question throws away what was typed ahead."""
        for line in lines:
            self.until(r": \Z")
            self.type(line)

    def leave(self):
        """By Ctrl-D. Returns the exit code."""
        os.write(self._ours, b"\x04")
        self._process.join(PATIENCE)
        return self._process.exitcode


def _attach(terminal):
    for stream in (0, 1, 2):
        os.dup2(os.open(terminal, os.O_RDWR | os.O_NOCTTY), stream)
