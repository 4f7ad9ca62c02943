"""The shipped skills, those that he adds, and how a message finds them."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from skills_ref import validate

from satchel.bot.agent.skills import matching, read_skill, read_skills
from satchel.bot.agent.triggers import Triggers, route
from satchel.bot.tools.servers import build_server, declared
from satchel.common.storage.files import PACKAGE
from satchel.common.tools.calls import ONLY_BY
from tests.conftest import NOWHERE
from tests.support.standins.model import Call

FOLDERS = sorted(filter(Path.is_dir, (PACKAGE / "skills").iterdir()))
MANUAL = Path(__file__).parents[3] / "docs/reference/skills.md"
CHESS = {
    "chess": Triggers("Läufer, *gambit, schach*, due, chess|go club, elo 1200, d&d, checkmate", "rook, pawn, the pawn"),
    "birds": Triggers("sparrow", "rook, nest"),
}


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    skills, broken = read_skills(tmp_path_factory.mktemp("home"))
    assert not broken and len(skills) == len(FOLDERS)
    return skills


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_shipped_skill_is_a_short_and_valid_agent_skill(folder):
    skill = read_skill(folder / "SKILL.md")
    assert validate(folder) == []
    assert len(skill.body.splitlines()) <= 30 and len(skill.description) <= 80


async def test_skills_and_tools_name_each_other(runtime, shipped):
    runtime.settings.cloud.url = NOWHERE  # or its tools are not offered
    runtime.settings.news.feeds = [NOWHERE]
    runtime.settings.lookup.searxng_url = NOWHERE
    runtime.settings.music.spotify.client_id = "any"
    for service in (runtime.settings.speech, runtime.settings.pictures):
        service.base_url, service.name = NOWHERE, "any"
    callers = {
        f"{name}_{tool.name}": (tool.meta or {}).get(ONLY_BY, ["model"])
        for name in declared()
        for tool in await (await build_server(runtime, name, None)).list_tools()
    }
    whisper = read_skill(PACKAGE / "toolservers/game/whisper/SKILL.md")  # which is not among his
    named = {tool for skill in (*shipped.values(), whisper) for tool in skill.tools}
    assert named - callers.keys() == set()
    offered_by_code = {"care_helplines", "game_narrate"}  # so also with his own version of a skill
    assert {tool for tool in callers if "model" in callers[tool]} - named == offered_by_code


def test_a_skills_text_names_only_its_own_tools_and_real_skills(shipped):
    for skill in shipped.values():
        assert set(re.findall(rf"`((?:{'|'.join(declared())})_\w+)`", skill.body)) <= set(skill.tools), skill.name
        assert set(re.findall(r"load (?:the skill )?`([\w-]+)`", skill.body)) <= shipped.keys(), skill.name


def test_small_talk_activates_nothing(shipped):
    talk = """hi, hey, yo, hello there, thanks, thx bro, thank you so much, lol ok, ok, haha, nice, cool, yes, no, nope,
        idk, nvm, bye, see you, good night, good morning, how are you, what's up, who are you, im bored, sounds good,
        got it, never mind, 👍, 42, hallo, moin, na, danke, danke dir, ja, nee, ok passt, alles klar, geil, krass,
        egal, bis dann, gute nacht, guten morgen, wie geht's, wie geht es dir, was geht, wer bist du,
        mir ist langweilig, danke ^^, ok =), i love you, sorry, my bad, kein problem, no problem, you there,
        bis morgen, see you later, thanks for the help, danke für die hilfe, hä, das war lustig"""
    assert {text: found for text in talk.split(",") if any(found := matching(shipped, text))} == {}


@pytest.mark.parametrize(
    "text",
    [
        "LÄUFER",
        "laeufer",
        "laufer?",
        "Königsgambit",
        "Schachuhr",
        "*due*",
        "Go-Club",
        "chess  club",
        "Elo1850",
        "D & D",
    ],
)
def test_a_trigger_is_found_however_it_is_typed(text):
    assert route(text, CHESS) == ({"chess"}, set())


@pytest.mark.parametrize("text", ["du", "Vorläufer", "gambits", "club", "elo", "chekmat", "dued", ""])
def test_a_trigger_is_a_whole_word_or_phrase(text):
    assert route(text, CHESS) == (set(), set())


@pytest.mark.parametrize("text", ["chekmate", "checkmatte", "checkmade", "chekcmate"])
def test_a_long_trigger_with_one_slip_is_a_guess(text):
    assert route(text, CHESS) == (set(), {"chess"})


def test_one_weak_word_counts_only_when_nothing_stronger_does():
    assert route("a rook", CHESS) == (set(), {"chess", "birds"})
    assert route("the pawn and a sparrow", CHESS) == ({"birds"}, set())
    assert route("rook, pawn and sparrow", CHESS) == ({"birds"}, {"chess"})


def test_the_best_two_guesses_are_taken():
    skills = CHESS | {"castles": Triggers(weak="rook, tower")}
    assert route("a rook's nest in a tower, and a rook", skills) == (set(), {"birds", "castles"})


def test_a_question_is_found_before_or_after_a_long_paste():
    paste = "bla " * 1000
    assert route(f"checkmate {paste} sparrow", CHESS) == ({"chess", "birds"}, set())


def test_a_stray_comma_or_star_does_not_match_everything():
    assert route("hi", {"odd": Triggers(", *, **, |, * *, ?", "|,")}) == (set(), set())


@given(st.text(), st.text(), st.text())
def test_any_triggers_meet_any_text(strong, weak, text):
    called, guessed = route(f"{text} sparrow", CHESS | {"his": Triggers(strong, weak)})
    assert "birds" in called and not called & guessed


@pytest.mark.slow
def test_a_guess_is_in_one_prompt_and_does_not_last(bot, model):
    bot.ask("fastest way to the pool")
    bot.ask("ok")
    assert ["transit_connections" in asked.tools for asked in model.asked] == [True, False]


@pytest.mark.slow
def test_the_manuals_example_works_as_a_folder_of_his_own(satchel, model):
    satchel.write("skills/chess/SKILL.md", re.search(r"```markdown\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1])
    bot = satchel.start()
    bot.ask("hi")
    model.will(Call("transit_departures", {"stop": "Lindenplatz"}), "Good luck.")
    assert "Tram 14" in bot.ask("Königsgambit heute im Schachclub?")[0]
    before, during = model.asked[:2]
    assert "- chess: Chess openings" in before and "Parkstraße 5" not in before
    assert "Parkstraße 5" in during and "transit_departures" in during.tools
