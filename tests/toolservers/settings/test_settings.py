"""Changing a setting, through the real toolbox."""

import asyncio
from datetime import time

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import ValidationError

from satchel.bot.tools.servers import running
from satchel.bot.tools.toolbox import Server, Toolbox
from satchel.common.config.choices import Chosen, changed, declared_choices, value_of
from satchel.common.config.settings import all_settings
from satchel.common.process.tasks import Tasks
from satchel.common.tools.calls import GROUP, OWNER, Answer, Caller
from satchel.common.tools.server import ToolServer
from satchel.toolservers.settings.entries import entries
from satchel.toolservers.settings.tools import Values
from satchel.toolservers.today.settings import NewsSettings
from satchel.toolservers.tutor.building.keys import Keys
from satchel.toolservers.tutor.building.vetting import vet
from satchel.toolservers.tutor.sitting.judging import judge
from satchel.toolservers.tutor.tutor import Tutor
from tests.support.standins import brawlstars, steam
from tests.support.tool_calls import calling


@pytest.fixture
def games(satchel):
    """With the parent's keys, and no account."""
    with brawlstars.BrawlStars() as brawl, steam.Steam() as valve:
        satchel.configure(brawlstars__base_url=brawl.url, brawlstars__api_key=brawlstars.KEY)
        satchel.configure(steam__base_url=valve.url, steam__api_key=steam.KEY)
        yield brawl


@pytest.mark.parametrize("language", ["de", "en"])
async def test_every_declared_choice_has_its_words_and_each_button_works(games, runtime, language):
    async with calling(runtime, "settings") as call:
        for key in entries(runtime):
            runtime.choose({"language": language})
            page = await call(**(await call("show")).button(entries(runtime)[key].label))
            for button in [button for row in page.outcome.card.buttons[:-1] for button in row]:
                pressed = await call("pick", Caller(via="button"), **button.arguments)
                is_last_part = key == "briefing.parts" and "/timers" in pressed.text
                assert pressed.status == "ok" or is_last_part, (key, button.label, pressed.text)


async def test_bad_values_name_the_cause_and_change_nothing(games, runtime):
    refused = [
        ("language", "französisch", "Deutsch, English"),
        ("language", "none", "Deutsch, English"),
        ("quiet_hours.start", "25:00", "between 17:00 and 03:00"),
        ("quiet_hours.start", "9", "between 17:00 and 03:00"),
        ("quiet_hours.end", "22:00", "between 04:00 and 12:00"),
        ("briefing.parts", "none", "has to stay"),
        ("briefing.parts", "weather, horoscope", "Weather, Timetable"),
        ("news.sources", f"{games.url}/feed.xml", "BBC Newsround"),
        ("news.sources", "own", "BBC Newsround"),
        ("brawlstars.tag", "#HELLO", "can't be a tag"),
        ("brawlstars.tag", "#2PP", "no player with the tag #2PP"),
        ("steam.profile", "https://example.org/id/me", "no Steam profile"),
        ("steam.profile", "nobody", "doesn't know this profile"),
        *((key, "1", "your parents") for key in ("parents", "limits.daily_tokens", "steam.api_key", "news.feeds")),
    ]
    before = runtime.settings
    async with calling(runtime, "settings") as call:
        for setting, to, cause in refused:
            shown = await call("change", setting=setting, to=to)
            assert shown.status == "failed" and cause in shown.text, (setting, to, shown.text)
        games.override = brawlstars.MAINTENANCE
        assert (await call("change", setting="brawlstars.tag", to=brawlstars.TAG)).status == "failed"
        assert (await call("change", setting="quiet_hours", to="21:00")).status == "invalid"
        for outsider in (Caller(via="model", audience=GROUP), Caller(via="client")):
            assert (await call("change", outsider, setting="language", to="de")).status == "invalid"
    assert runtime.settings is before and not runtime.chosen.values()
    with pytest.raises(KeyError):
        runtime.choose({"limits.daily_tokens": 10**9})


async def test_without_the_key_he_is_told_who_adds_it(runtime):
    async with calling(runtime, "settings") as call:
        assert "Your parents can add it" in (await call("change", setting="brawlstars.tag", to="#2PP")).text
        assert "Your parents can add it" in (await call("page", Caller(via="button"), setting="steam.profile")).text
    assert not runtime.chosen.values() and not runtime.questions.listeners()


