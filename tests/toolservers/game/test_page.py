"""The table page over plain HTTP."""

import asyncio
import contextlib
import json
import logging
import re
import signal
import socket

import httpx2
import pytest

from satchel.bot.web import pages
from satchel.bot.web.address import opens_only_here
from satchel.common.process.errors import SetupError
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Caller
from satchel.toolservers.game.dice import awaited, protocol
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.page import board, link, live
from satchel.toolservers.game.story.recap import recap
from tests.support.game_group import Group
from tests.support.game_tools import EVA, TIM, bare_night, player
from tests.support.standins.server import PATIENCE, StandIn
from tests.support.table_page import MIRA, USERS, mid_fight, place, roll, served, serving
from tests.support.tool_calls import calling

pytestmark = pytest.mark.slow

PATHS = ["", "events", "table.js", "table.css", "verify.js", "maps/grid", "maps/world", "dice/1"]


@pytest.fixture
async def http():
    async with httpx2.AsyncClient(trust_env=False, verify=False, timeout=PATIENCE) as client:
        yield client


@pytest.fixture
def game(runtime):
    return mid_fight(runtime)


@pytest.fixture
async def address(runtime, game):
    async with serving(runtime):
        yield await served(runtime, game[1])


@contextlib.asynccontextmanager
async def watching(http, address):
    """Yields a function that waits for the next event."""
    async with http.stream("GET", f"{address}events") as reply:
        lines = reply.aiter_lines()

        async def event():
            name, data, _ = [await anext(lines) for _ in range(3)]
            return name.removeprefix("event: "), json.loads(data.removeprefix("data: "))

        yield event


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_the_page_follows_moves_rolls_and_scenes(http, game, address, monkeypatch):
    monkeypatch.setattr(live, "FRESH_SECONDS", 0.05)
    games, campaign, night = game
    async with watching(http, address) as event:
        _, first = await event()
        assert [(hero["name"], hero["hp"]) for hero in first["heroes"]] == [("Mira", 10), ("Borin", 6), ("Finn", 3)]
        assert [each["name"] for each in first["fight"]["order"] if each["turn"]] == ["Mira"]
        assert len(first["rulings"]) == 2 and len(first["quests"]) == 1
        before = (await http.get(f"{address}maps/grid")).content

        place(games, campaign, {MIRA: (10, 9)})
        _, moved = await event()
        assert [a["mark"] == b["mark"] for a, b in zip(first["maps"], moved["maps"], strict=True)] == [False, True]
        after = (await http.get(f"{address}maps/grid")).content
        assert after.startswith(b"\x89PNG") and after != before

        roll(games, night, who="Finn", purpose="jump", dice="1d20")
        assert (await event())[1]["last_roll"]["purpose"] == "jump"
        games.chronicle.add(night, "next", "narration", "🔔 It **rings**, [far](https://example.org) away.")
        assert (await event())[1]["scene"] == [
            {"text": "🔔 It rings, far away.", "styles": [{"kind": "bold", "start": 6, "end": 11}]}
        ]
        games.chronicle.skip("next")
        assert "rings" not in str((await event())[1]["scene"])


async def test_no_secret_is_in_any_response(runtime, http, game, address):
    games, campaign, night = game
    seed = runtime.db.value("SELECT seed FROM dice_nights")
    lore = next(games.campaigns.folder(campaign).glob("*.md")).read_text()
    async with watching(http, address) as event:
        everything = json.dumps(await event(), ensure_ascii=False)
    for path in ("", "dice/1"):
        everything += (await http.get(address + path)).text
    assert "Snik" in everything and "Morra" in lore
    for secret in [seed, *map(str, USERS), str(campaign.chat), "Morra", "Witch", "Treasury", "goblin guard", ": 4171"]:
        assert secret not in everything
    protocol.reveal(games, night)
    assert seed in (await http.get(f"{address}dice/1")).text


async def test_a_change_under_fog_is_neither_sent_nor_drawn(http, game, address, monkeypatch):
    games, campaign, _ = game
    drawings, draw = [], live.drawn
    monkeypatch.setattr(live, "drawn", lambda view: drawings.append(view) or draw(view))
    monkeypatch.setattr(live, "BEAT_SECONDS", 0.1)
    async with watching(http, address) as event:
        await event()
        await asyncio.gather(*(http.get(f"{address}maps/grid") for _ in range(4)))
        atlas = games.state.read(campaign, Atlas)
        next(token for token in atlas.grid.tokens if token.name == "Morra").at = (8, 3)
        games.state.write(campaign, atlas)
        await http.get(f"{address}maps/grid")
        assert {(await event())[0] for _ in range(2)} == {"beat"}
    assert len(drawings) == 1


