"""Web addresses in a text, as people type them."""

import re

_ADDRESS = re.compile(
    r"""(?ix) (?<![\w@./-]) (?:
        https?:// | www\. | (?:[a-z0-9-]{1,63}\.){1,5} (?: [a-z]{2,24}(?=/) | (?:com|org|net|de|at|ch|uk|eu)\b )
    ) [^\s<>"“”„«»]*"""
)


def addresses_in(text: str) -> list[str]:
    """Each once, with its scheme, and without the punctuation around it."""
    found = (_trimmed(match[0]) for match in _ADDRESS.finditer(text))
    return list(dict.fromkeys(url if re.match("(?i)https?:", url) else f"https://{url}" for url in found))


def _trimmed(address: str) -> str:
    """The bracket of "/wiki/Java_(Insel)" stays."""
    address = address.rstrip(".,;:!?'*]…")
    while address.endswith(")") and address.count(")") > address.count("("):
        address = address[:-1].rstrip(".,;:!?")
    return address
