"""Brawl Stars through the real MCP client, and its snapshots and alerts through the real timers."""

import json
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mcp import Client, StdioServerParameters
from PIL import Image
from pydantic import ValidationError

from satchel.bot.tools.servers import running
from satchel.common.config import read_config
from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.tools.calls import Caller
from satchel.common.tools.gaming_types import GameFigures
from satchel.timers.health import run_feature_checks
from satchel.toolservers.brawlstars.settings import BrawlStarsSettings
from satchel.toolservers.brawlstars.setup import brawl_stars
from satchel.toolservers.brawlstars.snapshots import Snapshots
from tests.support.process import ticking
from tests.support.standins.brawlstars import KEY, MAINTENANCE, STRANGER, TAG, WRONG_ADDRESS, BrawlStars, battle
from tests.support.standins.model import Call
from tests.support.standins.server import eventually
from tests.support.tool_calls import calling


@pytest.fixture
def api(satchel):
    with BrawlStars() as server:
        satchel.configure(brawlstars__base_url=server.url, brawlstars__api_key=KEY, brawlstars__tag=TAG)
        yield server


@pytest.fixture
def linked(api, runtime):
    return runtime


async def test_the_profile_leads_to_the_battles_and_the_events_and_names_no_stranger(linked):
    async with calling(linked, "brawlstars") as call:
        profile = await call("profile")
        battles, events = await call(**profile.button("Battles")), await call(**profile.button("Events"))
        assert [one["name"] for one in (await call("profile", brawler="primo")).data["brawlers"]] == ["El Primo"]
        assert "can't find “Mortis”" in (await call("profile", brawler="Mortis")).text
    assert "8,420 trophies" in profile.text and profile.text.index("El Primo") < profile.text.index("8-Bit")
    assert battles.text.splitlines()[:2] == ["Your last battles (6) · +12 🏆", "Win rate 67%: 2 won, 1 lost"]
    assert "✅ Gem Grab · El Primo · +8 · ⭐\n❌ Gem Grab · El Primo · -5\n" in battles.text
    assert "Rank 2 in Solo Showdown · El Primo · +9" in battles.text
    assert events.text.splitlines()[1:] == [
        "Brawl Ball · Old Quarry · until 15:00",
        "Gem Grab 5V5 · Old Quarry · from Fri 27 Nov 09:00",
    ]
    assert STRANGER not in profile.outcome.model_dump_json() + battles.outcome.model_dump_json()


async def test_without_a_win_or_a_loss_there_is_no_win_rate(api, linked):
    async with calling(linked, "brawlstars") as call:
        api.log[:] = [battle(1, rank=7)]
        shown = await call("battles")
        assert shown.data["win_percent"] is None and "%" not in shown.text
        api.log.clear()
        assert "no recent battles" in (await call("battles")).text


async def test_each_refusal_is_named_and_leaks_nothing(api, linked, caplog):
    refusals = [
        (WRONG_ADDRESS, "only works from one internet address", False),
        ((403, {"reason": "accessDenied", "message": KEY}), "doesn't accept my key", False),
        ((404, {"reason": "notFound"}), f"no player with the tag #{TAG}", False),
        (MAINTENANCE, "maintenance", True),
        ((429, {"reason": "requestThrottled"}), "too many requests", True),
        ((403, b"<html>A proxy's page</html>"), "can't reach", True),
        ((200, {"name": STRANGER, "trophies": STRANGER}), "can't read", True),
        ((200, b" " * 2_000_001), "can't read", True),
    ]
    async with calling(linked, "brawlstars") as call:
        for api.override, words, may_pass in refusals:
            shown = await call("profile")
            assert shown.status == "failed" and words in shown.text and bool(shown.outcome.card.buttons) == may_pass
            everything = shown.outcome.model_dump_json() + caplog.text
            assert not any(secret in everything for secret in (KEY, STRANGER, "203.0.113.7"))


