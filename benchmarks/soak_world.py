"""What surrounds Satchel in a soak: people who write, a model that answers them, and services that fail."""

import json
import re
import tempfile
from collections import Counter, defaultdict, deque
from dataclasses import dataclass
from pathlib import Path

from benchmarks.week import unused_port
from tests.support.game_night import HEROES
from tests.support.game_tools import BEN, EVA, GROUP, NAMES, TIM
from tests.support.process import Satchel, Time
from tests.support.standins.deezer import Deezer
from tests.support.standins.model import CUT, Call, Model
from tests.support.standins.motis import BERLIN, HOME, Motis
from tests.support.standins.news import NewsSite
from tests.support.standins.server import HangUp
from tests.support.standins.telegram import OWNER, TOKEN, Telegram, dropped, refusal
from tests.support.standins.weather import Weather

# A message carries a tag, such as ref12, by which its answer and its write are found again.
WORDS = {
    "talk": "What do you make of {tag}?",
    "homework": "/homework Maths {tag} tomorrow",
    "reminder": "Remind me of {tag} in half an hour",
    "action": "I take a closer look at {tag}",
    "roll": "/roll 1d20+2 {tag}",
    "ambush": "I sneak past {tag}",
    "check": "I try to climb {tag}",
}
CALLS = {
    "reminder": lambda tag: Call("timers_remind", {"text": tag, "in_minutes": 30}),
    "ambush": lambda tag: Call("game_master_roll", {"purpose": tag, "dice": "1d6"}),
    "check": lambda tag: Call("game_ask_roll", {"who": "Tam", "purpose": tag, "trait": "wits", "target": 2}),
}
COMMANDS = {
    OWNER: ["/homework", "/homework", "/timers", "/status", "/next", "/help"],
    GROUP: ["/sheet", "/rules", "/help"],
}
MIX = {
    OWNER: {"talk": 8, "command": 4, "button": 4, "homework": 1, "reminder": 2},
    GROUP: {"action": 6, "command": 2, "button": 2, "roll": 4, "ambush": 2, "check": 2},
}
PRESSED = re.compile(r"✓|Done|Roll|Send it again")  # the labels of the buttons that people press


def hang_up(*_):
    raise HangUp


TELEGRAM_FAULTS = {
    "429": refusal(429, "Too Many Requests", retry_after=1),
    "502": (502, b"Bad Gateway"),
    "dropped before it took effect": hang_up,
    "dropped after it took effect": dropped,
}
MODEL_FAULTS = {
    "429": lambda reply: (429, {"error": {"message": "slow down"}}),
    "502": lambda reply: (502, b"Bad Gateway"),
    "dropped": hang_up,
    "cut stream": lambda reply: [*reply, CUT],
}


@dataclass(frozen=True)
class Sent:
    update: int
    kind: str
    tag: str = ""
    button: str = ""


@dataclass(frozen=True)
class Seen:
    """A message or an edit that reached Telegram."""

    chat: int
    message_id: int
    text: str


class Witness(Telegram):
    """Notes all that arrives, which an edit would otherwise overwrite."""

    def __init__(self, now):
        self.seen, self.buttons = [], defaultdict(lambda: deque(maxlen=5))
        super().__init__(now)
        self.names |= NAMES

    def _write(self, parameters, file=b""):
        status, body = super()._write(parameters, file)
        if status == 200:
            message = next(each for each in reversed(self.messages) if each.id == body["result"]["message_id"])
            self.seen.append(Seen(message.chat, message.id, parameters["text"]))
            if label := next(filter(PRESSED.search, message.buttons), None):
                self.buttons[message.chat].append((message, label))
        return status, body


