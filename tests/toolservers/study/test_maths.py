"""The maths problem through the real MCP client, and through the real process."""

import asyncio
import json
from datetime import datetime

import pytest

from satchel.bot.tools.servers import make_toolbox
from satchel.bot.tools.toolbox import Server
from satchel.common.process.tasks import Tasks
from satchel.common.tools.calls import OWNER, Answer, Caller, Failure
from satchel.common.tools.gaming_types import Achievement, Brawler, BrawlFigures, Played, SteamFigures
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.maths import library
from satchel.toolservers.study.maths.store import Store
from tests.support.process import ticking
from tests.support.standins.model import Call
from tests.support.standins.motis import BERLIN
from tests.support.tool_calls import Shown


class Games:
    down = slow = False

    def server(self, name, figures):
        async def start(tools):
            server = ToolServer(name)
            server.offer(figures, only_by=["code"])
            return server

        figures.__name__ = "figures"
        return Server(start, {OWNER})

    def servers(self):
        async def brawl() -> Answer[BrawlFigures]:
            await self._reach()
            return Answer(BrawlFigures(trophies=4321, wins=15, losses=9, brawlers=[Brawler(name="Bo", trophies=1)] * 9))

        async def steam() -> Answer[SteamFigures]:
            await self._reach()
            rare = Achievement(game="*Hades*", name="{answer}", percent=2.34)
            return Answer(SteamFigures(games=[Played(game="*Hades*", minutes=6000)], achievements=[rare]))

        return {"brawlstars": self.server("brawlstars", brawl), "steam": self.server("steam", steam)}

    async def _reach(self):
        await asyncio.sleep(60 * self.slow)
        if self.down:
            raise Failure("Maintenance.")


@pytest.fixture
def games():
    return Games()


@pytest.fixture
async def call(runtime, games):
    toolbox, tasks = make_toolbox(runtime, "study", **games.servers()), Tasks()
    tasks.start(toolbox.run())

    async def call(tool, caller=None, **arguments):
        return Shown(await toolbox.call(f"study_{tool}", arguments, caller or Caller(via="command")))

    yield call
    await tasks.stop()


def only_doors():
    """The four doors, whose answer is 3/8, as the one classic."""
    classics = library.classics
    library.classics = lambda language: [each for each in classics(language) if each.name == "four-doors"]


def doors_on_sunday():
    only_doors()
    ticking()


@pytest.fixture
async def doors(call, monkeypatch):
    monkeypatch.setattr(library, "classics", library.classics)
    only_doors()
    return await call("maths")


async def test_hints_come_one_at_a_time_and_the_answer_is_judged_by_value(call, doors, runtime):
    assert "Hint 1 of 3" in (await call(**doors.button("Hint"))).text
    assert "Hint 2 of 3" in (await call("hear_maths", text="noch ein Tipp bitte")).text
    assert "Hint 3 of 3" in (await call("maths", words="hint")).text
    assert "all my hints" in (await call("maths", words="hint")).text
    for typed, reply in {"x1=7 x2=3/8": "more than one", "(" * 1000: "too big", "__import__": "can't read"}.items():
        assert reply in (await call("hear_maths", text=typed)).text
    for typed, reply in {"1/3": "not it", "0.38": "more digits", "9^9^9": "too big", "it's 37,5 %": "Right"}.items():
        assert reply in (await call("hear_maths", text=typed)).text
    assert Store(runtime.db).get().wrong == 1
    assert not runtime.questions.listeners()
    assert "is over" in (await call(**doors.button("Hint"))).text


async def test_what_is_no_answer_is_left_to_the_model(call, doors, runtime):
    for text in ("when is the bus", "5 minutes", "2 pizzas", "16:30", "24.12.", "next"):
        assert not (await call("hear_maths", text=text)).text, text
    runtime.questions.note_talk(runtime.clock.timestamp())
    for text in ("4", "1/2", "solution"):
        assert not (await call("hear_maths", text=text)).text, text
    assert "Right" in (await call("hear_maths", text="0,375")).text


async def test_an_answer_repeated_after_a_crash_counts_once(call, doors, runtime):
    for typed, reply in (("1/2", "not it"), ("3/8", "Right")):
        caller = Caller(via="command")
        for _ in range(2):
            assert reply in (await call("hear_maths", caller, text=typed)).text
    assert Store(runtime.db).get().wrong == 1


