"""The music tools against a stand-in for Deezer, and against recordings of the real one."""

import io
import json
from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from satchel.common.tools.calls import Caller
from satchel.toolservers.music.deezer import Deezer
from satchel.toolservers.music.matching import title_key
from satchel.toolservers.music.releases import collage
from satchel.toolservers.music.store import Store
from satchel.toolservers.music.types import Album, Artist
from tests.support.standins.deezer import fault
from tests.support.standins.motis import BERLIN
from tests.support.tool_calls import calling

slow = pytest.mark.slow
TODAY = date(2026, 11, 26)


def titles(shown):
    return [release["title"] for release in shown.data["releases"]]


async def test_only_what_comes_out_after_following_is_new_and_it_has_cover_and_link(runtime, deezer, clock):
    nova = deezer.artist("Nova")
    for number in range(30):
        deezer.release(nova, f"Old {number}", "2019-01-01", "album")
    deezer.release(nova, "Yesterday", TODAY - timedelta(1))
    deezer.release(nova, "Undated", "0000-00-00")
    soon = deezer.release(nova, "[Soon](x) *now*", TODAY + timedelta(1))
    async with calling(runtime, "music") as call:
        assert "You now follow Nova" in (await call("follow", name="nova")).text
        assert "Nothing new" in (await call("releases")).text
        clock.skip(days=1)
        shown = await call("releases")
        assert "Nova · [Soon](x) *now* · Single · Fri 27 Nov" in shown.text and len(titles(shown)) == 1
        assert f"(https://www.deezer.com/album/{soon['id']})" in shown.outcome.card.text
        assert Image.open(runtime.home / shown.outcome.card.file.path).size == (400, 400)
        assert "last four weeks" in (await call("releases")).text
        assert (await call("digest", Caller(via="code"), since=clock(), leave_out=[])).data["card"] is None


@slow
async def test_an_ambiguous_name_is_his_choice(runtime, deezer):
    deezer.artist("Nova", fans=900_000), (small := deezer.artist("NOVA", fans=40))
    deezer.artist("Billie", fans=12), deezer.artist("Billie Eilish", fans=9_000_000)
    async with calling(runtime, "music") as call:
        assert "Billie Eilish · 9,000,000 fans" in (await call("follow", name="Billie")).text
        choice = await call("follow", name="nova")
        assert not choice.data["follows"] and (await call("artists")).data["names"] == []
        assert "You now follow NOVA" in (await call(**choice.button("2 · NOVA"))).text
        assert [artist.id for artist in Store(runtime).artists()] == [small]
        assert "no artist called" in (await call("follow", name="Nobody")).text
        assert (await call("unfollow", name="Billie")).status == "failed"
        assert "no longer follow NOVA" in (await call("command", Caller(via="command"), words="Unfollow nova")).text
        assert "don't follow anyone yet" in (await call("command", Caller(via="command"), words="entfolgen")).text
        assert "don't follow anyone yet" in (await call("releases")).text


@slow
@pytest.mark.parametrize(
    "reply",
    [
        fault(4),
        fault(800),
        (503, b"down"),
        (200, b"<html>"),
        (200, {}),
        (200, {"data": [], "total": 3}),
        (200, {"data": [], "error": {"code": 700}}),
        (200, {"data": [{"id": 1}], "total": 1}),
    ],
)
async def test_an_outage_of_one_artist_among_many_is_never_nothing_new(runtime, deezer, clock, reply):
    nova = deezer.artist("Nova")
    async with calling(runtime, "music") as call:
        await call("follow", name="Nova"), await call("follow", name="Daft Punk")
        deezer.release(nova, "Meanwhile", TODAY + timedelta(1))
        deezer.broken[nova] = reply
        clock.skip(days=60)
        shown = await call("releases")
        assert "couldn't check Nova" in shown.text and "Nothing new" not in shown.text and shown.data["unchecked"] == 1
        assert (await call("digest", Caller(via="code"), since=clock(), leave_out=[])).status == "failed"
        deezer.broken.clear()
        assert titles(await call(**shown.button("Check again"))) == ["Meanwhile"]


