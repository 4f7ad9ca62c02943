"""The guard on addresses, with a fake resolver and a site on loopback. The special ranges are only ever classified."""

import gzip
import itertools
import ssl
import subprocess
import time
from ipaddress import IPv6Address, ip_address

import httpx2
import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.common.text.addresses import addresses_in
from satchel.toolservers.lookup import public_web
from satchel.toolservers.lookup.public_web import NotOpened, download, is_public
from tests.support.standins.web_site import HTML

NOT_PUBLIC = """
    0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 169.254.1.1 172.16.0.1 192.0.0.9 192.0.2.1 192.88.99.1 192.168.1.1 198.18.0.1
    224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::10.0.0.1 64:ff9b::a00:1 64:ff9b:1::1 100::1 2001::1 2001:db8::1
    2002:a00:1::1 3fff::1 fc00::1 fd12::1 fe80::1 fec0::1 ff0e::1
"""


async def cause(url):
    with pytest.raises(NotOpened) as refusal:
        await download(url, "Satchel")
    return refusal.value.cause


def drip():
    while True:
        time.sleep(0.05)
        yield b"x"


def test_only_public_ranges_count():
    assert [each for each in NOT_PUBLIC.split() if is_public(ip_address(each))] == []
    assert is_public(ip_address("93.0.0.1")) and is_public(ip_address("2a00::1"))


@given(st.ip_addresses(v=4), st.sampled_from(["::ffff:0:0", "::", "64:ff9b::", "::ffff:0:0:0"]))
def test_no_ipv4_address_passes_inside_an_ipv6_one(address, prefix):
    assert not is_public(IPv6Address(prefix) + int(address))


def test_devices_in_the_house_are_not_public_for_having_a_global_address(monkeypatch):
    monkeypatch.setattr(public_web, "own_address_towards", lambda address: ip_address("2001:db8:0:101::5"))
    assert public_web._is_at_home(ip_address("2001:db8:0:1ff::1"))
    assert not public_web._is_at_home(ip_address("2001:db8:0:200::1"))


async def test_each_hop_is_resolved_once_and_gets_no_cookie_and_no_proxy(site, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", site.url)  # which would be sent the whole address as the path
    monkeypatch.setattr(site._server.RequestHandlerClass, "log_request", lambda self, *_: paths.append(self.path))
    paths, end = [], site.serve("/end", "hello")
    reply = await download(site.redirect("/start", "/end").replace("site.test", "both.test"), "Satchel")
    assert (reply.url, reply.body) == (end.replace("site", "both"), b"hello")
    assert site.resolved == ["both.test"] * 2 and paths == ["/start", "/end"]
    assert [(each.headers["host"], each.headers.get("cookie")) for each in site.requests] == [
        (f"both.test:{site.port}", None)
    ] * 2


async def test_a_name_that_turns_private_is_not_followed(site, monkeypatch):
    answers = iter(["127.0.0.1", "127.0.0.2"])

    async def resolve(host):
        return [ip_address(next(answers))]

    monkeypatch.setattr(public_web, "resolve", resolve)
    assert await cause(site.redirect("/start", site.serve("/end", "secret"))) == "to_private"
    assert len(site.requests) == 1


@pytest.mark.parametrize(
    ("target", "first", "redirected"),
    [
        ("http://router.test:{port}/", "private", "to_private"),
        ("http://tim:secret@site.test:{port}/", "login", "login"),
        ("ftp://site.test:{port}/", "invalid", "invalid"),
        ("file:///notes.txt", "invalid", "invalid"),
        ("http://nowhere.test/", "unknown", "unknown"),
    ],
)
async def test_what_is_refused_is_never_asked(site, target, first, redirected):
    target = target.format(port=site.port)
    assert await cause(target) == first and not site.requests
    assert await cause(site.redirect("/on", target)) == redirected and len(site.requests) == 1


async def test_only_the_webs_own_ports_are_opened(site, monkeypatch):
    monkeypatch.setattr(public_web, "PORTS", (None, 80, 443))
    assert await cause(site.serve("/", "hello")) == "port" and not site.requests


async def test_huge_endless_and_binary_replies(site, monkeypatch):
    assert await cause(site.redirect("/loop", "/loop")) == "circles" and len(site.requests) == 6
    assert await cause(site.serve("/endless", itertools.repeat(b"x" * 2**16))) == "large"
    packed = gzip.compress(b"x" * 11_000_000)
    assert await cause(site.serve("/packed", packed, HTML | {"Content-Encoding": "gzip"})) == "large"
    assert await cause(site.serve("/film", b"x", {"Content-Type": "video/mp4"})) == "video"
    assert await cause(site.serve("/zip", b"PK", {"Content-Type": "application/octet-stream"})) == "binary"
    assert await cause(site.serve("/mislabelled", b"\x7fELF\0\0")) == "binary"
    assert await cause(site.serve("/members", "no", status=403)) == "locked"
    monkeypatch.setattr(public_web, "SECONDS", 0.3)
    assert await cause(site.serve("/drip", drip())) == "slow"


async def test_the_certificate_is_checked_against_the_name(site, tmp_path, monkeypatch):
    key, certificate = tmp_path / "key", tmp_path / "certificate"
    command = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=site.test -addext subjectAltName=DNS:site.test"
    subprocess.run([*command.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True)  # noqa: ASYNC221
    (context := ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)).load_cert_chain(certificate, key)
    site._server.socket = context.wrap_socket(site._server.socket, server_side=True)
    url = site.serve("/", "hello").replace("http", "https")
    assert await cause(url) == "silent"
    client, trusting = httpx2.AsyncClient, ssl.create_default_context(cafile=certificate)
    monkeypatch.setattr(httpx2, "AsyncClient", lambda **options: client(verify=trusting, **options))
    assert (await download(url, "Satchel")).body == b"hello"
    assert await cause(url.replace("site.test", "both.test")) == "silent"


def test_addresses_are_found_as_he_types_them():
    text = "guck (https://a.test/wiki/Java_(Insel)), www.b.test. oder tagesschau.de! tim@web.de z.b. s.12 1.5/2 main.py"
    assert addresses_in(text) == ["https://a.test/wiki/Java_(Insel)", "https://www.b.test", "https://tagesschau.de"]