async def test_the_model_gets_neither_the_solution_nor_a_second_try(call, doors):
    def model():
        return Caller(via="model", asked_at=1)

    asked = await call("maths_solution", model())
    assert "3/8" not in asked.outcome.model_dump_json()
    assert [(await call("maths_hint", model())).status for _ in range(2)] == ["ok", "invalid"]
    assert [(await call("maths_answer", model(), answer=n)).status for n in ("1/2", "3/8")] == ["ok", "invalid"]
    assert "the answer is 3/8 = 0.375" in (await call(**asked.button("solution"))).text


async def test_kinds_alternate_and_the_level_follows_his_results(call, runtime):
    store, posed = Store(runtime.db), []
    for solves in [True] * 5 + [False] * 5:
        await call("maths")
        posed.append(problem := store.get().problem)
        await call("maths", words=problem.answer if solves else "solution")
    assert [problem.kind for problem in posed] == ["classic", "game"] * 5
    assert [problem.level for problem in posed] == [1, 2, 2, 3, 3, 3, 3, 2, 2, 1]
    assert not any("Imagine" in problem.question for problem in posed)


@pytest.mark.slow
async def test_no_classic_comes_twice_and_names_stay_text(call, runtime):
    texts = [(await call("maths", words="new")).text for _ in range(70)]
    classics = [attempt.problem.name for attempt in Store(runtime.db).all() if attempt.problem.kind == "classic"]
    assert sorted(classics) == sorted(problem.name for problem in library.classics("en"))
    assert any("100 hours for you in *Hades*" in text for text in texts)


@pytest.mark.parametrize("fault", ["down", "slow"])
async def test_without_his_figures_a_problem_says_that_it_is_made_up(call, doors, games, fault, monkeypatch):
    monkeypatch.setattr("satchel.toolservers.study.maths.facts.GAME_SECONDS", 0.05)
    setattr(games, fault, True)
    text = (await call("maths", words="new")).text
    assert "Imagine" in text
    assert "Brawl" not in text


async def test_the_timer_keeps_a_fresh_problem_and_replaces_last_weeks(call, doors, clock):
    async def weekly():
        return (await call("weekly_maths", Caller(via="code"))).data["card"]

    assert "Four doors" in (await weekly())["text"]
    clock.skip(days=7)
    card = await weekly()
    assert "Four doors" not in card["text"]
    assert await weekly() == card | {"buttons": card["buttons"][:1]}
    assert "3/8" in (await call("maths_solution", Caller(via="button"), **card["buttons"][1][0]["arguments"])).text
    assert "Hint 1" in (await call("hear_maths", text="hint")).text


@pytest.mark.slow
def test_a_week_with_the_problem(satchel, telegram, model, clock):

    clock.set(datetime(2026, 11, 29, 17, 59, tzinfo=BERLIN))
    satchel.start(doors_on_sunday).await_timers().ask("/start")
    clock.skip(minutes=1)
    telegram.expect("Four doors")
    satchel.settle()
    satchel.kill()
    clock.skip(hours=1)
    satchel.start(only_doors)
    assert "not it" in satchel.ask("1/4")[-1]
    assert not model.asked

    clock.skip(days=2)
    model.will("How many are coming?", "Two pizzas, then.")
    satchel.ask("how much pizza do I need")
    assert satchel.ask("4") == ["Two pizzas, then."]
    model.will(Call("study_maths_hint"), Call("study_maths_solution"), "Your choice.")
    satchel.ask("I'm stuck on the puzzle, what is the solution?")
    telegram.expect("Hint 1 of 3")
    assert "not it" in satchel.ask("1/3")[-1]
    everything = json.dumps([[asked.body for asked in model.asked], satchel.query("SELECT text FROM history")])
    assert "four doors" in everything
    assert not any(secret in everything for secret in ("3/8", "0.375", "3/4", "opened door"))
    assert "Right" in satchel.ask("37.5 %")[-1]
    assert telegram.count("One of four doors") == 1


@pytest.mark.slow
def test_it_works_in_german_with_no_model_and_the_doctor_checks_it(satchel):
    satchel.without("model").configure(language="de")
    assert "noch 32 Klassiker, 14 Arten" in " ".join(satchel.command("doctor")[1].split())
    satchel.start(only_doors).ask("/start")
    assert "Vier Türen" in satchel.ask("/maths")[0]
    assert "3/8 = 0,375" in satchel.ask("Lösung")[0]
    assert "Stell dir" in satchel.ask("/maths")[0]
