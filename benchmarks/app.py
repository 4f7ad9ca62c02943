"""The web app in Chromium, against the real process: `uv run python -m benchmarks.app`. Exits with 1 on a miss."""

import asyncio
import contextlib
import sqlite3
import statistics
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import urlsplit

from benchmarks.conversation import WORDS, Bench
from benchmarks.decade_history import Words
from satchel.bot.channels.channel import Incoming, Outgoing
from tests.support.app_page import ask, sign_in
from tests.support.browser import PHONE, launched
from tests.support.standins.server import eventually
from tests.support.web_app import new_link, origin_of, signed_in

TAP_MS, FIRST_LOAD_KB, RATIO = 100, 200, 1.2
MESSAGES, PAGE, TAPS, OPENINGS = 100_000, 50, 16, 7
# The second animation frame begins once the first, which holds the change, is drawn.
WHEN_DRAWN = """window.whenDrawn = (isThere) => new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!isThere()) return;
  observer.disconnect();
  requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
}).observe(document, { childList: true, subtree: true }));"""
AWAIT_OPENING = f"window.opened = whenDrawn(() => document.querySelectorAll('[data-id]').length >= {PAGE});"
AWAIT_ANSWER = """() => {
  const newest = () => [...document.querySelectorAll(".theirs[data-id]")].at(-1), before = newest();
  const tapped = new Promise((done) => addEventListener("pointerup", (tap) => done(tap.timeStamp), { once: true }));
  window.answered = Promise.all([tapped, whenDrawn(() => newest() !== before)]).then(([began, end]) => end - began);
}"""
ASK_START = """async () => {
  const began = performance.now();
  await (await fetch("start")).json();
  return performance.now() - began;
}"""


