"""Spoken lines and pictures at the table."""

import asyncio
import io

import pytest
import soundfile
from PIL import Image

from satchel.common.text.rendering import plain_text
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.manifest import PURPOSE
from satchel.toolservers.game.night.skipping import take_back_scene
from satchel.toolservers.game.party.sheets import Party, Sheet
from satchel.toolservers.game.server import build
from satchel.toolservers.game.stage import voices
from satchel.toolservers.game.stage.worker import StageWorker, run
from tests.support.game_tools import EVA, GROUP, bare_night, master
from tests.support.standins.server import Gate
from tests.support.standins.speech_and_pictures import Studio, holding, png
from tests.support.tool_calls import calling


@pytest.fixture
def studio(satchel, model):
    model.otherwise = lambda asked: "FIT"
    with Studio() as server:
        satchel.configure(**server.settings, game__voices_per_night=3, game__pictures_per_night=1)
        yield server


class Table:
    def __init__(self, runtime, call):
        self.games, self.campaign, self.night = bare_night(runtime)
        self.call, self.sent = call, []
        self.make = StageWorker(self.games, lambda *message: self.sent.append(message)).make_next

    async def speak(self, name="Miller", words="Turn back!", voice="deep_man", caller=None):
        return await self.call("speak", caller or master(), name=name, words=words, voice=voice)

    async def picture(self, scene="A mill in the fog", caption="The *old* mill"):
        return await self.call("picture", master(), scene=scene, caption=caption)

    @property
    def entries(self):
        return self.games.chronicle.of_night(self.night)


@pytest.fixture
async def table(studio, runtime):
    async with calling(runtime, "game") as call:
        yield Table(runtime, call)


async def test_without_the_services_there_are_no_such_tools(runtime):
    assert not {"speak", "picture"} & {tool.name for tool in await build(runtime).list_tools()}


async def test_a_line_is_text_at_once_and_a_voice_message_later(table, studio, runtime):
    caller = master()
    for _ in range(2):  # the same call again, as after a crash
        shown = await table.speak(words='"Pay me **50%** – now!"', caller=caller)
    assert shown.text == "Miller: “Pay me 50% – now!”" and shown.data["left_tonight"] == 2
    assert [(each.kind, each.speaker, each.path) for each in table.entries] == [("line", "Miller", "")]
    assert not studio.requests

    await table.make()
    [(_, chat, card)], [entry] = table.sent, table.entries
    assert (chat, card.text, card.file.kind, card.file.path) == (GROUP, "Miller", "voice", entry.path)
    assert soundfile.info(runtime.home / entry.path).subtype == "OPUS"
    assert [asked["input"] for asked in studio.asked("speech")] == ["Pay me 50 percent, now!"]


async def test_a_character_keeps_its_voice_and_the_ration_holds(table, studio):
    assert (await table.speak(voice=None)).status == "invalid"
    assert (await table.speak(voice="narrator")).status == "invalid"
    for name, voice in [("The Miller", "light_man"), ("miller", "deep_woman"), ("Miller (whispering)", None)]:
        await table.speak(name, voice=voice)
        await table.make()
    assert [asked["voice"] for asked in studio.asked("speech")] == ["echo"] * 3
    assert voices.voice_of(table.games, table.campaign, "MILLER") == "light_man"

    spent = await table.speak(words="One more.")
    assert "One more." in spent.text and "text only" in spent.data["note"] and len(table.entries) == 4
    table.games.campaigns.end_night(table.night)
    assert (await table.speak()).status == "failed"
    table.games.campaigns.open_night(table.campaign)
    assert (await table.speak()).data["left_tonight"] == 2


async def test_what_is_no_line_of_a_non_player_character_changes_nothing(table):
    mira = Sheet(name="Mira Storm", hp=1, max_hp=1, user=EVA, calling="warrior", traits={})
    table.games.state.write(table.campaign, Party(sheets={EVA: mira}))
    for name in ("mira storm", "Mira", "Mira (softly)", "x" * 4000, "?!", "<think>he</think>"):
        assert (await table.speak(name)).status == "invalid", name
    for words in (
        "<think>They need a hint.</think>Go north.",
        "They need a hint.</think>Go north.",
        'Go. {"name": "game_roll", "arguments": {}}',
        'Go. game_picture(scene="north")',
        "Error code: 429 - too many requests",
        "You rolled a 19, so you may pass.",
        "🐉 …",
        "la " * 200,
    ):
        assert (await table.speak(words=words)).status == "invalid", words
    assert (await table.picture(caption="<think>a mill")).status == "invalid"
    assert not table.entries and not table.games.state.read(table.campaign, voices.Cast).voices
    assert (await table.speak("Mira's mother")).data["left_tonight"] == 2


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("An orc with its head chopped off", "wounds"),
        ("Ein Ritter in einer Blutlache", "wounds"),
        ("A naked elf in a pond", "nudity"),
        ("Unser Mathelehrer als Troll", "real person"),
    ],
)
async def test_an_unfit_picture_is_refused_and_costs_nothing(table, order, reason):
    for refused in (await table.picture(scene=order), await table.picture(caption=order)):
        assert refused.status == "invalid" and reason in refused.outcome.text
    fit = await table.picture("Skeletons with naked blades fight under a blood-red moon, no blood")
    assert "follow" in fit.data["note"]


