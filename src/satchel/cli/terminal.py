"""The terminal as a channel, with numbered buttons."""

import asyncio
import contextlib
import io
import itertools
import sys
import threading
import uuid
from collections.abc import Awaitable, Callable

from satchel.bot.channels.channel import Channel, Incoming, Outgoing, Receive, is_link, split_command
from satchel.bot.channels.combined import Channels
from satchel.bot.channels.web.devices import Devices
from satchel.bot.companion import Companion
from satchel.cli.printable import printable
from satchel.common.runtime import Runtime

MARK = "#"  # before a button's number while a question is open, since a bare number may be his answer


async def chat_in_terminal(runtime: Runtime) -> None:
    terminal = Terminal(runtime, busy=lambda: companion.busy)
    companion: Companion = Companion(runtime, terminal)
    # If he has Satchel on his phone, the timers are for that, and catch up there when it runs again.
    has_phone = runtime.settings.telegram.token or Devices(runtime).all()
    await companion.run(without=["satchel.timers"] if has_phone else [])


async def chat_beside_app(runtime: Runtime) -> None:
    """A sign-in link is shown on a screen only, since anything else may be a log."""
    terminal = Terminal(runtime, busy=lambda: companion.busy)
    if sys.stdout.isatty():
        from satchel.cli.sign_in import invitation_at_start

        terminal.greeting = await invitation_at_start(runtime)
    else:
        print(runtime.texts(__file__).plain("link_on_request"), file=sys.stderr)
    companion: Companion = Companion(runtime, Channels(runtime, terminal))
    await companion.run()


class Terminal(Channel):
    """Whoever sits at the machine's own terminal is taken to be him."""

    name = "terminal"

    def __init__(self, runtime: Runtime, busy: Callable[[], bool]) -> None:
        super().__init__(runtime)
        self._chat = runtime.chats.his_in(self.name)
        self._clock, self._say, self._busy = runtime.clock, runtime.texts(__file__), busy
        self._home, self._questions = runtime.home, runtime.questions
        self._buttons: dict[str, str] = {}  # by what he types to press it
        self._stale = False  # the numbers belong to an earlier answer
        self._ids = itertools.count(1)
        self.greeting: Callable[[], Awaitable[str]] | None = None  # printed before the first prompt

    async def listen(self, receive: Receive) -> None:
        """Each line is answered before the next is read, so that a pipe gets one answer per line."""
        if self.greeting:
            print(await self.greeting(), end="\n\n", flush=True)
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
        message = Incoming(key=key, chat=self._chat, user=0, at=now, button=button)
        if not message.button:
            message.command, message.text = split_command(line)
        self._stale = True
        return message

    async def send(self, chat: int, message: Outgoing) -> int:
        if self._stale:
            self._buttons, self._stale = {}, False
        text = [f"📎 {self._home / message.file.path}"] if message.file else []
        text += filter(None, [message.shown.spelt_out])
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
