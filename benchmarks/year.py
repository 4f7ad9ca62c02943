"""A seeded year of timers on a fake clock: `uv run python -m benchmarks.year [DAYS [SEED]]`.

The runner, ledger, jobs, alerts, outbox and courier are the real ones. The sources and the chat service are played
here, and fail at random, and now and then the machine's clock is wrong for a while. Afterwards the ledger is held
against what the phone really got.
"""

import asyncio
import logging
import random
import re
import selectors
import sys
import tempfile
from collections import Counter
from datetime import date, datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from satchel.bot.channels.channel import Channel, Outgoing, Refused, TryLater, Unconfirmed
from satchel.bot.chat.history import History
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.bot.chat.sender import Sender
from satchel.common.config.settings import all_settings
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Outcome
from satchel.common.tools.cards import Card
from satchel.timers.reminders import Reminder
from satchel.timers.runner import Runner

ZONE = ZoneInfo("Europe/Berlin")
STEP = 900
HOUR = 3600 // STEP
HOLIDAYS = [((1, 1), (1, 6)), ((3, 22), (4, 2)), ((8, 2), (9, 13)), ((11, 2), (11, 5)), ((12, 24), (12, 31))]
REMINDERS = {"midnight": time(0), "small hours": time(2, 30), "teatime": time(17)}
DAY = 86_400
ONCE_EVERY_DAYS = 5  # a single reminder is set, for 20 days later
CLOCK_ERRORS = [3 * 3600, 2 * DAY, 40 * DAY, 365 * DAY, -3 * 3600, -2 * DAY, -40 * DAY, -57 * 365 * DAY]
ALERTS = {
    "briefing": "couldn't get your briefing",
    "evening": "about tomorrow",
    "timetable": "I couldn't (bring your timetable|write your lessons)",
    "vocabulary": "get your vocabulary drill",
    "maths": "get this week's maths problem",
}
DOWN = "The server didn't answer."
TITLES = {"briefing": "Briefing", "evening": "Evening note", "vocabulary": "Vocabulary", "maths": "Maths problem"}
CARDS = {"vocabulary": "📚 A drill", "maths": "🧩 A problem"}
CARD_TOOLS = {"study_daily_vocab": "vocabulary", "study_weekly_maths": "maths"}


class VirtualTime(selectors.DefaultSelector):
    """Makes the event loop jump to its next timer instead of waiting for it."""

    now = 0.0

    def select(self, timeout=None):
        self.now += timeout or 0
        return []


def free(day):
    if any(first <= (day.month, day.day) <= last for first, last in HOLIDAYS):
        return "holidays"
    return "weekend" if day.weekday() >= 5 else None


class World(Channel):
    """The sources and the chat service."""

    def __init__(self, seed, start):
        self.random, self.now = random.Random(seed), start.timestamp()
        self.down_for = Counter()  # steps left, by what is down
        self.phone = {}  # message id: time and text
        self.faults = Counter()
        self.clock_error = 0
        self.mistimed = set()  # ids of the messages that went out while the clock was wrong
        self.once = {}  # the single reminders, by name

    def pass_time(self):
        self.now += STEP
        self.down_for -= Counter(dict.fromkeys(self.down_for, 1))
        for part in ("machine", "telegram", "school", "calendar", "today"):
            if not self.down_for[part] and self.random.random() < 0.002:
                self.down_for[part] = self.random.choices([1, 3 * HOUR, 14 * HOUR, 170 * HOUR], [30, 40, 28, 2])[0]
                self.faults[f"{part} outages"] += 1

    def step_clock(self):
        self.clock_error = self.random.choice(CLOCK_ERRORS)
        self.faults["clock steps"] += 1

    async def offers(self, name):
        return name not in ("today_weather", "transit_has_place", "music_learn")

    async def call(self, name, arguments, caller):
        if name == "today_news_lines":  # which asks no service
            return Outcome(status="ok", text="", data={"text": "📰 A headline"})
        await asyncio.sleep(self.random.uniform(0, 0.3))
        if self.down_for[name.partition("_")[0]]:
            return Outcome(status="failed", text="", card=Card(text=DOWN))
        if name == "school_timetable":
            first, last = (date.fromisoformat(arguments[end]) for end in ("first", "last"))
            days = [self._day(first + timedelta(number)) for number in range((last - first).days + 1)]
            return Outcome(status="ok", text="", data={"set_up": True, "days": days})
        if name in CARD_TOOLS:
            return Outcome(status="ok", text="", data={"card": {"text": CARDS[CARD_TOOLS[name]]}})
        nothing = {"exams": [], "items": [], "events": []}
        return Outcome(status="ok", text="", data=nothing)

    def _day(self, day):
        start = datetime.combine(day, time(8), ZONE)
        lesson = {"id": "1", "start": start, "end": start + timedelta(hours=5), "subject": "Maths"}
        if day.day % 9 == 0 and self.now > start.timestamp() - 20 * 3600:
            lesson["status"] = "cancelled"
        return {"day": day, "free": free(day), "lessons": [] if free(day) else [lesson]}

    def serves(self, chat):
        return True

    async def listen(self, receive):
        """He never writes."""

    async def send(self, chat, message):
        if self.down_for["telegram"]:
            raise TryLater
        await asyncio.sleep(self.random.uniform(0, 0.2))
        fate = self.random.choices(["fine", "refused", "lost on the way", "answer lost"], [94, 2, 2, 2])[0]
        if fate in ("fine", "answer lost"):
            self.phone[number := len(self.phone) + 1] = self.now, message.shown.text
            self.mistimed |= {number} if self.clock_error else set()
        if fate != "fine":
            self.faults[f"sends {fate}"] += 1
            raise Refused if fate == "refused" else Unconfirmed
        await asyncio.sleep(self.random.uniform(0, 0.2))
        return number


