"""The terminal as a channel, with numbered buttons."""

import asyncio
import contextlib
import io
import itertools
import sys
import threading
import uuid
from collections.abc import Callable, Sequence

from satchel.bot.channels.channel import TERMINAL_CHAT, Incoming, Outgoing, Refused, is_link, split_command
from satchel.bot.companion import Companion
from satchel.common.runtime import Runtime
from satchel.common.text.printable import printable

MARK = "#"  # before a button's number while a question is open, since a bare number may be his answer


async def chat_in_terminal(runtime: Runtime) -> None:
    terminal = Terminal(runtime, busy=lambda: companion.busy)
    companion: Companion = Companion(runtime, terminal, lambda: TERMINAL_CHAT)
    # With a bot set up, the timers are for his phone, and catch up there when it runs again.
    await companion.run(timers=not runtime.settings.telegram.token)


class Terminal:
    def __init__(self, runtime: Runtime, busy: Callable[[], bool]) -> None:
        self._clock, self._say, self._busy = runtime.clock, runtime.texts(__file__), busy
        self._home, self._questions = runtime.home, runtime.questions
        self._buttons: dict[str, str] = {}  # by what he types to press it
        self._stale = False  # the numbers belong to an earlier answer
        self._ids = itertools.count(1)

    async def listen(self, receive: Callable[[Sequence[Incoming]], None]) -> None:
        """Each line is answered before the next is read, so that a pipe gets one answer per line."""
        if interactive := sys.stdin.isatty():
            print(self._say.plain("terminal_hello"), end="\n\n")
        while True:
            await asyncio.sleep(0.01)
            if self._busy():
                continue
            if interactive:
                print("> ", end="", flush=True)
            if not (line := await _read_line()):
                return
            if line := line.strip():
                receive([self._incoming(line)])

    def _incoming(self, line: str) -> Incoming:
        key, now = f"terminal:{uuid.uuid4().hex}", self._clock.timestamp()
        button = self._buttons.get(line) or self._buttons.get(line.removeprefix(MARK))
        message = Incoming(key=key, chat=TERMINAL_CHAT, user=TERMINAL_CHAT, at=now, button=button)
        if not message.button:
            message.command, message.text = split_command(line)
        self._stale = True
        return message

    def serves(self, chat: int) -> bool:
        return chat == TERMINAL_CHAT

    async def send(self, chat: int, message: Outgoing) -> int:
        if self._stale:
            self._buttons, self._stale = {}, False
        text = [f"📎 {self._home / message.file.path}"] if message.file else []
        text += filter(None, [message.part.spelt_out])
        mark = MARK if self._questions.listeners() else ""
        for row in message.buttons:
            text += [f"{label}: {target}" for label, target in row if is_link(target)]
            if not (presses := [button for button in row if not is_link(button[1])]):
                continue
            numbered = {f"{mark}{number}": button for number, button in enumerate(presses, len(self._buttons) + 1)}
            self._buttons |= {number: button_id for number, (_, button_id) in numbered.items()}
            text.append("  ".join(f"[{number}] {label}" for number, (label, _) in numbered.items()))
        print(printable("\n".join(text)), end="\n\n", flush=True)
        return next(self._ids)

    async def show_typing(self, chat: int) -> None:
        if sys.stdout.isatty():
            print("…", end="\r", flush=True)

    async def show_draft(self, chat: int, draft_id: int, markdown: str) -> None:
        """A terminal cannot take a draft back."""

    async def show_menu(self, private: dict[str, str], groups: dict[str, str]) -> None:
        """/help lists them."""

    async def is_deaf_in(self, group: int) -> bool:
        return False

    async def download(self, file_id: str) -> bytes:
        raise Refused("the terminal carries no files")


async def _read_line() -> str:
    """In a daemon thread and unbuffered, so that a read that never returns does not hold up the exit."""
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[str] = asyncio.Queue()

    def read() -> None:
        text = io.FileIO(sys.stdin.fileno(), closefd=False).readline().decode("utf-8-sig", "replace")
        with contextlib.suppress(RuntimeError):  # the loop has closed meanwhile
            loop.call_soon_threadsafe(lines.put_nowait, text)

    threading.Thread(target=read, daemon=True).start()
    return await lines.get()
