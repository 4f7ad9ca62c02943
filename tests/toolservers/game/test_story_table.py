"""Quests, what was settled, rulings, the brief and the recap, through the table's tools."""

import pytest

from satchel.common.text.rendering import plain_text
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.story import starter
from satchel.toolservers.game.story.brief import BUDGET, brief
from satchel.toolservers.game.story.lore import Lore
from satchel.toolservers.game.story.quests import Quests, quests
from satchel.toolservers.game.story.recap import recap
from satchel.toolservers.game.story.rulings import listing, rulebook, rulings
from satchel.toolservers.game.story.search import search
from satchel.toolservers.game.story.settled import Settled, facts
from satchel.toolservers.game.story.topics import about, parse
from tests.support.game_tools import EVA, GROUP, bare_night, master, player
from tests.support.tool_calls import calling

BARGAIN = "Morra lets the party cross her bridge without a toll."


def starter_night(runtime):
    games = Games(runtime)
    games.campaigns.bring_to(campaign := starter.begin(games), GROUP)
    return games, campaign, games.campaigns.open_night(campaign)


def grow(games, campaign, night, count):
    """As many facts, rulings and quests, on other matters."""
    settled, book, log = (
        games.state.read(campaign, Settled),
        rulebook(games, campaign),
        games.state.read(campaign, Quests),
    )
    for number in range(count):
        settled.add(f"The party owes trader {number} a favour, and Morra knows.", f"trader {number}", night.id)
        book.add(f"Juggling {number} plates takes a check against 12.", "juggle")
        log.put(f"Errand {number}", ("open", "done", "declined")[number % 3], "for the guild")
    games.state.write(campaign, settled, book, log)


async def test_a_bargain_a_refusal_and_a_ruling_come_back_with_their_matter(runtime):
    games, campaign, night = starter_night(runtime)
    async with calling(runtime, "game") as call:
        shown = await call("settle", master(), fact=BARGAIN, keywords="Morra, bridge, toll")
        assert shown.text == f"🤝 Settled: {BARGAIN}"
        await call("file_quest", master(), title="Bring the bell back", status="declined")
        await call("file_ruling", master(), text="Wet walls are 16.", keywords="climb, klettern, Mühle")
    grow(games, campaign, night, 300)
    assert BARGAIN in brief(games, campaign, "We walk up to the bridges with the party and the trader.")
    assert "declined, do not push it again: Bring back the bell" in brief(games, campaign, "What about the bell?")
    for words in ("I am climbing up", "Ich klettere hoch", "zur Muehle"):
        assert "§3 Wet walls are 16." in brief(games, campaign, words)
    other = brief(games, campaign, "I wave at Grub")
    assert BARGAIN not in other and "Wet walls" not in other
    assert "No characters out of nowhere" in other and "only what it has seen or heard" in other
    assert "trader 299" in other and "Grub wants someone to like his soup" in other


@pytest.mark.parametrize("language", ["en", "de"])
async def test_the_brief_keeps_to_its_budget_however_much_is_on_file(runtime, language):
    runtime.settings.language = language
    games, campaign, night = starter_night(runtime)
    sizes = [len(brief(games, campaign, words).encode()) for words in ("", "Morra", "xyzzy")]
    grow(games, campaign, night, 40)
    Lore(games, campaign).extend("Morra", "🧌 " * 3000)
    sizes += [len(brief(games, campaign, words).encode()) for words in ("", "Morra juggles for the guild's trader")]
    assert max(sizes) <= BUDGET


async def test_the_brief_has_the_lore_of_what_is_named_and_of_where_they_are(runtime):
    games, campaign, _ = starter_night(runtime)
    told = brief(games, campaign, "i ask about the witch", "Treasury")
    assert "Old Nettle" in told and "Hush Cap: a huge woolly nightcap" in told


async def test_only_a_player_takes_up_a_declined_quest(runtime):
    games, campaign, _ = starter_night(runtime)
    async with calling(runtime, "game") as call:
        shown = await call("file_quest", master(), title="The bell", status="declined")
        assert shown.text == "🚫 Quest turned down: Bring back the bell"
        for title in ("Bring back the bell", "Bring the stolen bell back"):
            assert (await call("file_quest", master(), title=title, status="open")).status == "invalid"
        assert (await call("take_up_quest", master(), title="Bring back the bell")).status == "invalid"
        assert (await call("file_quest", master(), title="Slay a dragon", status="done")).status == "invalid"
        assert [each.status for each in quests(games, campaign)] == ["declined"]
        listed = await call("quests", player(EVA))
        assert (await call(**listed.button("after all", player(EVA, "button")))).text == "📜 Quest: Bring back the bell"
        await call("file_quest", master(), title="bring back the bell", status="done")
        assert (await call(**listed.button("after all", player(EVA, "button")))).status == "failed"
    assert [each.status for each in quests(games, campaign)] == ["done"]


async def test_rulings_and_facts_are_filed_once_amended_and_undone(runtime):
    games, campaign, _ = bare_night(runtime)
    async with calling(runtime, "game") as call:
        caller = master()
        for _ in range(2):
            shown = await call("file_ruling", caller, text="Swimming is **12**.", keywords="swim")
            assert shown.text.startswith("⚖️ Ruling §3: Swimming is **12**.\n")
        await call("file_ruling", master(), text="In armour it is 16.", keywords="armour", amends=3)
        assert "In armour it is 16." in brief(games, campaign, "I swim")
        assert (await call("rulings", player(EVA), about="swimming")).text.endswith("16. Swimming is **12**.")
        for wrong in ({"amends": 4}, {"amends": -1}, {"keywords": "the"}, {"text": "x" * 4000}):
            arguments = {"text": "No.", "keywords": "swim"} | wrong
            assert (await call("file_ruling", master(), **arguments)).status == "invalid"
        games.state.undo(campaign)
        assert [(each.text, each.earlier) for each in rulings(games, campaign)[2:]] == [("Swimming is **12**.", [])]
        await call("settle", master(), fact=BARGAIN, keywords="bridge")
        await call("settle", master(), fact="The toll is one song.", keywords="bridge", replaces=1)
        assert (await call("settle", master(), fact="No.", keywords="bridge", replaces=1)).status == "invalid"
    assert [each.text for each in facts(games, campaign)] == ["The toll is one song."]


