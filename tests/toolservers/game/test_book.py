"""The book, in the chat and at the command line."""

import io
import random
import re
import shutil
import subprocess
from dataclasses import replace
from pathlib import PurePosixPath
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt
from PIL import Image

from satchel.common.tools.calls import Caller
from satchel.toolservers.game.book import editions
from satchel.toolservers.game.book.chapters import Chapter, Passage
from satchel.toolservers.game.book.epub import epub
from satchel.toolservers.game.book.manuscript import Role, gather
from satchel.toolservers.game.book.markdown import markdown
from satchel.toolservers.game.book.prose import printable
from satchel.toolservers.game.party.sheets import Party, Sheet
from tests.support.chronicles import files_in, page, picture, play, tags, words
from tests.support.game_tools import EVA, GROUP, bare_night, player
from tests.support.tool_calls import calling

HOSTILE = '</p><script>alert(1)</script> & ]]> "x" [a](http://e.example) ![b](c.png) **d** `e` \x00\x1b[31m\ufffe'
VIEWER = MarkdownIt("commonmark", {"html": True}).enable(["strikethrough", "table"])


def viewed(text):
    return ElementTree.fromstring(f"<body>{VIEWER.render(text.decode())}</body>")


def sent(runtime, shown):
    return (runtime.home / shown.outcome.card.file.path).read_bytes()


def seat(games, campaign, name):
    sheet = Sheet(name=name, user=EVA, hp=12, max_hp=12, calling="scout", traits={})
    games.state.write(campaign, Party(sheets={EVA: sheet}))


@pytest.fixture
def played(runtime):
    games, campaign, night = bare_night(runtime, "Die Mühle")
    seat(games, campaign, "Mira")
    play(
        games,
        night,
        ("action", "I open the *door*", "Mira"),
        ("roll", "Mira rolls 17"),
        ("line", "Who goes there?", "Miller"),
        ("picture", "The mill", "", picture(games, campaign, "mill")),
        ("narration", "It **creaks**, *slowly*."),
        ("action", "I poke the spider", "Mira"),
        ("line", "Hiss", "Spider"),
        ("picture", "A spider", "", picture(games, campaign, "spider", "black")),
        ("skipped", "The spider drops."),
        ("map", "The cellar", "", picture(games, campaign, "cellar", "grey")),
        ("narration", "Dawn."),
    )
    games.campaigns.end_night(night)
    games.campaigns.end_night(games.campaigns.open_night(campaign))
    night = games.campaigns.open_night(campaign)
    play(games, night, ("action", "I wake up", "Mira"))
    return games, campaign, night


async def test_any_player_gets_every_scene_in_order_and_nothing_of_a_skipped_one(runtime, played):
    async with calling(runtime, "game") as call:
        shown = await call("book", player(EVA))
    book = sent(runtime, shown)
    assert shown.outcome.card.file.name == "Die Mühle.epub" and shown.data == {"chapters": 2}
    assert [button.label for button in shown.outcome.card.buttons[0]] == ["📝 Markdown"]
    assert words(page(book, "chapter-1")).strip().split("\n") == [
        "Chapter 1The mill",
        "Mira opens the door.",
        "Miller says: “Who goes there?”",
        "It creaks, slowly.",
        "The mill",
        "Here the story skips ahead.",
        "Dawn.",
        "The cellar",
    ]
    assert page(book, "chapter-1").find(".//{*}strong").text == "creaks"
    assert re.search("Mira wakes up.*isn't over yet", words(page(book, "chapter-2")), re.DOTALL)
    assert re.search("MiraScout.*Miller", words(page(book, "cast")), re.DOTALL)
    files = files_in(book)
    assert len([name for name in files if name.endswith(".jpg")]) == 2
    assert not re.search(b"(?i)spider|hiss", b"".join(files.values()))


