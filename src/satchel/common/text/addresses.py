"""Web addresses in a text, as people type them."""

import re
from collections.abc import Iterator

_ADDRESS = re.compile(
    r"""(?ix) (?<![\w@./-]) (?:
        https?:// | www\. | (?:[a-z0-9-]{1,63}\.){1,5} (?: [a-z]{2,24}(?=/) | (?:com|org|net|de|at|ch|uk|eu)\b )
    ) [^\s<>"“”„«»]*"""
)


def addresses_in(text: str) -> list[str]:
    """Each once, with its scheme, and without the punctuation around it."""
    return list(dict.fromkeys(url for _, _, url in located_addresses(text)))


def located_addresses(text: str) -> Iterator[tuple[int, int, str]]:
    """Where each starts and ends, and where it leads."""
    for match in _ADDRESS.finditer(text):
        url = _trimmed(match[0])
        yield match.start(), match.start() + len(url), url if re.match("(?i)https?:", url) else f"https://{url}"


def _trimmed(address: str) -> str:
    """The bracket of "/wiki/Java_(Insel)" stays."""
    address = address.rstrip(".,;:!?'*]…")
    while address.endswith(")") and address.count(")") > address.count("("):
        address = address[:-1].rstrip(".,;:!?")
    return address