async def test_a_long_rulebook_is_listed_in_part(runtime):
    games, campaign, night = bare_night(runtime)
    grow(games, campaign, night, 30)
    text = plain_text(listing(games, campaign))
    assert "§1 " in text and "§32 " in text and "§22 " not in text and "20 more" in text


async def test_looking_up_finds_this_campaign_alone_and_shows_nothing(runtime):
    games, other, elsewhere = bare_night(runtime, "Other", chat=-1)
    Lore(games, other).extend("Ferry", "MARKER")
    games.chronicle.add(elsewhere, "x", "narration", "The ferries of MARKER.")
    games, campaign, night = starter_night(runtime)
    games.campaigns.choose(other)
    games.chronicle.add(night, "a", "narration", "Fog. " * 200 + "Two ferries wait at the jetty.")
    games.chronicle.add(night, "b", "skipped", "A skipped ferry.")
    for number in range(80):
        games.chronicle.add(night, f"c{number}", "narration", "More fog.")
    async with calling(runtime, "game") as call:
        caller = master()
        for _ in range(2):
            shown = await call("extend_lore", caller, topic="Ferry", text="The ferryman is a spy.")
            assert (shown.status, shown.text) == ("ok", "")
        found = await call("look_up", master(), topic="ferry")
        assert found.text == "" and found.data["lore"] == ["[Ferry] The ferryman is a spy."]
        [scene] = found.data["scenes"]
        assert scene.startswith("Night 1") and scene.endswith("Two ferries wait at the jetty.")
        assert len((await call("look_up", master(), topic="fog")).outcome.text) < 6000
    assert "spy" not in str(games.chronicle.of_night(night)) + recap(games, campaign)


async def test_the_recap_opens_the_adventure_and_later_says_where_they_left_off(runtime):
    games, campaign, night = starter_night(runtime)
    first = plain_text(recap(games, campaign))
    assert first.startswith("Three nights ago") and "Bring back the bell" in first and "Morra" not in first
    games.chronicle.add(night, "a", "narration", "Mud. " * 200 + "The **door** swings open.")
    games.chronicle.add(night, "b", "skipped", "Spiders.")
    async with calling(runtime, "game") as call:
        await call("settle", master(), fact=BARGAIN, keywords="bridge")
    for _ in range(2):  # the second time after a night on which nothing was played
        games.campaigns.end_night(night)
        night = games.campaigns.open_night(campaign)
        later = plain_text(recap(games, campaign))
        assert "The door swings open." in later and BARGAIN in later and "Bring back the bell" in later
        assert "Spiders" not in later and "Three nights" not in later and len(later) < 800


async def test_the_night_goes_on_without_a_damaged_lore_file(runtime):
    games, campaign, _ = starter_night(runtime)
    (path := Lore(games, campaign).path).write_bytes(damaged := "## Mühle\nSECRET".encode("cp1252"))
    assert "saved again as UTF-8. Until then we play without it." in plain_text(recap(games, campaign))
    assert "cannot be read" in (told := brief(games, campaign, "bell")) and "Bring back the bell" in told
    async with calling(runtime, "game") as call:
        assert "cannot be read" in (await call("look_up", master(), topic="bell")).data["note"]
        shown = await call("extend_lore", master(), topic="Mill", text="New.")
    assert shown.status == "failed" and "UTF-8" in shown.text and "SECRET" not in shown.text
    assert path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("written", "sought", "is_found"),
    [
        ("Brückenzoll", "Zoll", True),
        ("Brückenzoll", "Bruecke", True),
        ("Zoll", "Brückenzoll", True),
        ("Glockenkammer", "Kammer", True),
        ("Glocke", "Glockenturm", True),
        ("Heiltränke", "Trank", True),
        ("Turm", "Tür", False),
        ("string", "ring", False),
    ],
)
async def test_a_part_of_a_compound_finds_lore_rulings_and_scenes(runtime, written, sought, is_found):
    games, campaign, night = bare_night(runtime)
    Lore(games, campaign).extend("Morra", f"Sie mag {written}.")
    (book := rulebook(games, campaign)).add("Das kostet 3 Silber.", written)
    games.state.write(campaign, book)
    games.chronicle.add(night, "one", "narration", f"Da ist {written}.")
    found = await search(games, campaign, sought)
    assert [bool(found.lore), bool(found.kept), "3 Silber" in brief(games, campaign, sought)] == [is_found] * 3
    assert bool(found.scenes) == is_found


def test_a_whole_word_comes_before_a_part():
    topics = parse("## Brückenzoll\n\nDrei Silber.\n\n## Morra\n\nSie nimmt Zoll.")
    assert [topic.name for topic in about(topics, "Zoll")] == ["Morra", "Brückenzoll"]


async def test_a_ruling_is_found_by_its_number_and_by_a_german_verb_in_the_third_person(runtime):
    games, campaign, _ = starter_night(runtime)
    async with calling(runtime, "game") as call:
        await call("file_ruling", master(), text="In Rüstung ist es 16.", keywords="schwimmen")
    for about_it in ("Tam schwimmt rüber", "§3", "3"):
        assert "In Rüstung" in listing(games, campaign, about_it)
