"""Applets without a browser: the check, the link, and the way from a score to the chat."""

import json
from types import SimpleNamespace

import httpx2
import pytest

from satchel.bot.channels.channel import Outgoing
from satchel.cli.terminal import Terminal
from satchel.common.text.rendering import Part
from satchel.toolservers.tutor.applets import app, link
from satchel.toolservers.tutor.applets.check import check
from satchel.toolservers.tutor.applets.exercise import MAX_REMAKES
from satchel.toolservers.tutor.sitting.flow import put_aside, question
from satchel.toolservers.tutor.tutor import Tutor
from tests.support.applet_styles import LAYOUTS, STARTS
from tests.support.applets import GOOD, Chat, exercise, lay_open
from tests.support.ready_lessons import NUMBER, store_course
from tests.support.standins.server import eventually
from tests.support.standins.telegram import refusal


@pytest.fixture
def base(web_port):
    return f"http://127.0.0.1:{web_port}"


@pytest.fixture
def satchel(satchel, base):
    return satchel.configure(web__public_url=base)


@pytest.fixture
async def page(runtime):
    """A client at the open applet's address."""
    address, chat = lay_open(runtime.home, "http://127.0.0.1").replace(link.MOUNT, ""), Chat()
    core = SimpleNamespace(runtime=runtime, reply_outbox=chat)
    async with httpx2.AsyncClient(transport=httpx2.ASGITransport(app.build(core)), base_url=address) as client:
        client.chat = chat
        yield client


def test_a_good_applet_passes_without_its_fence():
    assert check(f"```html\n{GOOD}\n```\n") == GOOD


@pytest.mark.parametrize(
    ("applet", "cause"),
    [
        (GOOD[:-40], "complete <script>"),
        (GOOD.replace("satchel.done", "report"), "never calls"),
        ('<script src="lib.js"></script>' + GOOD, "src="),
        (GOOD.replace("let at", "alert('Hi'); let at"), "alert"),
        (GOOD.replace("let at", "localStorage.x = 1; let at"), "localStorage"),
        (GOOD.replace("let at", "window.confirm('Sure?'); let at"), "confirm"),
        (GOOD.replace("let at", "new Function('x', 'return x'); let at"), "Function"),
        (GOOD.replace("let at", "location.reload(); let at"), "reload"),
        (GOOD.replace("let at", "import * as d3 from 'https://cdn.test/d3.js'; let at"), "import"),
        (GOOD.replace("let at", "import { h } from 'preact'; let at"), "import"),
        (GOOD.replace("satchel.done", "parent.satchel.done"), "parent"),
        ('<img src="pizza.png">' + GOOD, "pizza"),
        (GOOD.replace("pointermove", "mousemove"), "mouse events"),
        (GOOD.replace("pointermove", "dragover"), "drag and drop"),
        (GOOD.replace("touch-action: none", ""), "touch-action"),
        (GOOD * 100, "longer"),
    ],
    ids=range(16),
)
def test_one_that_cannot_work_is_refused_with_the_cause(applet, cause):
    with pytest.raises(ValueError, match=cause):
        check(applet)


def test_what_runs_in_the_browser_is_not_refused():
    for applet in [*STARTS.values(), *LAYOUTS.values(), GOOD + "<p>What does Spain import from 'Peru' today?</p>"]:
        assert check(applet) == applet


@pytest.mark.parametrize(
    ("path", "result"),
    [
        ("score?percent=80", "That's it"),
        ("score?percent=50", "50%"),
        ("score?percent=0", "Not this"),
        ("skip", "Skipped"),
    ],
)
async def test_the_page_learns_the_result_and_the_explanation_only_at_the_end(page, path, result):
    assert exercise().explanation not in (await page.get("state")).text
    await page.post(path)
    over = (await page.get("state")).json()
    assert result in over["result"] and over["explanation"] == exercise().explanation


@pytest.mark.parametrize(("percent", "outcome"), [(80, "hit"), (79, "missed")])
async def test_only_the_first_report_counts(page, runtime, percent, outcome):
    for path in (f"score?percent={percent}", "score?percent=100", "skip", "another"):
        assert (await page.post(path)).json()["state"] == "over"
    assert [tuple(row) for row in runtime.db.rows("SELECT item, outcome FROM tutor_results")] == [(0, outcome)]
    assert len(page.chat) == 1 and NUMBER.question in page.chat[0]


