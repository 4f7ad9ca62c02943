"""A night at the table in three browsers, with no Telegram. It leaves screenshots in the folder PICTURES."""

import asyncio
import json
import os
import re
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.support.standins.model import Call
from tests.support.table_seat import link_in, start_alone, text_of
from tests.support.web_app import signed_in

pytest_plugins = ["tests.support.browser"]
pytestmark = pytest.mark.slow

HOSTILE = "<img src=x onerror=alert(1)>"
FOES = [{"name": name, "hp": 1, "guard": 8, "attack": 0} for name in ("Bog Imp", "Toad")]
DESKTOP = {"viewport": {"width": 1280, "height": 760}, "is_mobile": False, "has_touch": False, "device_scale_factor": 1}
SMALL = {"viewport": {"width": 320, "height": 568}, "color_scheme": "dark"}


async def picture(page, name):
    assert await page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    for always in ("#safety p", "#stop", "#skip", "#sos"):
        await expect(page.locator(always)).to_be_in_viewport(ratio=0.99)
    if folder := os.environ.get("PICTURES"):
        await page.screenshot(path=Path(folder, f"seat-{name}.png"), animations="disabled")


async def turn_to(page, tab):
    await page.click(f"nav [href='#{tab}']")
    await expect(page.locator(f"#tab-{tab}")).to_be_visible()


async def write(page, words):
    await page.fill("#words", words)
    await page.click("#send")


async def told(words, *pages):
    for page in pages:
        await expect(page.locator("#messages .message:not(.waiting)", has_text=words)).to_have_count(1)


async def stream_of(page):
    """A list that fills with every event that the browser receives, shown or not."""
    events, network = [], await page.context.new_cdp_session(page)
    network.on("Network.eventSourceMessageReceived", lambda event: events.append(event["data"]))
    await network.send("Network.enable")
    return events


async def touch(page, *steps):
    """Each step has a point for each finger."""
    screen = await page.context.new_cdp_session(page)
    for before, points in zip([[], *steps], [*steps, []], strict=True):
        kind = "touchStart" if len(points) > len(before) else "touchMove" if points else "touchEnd"
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        await screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


async def own_square(page):
    """Its middle, and the side of a square."""
    box = await page.locator(".square.own").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, box["width"] - 6


def state(satchel, name):
    return json.loads(satchel.query(f"SELECT document FROM game_state WHERE name = '{name}'")[0][0])


def squares(satchel):
    return sorted(state(satchel, "maps")["grids"][0].get("heroes", {}).values())


async def aim_by_keys(page, *keys):
    await page.get_by_role("button", name="Move your hero").press("Enter")
    for key in keys:
        await page.keyboard.press(key)


async def test_a_night_with_three_browsers(satchel, model, phone):
    start_alone(satchel.configure(game__gather_seconds=0, game__turn_seconds=600))
    with signed_in(satchel) as app:
        links = [link_in(text_of(app.ask(f"/invite {name}"))) for name in ("Mia", "Jo")]
        [invited] = app.ask("/invite")
        links.append(link_in(text_of(app.press(invited, "My own seat"))))
        everyone = mia, jo, host = (
            await phone(links[0]),
            await phone(links[1], **SMALL),
            await phone(links[2], **DESKTOP),
        )
        await told("an AI, not a person", *everyone)
        assert "#" not in mia.url
        await expect(jo.locator("#hand")).to_contain_text("as soon as the host")
        await host.get_by_role("button", name="Open the night").click()
        await expect(jo.get_by_label("Your hero's name")).to_be_visible()
        await picture(jo, "join")
        heroes = dict(zip(("Mira", "Borin", "Finn"), everyone, strict=True))
        for name, page in heroes.items():
            await page.get_by_label("Your hero's name").fill(name)
            await page.keyboard.press("Enter")
            await expect(page.locator("#hand")).to_be_hidden()

        opening = await mia.inner_text("#messages")
        await act_and_roll(model, *everyone)
        await asyncio.to_thread(satchel.settle)
        await move(satchel, mia, host)
        await whisper(model, *everyone)
        await stop_and_skip(model, *everyone)
        await fight(satchel, model, heroes)

        await write(jo, "/sos")
        await expect(jo.locator(".private", has_text="112")).to_be_in_viewport()
        await turn_to(mia, "dice")
        await mia.click("#sos")
        await expect(mia.locator(".private", has_text="112")).to_be_in_viewport()
        await expect(host.locator("#messages")).not_to_contain_text("112")

        app.press(invited, "Revoke: Jo")
    await expect(jo.locator("#messages .message")).to_have_count(0)
    await expect(jo.get_by_role("alert")).to_contain_text("Ask your host for a new one")
    await jo.goto("about:blank")
    await jo.goto(links[1])
    await expect(jo.get_by_role("alert")).to_contain_text("Ask your host for a new one")

    await write(host, "/end")
    await told("That was night 1", mia, host)
    closing = await mia.locator("#messages").inner_text()
    await turn_to(mia, "dice")
    await expect(mia.locator("#night")).to_contain_text("over")
    async with mia.expect_download() as download:
        await mia.click("#download")
    await mia.set_input_files("#file", await (await download.value).path())
    await expect(mia.locator("#verdict code")).to_have_count(2)
    last_hash, seal = await mia.locator("#verdict code").all_inner_texts()
    assert last_hash in closing and seal in opening
    await mia.get_by_role("button", name="All the same").click()
    await expect(mia.locator("#verdict .good")).to_contain_text("Every roll checks out")


