"""The app in Chromium, against the real process. With PICTURES set to a folder, it leaves its screenshots there."""

import asyncio
import io
import os
from pathlib import Path

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.bot.maintenance.test_disk import NO_LIMIT, limit_files
from tests.support.app_page import SAID, ask, await_connection, sign_in, write
from tests.support.standins.server import Gate, eventually
from tests.support.standins.untis import SUBJECTS, Untis
from tests.support.web_app import new_link, signed_in

pytest_plugins = ["tests.support.browser"]
pytestmark = pytest.mark.slow

HOSTILE = "<img src=x onerror=alert(1)> *so*"
KEPT_WORKING = "navigator.serviceWorker.ready.then(() => navigator.serviceWorker.controller !== null)"
CACHED = "caches.keys().then(async ([name]) => (await (await caches.open(name)).keys()).map((each) => each.url))"
HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
REFUSE = """() => {
  navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", "NotAllowedError"));
}"""
HUM = """() => { navigator.mediaDevices.getUserMedia = async () => {
  const sound = new AudioContext(), tone = sound.createOscillator(), line = sound.createMediaStreamDestination();
  tone.connect(line);
  tone.start();
  return line.stream;
}}"""
EXPLANATION = r"""Klar! Erst alles auf eine Seite, dann die **pq-Formel** mit $p = 1$ und $q = -6$:

$$x_{1,2} = -\frac{1}{2} \pm \sqrt{\frac{1}{4} + 6}$$

| Schritt | Ergebnis |
|---|---|
| Unter der Wurzel | 6,25 |
| Wurzel ziehen | 2,5 |

Den Rest schaffst du 💪 Lösung: ||x₁ = 2 und x₂ = −3||"""


@pytest.fixture
def pupil(satchel, clock):
    with Untis(clock) as untis:
        yield satchel.configure(**untis.settings)


async def until(condition):
    """Without holding up the browser's side."""
    return await asyncio.to_thread(eventually, condition)


def states_of(satchel, words):
    return [state for (state,) in satchel.query(f"SELECT state FROM outbox WHERE message LIKE '%{words}%'")]


async def test_a_school_day_with_a_kill_and_a_spell_offline_loses_and_doubles_nothing(pupil, phone, model, telegram):
    replies = {}  # by his words, since the model is also asked for summaries
    model.otherwise = lambda asked: next(
        (replies[each] for each in replies if asked.said("user")[-1].endswith(each)), "Ok."
    )
    page = await phone(new_link(pupil.start()))
    assert "#" not in page.url
    await sign_in(page)
    await ask(page, "/today", "Maths")
    await page.fill("#words", "/nex")
    await page.get_by_role("option", name="/next").tap()
    await expect(page.locator(SAID).last).to_contain_text("Departures")
    await ask(page, "/homework Maths p. 42", "p. 42")

    # Killed in mid-reply. The draft was never read aloud, and gives way to the one whole answer.
    model.will(["A prime has exactly two divisors. ", held := Gate()], "A prime has exactly two divisors. Such as 7.")
    await write(page, "what is a prime")
    await expect(page.locator(".draft")).to_contain_text("A prime has")
    assert "prime" not in await page.text_content("#messages [aria-live]")
    pupil.kill()
    held.open()
    await expect(page.locator("#offline")).to_be_visible()
    await write(page, "and a square")
    pupil.start()
    await expect(page.locator("#messages [aria-live]")).to_contain_text(
        "Satchel: A prime has exactly two divisors. Such"
    )
    await expect(page.locator(".waiting, .draft")).to_have_count(0)
    await asyncio.to_thread(pupil.settle)

    # On the bus: no network, a reload, and meanwhile a message for him.
    card = await ask(page, "/homework", "p. 42")
    await page.wait_for_function(KEPT_WORKING)
    await page.context.set_offline(True)
    await card.locator(".key").first.tap()
    await expect(page.locator("#notice")).to_contain_text("Tap it again")
    await expect(page.locator("#state")).to_have_text("offline")
    for text in ("/homework English essay", HOSTILE):
        await write(page, text)
    await page.fill("#words", "half a thou")
    await asyncio.sleep(0.3)  # for the browser's disk
    await page.reload()
    await expect(page.locator(".waiting .words")).to_have_text(["/homework English essay", HOSTILE])
    await expect(page.locator("#words")).to_have_value("half a thou")
    await expect(card).to_be_visible()
    await page.get_by_text("Need help right now?").tap()
    await expect(page.get_by_text("112")).to_be_visible()
    with signed_in(pupil) as laptop:
        replies["from the laptop"] = "Fine weather."
        laptop.send("from the laptop")
        await until(lambda: states_of(pupil, "Fine weather"))

    # Back online, but the answer to his first message is lost on the way, so the page sends it again.
    async def lose_answer(route):
        await route.fetch()
        await route.abort()

    await page.route("**/send", lose_answer, times=1)
    await page.context.set_offline(False)
    await expect(page.locator(".waiting")).to_have_count(0)
    await asyncio.to_thread(pupil.settle)
    await until(lambda: states_of(pupil, "Fine weather") == ["delivered"])

    # What comes while another screen is in front, or the page is hidden, is not delivered until he sees it.
    replies["take your time"] = [late := Gate(), "Bees dance."]
    await write(page, "take your time")
    await page.click("[href='#devices']")
    late.open()
    await expect(page.locator("body")).to_have_attribute("data-unread", "")
    await page.evaluate(HIDE, True)
    await page.click("[href='#chat']")
    await asyncio.sleep(0.3)
    assert states_of(pupil, "Bees dance") == ["posted"]
    await page.evaluate(HIDE, False)
    await until(lambda: states_of(pupil, "Bees dance") == ["delivered"])

    # A card is edited where it stands.
    before = await card.inner_text()
    await card.locator(".key").first.tap()
    await expect(card).not_to_have_text(before, use_inner_text=True)
    await asyncio.to_thread(pupil.settle)

    his = ["/today", "/next", "/homework Maths p. 42", "what is a prime", "and a square", "/homework"]
    his += ["from the laptop", "/homework English essay", HOSTILE, "take your time"]
    await expect(page.locator(".mine .words")).to_have_text(his)
    shown = await page.locator(SAID).all_text_contents()
    assert sum("prime has" in each for each in shown) == sum("Fine weather" in each for each in shown) == 1
    assert any("and a square" in asked for asked in model.asked) and not telegram.count("prime")
    await page.reload()
    await await_connection(page)
    await expect(page.locator(SAID)).to_have_text(shown)
    cached = await page.evaluate(CACHED)
    assert cached and all(url.endswith(("/app/", ".js", ".css", ".svg", ".png", ".webmanifest")) for url in cached)

    # Signed out, the device keeps nothing.
    page.on("dialog", lambda dialog: dialog.accept())
    await page.click("[href='#devices']")
    await page.locator(".card", has_text="This device").get_by_role("button").tap()
    await expect(page.locator("#sign-in")).to_contain_text("You're not signed in")
    await page.context.set_offline(True)
    await page.reload()
    await expect(page.locator("#notice")).to_contain_text("can't reach Satchel")
    assert "prime" not in await page.content()