class World:
    def __init__(self, stack):
        clock = self.clock = Time()
        served = (Witness(clock), Model(), Deezer(), Motis(), Weather(clock), NewsSite(clock))
        self._served = self.telegram, self.model, deezer, motis, weather, news = [*map(stack.enter_context, served)]
        self.model.otherwise = self._reply
        self.sent, self.faults, self._open, self._model_faults = [], Counter(), {}, deque()
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        self.satchel = Satchel(folder, {"LANG": "C.UTF-8"}, clock, self.telegram).configure(
            timezone=BERLIN.key,
            telegram__api_url=self.telegram.url,
            telegram__token=TOKEN,
            telegram__owner_id=OWNER,
            model__base_url=f"{self.model.url}/v1",
            model__name="scripted",
            transit__base_url=motis.url,
            weather__base_url=weather.url,
            weather__geocoder_url=weather.url,
            music__base_url=deezer.url,
            news__feeds=json.dumps([news.feed]),
            place__latitude=HOME[0],
            place__longitude=HOME[1],
            web__port=unused_port(stack),
            limits__daily_tokens=10**9,
            game__daily_tokens=10**9,
            game__gather_seconds=0,
        )
        stack.callback(self.satchel.close)

    def command(self, text, chat=OWNER, user=OWNER):
        self._post("command", text, chat, user)
        self.satchel.settle()

    def seat_players(self):
        self.command("/game", GROUP)
        for name, user in HEROES.items():
            self.command(f"/join {name}", GROUP, user)

    def write(self, kind, chat, user=OWNER):
        text = WORDS[kind].format(tag=(tag := f"ref{len(self.sent)}"))
        self._open[text] = kind, tag
        self._post(kind, text, chat, user, tag)

    def burst(self, chance):
        """Up to three messages in each chat at once."""
        for chat, mix in MIX.items():
            kinds = chance.choices(list(mix), list(mix.values()), k=chance.randint(1, 3))
            # Alone, since after a failed turn the next one would see the wish too, and rightly write again.
            for kind in [kind for kind in kinds if kind in CALLS][:1] or kinds:
                user = chance.choice([EVA, BEN]) if chat == GROUP and kind != "check" else TIM
                command = chance.choice(COMMANDS[chat])
                if kind in WORDS:
                    self.write(kind, chat, user)
                elif kind == "button" and self.telegram.buttons[chat]:
                    self._press(*self.telegram.buttons[chat].pop())
                else:
                    self._post("command", command, chat, user)

    def retry(self):
        """He presses the button, if the last that he has read is that a turn failed."""
        last = next(message for message in reversed(self.telegram.messages) if message.chat == OWNER)
        if label := next((label for label in last.buttons if "Try again" in label), None):
            self._press(last, label, "retry")
            self.satchel.settle()

    def sabotage(self, chance, rate):
        """Each with the chance `rate`: the next send fails, the next model call, and, more rarely, the next poll."""
        for method, share in (("sendMessage", 1), ("editMessageText", 0.1), ("getUpdates", 0.25)):
            if chance.random() < rate * share:
                name = chance.choice(list(TELEGRAM_FAULTS))
                self.telegram.faults[method].append(lambda perform, name=name: self._fail(name, perform))
        if chance.random() < rate:  # three in a row outlast the second try
            self._model_faults += chance.choices(list(MODEL_FAULTS), k=chance.choice([1, 1, 1, 3]))

    def forget(self):
        """Between bursts, so that the stand-ins do not slow down."""
        for records in (*(each.requests for each in self._served), self.telegram.calls, self.model.asked, self._open):
            records.clear()
        del self.telegram.messages[:-500]

    def _post(self, kind, text, chat, user, tag=""):
        update = self.telegram.send(text, user=user, chat=chat if chat == GROUP else None)
        self.sent.append(Sent(update["update_id"], kind, tag))

    def _press(self, message, label, kind="button"):
        update = self.telegram.press(message, label)
        self.sent.append(Sent(update["update_id"], kind, button=message.buttons[label]))

    def _fail(self, name, perform):
        self.faults[f"Telegram {name}"] += 1
        return fault(perform) if callable(fault := TELEGRAM_FAULTS[name]) else fault

    def _reply(self, asked):
        last = asked.said("user")[-1] if asked.tools else ""  # without tools it is a summary or the like
        heard = [sent for text, sent in list(self._open.items()) if re.search(rf"{re.escape(text)}(?!\d)", last)]
        calls = [CALLS[kind](tag) for kind, tag in heard if kind in CALLS]
        words = [f"Re {tag}." for kind, tag in heard if kind not in ("homework", "roll")]
        reply = calls if calls and not asked.said("tool") else [" ".join([*words, "What next?"])]
        if not self._model_faults:
            return reply
        self.faults[f"model {(name := self._model_faults.popleft())}"] += 1
        return MODEL_FAULTS[name](reply)
