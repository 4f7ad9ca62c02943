"""Paths within the cloud's root. Every address that is asked for is built here, and never taken from a reply."""

import re
from collections.abc import Sequence
from urllib.parse import quote, unquote, urljoin, urlsplit

MAX_PATH_CHARS = 1000


def is_name(name: str) -> bool:
    """Whether it names one step down. Some servers drop trailing blanks, or decode a second time."""
    return all(
        form.strip(". ") and not re.search(r"[/\\\x00-\x1f\ud800-\udfff]", form) for form in (name, unquote(name))
    )


def split(path: str) -> list[str] | None:
    """The names along a path, or None if it could lead anywhere but down."""
    names = [name for name in path.split("/") if name not in ("", ".")]
    return names if len(path) <= MAX_PATH_CHARS and all(map(is_name, names)) else None


def join(names: Sequence[str]) -> str:
    return "/" + "/".join(names)


class Root:
    def __init__(self, url: str) -> None:
        parts = urlsplit(url)
        self.origin = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
        self._host, self._names = parts.hostname, _decoded(parts.path)

    def url(self, names: Sequence[str], *, folder: bool = False) -> str:
        path = "".join(f"/{quote(name, safe='')}" for name in (*self._names, *names))
        return self.origin + path + ("/" if folder else "")

    def locate(self, link: str, seen_at: str) -> list[str] | None:
        """Where a link in a reply points, or None if that is outside."""
        try:
            parts = urlsplit(urljoin(seen_at, link))
        except ValueError:
            return None
        names, depth = _decoded(parts.path), len(self._names)
        # Nextcloud takes a user's name in any case, and answers with its own spelling.
        inside = parts.hostname == self._host and join(names[:depth]).lower() == join(self._names).lower()
        return names[depth:] if inside and all(map(is_name, names)) else None


def _decoded(path: str) -> list[str]:
    return [unquote(name) for name in path.split("/") if name]
