"""The table page in Chromium, at a phone's width. With PICTURES set to a folder, it leaves its screenshots there."""

import json
import os
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from satchel.toolservers.game.dice import awaited, protocol
from satchel.toolservers.game.party.sheets import Party
from satchel.toolservers.game.story.quests import Quests
from tests.support.table_page import FINN, MIRA, mid_fight, place, roll, served, serving

pytest_plugins = ["tests.support.browser"]
pytestmark = pytest.mark.slow

TABS = ["map", "party", "dice", "story", "rules"]
HOSTILE = "<img src=x onerror=alert(1)>"


async def turn_to(page, tab):
    await page.click(f"nav [href='#{tab}']")
    await expect(page.locator(f"#tab-{tab}")).to_be_visible()


async def overflows(page):
    return await page.evaluate("document.documentElement.scrollWidth") > 390


@pytest.mark.parametrize(
    ("scheme", "language", "background", "trait"),
    [("light", "en", "rgb(243, 242, 251)", "Agility"), ("dark", "de", "rgb(14, 13, 25)", "Geschick")],
)
async def test_every_tab_fits_a_phone(runtime, phone, scheme, language, background, trait):
    runtime.settings.language = language
    games, campaign, night = mid_fight(runtime)
    protocol.reveal(games, night)
    async with serving(runtime):
        page = await phone(await served(runtime, campaign), color_scheme=scheme)
        await expect(page.locator("#frame img")).to_be_visible()
        await expect(page.locator("body")).to_have_css("background-color", background)
        for tab, words in zip(TABS, ["Snik", trait, "pick the lock", "alarm bell", "§ 2"], strict=True):
            await turn_to(page, tab)
            await expect(page.locator(f"#tab-{tab}")).to_contain_text(words)
            if tab == "dice":
                await page.click("#verify")
                await expect(page.locator("#verdict .warn")).to_contain_text(": 4")
            assert not await overflows(page) and "$" not in await page.inner_text("body")
            if folder := os.environ.get("PICTURES"):
                await page.screenshot(path=Path(folder, f"{tab}-{scheme}.png"), animations="disabled")


async def test_it_follows_the_game_mends_its_line_and_ends_with_its_link(runtime, phone):
    games, campaign, night = mid_fight(runtime, mira=HOSTILE)
    async with serving(runtime):
        page = await phone(await served(runtime, campaign))
        picture, frame = page.locator("#frame img"), await page.locator("#frame").bounding_box()
        whole = await picture.bounding_box()
        x, y = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2
        touch = await page.context.new_cdp_session(page)

        async def gesture(*steps):
            for kind, points in zip(["touchStart", "touchMove", "touchEnd"], [*steps, []], strict=True):
                fingers = [{"x": x + dx, "y": y, "id": number} for number, dx in enumerate(points)]
                await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
            return await picture.bounding_box()

        pinched = await gesture([-30, 30], [-90, 90])
        assert pinched["width"] == pytest.approx(3 * whole["width"], rel=0.01)
        panned = await gesture([0], [50])
        assert panned["x"] == pytest.approx(pinched["x"] + 50, abs=1)

        source = await picture.get_attribute("src")
        place(games, campaign, {MIRA: (10, 9)})
        await expect(picture).not_to_have_attribute("src", source)
        await expect(page.locator("#frame")).to_have_class("zoomed")
        await page.mouse.move(x, y)
        await page.mouse.wheel(0, 5000)
        await expect(page.locator("#frame")).not_to_have_class("zoomed")
        await page.get_by_role("button", name="World").click()
        await expect(picture).to_have_attribute("src", re.compile("world"))

        quests = Quests()
        quests.put(HOSTILE, "open", "W" * 300)
        games.state.write(campaign, quests)
        games.chronicle.add(night, "hostile", "narration", f"{HOSTILE} [press](javascript:alert(1))")
        await expect(page.locator("#scene")).to_contain_text(HOSTILE)
        for tab in TABS[:4]:
            await turn_to(page, tab)
            await expect(page.locator(f"#tab-{tab}")).to_contain_text(HOSTILE)
            assert not await overflows(page)
        assert not await page.locator("img[src=x], main a:not(#download)").count()

    await expect(page.locator("#notice")).to_contain_text("No connection")
    party = games.state.read(campaign, Party)
    party.sheets[MIRA].hp = 1
    games.state.write(campaign, party)
    async with serving(runtime):
        await expect(page.locator(".health").first).to_have_text("1 / 10 HP")
        await expect(page.locator("#notice")).to_be_hidden()
        games.campaigns.renew_link(campaign)
        await expect(page.locator("#notice")).to_contain_text("has been replaced")
        await expect(page.locator("main")).to_be_hidden()


async def test_a_hidden_roll_reaches_the_page_only_when_the_night_ends(runtime, phone):
    games, campaign, night = mid_fight(runtime)
    roll(games, night, who="Mira", purpose="pinch the amulet", dice="1d20+2", target=12, hidden=True)
    async with serving(runtime):
        page = await phone((address := await served(runtime, campaign)) + "#dice")
        await expect(page.locator("#rolls .roll").first).to_contain_text("Hidden until")
        if folder := os.environ.get("PICTURES"):
            await page.screenshot(path=Path(folder, "hidden-roll.png"), animations="disabled")
        first_event = "url => new Promise(done => new EventSource(url).addEventListener('board', e => done(e.data)))"
        board = await page.evaluate(first_event, address + "events")
        assert "Mira" in board and "amulet" not in board + await (await page.request.get(address + "dice/1")).text()
        protocol.reveal(games, night)
        await expect(page.locator("#rolls .roll").first).to_contain_text("pinch the amulet")


