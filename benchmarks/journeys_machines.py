"""The two ways in which benchmarks.journeys runs Satchel: as the real process, or its parts without any waiting."""

import asyncio
import json
import os
import tempfile
from datetime import datetime, time
from functools import partial
from pathlib import Path
from unittest.mock import patch
from urllib.parse import urlsplit

from benchmarks.week import unused_port
from satchel.bot.chat.history import History
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.common.config import data_folder, load_settings
from satchel.common.process.http import Response
from satchel.common.runtime import Runtime
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Caller, Outcome
from satchel.common.tools.school_types import Days, Lesson, SchoolDay
from satchel.timers.catalogue import Catalogue
from satchel.timers.runner import Runner
from satchel.timers.timer_tools import TimerTools
from satchel.toolservers.transit.client import Client
from satchel.toolservers.transit.places import Places
from satchel.toolservers.transit.timers import CHECKS
from satchel.toolservers.transit.tools import Transit
from satchel.toolservers.transit.types import Place, Route
from satchel.toolservers.transit.watch.tools import WatchTools
from tests.support.process import FORK, Satchel, Time
from tests.support.standins.deezer import Deezer
from tests.support.standins.model import Model
from tests.support.standins.motis import BERLIN, HOME, MINUTE
from tests.support.standins.server import Request, eventually
from tests.support.standins.telegram import OWNER, TOKEN, Telegram
from tests.support.standins.untis import Untis, number, period
from tests.support.standins.weather import Weather

BUSY = (
    "SELECT 1 FROM runs WHERE state IN ('due', 'running', 'queued') AND name LIKE 'watch:%' UNION "
    "SELECT 1 FROM runs WHERE state IN ('due', 'running', 'queued') AND state != 'due' UNION "
    "SELECT 1 FROM outbox WHERE state != 'delivered' AND state IN ('queued', 'sending')"
)


class SteppedTime(Time):
    """It stands still between two steps, so that a slow machine changes nothing."""

    def __call__(self):
        return self._offset.value

    def set(self, moment):
        self._offset.value = moment.timestamp()


def counting_ticks(ticks):
    from satchel.timers import runner, workers

    tick, workers.TICK_SECONDS = runner.Runner.tick, 0.01

    def counted(self):
        tick(self)
        ticks.value += 1

    runner.Runner.tick = counted


class Process:
    """All of it, with stand-ins for Telegram, WebUntis and the model. A kill is SIGKILL."""

    def __init__(self, stack, clock, town, holidays):
        self.clock, self.town, self._ticks = clock, town, FORK.RawValue("q")
        served = (Telegram(self.clock), Model(), Untis(self.clock), Weather(self.clock), Deezer())
        self.telegram, self.model, self.untis, weather, deezer = map(stack.enter_context, served)
        self.untis.holidays[0] |= {"startDate": number(holidays[0]), "endDate": number(holidays[1])}
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.satchel = Satchel(folder, {"LANG": "C.UTF-8"}, self.clock, self.telegram).configure(
            timezone=BERLIN.key,
            telegram__api_url=self.telegram.url,
            telegram__token=TOKEN,
            telegram__owner_id=OWNER,
            model__base_url=f"{self.model.url}/v1",
            model__name="scripted",
            transit__base_url=self.town.url,
            weather__base_url=weather.url,
            music__base_url=deezer.url,
            news__feeds="[]",
            place__latitude=HOME[0],
            place__longitude=HOME[1],
            place__region="DE-BY",
            web__port=unused_port(stack),
            **self.untis.settings,
        )
        stack.callback(self.satchel.close)
        self._start()
        for text in ("/start", "/saveplace school = Parkstraße", "/watches"):
            self.satchel.ask(text)
        self._press("every school day")

    @property
    def model_calls(self):
        return len(self.model.asked)

    def texts(self):
        return self.telegram.texts()

    def cancel_first_lesson(self, day):
        self.untis.days[number(day)] = [period(number(day), 800, "M", code="cancelled"), period(number(day), 850, "F")]

    def fall_ill(self):
        self.satchel.ask("/timers")
        self._press("ill")

    def watch_a_connection(self):
        self.satchel.ask("/to Parkstraße")
        self._press("Later")
        return self._press("Watch this").text

    def after_next_send(self, action):
        self.telegram.faults["sendMessage"] = [lambda send: (send(), action())[0]] if action else []

    def kill(self):
        self.satchel.process.kill()
        self.satchel.process.join(1)

    def _start(self):
        self.satchel.start(partial(counting_ticks, self._ticks)).await_timers()

    def work(self):
        """Until a whole tick has found nothing to do, twice: one run may enter the next."""
        rests = 0
        while rests < 2:
            if not self.satchel.process.is_alive():
                self._start()
            seen = self._ticks.value + (not rests)
            eventually(lambda seen=seen: self._ticks.value > seen or not self.satchel.process.is_alive(), "a tick")
            rests = 0 if self.satchel.query(BUSY) or not self.satchel.process.is_alive() else rests + 1

    def _press(self, label):
        message = next(each for each in self.telegram.messages[::-1] if any(label in text for text in each.buttons))
        self.telegram.press(message, label)
        self.satchel.settle()
        return message


