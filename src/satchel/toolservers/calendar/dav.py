"""The store on a CalDAV server: one calendar of our own, and all of his."""

import contextlib
import logging
import time
import uuid
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any
from urllib.parse import urljoin, urlsplit

from caldav.collection import CalendarSet
from caldav.davclient import DAVClient
from caldav.lib.error import AuthorizationError
from caldav.response import DAVResponse

from satchel.common.config.setting_types import Account
from satchel.common.text.texts import Texts
from satchel.common.tools.calls import Failure
from satchel.toolservers.calendar.store import Item

log = logging.getLogger(__name__)

REQUEST_SECONDS = 10
MARGIN = timedelta(days=2)  # a server does not know in which zone his whole days begin
NAME, ID_PREFIX = "Satchel", "satchel-"
# Sent as it is, because the library's search parses the events, and one that is broken would take the rest with it.
QUERY = """<calendar-query xmlns="urn:ietf:params:xml:ns:caldav" xmlns:D="DAV:">
<D:prop><D:getetag/><calendar-data/></D:prop>
<filter><comp-filter name="VCALENDAR"><comp-filter name="VEVENT">
<time-range start="{:%Y%m%d}T000000Z" end="{:%Y%m%d}T000000Z"/>
</comp-filter></comp-filter></filter></calendar-query>"""


