"""How things stand in a campaign, as typed documents, and the way back from the last changes."""

import json
from typing import ClassVar, TypeVar

from pydantic import BaseModel

from satchel.common.storage.database import Database
from satchel.toolservers.game.campaigns import Campaign, Campaigns

UNDO_DEPTH = 20


class Document(BaseModel):
    """Every field has a default, which is how a new campaign starts."""

    stored_as: ClassVar[str]


Kind = TypeVar("Kind", bound=Document)


class State:
    def __init__(self, db: Database, campaigns: Campaigns) -> None:
        self._db, self._campaigns = db, campaigns

    def read(self, campaign: Campaign, kind: type[Kind]) -> Kind:
        return kind.model_validate_json(self._stored(campaign, kind.stored_as))

    def write(self, campaign: Campaign, *documents: Document, undoable_as: str | None = None) -> None:
        """A write that cannot be undone also ends the way back for its documents, or an undo would wipe it out."""
        with self._db.transaction():
            before = {document.stored_as: self._stored(campaign, document.stored_as) for document in documents}
            self._put(campaign, {each.stored_as: each.model_dump_json(exclude_defaults=True) for each in documents})
            changes = self._db.rows("SELECT * FROM game_changes WHERE campaign = ? ORDER BY id DESC", campaign.id)
            if undoable_as:
                self._db.run(
                    "INSERT INTO game_changes VALUES (NULL, ?, ?, ?)", campaign.id, undoable_as, json.dumps(before)
                )
                lost = changes[UNDO_DEPTH - 1 :]
            else:
                lost = [change for change in changes if json.loads(change["before"]).keys() & before.keys()]
            if lost:
                self._db.run("DELETE FROM game_changes WHERE campaign = ? AND id <= ?", campaign.id, lost[0]["id"])

    def undo(self, campaign: Campaign) -> str | None:
        """Take back the last change, and return what it was."""
        with self._db.transaction():
            change = self._db.row("SELECT * FROM game_changes WHERE campaign = ? ORDER BY id DESC LIMIT 1", campaign.id)
            if not change:
                return None
            self._put(campaign, json.loads(change["before"]))
            self._db.run("DELETE FROM game_changes WHERE id = ?", change["id"])
            return str(change["told"])

    def _stored(self, campaign: Campaign, name: str) -> str:
        sql = "SELECT document FROM game_state WHERE campaign = ? AND name = ?"
        return str(self._db.value(sql, campaign.id, name) or "{}")

    def _put(self, campaign: Campaign, documents: dict[str, str]) -> None:
        for name, document in documents.items():
            self._db.run("INSERT OR REPLACE INTO game_state VALUES (?, ?, ?)", campaign.id, name, document)
        self._campaigns.touch(campaign.id)
