"""Music in the real process: the timer, the Spotify link, the set-up, and the server alone."""

import json
import re
import sys
from datetime import timedelta

import pytest
from mcp import Client, StdioServerParameters

from satchel.common.config.setup_wizard import SetupWizard
from satchel.toolservers.music.setup import music
from satchel.toolservers.music.spotify import LOGIN
from satchel.toolservers.music.spotify import Spotify as SpotifyClient
from tests.support.process import START, ticking
from tests.support.standins.deezer import fault
from tests.support.standins.model import Call
from tests.support.standins.server import Gate, eventually
from tests.support.standins.spotify import CLIENT_ID, Spotify
from tests.support.standins.telegram import refusal

pytestmark = pytest.mark.slow

FRIDAY = START.date() + timedelta(1)
NEXT_RUN = START.replace(hour=7, minute=15) + timedelta(7)


def run(satchel):
    """The timer by hand. Returns how it ended."""
    satchel.clock.skip(minutes=1)
    satchel.command("timers", "run", "music")
    satchel.settle()
    return states(satchel)[-1]


def states(satchel):
    return [state for (state,) in satchel.query("SELECT state FROM runs WHERE name = 'music' ORDER BY due")]


def log_in(satchel, telegram, spotify, holder):
    nth = telegram.count("copy its address") + 1
    telegram.press(holder, "Log in to Spotify")
    [link] = telegram.expect("copy its address", nth=nth).entities
    return satchel.ask(f"here: {spotify.agree(link['url']).removeprefix('http://')}")


@pytest.fixture
def nova(satchel, deezer):
    """Followed, and with a single that comes out tomorrow."""
    deezer.release(number := deezer.artist("Nova"), "Glow", FRIDAY)
    satchel.start(ticking).ask("/start")
    assert "You now follow Nova" in satchel.ask("/music Nova")[0]
    return number


@pytest.fixture
def spotify(satchel):
    with Spotify() as server:
        satchel.configure(**server.settings, music__spotify__client_id=CLIENT_ID)
        yield server


@pytest.fixture
def vega(spotify, nova, satchel, deezer, telegram):
    """Known from Spotify alone, and also with a single tomorrow."""
    deezer.artist("Vega", fans=3), deezer.release(number := deezer.artist("Vega"), "Orbit", FRIDAY)
    spotify.top, spotify.following = ["Nova", "Unheard Of"], ["Vega"]
    satchel.ask("/music")
    telegram.press(telegram.expect("Nothing new"), "My artists")
    [receipt] = log_in(satchel, telegram, spotify, telegram.expect("Your artists"))
    assert "Spotify is linked. Artists I now follow from there: 1." in receipt
    return number


def test_following_a_release_an_outage_and_spotify_in_german(spotify, satchel, telegram, deezer, clock):
    nova, _ = deezer.artist("Nova"), deezer.artist("Nova", fans=4000)
    satchel.configure(language="de").start(ticking).ask("/start")
    assert "Du folgst noch niemandem" in satchel.ask("/music")[0]
    assert "Deezer kennt niemanden namens „Nowa“" in satchel.ask("/music Nowa")[0]
    assert "1 · Nova · 5.000 Fans" in satchel.ask("/music folge Nova")[0]
    telegram.press(telegram.messages[-1], "1 · Nova")
    telegram.expect("Du folgst jetzt Nova")
    deezer.release(nova, "Glow", FRIDAY)
    clock.set(NEXT_RUN)
    telegram.press(telegram.expect("Nova · Glow · Single · Fr., 27. Nov."), "Meine Artists")
    telegram.press(telegram.expect("Deine Artists (1)"), "Bei Spotify anmelden")
    telegram.expect("Kopier ihre Adresse")
    deezer.override = 503, {}
    assert any("Ich konnte Nova nicht prüfen. Deezer antwortet" in text for text in satchel.ask("/music"))
    assert "✅ Du folgst Nova nicht mehr." in satchel.ask("/music entfolge Nova")


def test_thursday_brings_a_release_once_though_killed_in_the_send(nova, satchel, telegram, deezer, model, clock):
    gate = Gate()
    telegram.faults["sendPhoto"].append(lambda perform: (perform(), gate.hold())[0])
    clock.set(NEXT_RUN)
    gate.await_arrival()
    satchel.kill(), gate.open()
    deezer.albums[nova].clear(), deezer.release(nova, "Glow (Remastered)", NEXT_RUN.date())
    satchel.start(ticking)
    eventually(lambda: states(satchel) == ["unconfirmed"])
    assert run(satchel) == "nothing" and telegram.count("Glow") == 1 and not model.asked
    assert telegram.expect("Nova · Glow · Single").file.startswith(b"\xff\xd8")
    satchel.ask("what was that single called?")
    assert "Nova · Glow" in model.asked[-1]


def test_a_refused_message_is_not_told_and_a_waiting_one_is_not_doubled(nova, satchel, telegram, clock):
    clock.skip(days=1)
    telegram.faults["sendPhoto"].append(refusal(403, "Forbidden: bot was blocked by the user"))
    assert run(satchel) == "failed" and not telegram.count("Glow")
    gate = Gate()
    telegram.faults["sendPhoto"].append(lambda perform: (gate.hold(), perform())[1])
    telegram.press(telegram.expect("Your music update didn't work"), "Try now")
    gate.await_arrival()
    assert satchel.command("timers", "run", "music")[0] == 0 and states(satchel) == ["queued", "nothing"]
    gate.open()
    eventually(lambda: states(satchel)[0] == "delivered")
    assert run(satchel) == "nothing" and telegram.count("Glow") == 1


