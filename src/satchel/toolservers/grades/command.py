"""/grades, and what the words after it ask for."""

import re

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.toolservers.grades.averages import Ratio
from satchel.toolservers.grades.base import GradeTools, Shown
from satchel.toolservers.grades.editing import Editing
from satchel.toolservers.grades.reading import Said
from satchel.toolservers.grades.showing import Showing
from satchel.toolservers.grades.weighing import Weighing


class GradesCommand(GradeTools):
    def __init__(self, runtime: Runtime) -> None:
        super().__init__(runtime)
        self.showing, self.editing, self.weighing = Showing(runtime), Editing(runtime), Weighing(runtime)

    async def typed(self, caller: Caller, words: str = "") -> Answer[Shown]:
        """Do what he typed after /grades."""
        said = self._read(words)
        cues = said.cues
        if "need" in cues or (said.marks and ("ask" in cues or "?" in words)):
            return self.showing.need_as_said(said)
        if "unsure" in cues and (said.marks or said.ratio or "delete" in cues):
            raise Failure(self._say("unsure"))
        if "delete" in cues and "weigh" not in cues:
            editing = self.editing
            return await (editing.forget(said.subject) if "all" in cues else editing.delete_as_said(said, caller))
        if "instead" in cues and len(said.marks) == 2:
            new = said.marks.pop(0)
            unit = {"points": "p", "percent": "%"}.get(new.scale or "", "")
            return await self.editing.change_as_said(said, new.text + unit, caller)
        if ratio := _ratio(said):
            return await self.weighing.weigh(said.subject, *ratio)
        if cues & {"change", "instead"} and said.subject:
            return await self.showing.pick(said.subject, self._book.this_year)
        if said.marks and "delete" not in cues:
            return self.editing.add_as_said(said, caller)
        if "weigh" in cues:
            return await self.weighing.ask_weights(said.subject)
        if "chart" in cues and said.subject:
            return await self.showing.draw(said.subject)
        if "ask" not in cues and (said.note or said.groups or said.weight or said.day):  # a mark may be misread
            raise Failure(self._say("which_mark_to_add"))
        return await self.showing.show(said.subject)


def _ratio(said: Said) -> Ratio | None:
    """Written to oral, from "2:1", "mündlich 60% schriftlich 40%", "mündlich zählt 60%" or "schriftlich doppelt"."""
    numbers = [int(mark.text) for mark in said.marks if re.fullmatch(r"\d+", mark.text)]
    is_about_weights = "weigh" in said.cues and not said.weight
    if said.ratio and not said.marks and (is_about_weights or not said.kind):  # not "klausur 10:30"
        first, second = said.ratio
    elif len(set(said.groups)) == len(numbers) == 2 and (is_about_weights or sum(numbers) == 100):
        first, second = numbers
    elif is_about_weights and said.groups and len(numbers) == 1 and said.marks[0].scale == "percent":
        first, second = numbers[0], 100 - numbers[0]
    elif said.groups and said.weight and not said.marks and not said.kind:
        first, second = said.weight.as_integer_ratio()
    else:
        return None
    return (second, first) if said.groups[:1] == ["oral"] else (first, second)
