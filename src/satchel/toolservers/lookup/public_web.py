"""Fetching an address that nobody has vouched for, from the public internet only.

Each hop's name is resolved once, and the connection goes to the very address that was checked.
"""

import asyncio
import io
import socket
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Literal

import httpx2

from satchel.common.process.http import MAX_REDIRECTS

MEGABYTES = 10  # after decompression
SECONDS = 15  # for all hops together
CONNECT_SECONDS = 4
PORTS = (None, 80, 443)
HOME_PREFIX_BITS = 56  # of the IPv6 network that a household commonly gets

GLOBAL_UNICAST = ip_network("2000::/3")  # mapped, NAT64, local and multicast addresses all lie outside it
# Tunnels and other special ranges, of which `is_global` passes some in some versions of Python.
SPECIAL = [ip_network(each) for each in ("192.0.0.0/24", "192.88.99.0/24", "2001::/23", "2002::/16", "3fff::/20")]

Address = IPv4Address | IPv6Address
Kind = Literal["page", "text", "pdf"]
# Each is a key in lookup.texts.yaml, after `link_`.
Cause = Literal[
    "invalid", "login", "port", "private", "to_private", "unknown", "silent", "slow", "large", "circles",
    "locked", "gone", "broken", "image", "audio", "video", "binary",
]  # fmt: skip

KINDS: dict[str, Kind] = {
    "text/html": "page",
    "application/xhtml+xml": "page",
    "text/plain": "text",
    "text/markdown": "text",
    "text/csv": "text",
    "application/pdf": "pdf",
}
UNTYPED = ("", "application/octet-stream")  # as which many servers send a PDF
MEDIA: dict[str, Cause] = {"image": "image", "audio": "audio", "video": "video"}


class NotOpened(Exception):
    def __init__(self, cause: Cause) -> None:
        super().__init__(cause)
        self.cause = cause


@dataclass(frozen=True)
class Download:
    url: str  # after the redirects
    kind: Kind
    body: bytes


async def download(address: str, user_agent: str) -> Download:
    try:
        async with asyncio.timeout(SECONDS):
            url = httpx2.URL(address)
            for hop in range(MAX_REDIRECTS + 1):
                if not (public := await _public_addresses(url)):
                    raise NotOpened("to_private" if hop else "private")
                if isinstance(reply := await _get_from_any(public, url, user_agent), Download):
                    return reply
                url = reply
    except TimeoutError:
        raise NotOpened("slow") from None
    except (httpx2.InvalidURL, ValueError):
        raise NotOpened("invalid") from None
    except httpx2.HTTPError:
        raise NotOpened("silent") from None
    raise NotOpened("circles")


def is_public(address: Address) -> bool:
    if address.version == 6 and address not in GLOBAL_UNICAST:
        return False
    return address.is_global and not address.is_multicast and not any(address in each for each in SPECIAL)


async def resolve(host: str) -> list[Address]:
    found = await asyncio.get_running_loop().getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(ip_address(each[4][0]) for each in found))


def own_address_towards(address: Address) -> Address | None:
    """By the routing table: connecting a datagram socket sends nothing."""
    family = socket.AF_INET6 if address.version == 6 else socket.AF_INET
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((str(address), 443))
        return ip_address(probe.getsockname()[0])
    return None


def _is_at_home(address: Address) -> bool:
    """This machine may have a public address, and with IPv6 so has every device in the house."""
    if not (own := own_address_towards(address)):
        return False
    return address in ip_network((int(own), HOME_PREFIX_BITS), strict=False) if own.version == 6 else address == own


async def _public_addresses(url: httpx2.URL) -> list[Address]:
    if url.scheme not in ("http", "https") or not url.host:
        raise NotOpened("invalid")
    if url.userinfo:
        raise NotOpened("login")
    try:
        found = await resolve(url.raw_host.decode("ascii"))
    except OSError:
        raise NotOpened("unknown") from None
    public = [address for address in found if is_public(address) and not _is_at_home(address)]
    if public and url.port not in PORTS:
        raise NotOpened("port")
    return public


async def _get_from_any(addresses: list[Address], url: httpx2.URL, user_agent: str) -> Download | httpx2.URL:
    for address in addresses:
        with suppress(httpx2.ConnectError, httpx2.ConnectTimeout):
            return await _get(address, url, user_agent)
    raise NotOpened("silent")


async def _get(address: Address, url: httpx2.URL, user_agent: str) -> Download | httpx2.URL:
    """The reply, or where it sends us on. A client of its own has no cookies, and takes no proxy from outside."""
    headers = {"Host": url.netloc.decode("ascii"), "User-Agent": user_agent}
    name = {"sni_hostname": url.raw_host.decode("ascii")}  # the certificate is checked against it
    async with (
        httpx2.AsyncClient(trust_env=False, timeout=httpx2.Timeout(None, connect=CONNECT_SECONDS)) as client,
        client.stream("GET", url.copy_with(host=str(address)), headers=headers, extensions=name) as reply,
    ):
        if reply.has_redirect_location:
            return url.join(reply.headers["location"])
        _check_status(reply.status_code)
        media_type = reply.headers.get("content-type", "").partition(";")[0].strip().lower()
        if media_type not in KINDS and media_type not in UNTYPED:
            raise NotOpened(MEDIA.get(media_type.partition("/")[0], "binary"))
        body = await _capped(reply)
    return Download(str(url), _kind(media_type, body), body)


def _check_status(status: int) -> None:
    if status in (404, 410):
        raise NotOpened("gone")
    if status != 200:
        raise NotOpened("locked" if 400 <= status < 500 else "broken")


async def _capped(reply: httpx2.Response) -> bytes:
    body = io.BytesIO()
    async for chunk in reply.aiter_bytes():  # unpacked, a megabyte at a time at most
        body.write(chunk)
        if body.tell() > MEGABYTES * 1_000_000:
            raise NotOpened("large")
    return body.getvalue()


def _kind(media_type: str, body: bytes) -> Kind:
    if body.startswith(b"%PDF-") or KINDS.get(media_type) == "pdf":
        return "pdf"
    if b"\0" in body[:1024] or (media_type and media_type in UNTYPED):
        raise NotOpened("binary")
    return KINDS.get(media_type, "page")