async def test_all_lies_behind_the_link_and_only_reads(runtime, http, game, address, caplog):
    caplog.set_level(logging.DEBUG)
    for library in ("httpx2", "httpcore2"):  # the test's own client
        logging.getLogger(library).setLevel(logging.WARNING)
    secret = game[1].link
    wrong = [address.replace(secret, guess) + path for guess in (secret[:-1], "ä%00") for path in PATHS]
    missing = ["dice/2", "dice/-1", "dice/" + "9" * 5000, "maps/current", "table.html", "..%2Fapp.py", "satchel.db"]
    for url in [*wrong, *(address + path for path in missing), address.partition("table")[0], address[:-2]]:
        reply = await http.get(url)
        assert reply.status_code == 404 and game[1].name not in reply.text, url
    assert {(await http.post(address + path)).status_code for path in PATHS} == {405}
    reply = await http.get(address.rstrip("/"), follow_redirects=True)
    assert reply.url == address and "default-src 'none'" in reply.headers["content-security-policy"]
    assert reply.headers["referrer-policy"] == "no-referrer" and "noindex" in reply.headers["x-robots-tag"]
    assert secret not in caplog.text


async def test_a_replaced_link_gets_the_same_kind_page_as_a_wrong_one(runtime, http):
    runtime.settings.language = "de"
    games, campaign, _ = bare_night(runtime, "Drachenhort")
    async with serving(runtime):
        old = await served(runtime, campaign)
        games.campaigns.renew_link(campaign)
        replies = [await http.get(url) for url in (old, old[:-1], old.replace(campaign.link, "never"))]
    [(status, page)] = {(reply.status_code, reply.text) for reply in replies}
    assert status == 404 and "Schick /table" in page and 'lang="de"' in page
    assert "Drachenhort" not in page and "$" not in page


async def test_the_opening_scene_and_a_called_roll_show_but_not_a_hidden_one(runtime, game):
    games, campaign, night = game
    games.chronicle.remove("scene")
    for user, purpose, hidden in ((USERS[0], "jump", False), (USERS[1], "steal", True)):
        called = protocol.Announcement(who="Mira", user=user, purpose=purpose, dice="1d20", target=12, hidden=hidden)
        awaited.add(games, night, called)
    shown = board.make(games, campaign)
    assert [each.purpose for each in shown.called_rolls] == ["jump"]
    assert "bell" in shown.scene[0].text and shown.scene[0].text in plain_text(recap(games, campaign))
    games.campaigns.end_night(night)
    assert not board.make(games, campaign).called_rolls


async def test_map_sheets_and_order_agree_on_letters_and_wounds(runtime):
    shown = board.make(*mid_fight(runtime, mira="Sven")[:2])
    tokens = {"Sven": ("S", "well"), "Borin": ("B", "badly_hurt"), "Snik": ("Sn", "well"), "Grub": ("G", "down")}
    on_map = {piece.name: (piece.initials, piece.health) for piece in shown.maps[0].view.pieces}
    assert on_map == {each.name: (each.letters, each.health) for each in [*shown.fight.order, *shown.heroes]}
    assert tokens.items() <= on_map.items()


async def test_a_campaigns_name_stays_text_and_an_empty_campaign_has_a_page(runtime, http):
    campaign = Games(runtime).campaigns.create('</title><img src=x> $words "')
    async with serving(runtime):
        address = await served(runtime, campaign)
        assert "<h1>&lt;/title&gt;&lt;img src=x&gt; $words &quot;</h1>" in (await http.get(address)).text
        async with watching(http, address) as event:
            _, empty = await event()
        assert not any(empty[part] for part in ("night", "maps", "heroes", "last_roll", "scene"))
        assert (await http.get(f"{address}maps/grid")).status_code == 404


async def test_his_own_file_takes_precedence(satchel, http, address):
    satchel.write("table.css", "\ufeffbody { color: pink }")
    assert (await http.get(f"{address}table.css")).text == "body { color: pink }"


async def test_streams_are_limited_and_a_closed_one_makes_room(http, address, monkeypatch):
    monkeypatch.setattr(live, "MAX_STREAMS", 1)

    async def first_event():
        async with watching(http, address) as event:
            return (await event())[0]

    async with watching(http, address) as event:
        await event()
        assert await first_event() == "full"
    async with asyncio.timeout(PATIENCE):
        while await first_event() != "board":  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_he_alone_renews_the_link_which_ends_the_old_one(runtime, http, address):
    async with calling(runtime, "game") as call, watching(http, address) as event:
        await event()
        hers, his = await call("table", player(EVA)), await call("table", player(TIM))
        assert address in hers.text and "only opens on the computer" in hers.text and not hers.outcome.card.buttons
        assert "Only the host" in (await call(**his.button("Replace", player(EVA, "button")))).text
        assert (await call(**his.button("Replace", player(TIM, "model")))).status == "invalid"
        assert (await http.get(address)).status_code == 200

        press = his.button("Replace", player(TIM, "button"))
        renewed, repeated = await call(**press), await call(**press)
        assert (await event())[0] == "gone" and renewed.data == repeated.data
        assert renewed.data["address"] in renewed.text
        assert [(await http.get(url)).status_code for url in (address, renewed.data["address"])] == [404, 200]


