"""How long forgetting holds up the chat on ten years of history: `uv run python -m benchmarks.forgetting`.

The real process forgets a memory at his press, while he sends /homework again and again. A task in that process notes
the longest time for which the event loop did not come round. The same is done for the rewriting of the file that
follows, with him coming back at three moments of it. The rewriting does not wait for the night here.
"""

import asyncio
import time
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from benchmarks.decade import answer, install
from satchel.bot import companion
from satchel.bot.maintenance.file_rewrite import rewrite_when_quiet

RETURNS = (None, 0.3, 0.6, 0.9)  # shares of the time that the first rewriting took
WORD = "zebrakobold"
UNFINISHED = "SELECT 1 FROM state WHERE key = 'chat.unscrubbed'"


def watched(notes):
    """Runs in the new process."""
    tend, companion.TEND_SECONDS = companion.Companion._tend, 0.2

    async def watch():
        while True:
            began = time.monotonic()
            await asyncio.sleep(0.005)
            if (stall := time.monotonic() - began) > 0.02:
                with notes.open("a") as file:
                    print(stall, file=file)

    async def rewrite(runtime):
        while True:
            await asyncio.sleep(0.2)
            await rewrite_when_quiet(runtime)

    async def together(self):
        await asyncio.gather(tend(self), watch(), rewrite(self._runtime))

    companion.Companion._tend = together


def report(name, notes, waits, **more):
    stall = max(map(float, notes.read_text().split()), default=0.02)
    rest = "".join(f", {key.replace('_', ' ')} {value}" for key, value in more.items())
    print(f"{name}: longest stall {stall:.2f} s, slowest answer {max(waits):.2f} s{rest}", flush=True)


def copies(home):
    return sum(path.read_bytes().lower().count(WORD.encode()) for path in Path(home).glob("satchel.db*"))


def main():
    with ExitStack() as stack:
        world = install(stack, aged=True)
        satchel, telegram, notes = world.satchel, world.telegram, world.satchel.folder / "stalls"
        print(f"The database has {(satchel.home / 'satchel.db').stat().st_size / 1e6:.0f} MB.")
        satchel.stop()
        satchel.start(partial(watched, notes))
        whole = 0.0
        for share in RETURNS:
            answer(world, f"/remember I fancy {WORD}", "Remembered")
            satchel.ask("/memory")
            for label in ("About you", "1", "Forget"):
                world.clock.skip(seconds=10)
                telegram.press(telegram.messages[-1], label)
                satchel.settle()
            notes.write_text("")
            question, began, waits = telegram.messages[-1], time.monotonic(), []
            telegram.press(question, "Yes")
            while question in telegram.messages and time.monotonic() < began + 60:
                world.clock.skip(seconds=10)
                before, sent = len(telegram.messages), time.monotonic()
                telegram.send("/homework")
                while len(telegram.messages) == before and time.monotonic() < sent + 30:
                    time.sleep(0.002)
                waits.append(time.monotonic() - sent)
                time.sleep(0.2)
            seconds = f"{time.monotonic() - began:.1f} s"
            satchel.settle()
            report("Forgetting", notes, waits, receipt_after=seconds, copies_left=copies(satchel.home))
            if not satchel.query(UNFINISHED):
                continue
            notes.write_text("")
            world.clock.skip(minutes=11)
            began = time.monotonic()
            if share:
                time.sleep(share * whole)
                report(f"He is back at {share:.0%} of the rewriting", notes, [answer(world, "/homework", "")])
                world.clock.skip(minutes=11)
            while satchel.query(UNFINISHED):
                time.sleep(0.1)
            if not share:
                print(f"Rewriting the file takes {(whole := time.monotonic() - began):.1f} s.", flush=True)


if __name__ == "__main__":
    main()