@pytest.mark.parametrize(("width", "height"), [(320, 568), (568, 320), (844, 390), (932, 430), (1280, 720)])
async def test_the_whole_map_is_in_view_and_zoom_keeps_the_hero_and_his_square(runtime, phone, width, height):
    games, campaign, night = mid_fight(runtime)
    awaited.add(games, night, protocol.Announcement(who="Finn", user=FINN, purpose="jump", dice="1d20", target=12))
    async with serving(runtime):
        page = await phone(await served(runtime, campaign), viewport={"width": width, "height": height})
        await expect(page.locator("#last-roll")).to_contain_text("Finn · jump")
        await expect(page.locator("#frame img")).to_be_in_viewport(ratio=0.99)
        box, bar = await page.locator("#frame img").bounding_box(), await page.locator("nav").bounding_box()
        assert box["y"] + box["height"] <= bar["y"] + 1 or box["x"] + box["width"] <= bar["x"] + 1

        async def shows(column, row):
            for ruler, name in (("columns", column), ("rows", row)):
                await expect(page.locator(f".ruler.{ruler}").get_by_text(name, exact=True)).to_be_in_viewport()

        for _ in range(6):
            await page.click("#zoom-in")
        await shows("L", "10")  # it is Mira's turn
        place(games, campaign, {MIRA: (1, 21)})
        await shows("B", "22")
        await page.get_by_role("button", name="Follow Borin").click()
        await shows("N", "10")


async def test_the_browser_recomputes_the_dice(runtime, phone):
    games, campaign, night = mid_fight(runtime)
    async with serving(runtime):
        page = await phone(await served(runtime, campaign) + "#dice")
        verdict = page.locator("#verdict")

        async def check(text, expected):
            file = {"name": "dice.txt", "mimeType": "text/plain", "buffer": text.encode()}
            await page.set_input_files("#file", file)
            await expect(verdict).to_contain_text(expected)

        await expect(page.locator("#rolls .roll")).to_have_count(4)
        await page.click("#verify")
        await expect(verdict).to_contain_text("Not proven yet")
        saved_early = protocol.export(games, night)

        # The host takes back the last roll, and makes another in its place.
        runtime.db.run("DELETE FROM dice_rolls WHERE number = 4")
        roll(games, night, who="Mira", purpose="something harmless", dice="1d20")
        protocol.reveal(games, night)
        await expect(verdict).to_be_empty()
        await check(saved_early, "disagree about roll 4")

        async with page.expect_download() as download:
            await page.click("#download")
        text = Path(await (await download.value).path()).read_text()  # noqa: ASYNC240
        assert text == protocol.export(games, night)
        lines = text.splitlines()
        await check("\ufeff" + "\r\n".join(lines), json.loads(lines[-1])["last"])
        await expect(verdict.locator(".good")).to_have_count(0)
        await page.get_by_role("button", name="All the same").click()
        await expect(verdict.locator(".good")).to_contain_text("Every roll checks out")
        await check(text.replace("pick the lock", "pick a flower"), "Roll 1 has been changed")
        await check("\n".join(lines[:2] + lines[3:]), "Roll 2 is missing")
        await check("Dear diary", "doesn't read as a dice protocol")

        games.campaigns.end_night(night)
        protocol.seal(games, games.campaigns.open_night(campaign))
        await expect(page.locator("#rolls")).to_contain_text("No dice have fallen")
        runtime.db.run("UPDATE dice_rolls SET roll = json_set(roll, '$.total', 99) WHERE number = 3")
        await page.get_by_role("button", name="Night 1").click()
        await expect(page.locator("#rolls .roll")).to_have_count(4)
        await page.click("#verify")
        await expect(verdict).to_contain_text("Roll 3 has been changed")


async def test_a_night_that_was_shortened_afterwards_is_not_green(runtime, phone):
    games, campaign, night = mid_fight(runtime)
    protocol.append_withdrawn(games, night, protocol.Announcement(who="Mira", purpose="swim", dice="1d20"), "master")
    roll(games, night, who="Mira", purpose="a bad one", dice="1d20")
    in_the_chat = protocol.reveal(games, night).text
    runtime.db.run("DELETE FROM dice_rolls WHERE number = 6")
    async with serving(runtime):
        page = await phone(await served(runtime, campaign) + "#dice")
        await expect(page.locator("#rolls .roll")).to_have_count(5)
        await expect(page.locator("#rolls")).to_contain_text("Withdrawn by the game master")
        await page.click("#verify")
        await expect(page.locator("#verdict .warn")).to_contain_text("Rolls: 5")
        if folder := os.environ.get("PICTURES"):
            await page.screenshot(path=Path(folder, "compare.png"), animations="disabled")
        last_hash, seal = await page.locator("#verdict code").all_inner_texts()
        assert last_hash not in in_the_chat and seal in protocol.seal(games, night)
        await page.get_by_role("button", name="Not the same").click()
        await expect(page.locator("#verdict .bad")).to_contain_text("not the list that you played")
