"""A player at the table's page, as an HTTP client of the real process.

with seated(satchel, link) as mia:
    mia.say("/join")
"""

import re

from satchel.bot.channels.combined import Channels
from satchel.bot.companion import Companion
from satchel.toolservers.game.page import app as page
from satchel.toolservers.game.seats.signing_in import SEAT
from tests.support.standins.server import eventually
from tests.support.web_app import Phone, words


def link_in(text):
    return re.search(r"http://\S+/table/seat/\w+/#[0-9a-f]{40}", text)[0]


def seat_routes(runtime):
    """Each method and path below a seat but the shell's, with `{}` for every further parameter."""
    routes = page.build(Companion(runtime, Channels(runtime))._core).routes
    below = {
        (method, each.path.removeprefix(SEAT))
        for each in routes
        if each.path.startswith(SEAT)
        for method in each.methods
    }
    return sorted((method, re.sub(r"{.*?}", "{}", path[1:])) for method, path in below if path not in ("/", "/{name}"))


def text_of(messages):
    return "\n".join(map(words, messages))


def start_alone(satchel):
    """With no bot token."""
    before = satchel.output.count("\n") if (satchel.folder / "output").exists() else 0
    satchel.process = satchel.without("telegram")._spawn(["run"], "", "output", None)
    eventually(lambda: (satchel.folder / "output").exists() and satchel.output.count("\n") > before, "its first line")


def seated(satchel, link):
    player = Player(satchel, link)
    player.post("sign-in", secret=player.secret).raise_for_status()
    return player


class Player(Phone):
    """Not signed in, until he posts his link's secret."""

    def __init__(self, satchel, link):
        super().__init__(satchel)
        self.http.base_url, self.secret = link.split("#")

    def await_server(self):
        with Phone(self.satchel) as anybody:
            anybody.http.base_url = self.http.base_url.join("../../")
            anybody.await_server()

    def read(self):
        self.satchel.settle()
        return self.start()["messages"]

    def say(self, text="", **content):
        """Returns all that Satchel answers, as one text."""
        self.satchel.clock.skip(seconds=15)  # people take their time
        return text_of(self.ask(text, **content))

    def button(self, label):
        """The newest with that label."""
        rows = (row for message in reversed(self.start()["messages"]) for row in message["buttons"])
        return next(each["id"] for row in rows for each in row if label in each["label"])

    def tap(self, label):
        return self.say(button=self.button(label))
