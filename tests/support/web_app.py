"""A device of his in the web app, as an HTTP client of the real process.

with signed_in(satchel.start()) as phone:
    assert phone.ask("/status")
"""

import contextlib
import json
import queue
import re
import threading
import time
import uuid
from typing import NamedTuple

import httpx2

from satchel.bot.channels.web import routes, shell
from satchel.bot.channels.web.devices import Devices
from satchel.bot.channels.web.guard import COOKIE
from satchel.common.config.settings import all_settings
from satchel.common.runtime import Runtime
from tests.support.core import idle_core
from tests.support.standins.server import PATIENCE, eventually

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"


class Event(NamedTuple):
    name: str
    data: dict
    cursor: int | None


def words(message):
    """All the text in its blocks, run together."""

    def below(node):
        if isinstance(node, list):
            return "".join(map(below, node))
        if isinstance(node, dict):
            return below([value for key, value in node.items() if key == "text" or isinstance(value, list | dict)])
        return node if isinstance(node, str) else ""

    return below(message["blocks"])


def origin_of(satchel):
    return f"http://127.0.0.1:{satchel.environment['SATCHEL_WEB__PORT']}"


def new_link(satchel):
    """Made in its database, as the set-up does, so with no Telegram. The server is up when this returns."""
    runtime = Runtime(satchel.home, all_settings()(timezone="Europe/Berlin"))
    runtime.clock.timestamp = satchel.clock
    with contextlib.closing(runtime.db):
        secret = Devices(runtime).new_secret()
    with Phone(satchel) as stranger:
        stranger.await_server()
    return f"{origin_of(satchel)}/app/#{secret}"


def routes_of(runtime):
    """Each method and path of the app's router but the shell's, with a 1 for every parameter."""
    router = routes.build(idle_core(runtime))
    open_to_all = {route.path for route in shell.routes(runtime)}
    guarded = [route for route in router.routes if route.path not in open_to_all]
    return [(method, re.sub(r"{.*?}", "1", each.path[1:])) for each in guarded for method in sorted(each.methods)]


def secret_in(text):
    return re.search(r"/app/#(\w{40})", text)[1]


def signed_in(satchel, link=None):
    phone = Phone(satchel)
    phone.post("sign-in", secret=secret_in(link or new_link(satchel))).raise_for_status()
    return phone


class Phone:
    """Not signed in, until it posts a link's secret."""

    def __init__(self, satchel, agent=IPHONE):
        self.satchel, origin = satchel, origin_of(satchel)
        headers = {"Origin": origin, "User-Agent": agent}
        self.http = httpx2.Client(
            base_url=f"{origin}/app/", headers=headers, trust_env=False, verify=False, timeout=PATIENCE
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.http.close()

    @property
    def token(self):
        return self.http.cookies[COOKIE]

    def await_server(self):
        def answers():
            with contextlib.suppress(httpx2.TransportError):
                return self.get("up").is_success

        eventually(answers, "the web server")

    def get(self, path, **query):
        return self.http.get(path, params=query)

    def post(self, path, **body):
        return self.http.post(path, json=body)

    def start(self):
        return self.get("start").raise_for_status().json()

    def ack(self, cursor):
        self.post("ack", cursor=cursor).raise_for_status()

    def send(self, text="", **content):
        return self.post("send", **{"id": uuid.uuid4().hex, "text": text} | content)

    def upload(self, name, data):
        return self.http.post("upload", params={"name": name}, content=data).raise_for_status().json()["file"]

    def read(self):
        """The latest messages, once all is answered. It acknowledges them."""
        self.satchel.settle()
        self.ack((start := self.start())["cursor"])
        return start["messages"]

    def ask(self, text="", **content):
        """Write to it, and return Satchel's messages that are new or edited."""
        before = self.start()["messages"]
        self.send(text, **content).raise_for_status()
        return [each for each in self.read() if each["from"] == "satchel" and each not in before]

    def press(self, message, label):
        [button] = (each for row in message["buttons"] for each in row if label in each["label"])
        return self.ask(button=button["id"], message=message["id"])

    def follow(self, after=None):
        return Stream(self, after)


class Stream:
    """Its events, read in a thread that ends with the stream or the process."""

    def __init__(self, phone, after):
        self.events, self.ended, self._waiting = [], threading.Event(), queue.Queue()
        threading.Thread(target=self._read, args=(phone, after), daemon=True).start()
        eventually(lambda: not self._waiting.empty(), "the stream to open")

    def until(self, name, holding=""):
        """The next such event. Those on the way to it are kept in `events`."""
        deadline = time.monotonic() + PATIENCE  # of the whole wait, since beats keep coming
        while True:
            self.events.append(event := self._waiting.get(timeout=max(0, deadline - time.monotonic())))
            if event.name == name and (not holding or holding in words(event.data)):
                return event

    def _read(self, phone, after):
        url, fields = phone.http.base_url.join("events" if after is None else f"events?after={after}"), {}
        headers = {"Cookie": f"{COOKIE}={phone.token}"}
        with (
            contextlib.suppress(httpx2.TransportError),
            httpx2.stream("GET", url, headers=headers, trust_env=False, verify=False, timeout=None) as response,
        ):
            for line in response.iter_lines():
                if line:
                    fields.update([line.split(": ", 1)])
                else:
                    self._waiting.put(
                        Event(fields["event"], json.loads(fields["data"]), int(fields.get("id", 0)) or None)
                    )
                    fields = {}
        self.ended.set()