async def test_in_private_he_gets_the_public_link_and_an_old_button_spares_another_campaign(runtime):
    games, campaign, _ = bare_night(runtime)
    runtime.settings.web.public_url = "https://games.example.org/tim/"
    async with serving(runtime), calling(runtime, "world") as call:
        shown = await call("table", Caller(via="command"))
        assert f"https://games.example.org/tim/table/{campaign.link}/" in shown.text and "only opens" not in shown.text
        other = games.campaigns.create("Other")
        assert "another campaign" in (await call(**shown.button("Replace"))).text
        assert [each.link for each in games.campaigns.all()] == [campaign.link, other.link]


async def test_it_listens_once_there_is_a_campaign_and_stops_with_streams_open(runtime, http, web_port, monkeypatch):
    monkeypatch.setattr(pages, "LOOK_SECONDS", 0.01)
    handlers = signal.getsignal(signal.SIGTERM), signal.getsignal(signal.SIGINT)
    async with serving(runtime) as tasks:
        await asyncio.sleep(0.1)
        with pytest.raises(httpx2.ConnectError):
            await http.get(f"http://127.0.0.1:{web_port}/")
        address = await served(runtime, bare_night(runtime)[1])
        assert (signal.getsignal(signal.SIGTERM), signal.getsignal(signal.SIGINT)) == handlers
        async with watching(http, address) as event:
            await event()
            await tasks.stop()
            with pytest.raises(httpx2.TransportError):
                await event()
    socket.create_server(("127.0.0.1", web_port)).close()


class Squatter(StandIn):
    def answer(self, request):
        return 200, {}


async def test_a_port_in_use_is_a_problem_until_it_is_free_and_its_holder_never_sees_the_link(runtime, monkeypatch):
    monkeypatch.setattr(pages, "LONGEST_PAUSE", 0.02)
    _, campaign, _ = bare_night(runtime)
    async with contextlib.AsyncExitStack() as stack:
        with Squatter() as other:
            runtime.settings.web.port = port = httpx2.URL(other.url).port
            await stack.enter_async_context(serving(runtime))
            await until(runtime.problems.open)
            assert f"another program is using port {port}" in plain_text(runtime.problems.open()[0].card.text)
            async with calling(runtime, "game") as call:
                shown = await call("table", player(EVA))
            assert shown.status == "failed" and campaign.link not in shown.text + str(other.requests)
            with pytest.raises(SetupError, match="does not answer"):
                await pages.check_pages(runtime)
        await until(lambda: not runtime.problems.open())
        assert await link.is_served(runtime, campaign)


@pytest.mark.parametrize(
    ("host", "start", "only_here"),
    [("0.0.0.0", "127.0.0.1", True), ("::", "[::1]", True), ("192.168.1.20", "192.168.1.20", False)],
)
async def test_the_local_address_is_one_that_a_browser_can_open(runtime, host, start, only_here):
    runtime.settings.web.host = host
    assert link.address(runtime, bare_night(runtime)[1]).startswith(f"http://{start}:")
    assert opens_only_here(runtime) == only_here


async def test_the_real_process_serves_a_new_game_and_stops_cleanly(satchel, telegram, model, http):
    group = Group(satchel.start(), telegram)
    group.say("/game")
    group.say("/join Mira", EVA)
    [old] = re.findall(r"http\S+", group.say("/table"))
    async with watching(http, old) as event:
        assert (await event())[1]["heroes"][0]["name"] == "Mira"
        group.say("/roll 1d20 climb the wall", EVA)
        assert (await event())[1]["last_roll"]["purpose"] == "climb the wall"
        group.press("Replace", EVA)
        assert (await http.get(old)).status_code == 200
        group.press("Replace", TIM)
        while (name := (await event())[0]) == "board":  # the game master has answered the roll
            pass
        assert name == "gone"
    [new] = re.findall(r"http\S+", satchel.ask("/table")[-1])
    satchel.ask("what is that for?")
    assert "what is that for?" in model.asked[-1] and not any(old in each or new in each for each in model.asked)
    assert "The web page opens on this machine." in satchel.command("doctor")[1]
    async with watching(http, new) as event:
        await event()
        assert satchel.stop() == 0
    assert "Traceback" not in satchel.output and "/table/" not in satchel.output
