"""The lore file, and world building in private."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from satchel.common.storage.attachments import keep_received
from satchel.common.tools.calls import Caller, Failure
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.starter import starter_atlas
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.story import starter
from satchel.toolservers.game.story.lore import Lore
from satchel.toolservers.game.story.topics import about, as_prose, named, parse, with_text
from tests.support.game_tools import bare_night, master
from tests.support.standins.model import Call
from tests.support.tool_calls import calling

LORE = "# Moor\n\nIt is wet.\n\n## Read aloud\n\nHello.\n\n## Alte Mühle\n\nA ghost lives here.\n"
TOPICS = [("Premise", "It is wet."), ("Read aloud", "Hello."), ("Alte Mühle", "A ghost lives here.")]


def contents(topics):
    return [(topic.name, topic.text) for topic in topics]


@pytest.mark.parametrize(
    "saved",
    [
        LORE.encode("utf-8-sig"),
        LORE.replace("\n", "\r\n").encode(),
        LORE.replace("\n", "\r").encode(),
        LORE.replace("## ", "##").encode(),
        LORE.replace("## ", " ##\N{NO-BREAK SPACE}").encode(),
        LORE.replace("## Alte Mühle", "Alte Mühle\n---").encode(),
        LORE.replace("Alte Mühle", "**Alte Mühle:** ##").encode(),
        LORE.replace("## Alte Mühle", "**Alte Mühle**").encode(),
        LORE.replace("# Moor", "").replace("##", "#").strip().encode(),
    ],
)
async def test_a_file_reads_the_same_however_it_was_saved(runtime, saved):
    lore = Lore(*bare_night(runtime)[:2])
    lore.path.write_bytes(saved)
    assert contents(lore.topics()) == TOPICS


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"PK\3\4\0\0", "isn't plain text"),
        (LORE.encode("utf-16"), "encoding"),
        (LORE.encode("cp1252"), "encoding"),
        (b"x" * 256_001, "larger than 256 kB"),
        (b"## a\n" * 600, "more than 500 headings"),
    ],
    ids=["binary", "utf-16", "cp1252", "large", "headings"],
)
async def test_a_damaged_file_is_named_and_left_alone(runtime, saved, cause):
    lore = Lore(*bare_night(runtime)[:2])
    lore.path.write_bytes(saved)
    with pytest.raises(Failure, match=cause):
        lore.extend("Mill", "More.")
    assert lore.path.read_bytes() == saved


def test_topics_are_found_by_stem_and_only_one_is_public():
    topics = parse(LORE + "## Do not read aloud\n```\n#.T.#\n```\n")
    for words in ("alte muehle", "die Mühlen", "ghosts"):
        assert about(topics, words)[0].name == "Alte Mühle"
    assert len(topics) == 4 and [topic.name for topic in topics if topic.is_public] == ["Read aloud"]


PIECES = st.sampled_from(["# ", "## ", "\n", "\n\n", "\r", "---", "```", "**", "Mill", "Mühle", " ", "Premise", "="])


@given(st.sampled_from(["Alte Muehle", "Premise", "New"]), st.lists(PIECES).map("".join))
def test_extending_changes_one_topic_and_only_once(name, text):
    assume(any(char.isalnum() for char in text))
    after = with_text(LORE, name, text)
    assert with_text(after, name, text) == after
    changed = named(parse(after), name)
    assert changed.text.endswith(as_prose(text)) and changed.text.startswith(dict(TOPICS).get(changed.name, ""))
    others = [pair for pair in contents(parse(after)) if pair[0] != changed.name]
    assert others == [pair for pair in TOPICS if pair[0] != changed.name]


@pytest.mark.parametrize("language", ["en", "de"])
async def test_the_starter_has_a_topic_for_each_room_and_place_on_its_map(runtime, language):
    runtime.settings.language = language
    games = Games(runtime)
    first, second = starter.begin(games), starter.begin(games)
    topics = Lore(games, second).topics()
    atlas = starter_atlas(language)
    places = {each.name for each in [*atlas.places, *atlas.grids[0].rooms]} - {atlas.here}
    assert second.name == f"{first.name} 2" and len(places) == 10
    assert [place for place in places if not named(topics, place)] == []


async def test_he_makes_lists_and_chooses_campaigns(runtime):
    games = Games(runtime)
    async with calling(runtime, "world") as call:
        empty = await call("campaigns", Caller(via="command"))
        assert "no campaign yet" in empty.text and "send /game there" in empty.text
        assert "The Bell of Mistfen" in (await call(**empty.button("starter"))).text
        assert games.state.read(games.campaigns.chosen(), Atlas).here == "Sunken Tower"
        await call("new_campaign", name="Sternenstaub", premise="Pirates in space.")
        for name, answer in [("STERNENSTAUB", "already have"), ("x" * 4000, "up to 40"), ("?!", "letter or digit")]:
            assert answer in (await call("new_campaign", name=name)).text
        written = await call("write_lore", topic="Moon", text="Hollow.")
        assert written.text.startswith("📖 Sternenstaub, added to Moon: Hollow.\n")
        read = (await call("read_lore")).data
        assert (read["text"], read["topics"], len(read["campaigns"])) == ("Pirates in space.", ["Moon"], 2)
        listed = await call("campaigns", Caller(via="command"))
        assert "▶️ The Bell" in (await call(**listed.button("Bell"))).text
        assert "Which campaign" in (await call("choose_campaign", name="Narnia")).text
        await call("choose_campaign", name="sternen")
        assert (await call("read_lore", master())).status == "invalid"
    assert games.campaigns.chosen().name == "Sternenstaub"


async def test_the_file_goes_to_his_phone_and_comes_back_to_its_own_campaign(runtime):
    games, campaign, _ = bare_night(runtime, "Moor")
    (lore := Lore(games, campaign)).save(LORE)

    def attached(shown):
        return (runtime.home / shown.outcome.card.file.path).read_text()

    async with calling(runtime, "world") as call:
        sent = await call("send_lore")
        name = sent.outcome.card.file.name
        assert attached(sent) == LORE and "no new lore file" in (await call(**sent.button("sent it back"))).text
        await call("new_campaign", name="Other")
        for bad in (b"", b"\xff\xd8\0"):
            path = f"received/{keep_received(runtime.home, name, bad)}"
            assert "kept the lore as it was" in (await call("take_lore", path=path)).text
        assert (await call("take_lore", path="received/../config.yaml")).status == "failed"
        assert lore.source() == LORE
        copy = keep_received(runtime.home, name, (edited := LORE.replace("Alte Mühle", "Tower")).encode())
        taken = await call("take_lore", path=f"received/{copy}")
        assert taken.text.startswith("📖 Moor now uses your file. Topics: 2.\nNo longer in it: Alte Mühle\n")
        assert lore.source() == edited and attached(await call(**taken.button("previous"))) == LORE
        assert "no new lore file" in (await call(**sent.button("sent it back"))).text
        lore.path.write_bytes(b"\0damaged")
        keep_received(runtime.home, name, edited.encode())
        assert (await call(**sent.button("sent it back"))).status == "ok"
    assert lore.source() == edited and lore.version(2).read_bytes() == b"\0damaged"


@pytest.mark.slow
def test_from_the_first_command_to_an_edited_file_in_the_chat(bot, telegram, model):
    bot.ask("/game")
    telegram.press(telegram.expect("no campaign yet"), "✨ New from the starter adventure")
    telegram.press(telegram.expect("New campaign: The Bell of Mistfen"), "📄 Lore file")
    telegram.expect("spoilers and all")
    bot.settle()
    name = "lore-1-The Bell of Mistfen.md"
    model.will(Call("world_take_lore", {"path": f"received/{name}"}), "A ghost, nice.")
    replies = bot.ask(document=telegram.upload(LORE.encode(), file_name=name))
    assert "now uses your file. Topics: 2." in replies[0] and replies[1] == "A ghost, nice."
    assert "world_take_lore" in model.asked[0].tools and len(telegram.called("sendDocument")) == 1