async def act_and_roll(model, mia, jo, host):
    await write(mia, "x" * 1501)
    await expect(mia.locator("#notice")).to_contain_text("more than 1500 characters")
    await mia.click("#notice button")
    await write(jo, f"(( {HOSTILE} ))")
    await told(HOSTILE, mia, jo, host)
    assert not await mia.locator("img[src=x]").count()

    # Her words are written offline, outlast a reload, and the first answer to them is lost on its way back.
    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    call = Call("game_ask_roll", {"who": "Mira", "purpose": "wade to the tower", "trait": "might", "target": 12})
    model.will(["Mud sucks at your boots, and something ripples in the reeds.", call])
    await mia.context.set_offline(True)
    await write(mia, "I wade into the pond")
    await expect(mia.locator("#offline")).to_be_visible()
    await expect(mia.locator(".waiting")).to_contain_text("I wade")
    await mia.route("**/send", lose_the_answer, times=1)
    await mia.context.set_offline(False)
    await told("I wade into the pond", jo)
    await mia.reload()
    await told("Mud sucks", mia, jo, host)
    await expect(mia.locator(".due #hand")).to_contain_text("Your roll: wade to the tower")
    await expect(jo.locator("#hand")).to_be_hidden()
    await picture(mia, "roll")
    model.will("Dripping, you reach the far bank. A bell hangs silent above you.")
    await mia.locator("#hand .key").first.click()
    await told("the far bank", mia, jo, host)
    await told("I wade into the pond", mia, jo, host)
    await expect(mia.locator(".waiting")).to_have_count(0)

    await turn_to(jo, "dice")
    await jo.get_by_label("What are you rolling for?").fill("count the frogs")
    model.will("The frogs count you back.")
    await jo.get_by_role("button", name="Roll a d6").click()
    await told("The frogs count", mia)
    await expect(jo.locator("#rolls .roll").first).to_contain_text(re.compile(r"Borin · count the frogs.*1d6"))
    await picture(jo, "dice")
    await turn_to(jo, "chat")


async def move(satchel, mia, host):
    async def walks(page, confirm):
        goal = re.fullmatch(r"To ([A-Z])(\d+)\?", await page.inner_text("#move p"))
        square = [ord(goal[1]) - ord("A"), int(goal[2]) - 1]
        assert square not in squares(satchel)
        source = await page.get_attribute("#frame img", "src")
        await confirm()
        await expect(page.locator("#frame img")).not_to_have_attribute("src", source)
        assert square in squares(satchel)

    await turn_to(mia, "map")
    await expect(mia.locator(".square.own")).to_be_visible()
    x, y, side = await own_square(mia)
    before, go = squares(satchel), mia.get_by_role("button", name="Go", exact=True)
    await touch(mia, [(x, y - 4 * side)])
    await mia.get_by_role("button", name="Cancel").tap()
    await touch(mia, [(x, y)], [(x, y), (x, y - 60)], [(x, y), (x, y - 90)])  # a pinch that begins on her token
    await expect(mia.locator("#frame")).to_have_class("zoomed")
    await touch(mia, [(x - 100, y - 150)], [(x - 80, y - 150)])
    await expect(go).to_be_hidden()
    await mia.click("#zoom-out", click_count=2)
    assert squares(satchel) == before

    x, y, side = await own_square(mia)
    await touch(mia, [(x, y)], [(x, y - side)], [(x, y - 6 * side)])
    await picture(mia, "move")
    await walks(mia, go.tap)

    await turn_to(mia, "chat")

    await aim_by_keys(host, *["ArrowUp"] * 3)
    await walks(host, lambda: host.keyboard.press("Enter"))
    await asyncio.to_thread(satchel.settle)  # the game master describes what has come into sight


