"""Steam through the real MCP client, with each trap of the service."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.bot.tools.servers import running
from satchel.common.config import read_config
from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.tools.gaming_types import GameFigures, SteamFigures
from satchel.timers.health import run_feature_checks
from satchel.toolservers.steam import setup
from satchel.toolservers.steam.replies import Game
from satchel.toolservers.steam.settings import SteamSettings
from satchel.toolservers.steam.titles import matching
from tests.conftest import NOWHERE
from tests.support.standins.steam import ID, KEY, NAME, REFUSED, Steam
from tests.support.tool_calls import calling

STORE_LINK = "https://store.steampowered.com/app/620/Portal_2/"


@pytest.fixture
def api(satchel):
    with Steam() as server:
        satchel.configure(steam__base_url=server.url, steam__api_key=KEY, steam__profile=ID)
        yield server


@pytest.fixture
def linked(api, runtime):
    return runtime


async def test_his_games_lead_to_his_achievements_and_no_secret_one_is_spoilt(linked):
    async with calling(linked, "steam") as call:
        games = await call("games")
        shown = await call(**games.button("Portal 2"))
        assert (await call("achievements")).text == shown.text
    assert games.text.splitlines() == [
        "🎮 Your games on Steam (4)",
        "1,226 h in all, 1.5 h in the last two weeks",
        "",
        "Portal 2 · 25 h · 1.5 h lately",
        "Sid Meier's Civilization® V · 1,200 h",
        "Portal · 45 min",
        "Counter-Strike 2",
    ]
    assert shown.text.split("\n\n") == [
        "🏅 Portal 2: 2 of 5 achievements",
        "Your rarest:\nTo the *Moon* · 4.3% of players\nAwake · 81.2% of players",
        "Common ones still open:\nCake · 55% of players\nVery Fast · under 0.1% of players",
    ]
    assert "Twist" not in shown.outcome.model_dump_json()


async def test_a_game_is_found_by_what_he_calls_it(linked):
    async with calling(linked, "steam") as call:
        for typed, minutes in {"civ 5": 72_000, "CS2": 0, "portal": 45, "portal2": 1500}.items():
            assert [game["minutes"] for game in (await call("games", game=typed)).data["games"]] == [minutes]
        choice = await call("achievements", game="port")
        assert choice.data["choices"] == ["Portal 2", "Portal"]
        assert "2 of 5" in (await call(**choice.button("Portal 2"))).text
        assert "no achievements for Portal" in (await call("achievements", game="portal")).text
        assert "can't find “Tetris”" in (await call("achievements", game="Tetris")).text


@given(st.text(max_size=30))
def test_any_title_can_be_looked_for_and_finds_itself(title):
    game = Game(appid=1, name=f"Go {title}")
    assert matching([game], title) in ([], [game]) and game in matching([game], game.name)


async def test_private_is_never_no_games_and_rarity_still_works(api, linked):
    api.private = True
    async with calling(linked, "steam") as call:
        for tool in ("games", "achievements"):
            assert "are private" in (await call(tool)).text
        shown = await call("achievements", game=STORE_LINK)
        assert shown.data["earned"] is None and "The rarest:\nVery Fast" in shown.text
        assert "ValveTestApp" not in shown.text and "Moon" not in shown.text
        api.private = False
        api.override["GetPlayerAchievements"] = 403, {"playerstats": {"error": "Not public", "success": False}}
        assert "that's private" in (await call("achievements")).text
        api.games, api.free = [], []
        assert "lists no games" in (await call("games")).text


async def test_missing_rarity_is_left_out_but_an_outage_is_named(api, linked):
    async with calling(linked, "steam") as call:
        api.override["GetGlobalAchievementPercentagesForApp"] = 403, {}
        assert "2 of 5" in (shown := await call("achievements")).text and "%" not in shown.text
        shares = {"achievements": [{"name": "MOON", "percent": 55132.2}, {"name": "WAKE", "percent": 80}]}
        api.override["GetGlobalAchievementPercentagesForApp"] = 200, {"achievementpercentages": shares}
        assert [one["percent"] for one in (await call("achievements")).data["rarest"]] == [80, None]
        api.override["GetGlobalAchievementPercentagesForApp"] = 500, b"<html>"
        assert "can't reach" in (await call("achievements")).text


async def test_each_refusal_is_named_and_never_shows_the_key(api, linked, caplog):
    refusals = [
        (REFUSED, "doesn't accept my key"),
        ((503, b"<html>"), "maintenance"),
        ((429, b""), "too many requests"),
        ((200, f"<html>Sign in to get to /?key={KEY}</html>".encode()), "can't read"),
        ((200, {}), "can't read"),
    ]
    async with calling(linked, "steam") as call:
        for api.override["*"], words in refusals:
            shown = await call("games")
            assert shown.status == "failed" and words in shown.text and KEY not in shown.outcome.model_dump_json()
        linked.settings.steam.base_url = NOWHERE
        assert "can't reach" in (await call("games")).text
    assert "Steam did not answer" in caplog.text and KEY not in caplog.text


async def test_the_figures_and_the_hourly_look(api, linked):
    async with running(linked, "steam") as toolbox:
        figures = await GameFigures(toolbox).steam()
        assert [game.minutes for game in figures.games] == [72_000, 1500, 45]
        assert [(one.game, one.percent) for one in figures.achievements] == [("Portal 2", 4.3), ("Portal 2", 81.25)]
        api.private = True
        await run_feature_checks(linked, toolbox)
        assert await GameFigures(toolbox).steam() == SteamFigures() and not linked.problems.open()
        api.override["*"] = REFUSED
        await run_feature_checks(linked, toolbox)
        assert "doesn't accept my key" in linked.problems.open()[0].card.text


async def test_recorded_replies(api, linked, recording):
    files = {
        "GetOwnedGames": "owned-games",
        "GetRecentlyPlayedGames": "recently-played",
        "GetSchemaForGame": "schema",
        "GetGlobalAchievementPercentagesForApp": "global-achievement-percentages",
        "GetPlayerAchievements": "player-achievements",
    }
    api.override = {method: (200, recording(f"steam/{name}.json")) for method, name in files.items()}
    async with calling(linked, "steam") as call:
        games = (await call("games")).data
        assert games["games"][0] == {"name": "Avernum: Escape From the Pit", "minutes": 3617, "recent_minutes": 2485}
        # The recorded unlocks are of another game than the schema, so none of them counts.
        shown = await call("achievements", game="civ 5")
        assert shown.data["earned"] == 0 and shown.data["within_reach"][0]["percent"] == 76.75
        api.override["GetPlayerAchievements"] = 400, recording("steam/player-achievements-400.json")
        assert "can't see which are yours" in (await call("achievements", game="civ 5")).text
        api.override["GetPlayerAchievements"] = 403, recording("steam/bad-key-403.html")
        assert "doesn't accept my key" in (await call("achievements", game="civ 5")).text


@pytest.mark.parametrize("typed", [int(ID), f" {ID} ", f"https://steamcommunity.com/profiles/{ID}/games/?tab=all"])
def test_his_id_is_read_as_people_give_it(typed):
    assert SteamSettings(profile=typed, api_key=KEY).profile == ID


@pytest.mark.slow
def test_the_set_up_keeps_the_number_behind_a_link(api, tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("SATCHEL_STEAM__BASE_URL", api.url)
    answers = iter(["nobody", KEY, "76561190000000001", KEY, f"steamcommunity.com/id/{NAME}/", KEY])
    monkeypatch.setattr(SetupWizard, "ask", lambda *_, **__: next(answers))
    for _ in range(2):
        assert not setup.steam(SetupWizard(tmp_path)) and "doesn't know this profile" in capsys.readouterr().out
    assert setup.steam(SetupWizard(tmp_path)) and read_config(tmp_path) == {"steam": {"profile": ID, "api_key": KEY}}
    assert "✓ Games of Pixelfuchs: 4." in capsys.readouterr().out


@pytest.mark.slow
def test_the_commands_and_the_doctor_in_german(api, satchel):
    satchel.without("model").configure(language="de").start().ask("/start")
    assert "1.226 h insgesamt, 1,5 h" in satchel.ask("/steam")[0]
    assert "4,3 % der Spieler" in satchel.ask("/achievements portal 2")[0]
    assert {request.query["l"] for request in api.requests if "l" in request.query} == {"german"}
    api.private = True
    assert "✓ Server steam" in (report := satchel.command("doctor")[1]) and "sind privat" in report
    api.override["*"] = REFUSED
    code, report = satchel.command("doctor")
    assert code == 1 and "✗ Server steam: Steam nimmt meinen Schlüssel nicht an" in report
    assert KEY not in report + satchel.output + (satchel.home / "satchel.log").read_text()
