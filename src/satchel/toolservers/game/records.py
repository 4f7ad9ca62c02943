"""What pruning, forgetting and a restore do to the game's records."""

from collections.abc import Sequence, Set

from satchel.common.runtime import Runtime
from satchel.common.storage.records import Records, Restored
from satchel.common.text.wording import Wording
from satchel.toolservers.game import seats
from satchel.toolservers.game.seats.invitations import Invitations
from satchel.toolservers.game.whisper.store import Whispers


async def _after_restore(runtime: Runtime, restored: Restored) -> None:
    _drop_jobs(runtime, restored)
    if Invitations(runtime).revoke_all():  # the backup does not know what was revoked after it
        restored.remarks.append(runtime.texts(seats.__file__).plain("revoked_by_restore"))


def _drop_jobs(runtime: Runtime, restored: Restored) -> None:
    """The pictures and recordings that were on order have most likely been sent already."""
    restored.dropped += runtime.db.run("DELETE FROM audiobook_orders").rowcount
    runtime.db.run("UPDATE stage_jobs SET done = 1, job = '' WHERE NOT done")


def _forget(runtime: Runtime, wordings: Sequence[Wording], lines: Set[str], turns: Set[int]) -> set[str]:
    Whispers(runtime).forget(wordings, turns)
    return set()


RECORDS = Records(
    old={"whispers": "at < ?1", "table_messages": "at < ?1"}, forget=_forget, after_restore=_after_restore
)
