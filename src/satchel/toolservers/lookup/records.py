"""The handles of links, for pruning and forgetting."""

from collections.abc import Set

from satchel.common.runtime import Runtime
from satchel.common.storage.records import Records


def _forget(runtime: Runtime, *_: object) -> Set[str]:
    """All of them, since an address can hold his words in any spelling, and a handle lasts only for a day."""
    runtime.db.run("DELETE FROM lookup_links")
    return set()


RECORDS = Records(old={"lookup_links": "at < ?1"}, forget=_forget)