@slow
async def test_a_big_week_comes_in_messages_that_fit_a_caption_and_loses_nothing(runtime, deezer, clock):
    nova = deezer.artist("Nova")
    async with calling(runtime, "music") as call:
        await call("follow", name="Nova")
        wanted = [deezer.release(nova, f"{number} " + "🎵 long " * 30, TODAY)["title"] for number in range(20)]
        seen = titles(shown := await call("releases"))
        while shown.data["more"]:
            assert len(shown.text.encode("utf-16-le")) <= 2 * 1024
            seen += titles(shown := await call(**shown.button("Show more")))
    assert sorted(seen) == sorted(wanted)


async def test_reissues_drifting_ids_and_joint_records_are_one_release(runtime, clock):
    shelf = Store(runtime)

    def appears(artist, number, title, kind="album", days_ago=0):
        clock.skip(days=1)
        before = len(shelf.releases())
        shelf.note(
            artist, [Album(id=number, title=title, kind=kind, day=runtime.clock.now().date() - timedelta(days_ago))]
        )
        return len(shelf.releases()) > before

    shelf.follow(Artist(id=1, name="Nova")), shelf.follow(Artist(id=2, name="Vega"))
    assert not appears(1, 10, "Debut", days_ago=900)
    assert not appears(1, 11, "Debut (2026 Remaster)")
    assert appears(1, 12, "Glow", "single")
    assert not appears(1, 13, "GLOW", "ep") and not appears(1, 12, "Glow!!! (renamed)", "single")
    assert appears(1, 14, "Night", "single") and appears(1, 15, "Night")
    assert not appears(1, 16, "Night - Deluxe Edition") and not appears(2, 15, "Night")
    assert appears(1, 17, "Listed late", days_ago=10) and not appears(1, 18, "Back catalogue", days_ago=400)
    shelf.unfollow(1), shelf.follow(Artist(id=1, name="Nova"))
    assert not appears(1, 19, "Listed late") and {release.artist for release in shelf.releases()} == {"Vega"}


@given(
    st.text("abcXYZäÉ 12'!", min_size=1).filter(lambda title: any(map(str.isalnum, title))),
    st.sampled_from([" (Deluxe)", " [Remastered 2011]", " - 10th Anniversary Edition", " (feat. A & B)", " - EP"]),
)
def test_an_edition_is_the_same_record_and_a_remix_is_not(title, edition):
    assert title_key(title + edition) == title_key(title.upper()) != title_key(f"{title} (Remix)")


def test_titles_without_letters_stay_apart_and_a_broken_cover_is_left_out():
    assert len({title_key(title) for title in ("+", "÷", "=", "(Deluxe)")}) == 4
    Image.new("RGB", (9, 9)).save(png := io.BytesIO(), "PNG")
    assert Image.open(io.BytesIO(collage([png.getvalue(), b"<html>", png.getvalue()]))).size == (800, 400)
    assert collage([b"<html>"]) is None


async def test_a_cover_is_fetched_from_deezer_alone(runtime, weather):
    assert await Deezer(runtime).cover(f"{weather.url}/cover.jpg") is None and not weather.requests


@slow
async def test_the_recordings_of_the_real_service(runtime, deezer, clock, recording):
    def replay(request):
        if request.path == "/search/artist":
            return 200, recording(f"deezer/search-{'artist' if 'daft' in request.query['q'] else 'empty'}.json")
        if request.path == "/artist/27/albums":
            return 200, recording(f"deezer/artist-albums-page{ {'0': 1, '25': 2}[request.query['index']] }.json")
        return 200, recording("deezer/artist.json" if request.path == "/artist/27" else "deezer/error-800.json")

    deezer.override = replay
    clock.set(datetime(2020, 12, 17, 8, tzinfo=BERLIN))
    async with calling(runtime, "music") as call:
        assert "You now follow Daft Punk." in (await call("follow", name="daft punk")).text
        assert "already follow" in (await call("follow", name="x", id=27)).text
        assert "no longer has" in (await call("follow", name="x", id=5)).text
        assert "no artist called" in (await call("follow", name="something else")).text
        assert (
            len(await Deezer(runtime).albums(27)) == json.loads(recording("deezer/artist-albums-page2.json"))["total"]
        )
        assert titles(await call("releases")) == []
        clock.skip(days=7)
        [title] = titles(await call("releases"))
        assert title.startswith("TRON: Legacy - The Complete Edition")
