"""The Today screen: its routes in the real process, and the page in Chromium."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from satchel.common.tools.school_types import Lesson, SchoolDay
from satchel.timers.jobs.day_screen import day_to_show
from tests.support.standins.untis import Untis, period
from tests.support.timer_runner import at
from tests.support.web_app import new_link, signed_in, words

pytest_plugins = ["tests.support.browser"]

THURSDAY = 20261126
# Chromium would subscribe at Google's service, so this one call is stood in for.
SUBSCRIBES_TO = """(given) => {
  let current = null;
  PushManager.prototype.getSubscription = async () => current;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.serverKey = applicationServerKey.toBase64({ alphabet: "base64url", omitPadding: true });
    return (current = { ...given, toJSON: () => given, unsubscribe: async () => (current = null) });
  };
}"""


@pytest.fixture
def untis(satchel, clock):
    with Untis(clock) as untis:
        untis.days[THURSDAY] = [
            period(THURSDAY, 800, "M", code="cancelled"),
            period(THURSDAY, 850, "F"),
            period(THURSDAY, 1000, "E"),
        ]
        untis.exams = [{"examDate": 20261203, "subject": "E", "name": "Essay"}]
        untis.lessons = [{"id": 1, "subject": "French"}]
        untis.homeworks = [{"id": 7, "lessonId": 1, "dueDate": THURSDAY + 1, "text": "a<b and c>d", "completed": False}]
        satchel.configure(**untis.settings)
        clock.set(at("07:50"))
        yield untis


def part(phone, name):
    return phone.get("today", part=name).raise_for_status().json()


def trouble(part):
    return words({"blocks": part["trouble"]})


@pytest.mark.parametrize(
    ("time", "week", "shown"),
    [
        ("00:10", "SS", 0),
        ("15:00", "SS", 0),
        ("16:00", "SS", 1),
        ("16:00", "LS", 0),
        ("20:00", "S--S", 3),
        ("09:00", "--S", 2),
        ("09:00", "---", 0),
        ("20:00", "S--", 1),
        ("20:00", "S?S", 1),
        ("20:00", "S", 0),
    ],
)
def test_the_evening_looks_to_the_next_school_day(time, week, shown):
    """S is a school day, L a long one, - a free one, and ? one of which nothing is known."""

    def day(ahead, kind):
        lesson = Lesson(
            id="1", subject="Maths", start=at("08:00", ahead), end=at("17:00" if kind == "L" else "13:00", ahead)
        )
        free = "holidays" if kind == "-" else None
        return SchoolDay(day=lesson.start.date(), lessons=[lesson] if kind in "SL" else [], free=free)

    days = [day(*each) for each in enumerate(week)]
    assert day_to_show(days, at(time)) == days[shown]


@pytest.mark.slow
def test_each_part_stands_alone_and_no_service_is_asked_too_often(satchel, untis, motis, clock):
    with signed_in(satchel.start()) as phone:
        assert [each["status"] for each in part(phone, "lessons")["day"]["lessons"]] == [
            "cancelled",
            "normal",
            "normal",
        ]
        assert part(phone, "exams")["exams"][0]["day"] == "2026-12-03"
        assert not part(phone, "way")["way"] and not trouble(part(phone, "way")) and not motis.asked("plan")
        assert phone.get("today", part="marks").status_code == 400

        phone.ask("/saveplace school = Hauptbahnhof")
        way = part(phone, "way")
        assert "T08:00" < way["way"]["arrive"][10:] <= "T08:45:01" and "Transitous" in json.dumps(way["words"])
        [task] = part(phone, "homework")["homework"]
        asked = len(motis.requests), len(untis.requests)
        clock.skip(minutes=3)
        assert all(part(phone, name) for name in ("lessons", "way", "homework", "exams"))
        assert (len(motis.requests), len(untis.requests)) == asked

        def tick(key, done, id=task["id"]):
            return phone.post("today/tick", key=key, id=id, done=done)

        assert tick("first-tap", True).json()["done"] and part(phone, "homework")["homework"] == []
        assert not tick("second-tap", False).json()["done"]
        tick("first-tap", True)  # arrives again, late
        assert part(phone, "homework")["homework"] == [task]
        assert "isn't on your list" in tick("third-tap", True, "h0").json()["error"]
        assert len(motis.requests) == asked[0]

        phone.ask("/homework maths p. 12 by tomorrow")
        untis.override = dict.fromkeys(["authenticate", "getTimetable"], (503, b""))
        untis.sessions.clear()
        clock.skip(minutes=6)
        lessons, homework = part(phone, "lessons"), part(phone, "homework")
        assert len(lessons["day"]["lessons"]) == 3 and "as of 07:5" in trouble(lessons)
        assert [each["subject"] for each in homework["homework"]] == ["Maths"] and "from school" in trouble(homework)
        assert part(phone, "way")["way"] and len(motis.requests) > asked[0]

        untis.override, motis.override["plan"] = {}, (503, b"")
        clock.set(at("19:00", 1))
        assert part(phone, "lessons")["day"]["day"] == "2026-11-30" and not trouble(part(phone, "lessons"))
        assert "Way to school" in trouble(way := part(phone, "way")) and not way["way"]


@pytest.mark.slow
async def test_he_ticks_homework_off_and_a_push_shows(satchel, untis, pushes, phone):
    satchel.configure(web__push_service=pushes.url)
    page = await phone(new_link(satchel.start()), timezone_id="America/New_York", permissions=["notifications"])
    await page.click("#enter")
    await page.get_by_role("link", name="Today").click()
    await expect(page.locator(".lesson.cancelled")).to_contain_text("08:00")
    await expect(page.locator(".exam")).to_contain_text("in 7 days")
    await expect(page.locator("#today-way")).to_be_hidden()

    task = page.get_by_role("checkbox", name="French Tomorrow a<b and c>d")
    await page.route("**/today/tick", lambda route: route.abort(), times=1)
    await task.click()
    await expect(page.locator("#notice")).to_contain_text("whether that was saved")
    await expect(task).not_to_be_checked()
    await task.click()
    await expect(task).to_be_checked()
    assert satchel.query("SELECT done FROM homework") == [(1,)]

    await page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    await page.context.set_offline(True)
    await page.reload()
    await expect(page.locator("#today")).to_contain_text("Last updated: Today, 07:5")
    await page.context.set_offline(False)
    await task.press("Space")
    await expect(task).not_to_be_checked()
    await expect(task).to_be_focused()
    assert satchel.query("SELECT done FROM homework") == [(0,)]

    await page.get_by_role("link", name="Devices").click()
    await page.evaluate(SUBSCRIBES_TO, pushes.subscription())
    await page.get_by_role("button", name="Turn on").click()
    await expect(page.locator("#push")).to_contain_text("They are on")
    assert await page.evaluate("serverKey") == pushes.taken[0].signed_by

    devtools, workers = await page.context.new_cdp_session(page), asyncio.Queue()
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda news: workers.put_nowait(news["registrations"]))
    await devtools.send("ServiceWorker.enable")
    while not (registered := await workers.get()):
        continue
    push = {"registrationId": registered[0]["registrationId"], "data": pushes.taken[0].data}
    await devtools.send("ServiceWorker.deliverPushMessage", push | {"origin": await page.evaluate("origin")})
    shown = (
        "navigator.serviceWorker.ready.then((it) => it.getNotifications()).then((all) => all.map((one) => one.body))"
    )
    async with asyncio.timeout(10):
        while not (bodies := await page.evaluate(shown)):  # noqa: ASYNC110
            await asyncio.sleep(0.1)
    assert bodies == ["Notifications work on this device."]
    await page.get_by_role("button", name="Turn off").click()
    await expect(page.get_by_role("button", name="Turn on")).to_be_visible()
    assert not satchel.query("SELECT * FROM app_push")