async def test_markdown_comes_with_its_pictures_and_a_button_keeps_to_its_campaign(runtime, played):
    games = played[0]
    async with calling(runtime, "world") as call, calling(runtime, "game") as at_table:
        private, public = await call("book", Caller(via="command")), await at_table("book", player(EVA))
        games.campaigns.bring_to(games.campaigns.create("Another"), GROUP)
        files = files_in(sent(runtime, await call(**private.button("Markdown"))))
        assert "another campaign" in (await at_table(**public.button("Markdown", player(EVA, "button")))).text
        blank = await at_table("book", player(EVA))
    assert blank.status == "ok" and "still blank" in blank.text
    text = viewed(files.pop("Die Mühle.md"))
    assert {image.get("src") for image in text.iter("img")} == files.keys() and len(files) == 2
    assert "Mira opens the door." in words(text) and "spider" not in words(text).lower()


async def test_a_picture_that_cannot_be_had_costs_only_itself(runtime, played, tmp_path):
    games, campaign, night = played
    (games.campaigns.folder(campaign) / "mill.png").unlink()
    (runtime.home / "torn.png").write_bytes((games.campaigns.folder(campaign) / "cellar.png").read_bytes()[:99])
    Image.new("RGB", (9, 9)).save(tmp_path / "elsewhere.png")
    play(games, night, ("map", "Torn", "", "torn.png"), ("map", "", "", "../elsewhere.png"), ("picture", "Unpainted"))
    card = editions.for_chat(await gather(games, campaign), "epub")
    book = (runtime.home / card.file.path).read_bytes()
    assert "couldn't open 3 of the pictures" in card.text
    assert "A picture is missing here: The mill" in words(page(book, "chapter-1"))
    assert [image.get("alt") for image in page(book, "chapter-1").findall(".//{*}img")] == ["The cellar"]
    assert "Unpainted" not in words(page(book, "chapter-2"))


async def test_pictures_shrink_until_the_book_fits_or_else_it_is_said(runtime, played, monkeypatch):
    games, campaign, night = played
    noise = Image.frombytes("L", (1300, 300), random.Random(1).randbytes(390_000))
    play(games, night, ("picture", "Snow", "", picture(games, campaign, "snow", noise)))
    async with calling(runtime, "game") as call:
        monkeypatch.setattr(editions, "MAX_OUTGOING_BYTES", 100_000)
        shown = await call("book", player(EVA))
        monkeypatch.setattr(editions, "MAX_OUTGOING_BYTES", 5_000)
        refused = await call("book", player(EVA))
    assert "made the pictures smaller" in shown.text and len(book := sent(runtime, shown)) <= 100_000
    assert max(Image.open(io.BytesIO(data)).width for name, data in files_in(book).items() if ".jpg" in name) == 800
    assert refused.status == "failed" and "50 MB" in refused.text


async def test_a_narration_keeps_its_emphasis_and_nothing_else_comes_alive(runtime):
    games, campaign, night = bare_night(runtime)
    links = "<img src=x> [a](http://e.example) ![b](c.png) <http://e.example> 2*3*4"
    play(games, night, ("narration", f"# Cave\n\n{links}\n\n> *Turn* ~~back~~\n\n- left\n- right\n\n3. &#27;"))
    book = await gather(games, campaign)
    narration = page(epub(book, {}), "chapter-1")[0]
    narration.remove(narration[0])
    narration.remove(narration[-1])
    assert tags(narration) == {"section", "p", "strong", "blockquote", "em", "s"}
    expected = ["Cave", links, "Turn back", "• left", "• right", "3. \ufffd"]
    assert [words(paragraph) for paragraph in narration] == expected
    text = viewed(markdown(book, {}, ""))
    assert tags(text) == {"body", "h1", "h2", "p", "strong", "blockquote", "em", "s"}
    assert [words(paragraph).strip() for paragraph in text][-9:-3] == expected


def test_control_characters_become_their_symbols():
    assert printable("a\x00b\x1b\r\nc\td\x9b\uffff") == "a␀b␛\nc\td\ufffd\ufffd"


@pytest.fixture
async def manuscript(played):
    return await gather(*played[:2])


MARKUP = ["\n", "\n\n", "    ", "1. ", "---", "===", "&amp;", "<b>", "```", "[a]: b", *"\\*_~#>-+|![]()<&\x00\r a"]