def test_an_outage_is_one_alert_and_the_catch_up_brings_the_news(nova, satchel, telegram, deezer, clock):
    deezer.override = fault(4)
    clock.set(NEXT_RUN)
    alert = telegram.expect("Your music update didn't work").text
    assert "couldn't check Nova. Deezer is getting too many requests. I'll try again at 08:00" in alert
    assert "✗ Server music: Deezer is getting too many requests." in satchel.command("doctor")[1]
    deezer.override = None
    clock.set(NEXT_RUN + timedelta(minutes=46))
    telegram.expect("Glow"), telegram.expect("new music is working again")
    assert telegram.count("Your music update didn't work") == 1


def test_nothing_from_spotify_reaches_a_model(vega, satchel, telegram, deezer, model, clock):
    clock.skip(days=1)
    assert run(satchel) == "delivered"
    card = telegram.expect("Vega · Orbit")
    replied = telegram.envelope(text=card.text)
    satchel.ask("who is that?", reply_to_message=replied)
    satchel.ask("and that?", reply_to_message=replied, quote={"text": "Orbit", "position": 0})
    satchel.ask(card.text, forward_origin={"type": "hidden_user", "sender_user_name": "Satchel", "date": 1})
    deezer.broken[vega] = fault(4)
    assert run(satchel) == "failed"
    model.will([Call("music_artists", {}), Call("music_releases", {})], "There you are.")
    assert "couldn't check Vega" in "".join(satchel.ask("any music?"))
    telegram.press(telegram.expect("Your artists (2)"), "Vega")
    telegram.expect("no longer follow Vega")
    satchel.ask("thanks")
    assert "Nova · Glow" in model.asked[-1]
    stored = satchel.query("SELECT text FROM history")
    assert not re.search("Vega|Orbit|Unheard|login-code|refresh-", json.dumps([stored, [a.body for a in model.asked]]))
    assert run(satchel) == "nothing" and satchel.query("SELECT name FROM music_artists WHERE followed") == [("Nova",)]


async def test_alone_it_serves_another_client_without_spotify_data(vega, satchel):
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "satchel", "serve", "music"], env=satchel.environment
    )
    async with Client(command) as client:
        tools = {tool.name for tool in (await client.list_tools()).tools}
        result = await client.call_tool("artists", {})
    assert tools == {"follow", "unfollow", "artists", "releases", "link_spotify", "unlink_spotify"}
    assert result.structured_content == {"names": ["Nova"], "hidden": 1} and "Vega" not in result.model_dump_json()


def test_an_expired_login_is_one_message_with_the_way_back(vega, satchel, telegram, spotify, clock):
    spotify.override = 503, b""
    assert run(satchel) == "failed" and telegram.expect("couldn't update your artists from Spotify")
    spotify.override = None
    assert run(satchel) == "nothing"  # so the login was kept
    spotify.refresh_token, asked = None, len(spotify.requests)
    clock.skip(days=1)
    assert [run(satchel), run(satchel)] == ["delivered", "nothing"] and telegram.expect("Orbit")
    alert = telegram.expect("Spotify login has run out")
    assert telegram.count("has run out") == 1 and len(spotify.requests) == asked + 1
    assert "Spotify is linked" in log_in(satchel, telegram, spotify, alert)[-1]
    assert not satchel.query("SELECT 1 FROM problems WHERE open AND key LIKE '%music%'")


def test_he_is_warned_before_the_login_ends_and_can_unlink(vega, satchel, telegram, model, clock):
    satchel.kill(), clock.skip(days=165), satchel.start(ticking)
    run(satchel), telegram.expect("login runs out around")
    model.will([Call("music_unlink_spotify", {})], "")
    assert "forgotten your Spotify login" in "".join(satchel.ask("unlink spotify"))
    assert satchel.query("SELECT name FROM music_artists") == [("Nova",)]
    assert not satchel.query("SELECT 1 FROM state WHERE value LIKE '%refresh-%'")


def test_set_up_keeps_a_login_only_once_spotify_answers(spotify, satchel, monkeypatch, capsys):
    for name, value in satchel.configure(music__spotify__client_id=None).environment.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("satchel.common.config.setup_wizard.start_logging", lambda *_, **__: None)
    satchel.home.mkdir()

    def answer(question, **_):
        return (
            CLIENT_ID
            if "ID" in question
            else spotify.agree(re.findall(r"\S+/authorize\S+", capsys.readouterr().out)[0])
        )

    monkeypatch.setattr(wizard := SetupWizard(satchel.home), "ask", answer)
    spotify.listed = False
    assert not music(wizard) and "won't let me in" in capsys.readouterr().out and not wizard.values
    spotify.listed, spotify.top = True, ["Daft Punk"]
    assert music(wizard) and "from there: 1" in capsys.readouterr().out
    assert "Spotify answers. Artists there: 1." in satchel.command("doctor")[1]


async def test_the_recorded_list_of_followed_artists(spotify, runtime, recording):
    recorded, usual = recording("spotify/followed-artists.json"), spotify.answer
    last = {"artists": {"items": [], "next": None}}
    spotify.answer = lambda request: (
        (200, last if "after" in request.query else recorded) if "following" in request.path else usual(request)
    )
    spotify.refresh_token = "first"
    runtime.db.put(LOGIN, {"refresh_token": "first", "at": 0})
    assert "Confidence Man" in (await SpotifyClient(runtime).artists()).values()
    assert runtime.db.get(LOGIN)["refresh_token"] == spotify.refresh_token != "first"
