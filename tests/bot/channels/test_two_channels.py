"""The real process with Telegram and a second channel, which is two files in the data folder."""

import asyncio
import json

import pytest

from satchel.bot.channels import combined
from satchel.bot.channels.channel import Channel, Incoming, TryLater, split_command
from tests.support.standins.server import eventually

pytestmark = pytest.mark.slow


class Files(Channel):
    name = "files"

    async def listen(self, receive):
        chat, typed = self.owner_chat(), self._runtime.home / "typed"
        while True:
            for path in sorted(typed.glob("*.txt")):
                command, text = split_command(path.read_text())
                now = self._runtime.clock.timestamp()
                receive([Incoming(key=f"files:{path.stem}", chat=chat, user=0, at=now, command=command, text=text)])
                path.unlink()
            await asyncio.sleep(0.02)

    async def send(self, chat, message):
        if (self._runtime.home / "down").exists():
            raise TryLater(0.1)
        with (self._runtime.home / "shown").open("a") as shown:
            print(json.dumps(message.text), file=shown)
            return shown.tell()


def with_files():
    combined.CHANNELS.append(Files)


def type_in(satchel, number, text):
    draft = satchel.write(f"typed/{number}", text)
    draft.rename(draft.with_suffix(".txt"))


def shown(satchel):
    path = satchel.home / "shown"
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


def test_each_channel_gets_its_own_answers_in_its_own_form(satchel, telegram, model):
    satchel.start(with_files).ask("/start")
    model.will(long := f"**{'word ' * 1000}end**")
    type_in(satchel, 1, "tell me a long story")
    eventually(lambda: long in shown(satchel), "the Markdown, in one piece")
    assert not telegram.count("word")

    model.will(long)
    assert [len(text.split()) for text in satchel.ask("and here too")] == [800, 201]
    assert shown(satchel).count(long) == 1 and "a long story" not in model.asked[-1]
    spoken_in = "SELECT DISTINCT channel, audience FROM chats JOIN history ON chat = chats.id ORDER BY 1"
    assert satchel.query(spoken_in) == [("files", "owner"), ("telegram", "owner")]


def test_a_channel_that_is_down_holds_up_no_other_and_loses_nothing(satchel, telegram):
    satchel.write("down", "")
    satchel.start(with_files)
    type_in(satchel, 1, "/sos")
    eventually(lambda: satchel.query("SELECT 1 FROM outbox"))
    telegram.send("/sos")
    telegram.expect("116 111")
    assert not shown(satchel)
    (satchel.home / "down").unlink()
    satchel.settle()
    assert sum("116 111" in text for text in shown(satchel)) == 1 == telegram.count("116 111")