async def test_what_he_types_on_a_full_disk_goes_by_itself_once_there_is_room(satchel, phone):
    page = await phone(new_link(satchel.start()))
    await sign_in(page)
    limit_files(satchel, 1)
    async with page.expect_response(lambda response: response.status == 507):
        await write(page, "/homework Maths p. 42")
    limit_files(satchel, NO_LIMIT)
    await expect(page.locator(SAID).filter(has_text="p. 42")).to_have_count(2, timeout=20_000)


async def test_photos_files_voice_and_location_arrive_or_end_in_a_friendly_line(satchel, phone, model, tmp_path):
    page = await phone(new_link(satchel.configure(transcription__name="listener").start()))
    await sign_in(page)
    notice = page.locator("#notice")

    async def choose(source, name, content):
        (path := tmp_path / name).write_bytes(content)
        await page.click("#more")
        async with page.expect_file_chooser() as chooser:
            await page.click(f".pick-{source}")
        await (await chooser.value).set_files(path)

    await choose("file", "film.mp4", bytes(20_000_001))
    await expect(notice).to_contain_text("up to 20 MB")
    await choose("photo", "broken.heic", b"no picture")
    await expect(notice).to_contain_text("can't open that picture")
    await page.click("#record")
    await expect(notice).to_contain_text("microphone")  # there is none here
    await page.evaluate(REFUSE)
    await page.click("#record")
    await expect(notice).to_contain_text("The microphone is blocked")

    lying, notes = Image.new("RGB", (4000, 3000), "teal"), Image.Exif()
    notes.update({0x0112: 6, 0x010F: "CameraMaker"})  # to be turned upright
    lying.save(jpeg := io.BytesIO(), "JPEG", exif=notes)
    await choose("camera", "IMG_1.jpg", jpeg.getvalue())
    await expect(page.locator("#attached")).to_be_visible()
    uploads = []
    await page.route("**/upload?*", lambda route: uploads.append(route.request.post_data_buffer) or route.continue_())
    await write(page, "is this right")
    await expect(page.locator(".mine[data-id] img")).to_be_visible()
    assert Image.open(io.BytesIO(uploads[0])).size == (1200, 1600) and b"CameraMaker" not in uploads[0]

    await choose("file", "Übung <1>.txt", b"two plus two")
    await page.click("#send")
    async with page.expect_download() as download:
        await page.click(".mine[data-id] .file")
    assert (await (await download.value).path()).read_bytes() == b"two plus two"

    await page.evaluate(HUM)
    await page.click("#record")
    await expect(page.locator("#elapsed")).to_have_text("0:01")
    await page.click("#send-voice")
    [heard] = await until(lambda: [each.body for each in model.requests if each.path.endswith("transcriptions")])
    assert b'filename="voice.webm"' in heard and b"OpusHead" in heard

    await page.context.grant_permissions(["geolocation"])
    await page.context.set_geolocation({"latitude": 48.125, "longitude": 11.5})
    await page.click("#more")
    await page.click(".pick-location")
    await until(lambda: satchel.query("SELECT 1 FROM inbox WHERE message LIKE '%48.125%'"))

    # What Satchel refuses stays until he decides, and holds up nothing behind it.
    await page.route("**/send", lambda route: route.fulfill(status=413, json={"error": "That is too long."}), times=1)
    await write(page, "first")
    await expect(notice).to_have_text("That is too long.")
    await write(page, "second")
    await expect(page.locator(".mine[data-id]").last).to_contain_text("second")
    await page.get_by_role("button", name="Try again").tap()
    await expect(page.locator(".mine[data-id]").last).to_contain_text("first")