class Install(Bench):
    """With a page of real turns at the end of its chat, so that each install has the same to show."""

    def __init__(self, stack: contextlib.ExitStack, older: int) -> None:
        self.home, self.clock = Path(stack.enter_context(tempfile.TemporaryDirectory())), time.time
        super().__init__(str(self.home))
        self.model.otherwise = lambda asked: WORDS
        self.start()
        stack.callback(self.stop)
        with signed_in(self) as phone:
            turn(phone, "Hello there")  # makes the chat
            add_older(self.home / "satchel.db", older)
            for number in range(PAGE // 2):
                turn(phone, f"Question {number}: what is a prime?")
            self.cookie = {"name": "satchel_device", "value": phone.token, "url": f"{origin_of(self)}/app/"}


def turn(phone, question: str) -> None:
    def is_answered() -> bool:
        time.sleep(0.1)
        messages = str(phone.start()["messages"])
        return WORDS in messages.partition(question)[2]

    phone.send(question).raise_for_status()
    eventually(is_answered)
    phone.ack(phone.start()["cursor"])


def add_older(path: Path, count: int) -> None:
    """Half of them his, each whole in the inbox or the outbox and in the history, as if nothing was ever pruned."""
    words, now = Words(1), time.time()
    with contextlib.closing(sqlite3.connect(path, timeout=30)) as db, db:

        def add(table: str, **row: object) -> int | None:
            sql = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
            return db.execute(sql, list(row.values())).lastrowid

        [(chat,)] = db.execute("SELECT id FROM chats WHERE channel = 'app'")
        [(change,)] = db.execute("SELECT coalesce(max(change), 0) FROM app_messages")
        for number in range(count):
            key, at, row = f"app:old-{number}", now - (count - number) * 600, None
            if number % 2:
                message = Outgoing(text=(text := words(30))).model_dump_json()
                row = add("outbox", key=key, part=0, chat=chat, at=at, message=message, state="delivered")
            else:
                message = Incoming(key=key, chat=chat, user=chat, at=at, text=(text := words(8))).model_dump_json()
                add("inbox", key=key, chat=chat, message=message, state="done")
            add(
                "history",
                key=f"out:{key}" if row else key,
                chat=chat,
                at=at,
                role="assistant" if row else "user",
                text=text,
            )
            add("app_messages", change=change + number + 1, at=at, key=key, outbox_id=row)
        db.execute("INSERT OR REPLACE INTO summaries SELECT ?, '', coalesce(max(id), 0) FROM history", [chat])


async def first_load(browser, install: Install) -> float:
    """The kB that reach a new browser through a relay, with headers, and with what the service worker fetches."""
    link, received = urlsplit(new_link(install)), []

    async def pump(source, sink, sizes) -> None:
        with contextlib.suppress(ConnectionError), contextlib.closing(sink):
            while data := await source.read(65536):
                sizes.append(len(data))
                sink.write(data)

    async def relay(reader, writer) -> None:
        from_server, to_server = await asyncio.open_connection(link.hostname, link.port)
        await asyncio.gather(pump(reader, to_server, []), pump(from_server, writer, received))

    async with await asyncio.start_server(relay, "127.0.0.1", 0) as server, await browser.new_context(**PHONE) as phone:
        page = await phone.new_page()
        await page.goto(link._replace(netloc=f"127.0.0.1:{server.sockets[0].getsockname()[1]}").geturl())
        await sign_in(page)
        await page.wait_for_function("() => navigator.serviceWorker.controller")
        await asyncio.sleep(1)
    return sum(received) / 1000


@contextlib.asynccontextmanager
async def opened(browser, install: Install):
    """In a browser that has only the cookie, so that nothing is shown from what it has kept."""
    async with await browser.new_context(**PHONE, service_workers="block") as phone:
        await phone.add_cookies([install.cookie])
        await phone.add_init_script(WHEN_DRAWN + AWAIT_OPENING)
        page = await phone.new_page()
        await page.goto(install.cookie["url"])
        yield page, await page.evaluate("window.opened")


async def taps(browser, install: Install) -> dict[str, list[float]]:
    async with opened(browser, install) as (page, _):

        async def timed(target) -> float:
            await page.evaluate(AWAIT_ANSWER)
            await target.tap()
            took = await page.evaluate("window.answered")
            await asyncio.sleep(0.2)
            return took

        async def command() -> float:
            await page.fill("#words", "/homework")
            return await timed(page.locator("#send"))

        await ask(page, "/homework Maths p. 42 for Monday", "p. 42")
        commands = [await command() for _ in range(TAPS)]
        keys = (await ask(page, "/settings", "Language")).locator(
            ".key"
        )  # the first opens a setting, the last goes back
        presses = [await timed(keys.last if number % 2 else keys.first) for number in range(TAPS)]
    return {
        "A tap on a button, until its card has changed": presses,
        "A tap that sends a command, until its card": commands,
    }


def meets(name: str, figure: float, target: float, detail: str) -> bool:
    print(f"{name}: {detail}. The target of {target} is {'met' if figure <= target else 'missed'}.")
    return figure <= target


async def measure(fresh: Install, aged: Install) -> list[bool]:
    async with launched() as browser:
        size = await first_load(browser, fresh)
        met = [meets("The first load", size, FIRST_LOAD_KB, f"{size:.0f} kB")]
        openings, starts = {fresh: [], aged: []}, {fresh: [], aged: []}
        for number in range(OPENINGS + 1):  # they take turns, so that the machine's load meets both alike
            for install in (fresh, aged) if number % 2 else (aged, fresh):
                async with opened(browser, install) as (page, took):
                    openings[install].append(took)
                    starts[install].append(await page.evaluate(ASK_START))
        new, old, new_start, old_start = (
            statistics.median(each[1:]) for each in (*openings.values(), *starts.values())
        )
        detail = f"{old:.0f} ms against {new:.0f} ms, or {old / new:.2f} times"
        detail += f" (the server's answer alone: {old_start:.0f} against {new_start:.0f} ms)"
        met.append(meets(f"Opening at {MESSAGES:,} messages", old / new, RATIO, detail))
        for name, times in (await taps(browser, fresh)).items():
            median = statistics.median(times)
            met.append(meets(name, median, TAP_MS, f"median {median:.0f} ms, worst {max(times):.0f} ms"))
    return met


def main() -> None:
    with contextlib.ExitStack() as stack:
        met = asyncio.run(measure(Install(stack, 0), Install(stack, MESSAGES)))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
