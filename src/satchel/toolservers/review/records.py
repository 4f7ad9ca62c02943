"""His marks, for pruning, and the proposed edits, for forgetting."""

from collections.abc import Sequence, Set

from satchel.bot.chat.queries import turn_of
from satchel.common.runtime import Runtime
from satchel.common.storage.records import Records
from satchel.common.text.wording import Wording, mostly_alike
from satchel.toolservers.review.amendments import Amendments
from satchel.toolservers.review.edits import Edits


def _forget(runtime: Runtime, wordings: Sequence[Wording], lines: Set[str], turns: Set[int]) -> set[str]:
    """Takes out the edits that hold a forgotten text, or may have been made from these lines and turns."""
    db, amendments, edits = runtime.db, Amendments(runtime.home), Edits(runtime).all()
    marked = {turn_of(key) for key, remark in db.rows("SELECT message, remark FROM marks") if remark in lines}

    def holds(text: str) -> bool:
        return any(wording.is_in(text) or mostly_alike(wording.text, text) for wording in wordings)

    tainted = [e for e in edits if e.turns & {*turns, *marked} or any(map(holds, (e.old, e.new, e.why)))]
    gone = {text for edit in tainted for text in (edit.new, edit.why) if text}
    for skill in amendments.targets():
        for line in amendments.of(skill):
            if line in gone or holds(line):
                amendments.swap(skill, line, "")
    for edit in tainted:
        db.run("DELETE FROM edits WHERE id = ?", edit.id)
    return gone


RECORDS = Records(old={"marks": "at < ?1"}, forget=_forget)