class Process:
    def __init__(self, home, world):
        self.runtime = Runtime(home, all_settings()(timezone=ZONE.key, language="en"))
        self.runtime.clock.timestamp = lambda: world.now + world.clock_error
        self.runtime.db.run("PRAGMA synchronous = OFF")  # kills are simulated, power cuts are not
        Inbox(self.runtime.db)  # the outbox looks there for the topic
        outbox = Outbox(self.runtime, History(self.runtime.db))
        self.post = OwnerOutbox(self.runtime, outbox, lambda: 1)
        self.runner = Runner(self.runtime, world, self.post, lambda: asyncio.sleep(0))
        self._sender = asyncio.create_task(Sender(outbox, world).run())

    async def live(self, seconds):
        self.post.tell_problems()
        self.runner.tick()
        await asyncio.sleep(seconds)

    async def kill(self):
        """The database goes first, so that nothing can tidy up."""
        self.runtime.db.close()
        while tasks := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)


async def with_a_wrong_clock(home, world, process):
    """For a minute, or until a kill. Returns the process that lives on."""
    world.step_clock()
    killed = world.random.random() < 0.3
    for seconds in [world.random.uniform(0, 0.8)] if killed else [5, 55]:
        await process.live(seconds)
    if killed:
        await process.kill()
    world.clock_error = 0
    return Process(home, world) if killed else process


async def live_through(home, world, days):
    process = Process(home, world)
    world.step_clock()  # the first start
    await process.live(2)
    world.clock_error = 0
    for text, at in REMINDERS.items():
        first = datetime.combine(datetime.fromtimestamp(world.now, ZONE), at, ZONE)
        process.runner.catalogue.reminders.add(Reminder(text=text, first=first, repeat="daily", since=world.now))
    await process.live(2)
    for step in range((days + 1) * 24 * HOUR):
        world.pass_time()
        if calm := step >= days * 24 * HOUR:  # a last day, for what is under way to end
            world.down_for.clear()
        if not world.down_for["machine"]:
            process = process or Process(home, world)
            if step % (ONCE_EVERY_DAYS * 24 * HOUR) == 0:
                first = datetime.fromtimestamp(world.now + 20 * DAY, ZONE)
                reminder = Reminder(text=f"errand {step}.", first=first, since=world.now)
                world.once[process.runner.catalogue.reminders.add(reminder).name] = reminder
            if not calm and world.random.random() < 0.004:
                process = await with_a_wrong_clock(home, world, process)
            if not calm and world.random.random() < 0.03:
                await process.live(world.random.uniform(0, 0.8))
                world.faults["kills"] += 1
                await process.kill()
                process = None
            else:
                await process.live(35 if world.down_for["telegram"] or process.runner.ledger.unfinished() else 2)
                process.post.tell_problems()
        elif process:
            await process.kill()
            process = None
    await process.live(60)
    runs = process.runner.ledger.log(10**9)
    doubtful = process.runtime.db.rows("SELECT at, message FROM outbox WHERE state IN ('failed', 'unconfirmed')")
    await process.kill()
    return runs, [(at, Outgoing.model_validate_json(message).shown.text) for at, message in doubtful]


