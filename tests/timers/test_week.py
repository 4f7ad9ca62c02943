"""Where the week's parts meet: two open questions, the games' numbers, sent files, being ill and /privacy."""

import re

import pytest

from satchel.bot.agent.skills import matching, read_skills
from satchel.bot.channels.channel import Incoming
from satchel.common.tools.calls import Caller
from satchel.toolservers.study.maths.store import Store
from satchel.toolservers.study.vocabulary.importing.tools import SUFFIXES
from tests.support.standins import brawlstars, steam
from tests.support.standins.model import Call
from tests.support.tool_calls import calling

WORDS = "/words Unit 3\nhouse - Haus\ndog - Hund\ncat - Katze\ntree - Baum\nbook - Buch"


@pytest.fixture
def games(satchel):
    with brawlstars.BrawlStars() as brawl, steam.Steam() as valve:
        satchel.configure(brawlstars__base_url=brawl.url, brawlstars__api_key=brawlstars.KEY)
        satchel.configure(brawlstars__tag=brawlstars.TAG)
        satchel.configure(steam__base_url=valve.url, steam__api_key=steam.KEY, steam__profile=steam.ID)
        yield brawl, valve


@pytest.fixture
def with_words(bot, telegram):
    bot.ask(WORDS)
    telegram.press(telegram.messages[-1], "Save")
    bot.settle()
    return bot


@pytest.mark.slow
def test_a_drill_in_front_of_the_maths_problem_does_not_spend_or_end_it(with_words, telegram):
    bot = with_words
    bot.ask("/maths"), bot.ask("/vocab")
    assert "2/5" in bot.ask("solution")[0]
    assert bot.ask("hint") == bot.ask("99999") == bot.ask("ill") == ["All right."]
    assert "Hint 1 of 3" in bot.ask("/maths hint")[0]
    assert "not it yet" in bot.ask("99999")[0]


async def test_the_right_number_counts_though_another_question_is_in_front(runtime):
    async with calling(runtime, "study") as call:
        await call("maths_problem")
        runtime.questions.open("study_hear_vocab")
        heard = await call("hear_maths", Caller(via="command"), text=Store(runtime.db).get().problem.answer)
        assert "Right!" in heard.text


@pytest.mark.slow
def test_a_remark_on_the_maths_problem_is_no_guess_in_the_drill_behind_it(with_words):
    bot = with_words
    bot.ask("/vocab"), bot.ask("/maths")
    assert "not it yet" in bot.ask("99999")[0]
    assert bot.ask("too hard") == ["All right."]
    assert "1/5" in bot.ask("/vocab")[0]


@pytest.mark.slow
async def test_game_problems_take_his_numbers_from_both_servers_and_outlast_them(games, runtime):
    brawl, valve = games

    async def posed(count):
        return "\n".join([(await call("maths_problem", new=True)).text for _ in range(count)])

    async with calling(runtime, "study") as call:
        problems = await posed(10)
        assert "You have 8420 trophies in Brawl Stars" in problems and brawlstars.STRANGER not in problems
        assert re.search(r"Steam counts (25 hours for you in Portal 2|1200 hours for you in Sid Meier)", problems)
        brawl.override, valve.private = brawlstars.MAINTENANCE, True
        assert "Imagine" in await posed(2)


def test_only_a_file_that_can_be_a_word_list_brings_the_vocabulary_skill(tmp_path):
    skills = read_skills(tmp_path)[0]

    def called(name):
        return matching(skills, "", Incoming.model_construct(file="id", file_name=name).sent)[0]

    assert called("Blatt 3.pdf") == called("Referat.docx") == called("README") == {"school-cloud"}
    assert all(called(f"Unit 3{suffix.upper()}") == {"school-cloud", "vocabulary"} for suffix in SUFFIXES)


@pytest.mark.slow
def test_a_sent_worksheet_is_read_and_leaves_the_drill_as_it_was(with_words, telegram, model):
    with_words.ask("/vocab")
    model.will(Call("school_read_file", {"path": "received/Blatt.txt"}), "A sheet on fractions.")
    sheet = telegram.upload("1. Berechne 3/4 + 1/8.\n2. Erkläre, warum.\n".encode(), file_name="Blatt.txt")
    assert with_words.ask(document=sheet) == ["📄 Blatt.txt, page 1 of 1", "A sheet on fractions."]
    assert "Berechne 3/4" in model.asked[1] and "1/5" in with_words.ask("/vocab")[0]


async def test_being_ill_silences_school_alone_and_can_be_undone(runtime):
    async with calling(runtime, "timers") as call:
        before = (await call("overview")).data["next_runs"]
        ill = await call("ill", until="2026-12-04")
        during = (await call("overview")).data["next_runs"]
        silenced = {name for name in before if during[name] != before[name]}
        assert silenced == {"briefing", "timetable", "vocabulary", "evening", "late_changes"}
        await call(**ill.button("Undo"))
        overview = await call("overview")
        assert overview.data["next_runs"] == before
        assert max(map(len, overview.outcome.card.buttons)) == 2


async def test_being_well_again_leaves_his_pauses(runtime):
    async with calling(runtime, "timers") as call:
        await call("pause", name="vocabulary", until="2027-01-31")
        before = (await call("overview")).data
        await call("ill", until="2026-12-04")
        await call(**(await call("overview")).button("well again"))
        assert (await call("overview")).data == before


async def test_a_weekly_timers_button_skips_its_next_run(runtime):
    async with calling(runtime, "timers") as call:
        skip = (await call("options", Caller(via="button"), name="maths")).button("Not on Sun 29 Nov")
        assert "next: Sun 6 Dec 18:00" in (await call(**skip)).text


@pytest.mark.slow
@pytest.mark.parametrize(("language", "review"), [("en", "weekly review"), ("de", "Wochenrückblick")])
def test_privacy_names_the_music_and_games_that_are_set_up(games, satchel, language, review):
    text = satchel.configure(language=language, steam__api_key=None, steam__profile=None).start().ask("/privacy")[-1]
    assert review in text and re.search(r"(music catalogue|Musikkatalog) \(127", text) and "Brawl Stars (127" in text
    assert "Steam" not in text and "Spotify" not in text
