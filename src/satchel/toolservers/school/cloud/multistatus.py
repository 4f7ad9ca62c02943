"""WebDAV's answer to PROPFIND."""

from collections.abc import Iterator
from datetime import UTC, datetime, tzinfo
from email.utils import parsedate_to_datetime
from xml.etree.ElementTree import Element, ParseError

from defusedxml.ElementTree import fromstring

from satchel.toolservers.school.cloud.paths import Root, join
from satchel.toolservers.school.cloud.types import Entry

PROPFIND = (
    b'<?xml version="1.0" encoding="utf-8"?><propfind xmlns="DAV:"><prop>'
    b"<resourcetype/><getcontentlength/><getlastmodified/><getetag/></prop></propfind>"
)
DAV = {"": "DAV:"}


def read_entries(body: bytes, root: Root, url: str, zone: tzinfo) -> list[Entry]:
    """Those that exist and lie within the root. Raises `ValueError` for anything but a multistatus about the root."""
    try:
        reply = fromstring(body.lstrip())
    except (ParseError, LookupError):
        raise ValueError("not XML") from None
    places = {
        response: names
        for response in reply.iterfind("response", DAV)
        if (href := response.findtext("href", "", DAV).strip()) and (names := root.locate(href, url)) is not None
    }
    if not places:
        raise ValueError("nothing about this folder")
    return [entry for response, names in places.items() for entry in _entry(response, join(names), zone)]


def _entry(response: Element, path: str, zone: tzinfo) -> Iterator[Entry]:
    found = Element("found")
    for group in response.iterfind("propstat", DAV):
        if "200" in group.findtext("status", "", DAV):
            found.extend(group.iterfind("prop/*", DAV))
    if not len(found):
        return
    folder = found.find("resourcetype/collection", DAV) is not None
    size = found.findtext("getcontentlength", "", DAV).strip()
    yield Entry(
        path=path,
        folder=folder,
        size=int(size) if size.isdecimal() and not folder else None,
        changed=_moment(found.findtext("getlastmodified", "", DAV), zone),
        etag=found.findtext("getetag", "", DAV).strip(),
    )


def _moment(text: str, zone: tzinfo) -> datetime | None:
    try:
        moment = parsedate_to_datetime(text)
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(zone)
    except (ValueError, OverflowError):
        return None
