"""A web site on loopback, and a resolver under which it counts as public. No other name resolves to anything real."""

import socket
from ipaddress import ip_address

from satchel.toolservers.lookup import public_web
from tests.support.standins.server import StandIn

HTML = {"Content-Type": "text/html"}
PUBLIC, PRIVATE = ip_address("127.0.0.1"), ip_address("127.0.0.2")  # as the guard is told
NAMES = {"site.test": [PUBLIC], "router.test": [PRIVATE], "both.test": [PRIVATE, PUBLIC]}


def article(text, title="Der Igel"):
    body = f"<nav><a href='/'>Startseite</a></nav><article><h1>{title}</h1><p>{text}</p></article><script>x()</script>"
    return f"<!doctype html><html><head><title>{title}</title></head><body>{body}</body></html>"


class WebSite(StandIn):
    def __init__(self):
        super().__init__()
        self.pages = {}
        self.port = self._server.server_port

    def serve(self, path, body, headers=HTML, status=200):
        self.pages[path] = (status, body.encode() if isinstance(body, str) else body, headers)
        return f"http://site.test:{self.port}{path}"

    def redirect(self, path, target):
        return self.serve(path, b"", {"Location": target, "Set-Cookie": "seen=1"}, 302)

    def answer(self, request):
        return self.pages.get(request.path, (404, b""))


def count_as_public(port, patch=setattr):
    """Returns the list of the names that get resolved."""
    resolved = []

    async def resolve(host):
        resolved.append(host)
        if host not in NAMES:
            raise socket.gaierror
        return NAMES[host]

    patch(public_web, "resolve", resolve)
    patch(public_web, "is_public", lambda address: address == PUBLIC)
    patch(public_web, "own_address_towards", lambda address: None)
    patch(public_web, "PORTS", (port,))
    return resolved
