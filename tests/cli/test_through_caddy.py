"""The set-up, the app, the table and the doctor through a real Caddy with TLS."""

import contextlib
import shutil

import httpx2
import pytest
import yaml
from playwright.async_api import expect

from satchel.cli.address_check import AddressFault, check_address
from satchel.cli.address_step import CADDYFILE, caddyfile
from satchel.toolservers.game.page import link
from tests.conftest import NOWHERE
from tests.support.app_page import ask, sign_in
from tests.support.caddy import Caddy
from tests.support.screen import Screen
from tests.support.standins.server import PATIENCE, Gate
from tests.support.table_page import mid_fight
from tests.support.web_app import Phone, origin_of, secret_in

pytest_plugins = ["tests.support.browser"]
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not shutil.which("caddy"), reason="needs Caddy on the PATH")]

SHEET = b"Aufgabe 1\n" * 200_000


@pytest.fixture
def caddy(tmp_path):
    with contextlib.closing(Caddy(tmp_path / "caddy")) as caddy:
        yield caddy


def set_up(satchel, caddy, address):
    """As a parent does it. Returns the link with which it ends."""
    satchel.without("telegram").environment["SSL_CERT_FILE"] = str(caddy.authority)
    with Screen(satchel, "setup") as screen:
        screen.answer("1", "", "", "3", address.removeprefix("https://"))
        screen.until("sudo systemctl reload caddy")
        caddy.serve((satchel.home / CADDYFILE).read_text())
        screen.answer("")
        screen.until(f"✓ {address} leads to this Satchel")
        screen.answer(*[""] * 4)
        printed = screen.until(rf"{address}/app/#\w{{40}}")
    assert yaml.safe_load((satchel.home / "config.yaml").read_text())["web"] == {"public_url": address}
    return printed


@pytest.mark.parametrize("path", ["", "/kids/tim"])
async def test_from_the_set_up_to_the_app_and_the_table(satchel, runtime, caddy, model, path):
    address = runtime.settings.web.public_url = caddy.origin + path
    secret, (_, campaign, _) = secret_in(set_up(satchel, caddy, address)), mid_fight(runtime)
    with Phone(satchel.launch()) as phone:
        phone.http.close()
        phone.http = httpx2.Client(
            base_url=f"{address}/app/",
            headers={"Origin": caddy.origin},
            verify=caddy.trust,
            trust_env=False,
            timeout=PATIENCE,
        )
        phone.await_server()
        assert phone.get("start").status_code == 401
        _, *flags = phone.post("sign-in", secret=secret).headers["set-cookie"].split("; ")
        assert {"Secure", "HttpOnly", "SameSite=strict", f"Path={path}/app/"} <= set(flags)
        for origin in ("https://localhost:1", "https://localhost", "null"):
            refused = phone.http.post("send", json={"id": "from-afar", "text": "hi"}, headers={"Origin": origin})
            assert refused.status_code == 403

        stream = phone.follow()
        model.will(["Hello ", gate := Gate(), "you"])
        phone.send("hi")
        stream.until("draft", "Hello")
        gate.open()
        stream.until("message", "Hello you")

        phone.send(file=phone.upload("Übung.txt", SHEET), kind="file").raise_for_status()
        [sent] = (message["file"] for message in phone.start()["messages"] if message["file"])
        assert phone.get(f"files/{sent['id']}").content == SHEET

        table = link.address(runtime, campaign)
        assert campaign.name in phone.get(table).text and phone.get(f"{table}maps/grid").content[1:4] == b"PNG"
        assert "cookie" not in phone.get(table).request.headers
        with phone.http.stream("GET", f"{table}events") as events:
            assert any("Borin" in line for line in events.iter_lines())

    code, report = satchel.without("model").command("doctor")
    assert code == 0 and f"✓ Public address (web.public_url): {address} leads to this Satchel" in report
    assert secret not in caddy.log and campaign.link not in caddy.log


async def test_a_browser_finds_every_file_under_a_path(satchel, runtime, caddy, phone):
    address = runtime.settings.web.public_url = f"{caddy.origin}/tim"
    _, campaign, _ = mid_fight(runtime)
    caddy.serve(caddyfile(address, origin_of(satchel)))
    satchel.configure(web__public_url=address).environment["SSL_CERT_FILE"] = str(caddy.authority)
    printed = satchel.start().command("app")[1]
    page, asked = await phone("about:blank", ignore_https_errors=True, service_workers="block"), []
    page.on("response", lambda response: asked.append((response.url, response.status)))
    await page.goto(printed.split()[-1])
    await sign_in(page)
    await ask(page, "hi", "All right")
    await page.goto(link.address(runtime, campaign))
    await expect(page.locator("#frame img")).to_be_visible()
    assert [url for url, status in asked if status == 404 or not url.startswith(f"{address}/")] == []


async def test_the_doctor_names_what_is_wrong_with_a_real_proxy(satchel, runtime, caddy, monkeypatch):
    async def fault(address):
        runtime.settings.web.public_url = address
        with pytest.raises(AddressFault) as raised:
            await check_address(runtime)
        return str(raised.value)

    site, local = f"localhost:{caddy.port}", origin_of(satchel)
    caddy.serve(
        f"{site} {{\nreverse_proxy /kept/* {local}\nreverse_proxy /astray/* {NOWHERE}\nrespond /shop/* Welcome\n}}\n"
    )
    assert "certificate of" in await fault(caddy.origin)
    monkeypatch.setenv("SSL_CERT_FILE", str(caddy.authority))
    assert "without a certificate for this name" in await fault(f"https://127.0.0.1:{caddy.port}")
    assert "has to remove the address's path" in await fault(f"{caddy.origin}/kept")
    assert "does not get through to Satchel (HTTP 502)" in await fault(f"{caddy.origin}/astray")
    assert "another server" in await fault(f"{caddy.origin}/shop")

    caddy.serve(caddyfile(caddy.origin, local))
    satchel.start().ask("/app")
    assert "Restart Satchel" in await fault(caddy.origin)