@pytest.mark.slow
async def test_the_chart_needs_two_days_outlasts_an_outage_and_belongs_to_one_tag(api, linked, clock):
    async with calling(linked, "brawlstars") as call:
        first = await call("trophies")
        assert "second day" in first.text and not first.outcome.card.file
        for trophies in range(8421, 8521):
            clock.skip(days=1)
            Snapshots(linked).note(trophies)
        api.override = MAINTENANCE
        shown = await call("trophies", days=365)
        assert len((await call("trophies", days=7)).data["days"]) == 8
    assert "+100 since Thu 26 Nov" in shown.text and "maintenance" in shown.text
    counts = list(shown.data["days"].values())
    assert (counts[0], counts[-1]) == (8420, 8520) and len(counts) <= 31
    with Image.open(linked.home / shown.outcome.card.file.path) as chart:
        assert chart.format == "PNG"
    linked.settings.brawlstars.tag = "999"
    assert Snapshots(linked).last(365) == {}


async def test_the_figures_are_for_code_alone(linked):
    async with running(linked, "brawlstars") as toolbox:
        figures = await GameFigures(toolbox).brawlstars()
        assert (await toolbox.call("brawlstars_figures", {}, Caller(via="model"))).status == "invalid"
    assert (figures.trophies, figures.wins, figures.losses) == (8420, 2, 1)
    assert [brawler.trophies for brawler in figures.brawlers] == [640, 310, 120]


async def test_an_outage_is_a_problem_only_after_a_day_and_unlinking_ends_it(api, linked, clock):
    api.override = MAINTENANCE
    async with running(linked, "brawlstars") as toolbox:
        for hours, problems in ((0, 0), (23, 0), (2, 1)):
            clock.skip(hours=hours)
            await run_feature_checks(linked, toolbox)
            assert len(linked.problems.open()) == problems
    linked.settings.brawlstars = BrawlStarsSettings(base_url=api.url)
    async with running(linked, "brawlstars") as toolbox:
        await run_feature_checks(linked, toolbox)
        assert await GameFigures(toolbox).brawlstars() is None
    assert not linked.problems.open()


async def test_a_look_that_breaks_does_not_break_the_timer(runtime, caplog):
    await run_feature_checks(runtime, tools=None)
    assert "A feature's hourly check broke" in caplog.text


async def test_recorded_replies(api, linked, recording):
    log = json.loads(recording("brawlstars/battlelog.json").replace(b"222222208", TAG.encode()))
    api.replies |= {f"#{TAG}": recording("brawlstars/player.json"), "battlelog": log}
    async with calling(linked, "brawlstars") as call:
        profile, battles = await call("profile"), await call("battles")
    assert (profile.data["trophies"], profile.data["team_victories"]) == (12505, 1988)
    assert [battles.data[name] for name in ("wins", "losses", "trophy_change")] == [8, 7, 39]
    assert all(battle["brawler"] for battle in battles.data["battles"])
    everything = profile.outcome.model_dump_json() + battles.outcome.model_dump_json()
    assert "Player" not in everything and "Club" not in everything and "#2" not in everything


@given(st.text("0289PYLQGRJCUV", min_size=3, max_size=12), st.sampled_from(["", "#", " # "]))
def test_a_tag_is_read_as_people_type_it(tag, before):
    assert BrawlStarsSettings(tag=before + tag.lower().replace("0", "o"), api_key=KEY).tag == tag


@pytest.mark.parametrize("tag", ["Pixelfuchs", "../clubs"])
def test_what_is_no_tag_is_refused(tag):
    with pytest.raises(ValidationError, match="tag"):
        BrawlStarsSettings(tag=tag, api_key=KEY)


