"""What both stores promise. A store is made with the positive list, and has no way to read past it."""

import hashlib
import unicodedata
from collections.abc import Collection, Sequence
from typing import Protocol

from satchel.common.language.words import fold
from satchel.toolservers.memory.types import Memory

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "’": "'"})


class StoreError(Exception):
    """The store did not do it. `cause` is the key of a text for him; the details are for the command line."""

    def __init__(self, cause: str, details: object = "") -> None:
        super().__init__(str(details))
        self.cause = cause


class Store(Protocol):
    async def write(self, put: Sequence[Memory] = (), remove: Collection[str] = ()) -> None:
        """All or nothing. A memory that is put again keeps its place in the order."""

    async def read_back(self, ids: Collection[str]) -> list[Memory]:
        """Like `get`, but sure to see only what is committed."""

    async def get(self, ids: Collection[str]) -> list[Memory]:
        """Oldest first, as are all lists here."""

    async def ids(self, domain: str | None = None) -> list[str]: ...

    async def counts(self) -> dict[str, int]:
        """By domain."""

    async def off_list(self, ids: Collection[str]) -> set[str]:
        """Which of these ids are taken in other domains, so that no write lands on them."""

    async def worded(self, fingerprints: Collection[str]) -> list[Memory]: ...

    async def replaced_by(self, successor: str) -> list[Memory]: ...

    async def from_line(self, key: str) -> list[Memory]:
        """Those that came from the chat line with this key."""

    async def about(self, entities: Collection[str]) -> list[Memory]:
        """By folded name."""

    async def neighbours(self, entity: str) -> set[str]:
        """One hop along the relations that still hold, in either direction."""

    async def close(self) -> None: ...


def fingerprint(text: str) -> str:
    """Equal for a repeat. Stricter than `fold`, for which "zahlen" and "zählen" are one word."""
    plain = " ".join(unicodedata.normalize("NFC", text).casefold().translate(_UMLAUTS).split()).rstrip(".! ")
    return hashlib.sha256(plain.encode()).hexdigest()[:24]


def entities(memory: Memory) -> dict[str, str]:
    """All that it is linked to: the names, by their folded form."""
    ends = [name for relation in memory.relations for name in (relation.source, relation.target)]
    return {fold(name): name for name in [*ends, *(entity.name for entity in memory.about)]}