@settings(max_examples=50, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(MARKUP) | st.text(max_size=3), max_size=12).map("".join))
@example(HOSTILE)
def test_any_text_reads_back_the_same(manuscript, text):
    entry = Passage("told", text)
    told = [Passage(kind, text, f"x{text}") for kind in ["narration", "line"]]

    def book_of(passages, **more):
        part = replace(manuscript.parts[0], chapters=[Chapter(1, f"x{text}", passages)], achieved=[])
        return replace(manuscript, parts=[part], **more)

    everywhere = book_of([entry, *told], title=f"x{text}", heroes=[Role(f"x{text}", text)], others=[text])
    files = files_in(epub(everywhere, {}))
    pages = {name: ElementTree.fromstring(data) for name, data in files.items() if name.endswith(("xhtml", "opf"))}
    assert words(pages["book/chapter-1.xhtml"].find(".//{*}section/{*}p")) == printable(text)
    harmless = {"body", "h1", "h2", "p", "br", "em", "strong", "s", "blockquote"}
    assert tags(viewed(markdown(everywhere, {}, ""))) <= harmless
    action = viewed(markdown(book_of([entry]), {}, ""))[-3]
    assert not text.strip() or (words(action).split(), tags(action) - {"br"}) == (printable(text).split(), {"p"})


@pytest.mark.slow
def test_the_running_bot_sends_the_book(satchel, telegram, played):
    satchel.start().ask("/start")
    assert "Die Mühle, the story so far" in satchel.ask("/book")[-1]
    assert len(telegram.called("sendDocument")) == 1


@pytest.mark.slow
def test_the_command_writes_markdown_with_pictures_and_never_overwrites_unasked(satchel, played, tmp_path):
    out = tmp_path / "our (best) book.md"
    assert satchel.command("book", "die mühle", "--out", str(out)) == (0, f"{out}\n")
    images = [PurePosixPath(unquote(image.get("src"))) for image in viewed(out.read_bytes()).iter("img")]
    assert [Image.open(tmp_path / image).size for image in images] == [(60, 40)] * 2
    out.write_text("mine")
    code, said = satchel.command("book", "--format", "epub", "--out", str(out))
    assert code == 1 and "--replace" in said and out.read_text() == "mine"
    assert satchel.command("book", "1", "--format", "epub", "--out", str(out), "--replace")[0] == 0
    assert "Dawn." in words(page(out.read_bytes(), "chapter-1"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["Mill"], "No campaign is called 'Mill'. There are:\n  1  Die Mühle"),
        (["--format", "audio"], "needs speech"),
        (["--out", "{}/no/such.epub"], "No such file or directory"),
        (["--out", "{}"], "is a folder"),
    ],
)
def test_the_command_names_what_is_wrong(satchel, played, tmp_path, arguments, complaint):
    code, said = satchel.command("book", *(argument.format(tmp_path) for argument in arguments))
    assert code == 1 and complaint in said and "Traceback" not in said


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("epubcheck"), reason="needs epubcheck")
@pytest.mark.parametrize("kind", ["hostile", "blank"])
def test_epubcheck_has_nothing_to_say(satchel, runtime, played, tmp_path, kind):
    games, campaign, night = played
    if kind == "hostile":
        runtime.db.run("UPDATE campaigns SET name = ?", HOSTILE)
        seat(games, campaign, HOSTILE)
        kinds = ["action", "roll", "change", "line", "picture", "map", "narration"]
        play(games, night, *((each, HOSTILE, HOSTILE, picture(games, campaign, "same")) for each in kinds))
        play(games, night, ("map", HOSTILE, "", "gone.png"), ("narration", "#\n\n> - # *a*\n\n---"))
    else:
        games.campaigns.create(" ")
    out = tmp_path / "book.epub"
    assert satchel.start().command("book", "--out", str(out))[0] == 0
    command = ["java", "-XX:TieredStopAtLevel=1", "-jar", shutil.which("epubcheck"), "--failonwarnings", out]
    checked = subprocess.run(command, capture_output=True, text=True)
    assert checked.returncode == 0, checked.stdout + checked.stderr
