"""The set-up's step for a public address, its check, and the QR code."""

import socket

import httpx2
import pytest
import segno
from hypothesis import given
from hypothesis import strategies as st

from satchel.bot.web.address import MARK_HEADER
from satchel.cli import address_check
from satchel.cli.address_check import AddressFault, check_address
from satchel.cli.address_step import caddyfile, public_address, read_address
from satchel.cli.sign_in import checked_invitation, invitation, qr_code
from satchel.common.config import read_config
from satchel.common.config.setup_wizard import SetupWizard
from tests.conftest import NOWHERE
from tests.support.standins.server import StandIn


class Proxy(StandIn):
    """It passes an answer on only once it has all of it."""

    def __init__(self, target):
        self.target, self.instead = target, None
        super().__init__()

    def answer(self, request):
        if self.instead:
            return self.instead
        reply = httpx2.get(self.target + request.path, trust_env=False, verify=False)
        return reply.status_code, reply.content, {MARK_HEADER: reply.headers[MARK_HEADER]}


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("Tim.Example.org", "https://tim.example.org"),
        ("https://pi.tail1234.ts.net/", "https://pi.tail1234.ts.net"),
        ("https://pi.tail1234.ts.net:8443/app/#chat", "https://pi.tail1234.ts.net:8443"),
        ("example.org:443/kids/tim/", "https://example.org/kids/tim"),
        ("müller.example", "https://xn--mller-kva.example"),
        ("http://192.168.1.20:8642", "http://192.168.1.20:8642"),
        ("https://app", "https://app"),
        *[(bad, None) for bad in ("two words", "ftp://example.org", "me:pw@example.org", "example.org/?a=1")],
        *[(bad, None) for bad in ("example.org:99999", "example.org/{env.HOME}", "*.example.org", "https://")],
    ],
)
def test_an_address_is_read_as_people_give_it(typed, address):
    assert read_address(typed) == address


@given(st.text("ab.:/#{}*%0A \n\t\"'ü-", max_size=12))
def test_nothing_that_is_typed_adds_a_word_to_the_caddyfile(typed):
    if address := read_address(f"example.org{typed}"):
        written = caddyfile(address, "http://127.0.0.1:8642")
        assert (len(written.split()), written.count("{")) in [(5, 1), (9, 2)]


def test_the_qr_code_is_drawn_module_for_module_with_its_border():
    link = f"https://tim.example.org/app/#{'a1' * 20}"
    lines = [line.removeprefix("  ") for line in qr_code(link).splitlines()]
    dark = [[int(char not in light) for char in line] for line in lines for light in ("█▀", "█▄")]
    assert dark[:-1] == [list(row) for row in segno.make_qr(link).matrix_iter(border=4)]


async def test_a_link_that_a_phone_can_open_comes_with_its_qr_code(runtime):
    assert "▀" not in await invitation(runtime)
    runtime.settings.web.public_url = "https://tim.example.org/"
    link = (shown := await invitation(runtime)).split()[-1]
    assert link.startswith("https://tim.example.org/app/#") and qr_code(link) in shown


@pytest.mark.slow
async def test_each_fault_is_named_and_no_secret_is_sent(runtime, web_port, monkeypatch):
    monkeypatch.setattr("satchel.bot.web.server.TRIAL_PAUSE_SECONDS", 0.1)

    async def fault(address):
        runtime.settings.web.public_url = address
        with pytest.raises(AddressFault) as raised:
            await check_address(runtime)
        return str(raised.value)

    assert await check_address(runtime) is None
    assert "Nothing answers" in await fault(NOWHERE)
    assert "Nothing answers" in await checked_invitation(runtime)
    with Proxy(f"http://127.0.0.1:{web_port}") as proxy:
        assert "holds the event stream back" in await fault(proxy.url)
        proxy.instead = 204, b"", {MARK_HEADER: "a sister's"}
        assert "another Satchel" in await fault(proxy.url)
        proxy.instead = 302, b"", {"Location": f"http://127.0.0.1:{web_port}/app/up"}
        assert "another server (HTTP 302)" in await fault(proxy.url)
        with pytest.raises(AddressFault):
            await checked_invitation(runtime)
        with socket.create_server(("127.0.0.1", web_port)):
            assert f"using port {web_port}" in await fault(proxy.url)

        async def is_abroad(name):
            return ["2000::1"]  # only the resolver says so; the address is the proxy's

        async def is_unknown(name):
            raise socket.gaierror

        for resolve, words in {is_abroad: "plain http beyond your home", is_unknown: "was not found"}.items():
            monkeypatch.setattr(address_check, "resolve", resolve)
            assert words in await fault(proxy.url)
    assert {(each.path, each.body, *each.query) for each in proxy.requests} == {
        ("/app/up", b""),
        ("/app/up/stream", b""),
    }
    assert not any({"cookie", "authorization"} & each.headers.keys() for each in proxy.requests)


@pytest.mark.slow
def test_the_step_names_the_tailscale_commands_and_keeps_an_unproven_address_only_if_told_to(
    tmp_path, monkeypatch, capsys, web_port
):
    monkeypatch.setattr("satchel.common.config.setup_wizard.start_logging", lambda *_, **__: None)
    wizard, address = SetupWizard(tmp_path), NOWHERE.replace("http", "https")
    wizard.keep({"web": {"port": str(web_port)}})
    replies = iter(["2", "no address", NOWHERE, address, "1", "", "1", address, "3"])
    monkeypatch.setattr(SetupWizard, "ask", lambda *_, **__: next(replies))

    assert public_address(wizard) and read_config(tmp_path) == {"web": {"port": str(web_port)}}
    said = capsys.readouterr().out
    assert f"sudo tailscale serve --bg http://127.0.0.1:{web_port}" in said and said.count("✗ Nothing answers") == 2
    assert "That is no address" in said and "Leave out the http://" in said

    assert public_address(wizard) and read_config(tmp_path) == {"web": {"port": str(web_port), "public_url": address}}
    said = capsys.readouterr().out
    assert f"sudo tailscale funnel --bg http://127.0.0.1:{web_port}" in said and "✓" not in said