@pytest.mark.slow
def test_the_set_up_keeps_only_what_works(api, tmp_path, monkeypatch, capsys):
    answers = iter([f"#{TAG.lower()}", KEY, f"{api.url}/v1/"] * 2)
    monkeypatch.setattr(SetupWizard, "ask", lambda *_, **__: next(answers))
    api.override = WRONG_ADDRESS
    assert not brawl_stars(SetupWizard(tmp_path)) and not read_config(tmp_path)
    assert "sees the address 203.0.113.7" in capsys.readouterr().out
    api.override = None
    assert brawl_stars(SetupWizard(tmp_path)) and SetupWizard(tmp_path).settings().brawlstars.tag == TAG
    assert "✓ Pixelfuchs has 8420 trophies" in capsys.readouterr().out


@pytest.mark.slow
def test_snapshots_accumulate_unasked_and_a_broken_key_is_told_once(api, satchel, telegram, model, clock):
    def after(hours):
        clock.skip(hours=hours)
        since = clock() - 3600
        done = f"SELECT 1 FROM runs WHERE name = 'catch-up' AND state = 'nothing' AND due > {since}"
        eventually(lambda: satchel.query(done), "the catch-up")

    satchel.start(ticking).ask("/start")
    eventually(lambda: satchel.query("SELECT 1 FROM runs WHERE name = 'catch-up' AND state = 'nothing'"))
    api.player["trophies"] = 8460
    after(hours=25)
    snapshots = satchel.query("SELECT day, trophies FROM brawlstars_trophies")
    assert snapshots == [
        ("2026-11-26", 8420),
        ("2026-11-27", 8460),
    ]
    api.override = WRONG_ADDRESS
    after(hours=1)
    telegram.expect("one internet address")
    after(hours=1)
    api.override = None
    after(hours=1)
    telegram.expect("your numbers from Brawl Stars again")
    assert sum("one internet address" in text for text in telegram.texts()) == 1 and not model.asked
    assert KEY not in satchel.output


@pytest.mark.slow
def test_no_stranger_reaches_the_model_by_a_result_or_by_history(api, satchel, model):
    satchel.start().ask("/start")
    assert "8,420 trophies" in satchel.ask("/brawl")[0]
    model.will(Call("brawlstars_battles"), "Two out of three.")
    assert "Win rate 67%" in satchel.ask("whats my winrate")[0]
    satchel.ask("nice")
    assert "El Primo" in str(model.asked[-1]) and STRANGER not in str([request.body for request in model.requests])


@pytest.mark.slow
def test_games_that_are_not_linked_are_absent_and_no_fault(bot, model):
    bot.ask("how many trophies do i have on steam")
    assert b"gaming" not in model.requests[-1].body and b"brawlstars" not in model.requests[-1].body
    assert "/brawl" not in bot.ask("/help")[0]
    report = bot.command("doctor")[1]
    assert "– Server brawlstars: not set up" in report and "– Server steam: not set up" in report


@pytest.mark.slow
def test_the_servers_of_games_that_are_not_linked_are_never_imported(satchel):
    program = (
        "import sys, atexit; from satchel.cli.main import main; sys.argv = ['satchel', 'chat'];"
        "atexit.register(lambda: print(*sys.modules)); main()"
    )
    run = [sys.executable, "-c", program]
    loaded = subprocess.run(run, input="/help\n", env=satchel.environment, capture_output=True, text=True, check=True)
    assert "toolservers.transit.server" in loaded.stdout
    assert "brawlstars.client" not in loaded.stdout and "steam.client" not in loaded.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "tools"),
    [("brawlstars", ["profile", "battles", "trophies", "events"]), ("steam", ["games", "achievements"])],
)
async def test_each_game_is_served_alone_even_when_not_linked(satchel, name, tools):
    serve = StdioServerParameters(
        command=sys.executable, args=["-m", "satchel", "serve", name], env=satchel.environment
    )
    async with Client(serve) as client:
        assert [tool.name for tool in (await client.list_tools()).tools] == tools
        for tool in tools:
            result = await client.call_tool(tool, {})
            assert result.is_error and "isn't linked yet" in result.content[0].text
