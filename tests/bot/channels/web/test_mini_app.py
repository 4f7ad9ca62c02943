"""The app inside Telegram. The public address is only a name here, and nothing connects to it."""

import hashlib
import hmac
import json
from functools import partial
from urllib.parse import quote, urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.async_api import expect

from satchel.bot.channels.telegram import mini_app
from tests.support.standins.server import StandIn, eventually
from tests.support.standins.telegram import OWNER, TOKEN
from tests.support.web_app import Phone, origin_of

pytest_plugins = ["tests.support.browser"]

PUBLIC = "https://satchel.example/tim"


def init_data(at, user=OWNER, token=TOKEN):
    fields = {"auth_date": int(at), "signature": "c2ln", "user": json.dumps({"id": user, "first_name": "Jö & +/"})}
    key = hmac.new(b"WebAppData", token.encode(), hashlib.sha256).digest()
    signed = "\n".join(f"{name}={value}" for name, value in fields.items())
    digest = hmac.new(key, signed.encode(), hashlib.sha256).hexdigest()
    return urlencode({"hash": digest} | dict(reversed(fields.items())), quote_via=quote)


@given(st.integers(0, 200), st.text("gxyzü=&", min_size=1, max_size=3))
def test_a_changed_launch_says_nothing_else(place, other):
    launch = mini_app.read_launch(data := init_data(1000), TOKEN)
    assert launch == mini_app.Launch(OWNER, 1000)
    assert mini_app.read_launch(data[:place] + other + data[place + 1 :], TOKEN) in (None, launch)
    assert mini_app.read_launch(data.replace(str(OWNER), "502") + other, TOKEN) is None


def buttons(telegram):
    return [(int(call["chat_id"]), json.loads(call["menu_button"])) for call in telegram.called("setChatMenuButton")]


@pytest.mark.slow
def test_only_he_gets_in_and_only_by_a_fresh_launch(satchel, telegram, clock):
    satchel.configure(web__public_url=PUBLIC).start()
    button = {"type": "web_app", "text": "App", "web_app": {"url": f"{PUBLIC}/app/"}}
    assert eventually(lambda: buttons(telegram)) == [(OWNER, button)]

    with Phone(satchel) as phone, Phone(satchel) as later:
        phone.await_server()
        assert phone.get("").headers["content-security-policy"].endswith("frame-ancestors https://web.telegram.org")
        now = clock()
        for bad in ("", "hash=ü", init_data(now, user=502), init_data(now, token="1:other"), init_data(now - 601)):
            assert phone.post("mini-app", init_data=bad).status_code == 403
        assert "SameSite=strict" in phone.post("mini-app", init_data=init_data(now)).headers["set-cookie"]
        assert later.post("mini-app", init_data=init_data(now)).status_code == 403

        clock.skip(seconds=60)
        stream = phone.follow()
        later.post("mini-app", init_data=init_data(clock())).raise_for_status()
        assert stream.ended.wait(10)
        assert [each["name"] for each in later.get("devices").json()["devices"]] == ["Telegram, iPhone, Safari"]
        assert phone.get("start").status_code == 401
        satchel.settle()
        assert telegram.count("has just signed in") == 1

        clock.skip(seconds=60)
        unused = init_data(clock())
        telegram.press(telegram.expect("has just signed in"), "Sign out Telegram, iPhone, Safari")
        telegram.expect("end the other sessions")
        assert later.get("start").status_code == 401 and later.post("mini-app", init_data=unused).status_code == 403
        clock.skip(seconds=60)
        later.post("mini-app", init_data=init_data(clock())).raise_for_status()
        telegram.expect("has just signed in", nth=2)

        satchel.stop()
        satchel.configure(web__public_url=None).start()
        assert eventually(lambda: buttons(telegram)[1:]) == [(OWNER, {"type": "default"})]
        phone.await_server()
        assert phone.post("mini-app", init_data=init_data(clock() + 5)).status_code == 403
        assert phone.get("").headers["content-security-policy"].endswith("frame-ancestors 'none'")


class WebClient(StandIn):
    """Another site, which shows the address that it is given in a frame."""

    def answer(self, request):
        frame = f'<iframe src="{request.query.get("app")}" width="380" height="700"></iframe>'
        return 200, f'<meta name="viewport" content="width=390">{frame}'.encode(), {"Content-Type": "text/html"}


def framed_by(site):
    mini_app.WEB_CLIENT = site


@pytest.mark.slow
async def test_it_opens_in_another_sites_frame_and_its_session_stays_there(satchel, clock, phone):
    with WebClient() as client, Phone(satchel) as stranger:
        site = client.url.replace("127.0.0.1", "localhost")
        satchel.configure(web__public_url=PUBLIC).start(partial(framed_by, site))
        stranger.await_server()
        app = f"{origin_of(satchel)}/app/"
        launch = urlencode({"tgWebAppData": init_data(clock()), "tgWebAppVersion": "9.1"})
        page = await phone(f"{site}/?{urlencode({'app': f'{app}#{launch}'})}")
        for _ in range(2):  # the second time by its cookie, since the launch is used up
            await expect(page.frame_locator("iframe").locator("body")).to_have_attribute("data-state", "live")
            assert "tgWebAppData" not in await page.frames[1].evaluate("location.href")
            await page.reload()
        await page.goto(app)
        await expect(page.locator("#sign-in")).to_be_visible()