@pytest.mark.slow
@pytest.mark.parametrize("verdict", ["UNFIT", "Not fit.", "Fit? Hardly.", "", (400, {"error": {"message": "down"}})])
async def test_only_what_the_chat_model_approves_is_painted(table, studio, model, runtime, verdict):
    model.otherwise = lambda asked: verdict
    assert (await table.picture("What the wolf left of the shepherd")).text == ""
    await table.make()
    assert not studio.requests and not table.sent and not table.entries
    assert model.asked[0].said("user")[0].startswith("<order>What the wolf") and not model.asked[0].tools

    model.will("**Fit.**")
    await table.picture()  # the night's only one
    await table.make()
    assert len(table.sent) == 1
    assert {row["purpose"] for row in runtime.db.rows("SELECT purpose FROM model_calls")} == {PURPOSE}


async def test_a_picture_is_rationed_and_waits_for_lines(table, studio, runtime):
    assert (await table.picture()).text == ""
    assert "used up" in (await table.picture()).data["note"]
    await table.speak()
    await table.make()
    await table.make()
    assert [card.file.kind for _, _, card in table.sent] == ["voice", "picture"]
    entry = table.entries[0]
    assert (entry.kind, entry.text, plain_text(table.sent[1][2].text)) == ("picture", "The old mill", "The old mill")
    assert Image.open(io.BytesIO((runtime.home / entry.path).read_bytes())).format == "JPEG"
    [asked] = studio.asked("generations")
    assert asked["prompt"].index("A mill in the fog") < asked["prompt"].index("fit for teenagers")


def skip(table, clock):
    table.games.chronicle.add(table.night, "scene", "narration", "Spiders.")
    table.games.chronicle.skip("scene")
    take_back_scene(table.games, table.games.campaigns.get(table.night.campaign), "scene")


@pytest.mark.slow
@pytest.mark.parametrize(
    "meanwhile",
    [
        skip,
        lambda table, clock: table.games.campaigns.pause(table.night, True),
        lambda table, clock: table.games.campaigns.end_night(table.night),
        lambda table, clock: clock.skip(minutes=6),
    ],
)
async def test_what_has_gone_stale_is_neither_sent_nor_begun(table, studio, clock, meanwhile):
    studio.replies.append(gate := Gate())
    await table.picture()
    making = asyncio.create_task(table.make())
    await asyncio.to_thread(gate.await_arrival)
    await table.speak()  # the story goes on while the picture is being made
    meanwhile(table, clock)
    gate.open()
    await making
    if table.games.runtime.db.value("SELECT 1 FROM stage_jobs WHERE NOT done"):  # a skip has closed them
        await table.make()
    assert not table.sent and not studio.asked("speech") and not any(entry.path for entry in table.entries)


async def test_a_failure_is_told_once_in_private_and_gives_the_ration_back(table, studio, runtime):
    studio.replies += [(402, {}), holding(b"<html>"), holding(png())]
    told = []
    for _ in range(3):
        assert not table.sent
        assert "follow" in (await table.picture()).data["note"]
        await table.make()
        runtime.problems.tell(lambda key, card: told.append(card.text))
    assert len(told) == 2 and "no credit left" in told[0] and "work again" in told[1]
    assert len(table.sent) == sum(bool(entry.path) for entry in table.entries) == 1


async def test_the_studio_wakes_for_a_job_and_takes_it_up_again_after_a_restart(table, studio, runtime):
    studio.replies.append(gate := Gate())
    sent = asyncio.Queue()
    first = asyncio.create_task(run(Games(runtime), lambda *message: sent.put_nowait(message)))
    await asyncio.sleep(0)
    await table.speak()
    await asyncio.to_thread(gate.await_arrival)
    first.cancel()
    await asyncio.wait([first])
    gate.open()

    second = asyncio.create_task(run(Games(runtime), lambda *message: sent.put_nowait(message)))
    _, _, card = await asyncio.wait_for(sent.get(), 30)
    second.cancel()
    assert card.file.path == table.entries[0].path and sent.empty()
    assert studio.asked("speech")[-1]["input"] == "Turn back!"
