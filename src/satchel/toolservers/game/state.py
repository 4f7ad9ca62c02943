"""How things stand in a campaign, as typed documents, and the ways back: from the last changes, and from a scene."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import fields
from typing import Any, ClassVar, TypeVar

from pydantic import BaseModel, ValidationError

from satchel.common.storage.database import Database
from satchel.common.tools.calls import GROUP, Caller
from satchel.toolservers.game.campaigns import Campaign, Campaigns
from satchel.toolservers.game.edits import ABSENT, Edit, between, take_back

log = logging.getLogger(__name__)

UNDO_DEPTH = 20


class Document(BaseModel):
    """Every field has a default, which is how a new campaign starts.

    A skipped scene's edits are taken back field by field, unless a field has changed again since. The class
    variables name the exceptions.
    """

    stored_as: ClassVar[str]
    # Numbers, and dictionaries of them, whose later changes add up. Each with the field that holds its maximum.
    amounts: ClassVar[Mapping[str, str | None]] = {}
    drawings: ClassVar[tuple[str, ...]] = ()  # rows of signs, each of which is a field of its own
    in_one_piece: ClassVar[bool] = False  # once anything in it has changed again, only amounts are taken back
    is_story: ClassVar[bool] = True  # false for bookkeeping, which no skip touches


Kind = TypeVar("Kind", bound=Document)


class State:
    def __init__(self, db: Database, campaigns: Campaigns) -> None:
        self._db, self._campaigns = db, campaigns
        self._caller: Caller | None = None

    def read(self, campaign: Campaign, kind: type[Kind]) -> Kind:
        return kind.model_validate_json(self._stored(campaign, kind.stored_as))

    @contextmanager
    def written_by(self, caller: Caller) -> Iterator[None]:
        """What is written from a private chat belongs to no scene."""
        outer, self._caller = self._caller, caller
        try:
            yield
        finally:
            self._caller = outer

    def write(
        self, campaign: Campaign, *documents: Document, undoable_as: str | None = None, lasting: bool = False
    ) -> None:
        """A write that cannot be undone also ends the way back for its documents, or an undo would wipe it out.

        What is `lasting`, such as a new hero, is no part of the story, and stays when its scene is skipped.
        """
        with self._db.transaction():
            edits = [
                edit
                for each in documents
                if each.is_story
                for edit in between(each.stored_as, _data(self.read(campaign, type(each))), _data(each))
            ]
            self._log(campaign, edits, self._write(campaign, documents, undoable_as), lasting)

    def undo(self, campaign: Campaign) -> str | None:
        """Take back the last change, and return what it was."""
        with self._db.transaction():
            change = self._db.row("SELECT * FROM game_changes WHERE campaign = ? ORDER BY id DESC LIMIT 1", campaign.id)
            if not change:
                return None
            self._put(campaign, json.loads(change["before"]))
            self._db.run("DELETE FROM game_changes WHERE id = ?", change["id"])
            self._db.run("DELETE FROM game_edits WHERE campaign = ? AND change = ?", campaign.id, change["id"])
            return str(change["told"])

    def played(self, campaign: int, night: int) -> list[Edit]:
        """What that night's scenes have changed, and nobody has taken back."""
        return self._edits("campaign = ? AND night = ? AND standing = 'played'", campaign, night)

    def first_entry(self, campaign: int) -> int | None:
        """Up to this entry, the chronicle is from a Satchel that did not record edits. None if all of it is."""
        entry: int | None = self._db.value(
            "SELECT entry FROM game_edits WHERE campaign = ? ORDER BY id LIMIT 1", campaign
        )
        return entry

    def take_back(self, campaign: Campaign, edits: list[Edit]) -> list[Edit]:
        """Returns these edits, each `gone` or else still `skipped`, and any of an earlier skip that could go now."""
        with self._db.transaction():
            for edit in edits:
                self._db.run("UPDATE game_edits SET standing = 'skipped' WHERE id = ?", edit.id)
            gone = [
                edit
                for kind in Document.__subclasses__()
                if any(edit.document == kind.stored_as for edit in edits)
                for edit in self._without_skipped(campaign, kind)
            ]
            for edit in gone:
                self._db.run("UPDATE game_edits SET standing = 'gone' WHERE id = ?", edit.id)
            return gone + [edit for edit in edits if edit.id not in {each.id for each in gone}]

    def _without_skipped(self, campaign: Campaign, kind: type[Document]) -> list[Edit]:
        edits = self._edits("campaign = ? AND document = ?", campaign.id, kind.stored_as)
        skipped, data = [each for each in edits if each.standing == "skipped"], _data(self.read(campaign, kind))
        take_back(data, edits, amounts=kind.amounts, drawings=kind.drawings, in_one_piece=kind.in_one_piece)
        try:
            document = kind.model_validate(data)
        except ValidationError:
            log.warning("A skipped scene's changes to %s stay, since later ones need them", kind.stored_as)
            return []
        self._write(campaign, (document,), None)
        return [each for each in skipped if each.standing == "gone"]

    def _write(self, campaign: Campaign, documents: tuple[Document, ...], undoable_as: str | None) -> int | None:
        """Returns the number of the change, if it can be undone."""
        before = {document.stored_as: self._stored(campaign, document.stored_as) for document in documents}
        self._put(campaign, {each.stored_as: each.model_dump_json(exclude_defaults=True) for each in documents})
        changes = self._db.rows("SELECT * FROM game_changes WHERE campaign = ? ORDER BY id DESC", campaign.id)
        number = None
        if undoable_as:
            sql = "INSERT INTO game_changes VALUES (NULL, ?, ?, ?)"
            number = self._db.run(sql, campaign.id, undoable_as, json.dumps(before)).lastrowid
            lost = changes[UNDO_DEPTH - 1 :]
        else:
            lost = [change for change in changes if json.loads(change["before"]).keys() & before.keys()]
        if lost:
            self._db.run("DELETE FROM game_changes WHERE campaign = ? AND id <= ?", campaign.id, lost[0]["id"])
        return number

    def _log(self, campaign: Campaign, edits: list[Edit], change: int | None, lasting: bool) -> None:
        night, caller = self._campaigns.tonight(campaign), self._caller
        standing = "lasting" if lasting or not night or (caller and caller.audience != GROUP) else "played"
        entry = self._db.value("SELECT coalesce(max(id), 0) FROM chronicle WHERE campaign = ?", campaign.id)
        for edit in edits:
            self._db.run(
                "INSERT INTO game_edits VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                *(campaign.id, night and night.id, entry, caller.key if caller else "", change, standing),
                *(
                    edit.document,
                    *(None if each is ABSENT else json.dumps(each) for each in (edit.path, edit.old, edit.new)),
                ),
            )

    def _edits(self, condition: str, *values: object) -> list[Edit]:
        columns = ", ".join(field.name for field in fields(Edit))
        return [
            Edit(**dict(row) | {name: _loaded(row[name]) for name in ("path", "old", "new")})
            for row in self._db.rows(f"SELECT {columns} FROM game_edits WHERE {condition} ORDER BY id", *values)
        ]

    def _stored(self, campaign: Campaign, name: str) -> str:
        sql = "SELECT document FROM game_state WHERE campaign = ? AND name = ?"
        return str(self._db.value(sql, campaign.id, name) or "{}")

    def _put(self, campaign: Campaign, documents: dict[str, str]) -> None:
        for name, document in documents.items():
            self._db.run("INSERT OR REPLACE INTO game_state VALUES (?, ?, ?)", campaign.id, name, document)
        self._campaigns.touch(campaign.id)


def _data(document: Document) -> dict[str, Any]:
    return document.model_dump(mode="json")


def _loaded(stored: str | None) -> Any:
    return ABSENT if stored is None else json.loads(stored)