async def whisper(model, mia, jo, host):
    received = [await stream_of(page) for page in (jo, host)]
    for page in (jo, host):
        await page.reload()  # so that the stream is one that is listened to
    await mia.click("#whisper")
    await write(mia, "/roll 1d20 pocket the acorn")
    await expect(mia.locator("#notice")).to_contain_text("Everyone would see")
    await mia.fill("#words", "I pocket the golden acorn")
    await mia.reload()
    await expect(mia.locator("#words")).to_have_value("I pocket the golden acorn")
    model.will([Call("whisper_note", {"fact": "Mira has the acorn."}), "Nobody sees you take it. It is oddly warm."])
    await mia.get_by_role("button", name="Send as a whisper").click()
    await told("oddly warm", mia)
    await expect(mia.locator(".private", has_text=re.compile("golden acorn|oddly warm"))).to_have_count(2)
    await picture(mia, "whisper")
    await mia.click("#whisper")
    await write(mia, "(( back again ))")
    await told("back again", jo, host)
    for page, events in zip((jo, host), received, strict=True):
        everything = f"{events} {await page.evaluate('fetch(`start`).then((reply) => reply.text())')}"
        assert "back again" in str(events) and "acorn" not in everything and "oddly warm" not in everything


async def stop_and_skip(model, mia, jo, host):
    model.will("A leech the size of a dog slides out of the water.")
    await write(host, "I poke the reeds")
    await told("A leech", mia, jo, host)
    await jo.click("#stop")
    await expect(mia.locator("#hand")).to_contain_text("The scene is stopped")
    model.will("The reeds are empty, and the path is dry again.")
    await jo.click("#skip")
    await told("the path is dry again", mia, jo, host)
    for page in (mia, jo, host):
        await expect(page.locator("#messages")).not_to_contain_text("leech")


async def fight(satchel, model, heroes):
    mia, jo, host = heroes.values()
    model.will(Call("game_start_fight", {"foes": FOES}), "Two shapes leap out of the fog, hissing.")
    await write(jo, "I knock at the door")
    await told("Two shapes", mia, jo, host)
    assert state(satchel, "fight").get("order")
    model.otherwise = lambda asked: "Steel rings."
    await turn_to(jo, "map")
    for turn in range(40):
        await asyncio.to_thread(satchel.settle)
        if not (now := state(satchel, "fight")).get("order"):
            break
        page = heroes[name := now["order"][now.get("turn", 0)]]
        await expect(page.locator(".due #hand")).to_contain_text(f"Your turn, {name}!")
        for other in set(heroes.values()) - {page}:
            await expect(other.locator("body:not(.due) #hand")).to_contain_text(f"{name} is up")
        if not turn:
            await pictures_of_a_fight(jo, host)
            early, before = mia if page is jo else jo, squares(satchel)
            await turn_to(early, "map")
            await aim_by_keys(early, "ArrowUp", "Enter")
            await expect(early.locator("#notice")).to_contain_text(f"it's {name}'s turn")
            await picture(early, "refused")
            assert squares(satchel) == before
        async with page.expect_response("**/send"):
            await page.locator("#hand .key:not([aria-busy])", has_text="⚔️").first.click()
    await told("The fight is over", mia, jo, host)
    await expect(jo.locator("#hand")).to_be_hidden()
    for page in (mia, jo):
        await turn_to(page, "chat")


async def pictures_of_a_fight(jo, host):
    await picture(jo, "fight-320")
    await picture(host, "fight-desktop")
    for size, name in (({"width": 844, "height": 390}, "sideways"), ({"width": 390, "height": 780}, "390")):
        await jo.set_viewport_size(size)
        for tab in ("chat", "map"):
            await turn_to(jo, tab)
            await expect(jo.locator("#hand .key").first).to_be_in_viewport(ratio=0.99)
            await picture(jo, f"fight-{tab}-{name}")