class Parts:
    """The real tools, runner, ledger and outbox, with no other timers. A kill drops all but the database."""

    def __init__(self, stack, clock, town, holidays):
        self._town, self._holidays, self._late_starts = town, holidays, set()
        self._phone, self._after_send, self._runner, self._is_dead = [], None, None, True
        settings = {"HOME": stack.enter_context(tempfile.TemporaryDirectory()), "TIMEZONE": BERLIN.key}
        settings |= {"LANGUAGE": "en", "TRANSIT__BASE_URL": town.url, "TRANSIT__WATCH_SCHOOL": "true"}
        stack.enter_context(patch.dict(os.environ, {f"SATCHEL_{name}": value for name, value in settings.items()}))
        self._run = stack.enter_context(asyncio.Runner()).run
        runtime = self._runtime = Runtime(data_folder(), load_settings(data_folder()))
        stack.callback(runtime.db.close)
        runtime.db.run("PRAGMA synchronous = OFF")
        runtime.clock.timestamp, runtime.http.fetch = clock, self._fetch
        runtime.chats.add(1, "telegram", "owner")
        Inbox(runtime.db)
        self._outbox, client = Outbox(runtime, History(runtime.db)), Client(runtime)
        places = Places(runtime, client)
        places.put("home", Place(name="Home", latitude=HOME[0], longitude=HOME[1]))
        places.put("school", Place(name="School", latitude=48.38, longitude=10.9))
        self._transit, self._watching = Transit(runtime, client, places), WatchTools(runtime, client, places)
        self.work()

    @property
    def model_calls(self):
        return self._runtime.db.value("SELECT count(*) FROM model_calls")

    def texts(self):
        return self._phone

    def cancel_first_lesson(self, day):
        self._late_starts.add(day)

    def fall_ill(self):
        self._run(TimerTools(self._runtime, self, Catalogue(self._runtime)).ill(Caller()))

    def watch_a_connection(self):
        later = f"{self._runtime.clock.now() + 15 * MINUTE:%H:%M}"
        card = self._run(self._transit.connections(Caller(), "school", depart_at=later)).card
        self._run(self._watching.watch_this(Caller(), Route(**card.buttons[1][0].arguments["route"])))
        return plain_text(card.text)

    def after_next_send(self, action):
        self._after_send = action

    def kill(self):
        self._is_dead = True

    def work(self):
        self._run(self._work())

    async def offers(self, name):
        return name == "school_timetable"

    async def call(self, name, arguments, caller):
        """The timetable, as the school's server would give it."""
        day = SchoolDay(day=arguments["first"])
        if day.day.weekday() > 4 or self._holidays[0] <= day.day <= self._holidays[1]:
            day.free = "holidays"
        for hour, minute in [] if day.free else [(8, 0), (8, 50)]:
            start = datetime.combine(day.day, time(hour, minute), BERLIN)
            day.lessons.append(Lesson(id=str(minute), start=start, end=start + 45 * MINUTE, subject="Maths"))
        if day.day in self._late_starts:
            day.lessons[0].status = "cancelled"
        return Outcome(status="ok", text="", data=Days(set_up=True, days=[day]))

    async def _work(self):
        is_busy = True
        while is_busy or self._is_dead:
            if self._is_dead:
                await self._restart()
            self._runner.tick()
            names = [run.name for run in self._runner.ledger.unfinished()]
            while any(map(self._runner.tasks.running, names)):  # noqa: ASYNC110
                await asyncio.sleep(0)
            is_busy = bool(names)
            for queued in self._outbox.waiting(1, 1) if is_busy and not self._is_dead else []:
                self._send(queued)

    async def _restart(self):
        if self._runner:
            await self._runner.tasks.stop()
        self._outbox.recover()
        post = OwnerOutbox(self._runtime, self._outbox, lambda: 1)
        self._runner, self._is_dead = Runner(self._runtime, self, post, partial(CHECKS[0], self._runtime, self)), False
        self._runner.catalogue.his = list

    def _send(self, queued):
        self._outbox.mark([queued], "sending")
        self._phone.append(queued.message.shown.text)
        action, self._after_send = self._after_send, None
        if action:
            action()
        else:
            self._outbox.mark([queued], "delivered", len(self._phone))

    async def _fetch(self, method, url, *, params, **_):
        assert url.startswith(self._town.url), url
        query = {name: str(value) for name, value in params.items()}
        self._town.requests.append(request := Request(urlsplit(url).path, query, {"user-agent": "(us)"}, b""))
        status, body = self._town.answer(request)
        if self._is_dead:
            raise asyncio.CancelledError
        return Response(status, body if isinstance(body, bytes) else json.dumps(body).encode(), {})