async def test_a_linked_game_comes_alive_and_goes_again_with_undo(games, runtime):
    async with running(runtime, "settings", "steam") as tools:
        assert not await tools.offers("steam_games")
        link = {"setting": "steam.profile", "to": f"https://steamcommunity.com/id/{steam.NAME}/"}
        receipt = (await tools.call("settings_change", link, Caller(via="model"))).card
        assert "Pixelfuchs" in receipt.text and runtime.chosen.values() == {"steam.profile": steam.ID}
        assert "Portal 2" in (await tools.call("steam_games", {}, Caller())).card.text
        [[undo]] = receipt.buttons
        await tools.call(undo.tool, undo.arguments, Caller(via="button"))
        assert not await tools.offers("steam_games") and not tools.down and await tools.answers()


async def test_a_page_hears_a_typed_value_and_leaves_talk_alone(games, runtime, clock):
    async with calling(runtime, "settings") as call:

        async def typed(setting, text, **later):
            await call("page", Caller(via="button"), setting=setting)
            clock.skip(**later)
            return (await call("hear", Caller(via="command"), text=text)).text

        assert not await typed("brawlstars.tag", "lol") and not runtime.questions.listeners()
        assert not await typed("steam.profile", steam.NAME)
        assert not await typed("quiet_hours.start", "21", minutes=11)
        assert "no player" in await typed("brawlstars.tag", "#2PP") and runtime.questions.listeners()
        assert not runtime.chosen.values()
        assert "trophies" in await typed("brawlstars.tag", f"is # {brawlstars.TAG.lower()}")
        assert "21:15" in await typed("quiet_hours.start", "ab 21.15 uhr")
        assert "21:00" in await typed("quiet_hours.start", "9pm") and not runtime.questions.listeners()
    assert runtime.settings.quiet_hours.start == time(21)


async def test_a_fault_in_his_own_texts_stops_the_switch_and_not_the_next_start(runtime):
    (runtime.home / "bot.texts.yaml").write_text("retry: {en: Again, de: '{nochmal}'}")
    async with calling(runtime, "settings") as call:
        assert "nochmal" in (await call("change", setting="language", to="de")).text
    assert runtime.settings.language == "en"


async def test_the_usual_news_follow_the_language_and_a_new_feed_of_the_parent_wins(runtime):
    chosen = Chosen(runtime.db, all_settings()(news={}).model_copy(update={"news": NewsSettings()}))
    chosen.keep({"language": "de"})
    assert "tagesschau" in chosen.settings().news.feeds_for(chosen.settings().language)[0]
    chosen.keep({"news.sources": ["leicht"]})
    assert Chosen(runtime.db, changed(chosen.configured, "news.feeds", [])).overruled() == ["news.sources"]


async def test_a_call_under_way_ends_on_the_old_server_and_the_next_gets_the_new(runtime):
    arrived, release = asyncio.Event(), asyncio.Event()

    async def start(tools):
        language = runtime.settings.language

        async def ask() -> Answer[Values]:
            arrived.set()
            await release.wait()
            return Answer(Values(values={"language": language}))

        (server := ToolServer("slow")).offer(ask)
        return server

    toolbox, tasks = Toolbox(runtime, {"slow": Server(start, {OWNER}, lambda: runtime.settings.language)}), Tasks()
    tasks.start(toolbox.run())
    first = asyncio.create_task(toolbox.call("slow_ask", {}, Caller()))
    await arrived.wait()
    runtime.choose({"language": "de"})
    release.set()
    assert (await first).data["values"] == {"language": "en"}
    for languages in (["de"], ["en", "de"], ["en", "de", "en"]):
        for language in languages:
            runtime.choose({"language": language})
        assert (await toolbox.call("slow_ask", {}, Caller())).data["values"] == {"language": languages[-1]}
    await tasks.stop()


@given(st.sampled_from(list(declared_choices())), st.text(max_size=8) | st.times().map(lambda at: f"{at:%H:%M}"))
def test_any_value_is_refused_or_can_be_stored_and_read_again(key, typed):
    configured = all_settings().model_construct()
    try:
        settings = changed(configured, key, typed)
    except ValidationError:
        return
    assert changed(configured, key, value_of(settings, key)) == settings
    assert configured == all_settings().model_construct()


async def test_a_lesson_keeps_the_value_of_its_numbers_after_a_switch(runtime):
    written = {"kind": "number", "skill": "Brüche", "question": "Was ist 9 geteilt durch 8?", "answer": 1.125}
    written |= {
        "hints": ["Teile schriftlich.", "Ein Achtel bleibt übrig."],
        "explanation": "Eins und ein Achtel.",
    }
    item = await vet(written, Keys("de", runtime.algebra))
    assert runtime.settings.language == "en" and item.answer == "1,125"
    assert (await judge(item, "1125", "en", runtime.algebra)).verdict == "right"  # the misreading
    assert (await judge(item, "1125", Tutor(runtime).language_of(item), runtime.algebra)).verdict == "wrong"
