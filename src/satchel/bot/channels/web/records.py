"""What pruning, forgetting, a backup and a restore do with the app's data."""

import json
from collections.abc import Sequence, Set

from satchel.bot.channels.web import uploads
from satchel.common.runtime import Runtime
from satchel.common.storage.records import Restored
from satchel.common.text.wording import Wording

OLD = {
    "app_links": "at < ?1",
    "app_devices": "seen < ?1",
    # Those that point at nothing any more. The last change stays, or its number would be given out again.
    "app_messages": (
        "at < ?1 AND change < (SELECT max(change) FROM app_messages) "
        "AND NOT EXISTS (SELECT 1 FROM outbox WHERE outbox.id = outbox_id) "
        "AND NOT EXISTS (SELECT 1 FROM history WHERE history.key = iif(outbox_id, 'out:', '') || app_messages.key)"
    ),
}


def forget_uploads(runtime: Runtime, wordings: Sequence[Wording], lines: Set[str], turns: Set[int]) -> Set[str]:
    sent = "SELECT upload FROM app_messages WHERE key IN (SELECT value FROM json_each(?)) AND upload NOT NULL"
    for (upload,) in runtime.db.rows(sent, json.dumps(list(lines))):
        uploads.path_of(runtime.home, upload).unlink(missing_ok=True)
        runtime.db.run("UPDATE app_messages SET upload = NULL WHERE upload = ?", upload)  # it holds the file's name
    return set()


def sign_all_out(runtime: Runtime, restored: Restored) -> None:
    """A backup cannot know which devices he has signed out since, nor which links have been used."""
    runtime.db.run("DELETE FROM app_links")
    if runtime.db.run("DELETE FROM app_devices").rowcount:
        restored.remarks.append(runtime.texts(__file__).plain("signed_out_by_restore"))