def owed(start, end):
    """Every due run, worked out without the product's schedules."""
    for number in range((end - start).days + 2):
        day = start.date() + timedelta(number)
        times = [("briefing", time(6, 45)), ("evening", time(19, 30))]
        times += [(f"reminder:{id}", at) for id, at in enumerate(REMINDERS.values(), 1)]
        times += [("timetable", time(hour)) for hour in range(7, 19) if day.weekday() < 5]
        times += [("late_changes", time(*divmod(minute, 60))) for minute in range(19 * 60 + 35, 22 * 60, 10)]
        times += [("vocabulary", time(16, 30))] * (day.weekday() < 5)
        times += [("music", time(7, 15))] * (day.weekday() == 3)
        times += [("maths", time(18))] * (day.weekday() == 6)
        times += [("review", time(11))] * (day.weekday() == 5)
        for name, at in times:
            if start.timestamp() < (due := datetime.combine(day, at, ZONE).timestamp()) <= end.timestamp():
                yield name, due


def audit(world, start, runs, doubtful):
    """The faults found, by kind. `doubtful` holds the messages that he is offered again when he next writes."""
    runs = [run for run in runs if run.name != "catch-up"]
    due = set(owed(start, datetime.fromtimestamp(world.now, ZONE)))
    due |= {(name, once.first.timestamp()) for name, once in world.once.items() if once.first.timestamp() <= world.now}
    faults = Counter({"unaccounted": len(due ^ {(run.name, run.due) for run in runs}), "duplicates": 0})
    faults["unaccounted"] += sum(run.state in ("due", "running", "queued") for run in runs)
    reminders = {f"reminder:{id}": text for id, text in enumerate(REMINDERS, 1)}
    reminders |= {name: once.text for name, once in world.once.items()}
    in_time = [message for number, message in world.phone.items() if number not in world.mistimed]

    def marker(run):
        day = datetime.fromtimestamp(run.due, ZONE) + timedelta(run.name == "evening")
        heading = f"{day:%a} {day.day} {day:%b}"
        return {"briefing": f"\n{heading}", "evening": f"Tomorrow, {heading}"}.get(run.name) or (
            f"🔔 {reminders[run.name]}" if run.name in reminders else CARDS.get(run.name, "")
        )

    faults["falsely delivered"] = faults["untold"] = 0
    last_success = Counter()
    for run in runs:
        kind, words = run.name.partition(":")[0], marker(run)
        if words:
            copies = [at for at, text in in_time if 0 <= at - run.due < DAY - 3600 and words in f"\n{text}"]
            faults["duplicates"] += len(copies) > 1 and kind != "reminder"
        if run.state == "delivered":
            at, text = world.phone.get(run.message_id, (0, None))
            faults["falsely delivered"] += text is None or at < run.due - 3600 or words not in f"\n{text}"
        if run.state in ("delivered", "nothing") and run.reason != DOWN:  # with a part down, its problem stays open
            last_success[run.name] = run.due
        missed = run.reason == "missed" and kind not in ("timetable", "late_changes", "vocabulary", "music", "review")
        if kind == "evening" and free(datetime.fromtimestamp(run.due, ZONE).date() + timedelta(1)):
            missed = False
        if missed or run.state == "failed":
            title, alert = (
                TITLES.get(kind) or reminders.get(run.name, "Timetable"),
                ALERTS.get(kind, "didn't reach you"),
            )
            said = [*world.phone.values(), *doubtful]
            alerted = not missed and any(
                at >= last_success[run.name] and at <= run.due + 8 * 86_400 and re.search(alert, text)
                for at, text in said
            )
            summed_up = any(0 <= at - run.due < 16 * 86_400 and "missed" in text and title in text for at, text in said)
            faults["untold"] += not (summed_up or alerted)
    for name, text in reminders.items():  # one day's may go out with the next, so these are counted
        may_have_come = sum(run.name == name and run.state in ("delivered", "unconfirmed") for run in runs)
        faults["duplicates"] += max(0, sum(f"🔔 {text}" in got for _, got in in_time) - may_have_come)
    return faults


def simulate(days, seed, start=datetime(2027, 1, 1, 12, tzinfo=ZONE)):
    world, selector = World(seed, start), VirtualTime()

    def virtual_loop():
        loop = asyncio.SelectorEventLoop(selector)
        loop.time = lambda: selector.now
        return loop

    logging.disable()  # kills make a lot of noise
    try:
        with tempfile.TemporaryDirectory() as home, asyncio.Runner(loop_factory=virtual_loop) as loop:
            runs, doubtful = loop.run(live_through(Path(home), world, days))
    finally:
        logging.disable(logging.NOTSET)
    return world, runs, audit(world, start, runs, doubtful)


def main(days=365, seed=1):
    world, runs, faults = simulate(days, seed)
    runs = [run for run in runs if run.name != "catch-up"]
    print("What went wrong:", dict(world.faults))
    print(f"{len(runs)} due runs, {sum(run.late for run in runs)} late:", dict(Counter(run.state for run in runs)))
    print(f"{len(world.mistimed)} of {len(world.phone)} messages went out while the clock was wrong")
    print("Faults found:", dict(faults))
    sys.exit(any(faults.values()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
