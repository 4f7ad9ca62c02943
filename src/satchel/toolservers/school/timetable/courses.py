"""Which courses are his, and what they are called."""

from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.tools.school_types import Lesson
from satchel.toolservers.school.timetable.own import Own
from satchel.toolservers.school.timetable.types import Entry

NAMES = "timetable.names"  # a key in the database's state


def learn(runtime: Runtime, names: dict[str, str]) -> None:
    """Exams and homework may give a subject by its short name alone, so what each name stands for is kept."""
    known = runtime.db.get(NAMES, {})
    if (more := known | {fold(short): name for short, name in names.items() if short and name}) != known:
        runtime.db.put(NAMES, more)


def unknown(runtime: Runtime, subjects: set[str]) -> set[str]:
    known = runtime.db.get(NAMES, {})
    return {subject for subject in subjects if subject and fold(subject) not in known}


class Courses:
    """As they stand at this moment."""

    def __init__(self, runtime: Runtime, own: Own) -> None:
        self._say = runtime.texts(__file__).plain
        self.names: dict[str, str] = runtime.db.get(NAMES, {})
        self._skipped = own.all("skipped")

    def name(self, subject: str) -> str:
        return self.names.get(fold(subject), subject)

    def takes(self, *names: str) -> bool:
        return not any(fold(self.name(name)) in self._skipped for name in names)

    def lessons(self, entries: list[Entry]) -> list[Lesson]:
        """His lessons among one day's entries, in order, each stand-in saying what it replaces."""
        his = [entry for entry in entries if self.takes(entry.course or entry.subject, entry.group)]
        lessons = []
        for entry in sorted(his, key=lambda entry: (entry.start, entry.status != "cancelled", entry.subject)):
            note = entry.note
            if entry.extra and entry.status != "cancelled":
                beside = [other for other in entries if not other.extra and other.overlaps(entry)]
                cancelled = [other for other in beside if other.status == "cancelled"]
                replaced = [other for other in cancelled if other in his]
                if cancelled and not replaced and any(other in his for other in beside):
                    continue  # it stands in for another course, while his own takes place
                what = self._say("instead_of", old=replaced[0].subject) if replaced else self._say("extra")
                note = ", ".join(filter(None, [what, note]))
            lessons.append(Lesson.model_validate(entry.model_dump() | {"note": note}))
        return lessons