class Server:
    def __init__(self, account: Account, own: str | None, say: Texts) -> None:
        self.own = own  # the URL of our calendar
        self.refused = False  # whether the login was
        self._url, self._say = account.url or "", say
        profile: Any = _profile(self._url)
        self._client: Any = DAVClient(
            self._url,
            username=account.user,
            password=account.password.get_secret_value() if account.password else None,
            auth_type="basic" if account.user and account.password else None,
            features=profile,
            enable_rfc6764=False,
            rate_limit_handle=False,
        )
        self._sign = self._client.auth
        self._client.auth = self._guard
        self._home: CalendarSet | None = None
        self.begin(0)

    def begin(self, seconds: float) -> None:
        """Start a piece of work, which has this long."""
        self._deadline = time.monotonic() + seconds
        self._client.timeout = max(1, min(REQUEST_SECONDS, int(seconds)))
        self._listed: dict[str, str] | None = None
        self._etags: dict[str, str] = {}

    def near(self, first: date, last: date, *, own_only: bool = False) -> list[Item]:
        calendars, query = self._calendars(), QUERY.format(first - MARGIN, last + MARGIN)
        wanted = [url for url in calendars if url == self.own or not own_only]
        return [item for url in wanted for item in self._search(url, calendars[url], query)]

    def address(self, uid: str) -> str:
        self._calendars()
        if not self.own:
            self._make_own()
        return f"{self.own}{uid}.ics"

    def read(self, ref: str) -> bytes | None:
        response = self._request("GET", ref, also=(404, 410))
        self._etags[ref] = response.headers.get("ETag", "")
        return response.raw.encode() if response.status < 300 else None

    def write(self, ref: str, data: bytes) -> None:
        headers = {"Content-Type": "text/calendar; charset=utf-8"} | self._unless_changed(ref)
        self._request("PUT", ref, data.decode(), headers)

    def remove(self, ref: str) -> None:
        self._request("DELETE", ref, headers=self._unless_changed(ref), also=(404, 410))

    def _unless_changed(self, ref: str) -> dict[str, str]:
        etag = self._etags.pop(ref, "")
        # A proxy that compresses alters the tag, which then matches nothing.
        return {"If-Match": etag} if etag.startswith('"') and not etag.endswith('-gzip"') else {}

    def _calendars(self) -> dict[str, str]:
        """Their names by URL."""
        if self._listed is None:
            with self._faults():
                self._home = self._home or self._client.principal().calendar_home_set
                found: Any = self._home.get_calendars()
                self._listed = {_folder(one.url): one.get_display_name() or one.id for one in found}
            if self.own not in self._listed:  # such as after a new install
                self.own = next((url for url in sorted(self._listed) if _last(url).startswith(ID_PREFIX)), None)
        return self._listed

    def _make_own(self) -> None:
        assert self._home
        with self._faults():  # a new id each time, since Nextcloud's bin holds on to that of a deleted calendar
            made: Any = self._home.make_calendar(NAME, f"{ID_PREFIX}{uuid.uuid4().hex[:8]}", ["VEVENT"])
        self._listed = None
        self._calendars()  # finds it as the server spells it
        if not self.own:
            self.own = _folder(made.url)
            self._calendars()[self.own] = NAME

    def _search(self, url: str, name: str, query: str) -> Iterator[Item]:
        try:
            response = self._request("REPORT", url, query, {"Depth": "1"})
        except Failure as failure:
            if failure.retry or self.refused or url == self.own:
                raise
            yield Item(url, name, b"")
            return
        if response.tree is None or response.tree.tag != "{DAV:}multistatus":
            raise Failure(self._say("not_caldav"), retry=True)
        for entry in response.tree.iter("{DAV:}response"):
            if not (href := entry.findtext("{DAV:}href", "").strip()).endswith("/"):  # iCloud lists the calendar too
                data = entry.findtext(".//{urn:ietf:params:xml:ns:caldav}calendar-data", "")
                yield Item(url + _last(href), self._say.plain("entry_in", calendar=name), data.encode())

    def _request(
        self, method: str, url: str, body: str = "", headers: dict[str, str] | None = None, also: tuple[int, ...] = ()
    ) -> DAVResponse:
        with self._faults():
            response: DAVResponse = self._client.request(url, method, body, headers or {})
        if response.status >= 300 and response.status not in also:
            log.warning("The calendar server answered %s with %s", method, response.status)
            raise Failure(self._say("changed_meanwhile" if response.status == 412 else "server_refused"))
        return response

    def _guard(self, request: Any) -> Any:
        """Signs each request, also those that the library makes up, and so is where one can be stopped."""
        if self.refused:
            raise Failure(self._say("wrong_password"))
        if time.monotonic() > self._deadline:
            raise Failure(self._say("server_slow"), retry=True)
        if not same_service(self._url, request.url):
            raise Failure(self._say("other_host"))
        request.register_hook("response", self._inspect)
        return self._sign(request) if self._sign else request

    def _inspect(self, response: Any, **_: object) -> None:
        if response.status_code == 401:
            self.refused = True
            raise Failure(self._say("wrong_password"))
        if response.status_code == 507:
            raise Failure(self._say("server_full"))
        if response.status_code >= 500 or response.status_code == 429:
            raise Failure(self._say("server_trouble"), retry=True)
        # The library would take a login page, or any other odd reply, for an account without calendars.
        listing = response.request.method == "PROPFIND" and response.request.headers.get("Depth") == "1"
        if listing and not response.is_redirect and not response.content.rstrip().endswith(b"multistatus>"):
            raise Failure(self._say("not_caldav"), retry=True)
        if response.is_redirect and not same_service(self._url, urljoin(response.url, response.headers["Location"])):
            raise Failure(self._say("other_host"))

    @contextlib.contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except Failure:
            raise
        except AuthorizationError:
            if self._home is None:  # turned away at the door
                self.refused = True
            raise Failure(self._say("wrong_password" if self.refused else "server_refused")) from None
        except Exception as error:  # on a reply that is not CalDAV, the library fails in many ways
            log.warning("The calendar server failed: %s", type(error).__name__)
            self._home = None
            raise Failure(
                self._say("server_silent" if isinstance(error, OSError) else "not_caldav"), retry=True
            ) from None


def same_service(configured: str, url: str) -> bool:
    """Whether the password may go there. iCloud keeps calendars on numbered hosts."""
    if _profile(configured) == "icloud":
        return _profile(url) == "icloud" and url.startswith("https://")
    return _origin(configured) == _origin(url)


def _origin(url: str) -> tuple[str, str | None, int]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)


def _profile(url: str) -> str | None:
    """The library's name for a server whose quirks it knows."""
    if (urlsplit(url).hostname or "").endswith(".icloud.com"):
        return "icloud"
    return "nextcloud" if "/remote.php/" in url else None


def _folder(url: object) -> str:
    return f"{str(url).rstrip('/')}/"


def _last(url: str) -> str:
    return url.rstrip("/").rpartition("/")[2]