async def test_bad_scores_guessed_links_and_mere_visits_change_nothing(page):
    for percent in ("101", "-1", "nan", "", "0.5", "9" * 5000):
        assert (await page.post("score", params={"percent": percent})).status_code == 400
    real = page.base_url.path.strip("/")
    for guess in ("1-0-" + "0" * 32, "2" + real[1:], real.replace("-0-", "-1-"), real.replace("-0-", "-9-"), "ä"):
        assert (await page.post(f"http://127.0.0.1/{guess}/skip")).status_code == 404
        assert "three quarters" not in (await page.get(f"http://127.0.0.1/{guess}/")).text
    assert (await page.get("skip")).status_code == 405
    assert not page.chat


async def test_a_score_is_not_taken_while_the_lesson_is_put_aside(page, runtime):
    put_aside(Tutor(runtime))
    assert (await page.post("score?percent=100")).json()["state"] == "aside"
    assert not page.chat


async def test_the_question_stays_text_in_the_page(page, runtime):
    item = exercise().model_copy(update={"question": "Is <img src=x> $title < 1?"})
    token = link.token(runtime.db, store_course(runtime.db, [item])[0], 0)
    assert "Is &lt;img src=x&gt; $title &lt; 1?" in (await page.get(f"http://127.0.0.1/{token}/")).text


async def test_the_question_has_the_link_only_with_a_public_url(runtime, base):
    lesson, tutor = store_course(runtime.db, [exercise()])[0], Tutor(runtime)
    assert question(tutor, lesson, 0).buttons[0][0].url.startswith(f"{base}/applet/{lesson.id}-0-")
    runtime.settings.web.public_url = None
    buttons = [button for row in question(tutor, lesson, 0).buttons for button in row]
    assert buttons and not any(button.url for button in buttons)


def call(method, address):
    """Once the server is up."""

    def answer():
        try:
            return httpx2.request(method, address, trust_env=False, timeout=30).json()
        except httpx2.ConnectError:
            return None

    return eventually(answer, "the web server")


@pytest.mark.slow
def test_from_the_button_to_the_next_question_once_across_a_kill(satchel, telegram, base, model):
    lesson = store_course(satchel.home, [NUMBER.model_copy(update={"question": "First?"}), exercise(), NUMBER])[0]
    satchel.start().ask("/start")
    satchel.ask("/learn")
    telegram.press(telegram.messages[-1], lesson.outline.title)
    telegram.expect("First?")
    with pytest.raises(httpx2.ConnectError):
        httpx2.get(base, trust_env=False)
    satchel.ask(NUMBER.answer)
    address = telegram.expect("Drag the marker").buttons["▶️ Open the exercise"]
    assert call("GET", address + "state")["applets"] == [GOOD]
    assert "The web page opens" in satchel.command("doctor")[1]
    call("POST", address + "score?percent=100")
    assert "That's it" in telegram.expect(NUMBER.question).text
    satchel.settle()
    satchel.kill()
    satchel.start()
    assert call("POST", address + "score?percent=0")["state"] == "over"
    satchel.settle()
    assert satchel.query("SELECT outcome FROM tutor_results WHERE item = 1") == [("hit",)]
    assert telegram.count(NUMBER.question) == 1


@pytest.mark.slow
def test_another_is_made_only_so_often(satchel, base, model):
    address = lay_open(satchel.home, base)
    model.otherwise = lambda asked: json.dumps({"applet": GOOD + f"<p>{len(model.asked)}</p>"})
    satchel.start()
    for _ in range(MAX_REMAKES + 1):
        call("POST", address + "another")
        eventually(lambda: call("GET", address + "state")["state"] == "open")
    applets = [GOOD + f"<p>{number}</p>" for number in range(MAX_REMAKES, 0, -1)] + [GOOD]
    assert call("GET", address + "state") == {"state": "open", "applets": applets, "remakes": 0}


@pytest.mark.slow
def test_a_link_that_telegram_refuses_as_a_button_arrives_as_text(satchel, telegram, base):
    first = lay_open(satchel.home, base, items=[exercise(), exercise()])
    satchel.start().ask("/start")
    telegram.faults["sendMessage"] += [refusal(400, "Bad Request: BUTTON_URL_INVALID")] * 2
    call("POST", first + "skip")
    message = telegram.expect(f"Open the exercise: {base}/applet/1-1-")
    assert message.buttons and base not in str(message.buttons)


@pytest.mark.slow
async def test_the_terminal_prints_a_link_and_numbers_only_the_rest(runtime, capsys):
    buttons = [[("Open", "https://example.org/a")], [("Skip", "id")]]
    await Terminal(runtime, lambda: False).send(0, Outgoing(part=Part(text="Hi"), buttons=buttons))
    assert capsys.readouterr().out == "Hi\nOpen: https://example.org/a\n[1] Skip\n\n"
