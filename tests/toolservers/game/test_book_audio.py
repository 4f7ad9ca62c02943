"""The audiobook, against a stand-in for the speech service."""

import asyncio
import contextlib

import pytest
import soundfile

from satchel.common.text.rendering import plain_text
from satchel.toolservers.game.book import audio
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.stage.voices import assign_voice
from tests.support.chronicles import play
from tests.support.game_tools import EVA, GROUP, TIM, bare_night, player
from tests.support.standins.server import Gate
from tests.support.standins.speech_and_pictures import Studio, tone
from tests.support.tool_calls import Shown, calling

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def studio(satchel):
    with Studio() as server:
        satchel.configure(**server.settings)
        yield server


@pytest.fixture
def played(studio, runtime):
    games, campaign, night = bare_night(runtime, "The Mill")
    assign_voice(games, campaign, "Miller", "deep_man")
    play(games, night, ("action", "I knock", "Mira"), ("roll", "Mira rolls 17"), ("line", "Go away!", "Miller"))
    play(games, night, ("narration", "It **creaks**."), ("line", "Hiss", "Spider"), ("skipped", "The spider drops."))
    games.campaigns.end_night(night)
    play(games, night := games.campaigns.open_night(campaign), ("narration", "Dawn."))
    return games, night


class Chat:
    """Keeps the outbox's promise: once for each key, and an edit only of a message that is there."""

    def __init__(self, runtime):
        self.runtime, self.keys, self.messages, self.edits = runtime, set(), {}, []

    def send(self, key, chat, card, replaces_key=None):
        assert chat == GROUP and replaces_key in {None, *self.messages}
        if key not in self.keys:
            self.keys.add(key)
            self.messages[replaces_key or key] = card
            self.edits += [plain_text(card.text)] * bool(replaces_key)

    @property
    def files(self):
        return [card.file for card in self.messages.values() if card.file]

    @property
    def texts(self):
        return [plain_text(card.text) for card in self.messages.values()]

    @contextlib.asynccontextmanager
    async def served(self):
        task = asyncio.create_task(audio.run(Games(self.runtime), self.send))
        await asyncio.sleep(0)
        yield self
        task.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await task

    async def done(self):
        async with asyncio.timeout(20):
            while self.runtime.db.rows("SELECT 1 FROM audiobook_orders"):  # noqa: ASYNC110
                await asyncio.sleep(0.005)


async def order(call, user=TIM):
    return await call("audiobook", player(user, "button"), campaign=1)


def spoken(studio):
    return [(request["voice"], request["input"]) for request in studio.asked("speech")]


async def test_the_host_gets_a_file_for_each_night_and_pays_for_none_twice(runtime, studio, played):
    async with calling(runtime, "game") as call, Chat(runtime).served() as chat:
        book = await call("book", player(EVA))
        assert "Only the host" in (await call(**book.button("Audiobook", player(EVA, "button")))).text
        assert not chat.messages
        assert "is ordered" in (await call(**book.button("Audiobook", player(TIM, "button")))).text
        await chat.done()
        assert spoken(studio) == [
            ("fable", "The Mill. Chapter 1: How it began."),
            ("fable", "Mira knocks."),
            ("onyx", "Go away!"),
            ("fable", "It creaks."),
            ("fable", "Here the story skips ahead."),
            ("fable", "The Mill. Chapter 2."),
            ("fable", "Dawn."),
        ]
        assert [edit.split()[-1] for edit in chat.edits] == ["25%", "50%", "75%", "100%"]
        assert [(file.name, file.kind) for file in chat.files] == [(f"The Mill 0{n}.ogg", "audio") for n in (1, 2)]
        first, second = (soundfile.info(runtime.home / file.path).duration for file in chat.files)
        assert first / second == pytest.approx(5 / 2, rel=0.05)

        play(*played, ("narration", "Noon."))
        await order(call)
        await chat.done()
    assert [text for _, text in spoken(studio)[7:]] == ["The Mill. Chapter 2.", "Dawn.", "Noon."]
    assert len(chat.files) == 4 and len(list(runtime.home.rglob("*.ogg"))) == 2


async def test_an_order_outlasts_a_restart_and_is_taken_once(runtime, studio, played):
    async with calling(runtime, "game") as call:
        await order(call)
        assert "already in the works" in (await order(call)).text
    studio.replies = [*[(200, tone(200))] * 5, gate := Gate()]
    async with Chat(runtime).served() as chat:
        await asyncio.to_thread(gate.await_arrival)
    gate.open()
    assert len(chat.files) == 1
    async with chat.served():
        await chat.done()
    assert chat.texts == ["🎧 Recorded ▰▰▰▰▰▰▰▰ 100%", "The Mill: Night 1", "The Mill: Night 2"]
    assert spoken(studio).count(("onyx", "Go away!")) == 1


@pytest.mark.parametrize(("status", "said"), [(500, "voices stopped working"), (402, "turned me down")])
async def test_a_failure_of_speech_is_told_with_a_way_to_go_on(runtime, studio, played, status, said):
    studio.replies = [*[(200, tone(200))] * 5, (status, {})]
    async with calling(runtime, "game") as call, Chat(runtime).served() as chat:
        shown = await order(call)
        await chat.done()
        assert "has stopped" in chat.texts[0] and said in chat.texts[-1] and len(chat.files) == 1
        fault = Shown(shown.outcome.model_copy(update={"card": [*chat.messages.values()][-1]}))
        await call(**fault.button("Try again", player(TIM, "button")))
        await chat.done()
    assert chat.files[-1].name == "The Mill 02.ogg" and len(spoken(studio)) == 8


async def test_an_order_that_never_gets_through_is_given_up(runtime, studio, played):
    async with calling(runtime, "game") as call:
        await order(call)
    for _ in range(audio.MAX_STARTS):
        await audio.Orders(runtime).start_next()
    async with Chat(runtime).served() as chat:
        await chat.done()
    assert "isn't finished" in chat.texts[-1] and not spoken(studio)


async def test_a_night_that_is_too_long_for_telegram_is_named(runtime, played, monkeypatch):
    monkeypatch.setattr(audio, "MAX_OUTGOING_BYTES", 100)
    async with calling(runtime, "game") as call, Chat(runtime).served() as chat:
        await order(call)
        await chat.done()
    assert not chat.files and "Night 2 is recorded, but it's over Telegram's 50 MB" in chat.texts[-1]


def test_the_command_records_into_a_folder(satchel, studio, played, tmp_path):
    arguments = ["book", "--format", "audio", "--out", str(out := tmp_path / "audiobook")]
    studio.replies = [(401, {})]
    code, said = satchel.command(*arguments)
    assert code == 1 and "Speech failed" in said and "401" in said and not list(out.iterdir())
    assert satchel.command(*arguments) == (0, f"{out}\n")
    assert [soundfile.info(path).subtype for path in out.iterdir()] == ["OPUS"] * 2
    assert "already there" in satchel.command(*arguments)[1]