async def test_on_a_laptop_history_comes_without_a_jump_the_keyboard_works_and_a_new_shell_takes_over(satchel, phone):
    with signed_in(satchel.start()) as laptop:
        for number in range(35):
            laptop.send(f"/nosuch{number}")
        await asyncio.to_thread(satchel.settle)
        laptop.ack(laptop.start()["cursor"])
    page = await phone(new_link(satchel), is_mobile=False, has_touch=False)
    await sign_in(page)
    await expect(page.locator(SAID)).to_have_count(50)
    held = asyncio.Event()

    async def hold(route):
        await held.wait()
        await route.continue_()

    await page.route("**/messages?*", hold)
    await page.evaluate("document.querySelector('.scroller').scrollTop = 0")
    await expect(page.locator(".to-end")).to_be_visible()
    reading = await page.locator(SAID).first.element_handle()
    before = await reading.bounding_box()
    held.set()
    await expect(page.locator(SAID).first).not_to_have_text(await reading.inner_text())
    assert (await reading.bounding_box())["y"] == pytest.approx(before["y"], abs=1)
    await expect(page.locator(".mine")).to_have_count(35)
    await page.click(".to-end")
    await expect(page.locator(SAID).last).to_be_in_viewport()

    await page.focus("#words")
    for key in ("/", "h", "o", "m", "Tab", "a", "Shift+Enter", "b", "Enter", "/", "ArrowDown", "ArrowDown", "Enter"):
        await page.keyboard.press(key)
    await expect(page.locator(".mine .words").nth(35)).to_have_text("/homework a\nb")
    await expect(page.locator(".mine[data-id] .words").nth(36)).to_have_text("/tomorrow")

    await page.wait_for_function(KEPT_WORKING)
    satchel.stop()
    satchel.configure(language="de").start()
    await expect(page.locator("#words")).to_have_attribute("placeholder", "Nachricht")
    assert len(await page.evaluate("caches.keys()")) == 1


async def test_a_german_chat_fits_every_width(pupil, phone, model, clock, monkeypatch):
    for short, name in {"M": "Mathe", "E": "Englisch", "F": "Französisch", "L": "Latein"}.items():
        monkeypatch.setitem(SUBJECTS, short, name)
    page = await phone(new_link(pupil.configure(language="de").start()), timezone_id="Europe/Berlin")
    await page.clock.set_system_time(clock())

    async def look(name):
        folder = os.environ.get("PICTURES")
        for scheme in ("light", "dark") if folder else ["light"]:
            await page.emulate_media(color_scheme=scheme)
            for width, height in ((320, 600), (1280, 800), (390, 780)):
                await page.set_viewport_size({"width": width, "height": height})
                too_wide = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth).length"
                assert not await page.locator("body, .scroller, main > section").evaluate_all(too_wide), (name, width)
                if folder:
                    await page.screenshot(path=Path(folder, f"app-{name}-{width}-{scheme}.png"), animations="disabled")

    await look("sign-in")
    await sign_in(page)
    await ask(page, "/homework Mathe S. 42 Nr. 3 bis morgen", "S. 42")
    await ask(page, "/homework Englisch Vokabeln Unit 4 bis Montag", "Unit 4")
    await ask(page, "/next", "Tram")
    await ask(page, "/homework", "Unit 4")
    await look("cards")

    model.will(EXPLANATION)
    answer = await ask(page, "ich check x²+x=6 einfach nich 🥲", "pq-Formel")
    await expect(answer.locator("math msqrt mfrac")).to_be_visible()
    await expect(answer.get_by_role("columnheader")).to_have_text(["Schritt", "Ergebnis"])
    await page.evaluate("document.fonts.ready")
    assert "x₂ = −3" not in await answer.aria_snapshot() + await page.text_content("#messages [aria-live]")
    await look("maths")
    await answer.get_by_role("button", name="Verdeckten Text zeigen").press("Enter")
    await expect(answer.get_by_text("x₁ = 2")).to_be_visible()

    await page.click("#more")
    await look("extras")
    await page.click("#menu")
    await look("commands")
    for screen in ("today", "devices"):
        await page.click(f"[href='#{screen}']")
        await expect(page.locator(f"#{screen} .card").first).to_be_visible()
        await look(screen)
