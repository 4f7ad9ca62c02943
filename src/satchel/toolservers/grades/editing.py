"""The tools that add, change and delete marks. Each receipt has a button that takes it back."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.common.tools.cards import Button
from satchel.toolservers.grades.averages import Group, Mark
from satchel.toolservers.grades.base import GradeTools, Shown, Written, shown
from satchel.toolservers.grades.cards import private_card
from satchel.toolservers.grades.manifest import ScaleName
from satchel.toolservers.grades.reading import Said
from satchel.toolservers.grades.records import MARK
from satchel.toolservers.grades.scales import SCALES

MAX_AT_ONCE = 12
MAX_PER_YEAR = 1000
MAX_NOTE_CHARS = 40


class Editing(GradeTools):
    async def add(self, subject: str, mark: str, caller: Caller, details: str = "") -> Answer[Shown]:
        """Enter a mark that he has got, as he wrote it: "2-", "11 Punkte". `details`: his words for its kind, weight
        and day, such as "ex doppelt gestern"."""
        said = self._read(details, subject=subject)
        said.marks, said.apart = self._read(mark, subject=subject).marks, False
        if not said.marks:
            scale = self._cards.scale(SCALES[self._book.scale])
            raise Failure(self._say("no_such_mark", mark=shorten(mark, MAX_NOTE_CHARS), scale=scale))
        return self.add_as_said(said, caller)

    def add_as_said(self, said: Said, caller: Caller) -> Answer[Shown]:
        book, possible = self._book, self._scales_to_ask_about(said)
        scales = {self._fitting(typed, possible[0] if possible else book.scale) for typed in said.marks}
        if not said.subject:
            raise Failure(self._say("which_subject"))
        if said.apart or len(scales) > 1 or len(said.marks) > MAX_AT_ONCE:
            raise Failure(self._say("one_mark"))
        scale, day = scales.pop(), said.day or self._runtime.clock.at_or_now(caller.asked_at).date()
        fields = {"subject": said.subject, "scale": scale, "day": day, "year": book.year_of(day)} | self._details(said)
        marks = [Mark(text=typed.text, **fields) for typed in said.marks]
        if possible:
            return shown(self._cards.which_scale(marks, possible, caller.lines or [caller.key]))
        return self._enter(marks, caller)

    async def add_on_scale(
        self, scale: ScaleName, marks: list[Mark], lines: list[str], caller: Caller
    ) -> Answer[Shown]:
        """Make this his scale, and enter the marks that have waited for it. `lines`: the messages that named them."""
        self._runtime.choose({"grades.scale": scale})
        marks = [mark.model_copy(update={"scale": scale}) for mark in marks]
        return self._enter(marks, caller.model_copy(update={"lines": lines}))

    def _scales_to_ask_about(self, said: Said) -> list[ScaleName]:
        """Those that fit, while his own is unknown: a 6 is the worst mark in Germany, and a good one in England."""
        if self._book.is_scale_known or any(typed.scale for typed in said.marks):
            return []
        return [name for name, scale in SCALES.items() if None not in (scale.value(each.text) for each in said.marks)]

    def _enter(self, new: Sequence[Mark], caller: Caller) -> Answer[Shown]:
        book, cards, scale = self._book, self._cards, new[0].scale
        used = book.scales_used(new[0].year)

        def write() -> Written:
            if len(used) + len(new) > MAX_PER_YEAR:
                raise Failure(self._say("full", most=MAX_PER_YEAR))
            return Written(ids=[book.add(mark, caller) for mark in new])

        ids = self._db.once(caller.key, Written, write).ids
        marks = [self._mark(id) for id in ids]
        is_mixed = len(book.sheets(marks[0].year, marks[0].subject)) > 1
        remark = "kept_apart" if is_mixed else "first_of_scale" if scale not in used else None
        about_scale = remark and self._say(remark, scale=cards.scale(SCALES[scale]))
        text = cards.receipt("added", marks, book.sheet_of(marks[0]), about_scale)
        adjustments = [] if marks[1:] else cards.adjustments(marks[0])
        return shown(
            private_card(text, adjustments, [cards.button("undo", "remove", ids=ids)], done="a mark was entered")
        )

    async def change(self, to: str, caller: Caller, subject: str = "", which: str = "") -> Answer[Shown]:
        """Correct a mark. `which`: its old value, kind or day; with no `subject` either, the one entered last.
        `to`: only what is new, such as "2-", "mündlich", "doppelt", "gestern" or another subject."""
        return await self.change_as_said(self._read(which, subject=subject), to, caller)

    async def change_as_said(self, old: Said, to: str, caller: Caller) -> Answer[Shown]:
        found = self._find(old, caller)
        self._changes(found[-1], to)  # so that he is not asked about a change that cannot be made
        if found[1:]:
            return shown(self._cards.choice(found, "correct", lambda id: {"id": id, "to": to}))
        return await self.correct(found[0].id, to, caller)

    async def correct(self, id: int, to: str, caller: Caller) -> Answer[Shown]:
        """Correct this mark."""
        return self._update(id, self._changes(self._mark(id), to), caller)

    async def adjust(self, id: int, caller: Caller, group: Group | None = None, weight: int = 1) -> Answer[Shown]:
        """Move this mark to the other group, or else set its weight."""
        return self._update(id, {"group": group} if group else {"weight": Fraction(weight)}, caller)

    async def revert(self, id: int, version: int, caller: Caller) -> Answer[Shown]:
        """Take a change back, unless another has followed."""

        def write() -> None:
            if self._book.version(self._mark(id).id) != version:
                raise Failure(self._say("changed_since"))
            self._book.revert(id)

        return self._changed(id, write, caller)

    async def delete(self, caller: Caller, subject: str = "", which: str = "") -> Answer[Shown]:
        """Delete one mark. `which`: its value, kind or day; with no `subject` either, the one entered last."""
        return await self.delete_as_said(self._read(which, subject=subject), caller)

    async def delete_as_said(self, said: Said, caller: Caller) -> Answer[Shown]:
        found = self._find(said, caller)
        if found[1:]:
            return shown(self._cards.choice(found, "remove", lambda id: {"ids": [id]}))
        return await self.remove([found[0].id], caller)

    async def remove(self, ids: list[int], caller: Caller) -> Answer[Shown]:
        """Delete these marks."""
        return self._set_removed(ids, True, caller)

    async def restore(self, ids: list[int], caller: Caller) -> Answer[Shown]:
        """Bring deleted marks back."""
        return self._set_removed(ids, False, caller)

    async def forget(self, subject: str = "") -> Answer[Shown]:
        """He wants all marks of a subject, or of every subject, erased for good. He confirms with a button."""
        name = self._read(subject=subject).subject
        if not (stamps := self._book.stamps(name)):
            raise Failure(self._say("not_found"))
        records = [{"kind": MARK.name, "id": str(id), "stamp": at} for id, at in stamps.items()]
        erase = Button(label=self._say.plain("erase"), tool="chat_erase_records", arguments={"records": records})
        text = self._say("really_erase", subject=name or self._say("all_subjects"))
        return shown(private_card(text, [erase], asks=True))

    def _set_removed(self, ids: Sequence[int], removed: bool, caller: Caller) -> Answer[Shown]:
        def write() -> Written:
            if not (there := [id for id in ids if self._book.get(id, removed=not removed)]):
                raise Failure(self._say("gone"))
            for id in there:
                self._book.set_removed(id, removed)
                self._book.note_request(id, caller)
            return Written(ids=there)

        ids = self._db.once(caller.key, Written, write).ids
        marks = [self._mark(id, removed=removed) for id in ids]
        text = self._cards.receipt("deleted" if removed else "added", marks, self._book.sheet_of(marks[0]))
        undo = self._cards.button("undo", "restore" if removed else "remove", ids=ids)
        return shown(private_card(text, [undo], done=f"a mark was {'deleted' if removed else 'brought back'}"))

    def _update(self, id: int, changes: dict[str, Any], caller: Caller) -> Answer[Shown]:
        return self._changed(id, lambda: self._book.change(self._mark(id).model_copy(update=changes)), caller)

    def _changed(self, id: int, change: Callable[[], None], caller: Caller) -> Answer[Shown]:
        def write() -> Written:
            change()
            self._book.note_request(id, caller)
            return Written(ids=[id])

        self._db.once(caller.key, Written, write)
        mark = self._mark(id)
        undo = self._cards.button("undo", "revert", id=id, version=self._book.version(id))
        text = self._cards.receipt("changed", [mark], self._book.sheet_of(mark))
        return shown(private_card(text, [undo], done="a mark was changed"))

    def _changes(self, mark: Mark, to: str) -> dict[str, Any]:
        new = self._read(to)
        if new.subject and not new.is_known_subject:  # a stray word must not rename the subject
            raise Failure(self._say("no_marks", subject=new.subject))
        changes = self._details(new) | ({"subject": new.subject} if new.subject else {})
        if new.marks[1:]:
            raise Failure(self._say("one_mark"))
        if new.marks:
            changes |= {"text": new.marks[0].text, "scale": self._fitting(new.marks[0], mark.scale)}
        if not changes:
            raise BadArgument("`to` names no mark, kind, weight, day or subject.")
        return changes

    def _details(self, said: Said) -> dict[str, Any]:
        if said.day and said.day > self._runtime.clock.today():
            raise Failure(self._say("future_day"))
        details: dict[str, Any] = {"kind": said.kind, "group": said.group, "weight": said.weight, "day": said.day}
        details |= {"note": shorten(said.note, MAX_NOTE_CHARS), "year": said.day and self._book.year_of(said.day)}
        return {name: value for name, value in details.items() if value}

    def _find(self, said: Said, caller: Caller) -> list[Mark]:
        """This year's marks that fit. A call that is repeated after a crash finds the one that it has dealt with."""
        if done := self._db.written(caller.key, Written):
            return [self._book.get(id) or self._mark(id, removed=True) for id in done.ids]
        marks = self._book.marks(self._book.year_of(said.day) if said.day else self._book.this_year)
        wanted = {"subject": said.subject, "kind": said.kind, "day": said.day, "group": not said.kind and said.group}
        wanted = {name: value for name, value in wanted.items() if value}
        wanted |= {"text": said.marks[0].text} if said.marks else {}
        found = [mark for mark in marks if all(getattr(mark, name) == value for name, value in wanted.items())]
        if not found:
            raise Failure(self._say("not_found"))
        return found if wanted else found[-1:]
