"""Finding the courses that he has to choose between."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, datetime, timedelta

from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.toolservers.school.timetable.own import Own
from satchel.toolservers.school.timetable.types import Entry

# Keys in the database's state.
SEEN = "timetable.choices"
ASKED = "timetable.choices_asked"

FORTNIGHT = timedelta(days=13)  # from its first day to its last
MAX_CHOICES = 12
MAX_COURSES = 12  # at one hour

Choice = dict[str, str]  # courses at the same hour: the name that hides each, and what he reads for it


class Choices:
    """As the timetable last showed them. Nothing here asks its source."""

    def __init__(self, runtime: Runtime) -> None:
        self._db, self._own = runtime.db, Own(runtime)

    def all(self) -> list[Choice]:
        return list(self._db.get(SEEN, []))

    def open(self) -> list[Choice]:
        """Those in which he has hidden nothing."""
        return [choice for choice in self.all() if self._shown(choice) == choice]

    def unasked(self) -> list[Choice]:
        asked = self._db.get(ASKED, [])
        return [choice for choice in self.open() if not any(set(choice) <= set(names) for names in asked)]

    def note_asked(self, choices: Sequence[Choice]) -> None:
        asked = self._db.get(ASKED, [])
        self._db.put(ASKED, asked + [list(choice) for choice in choices if list(choice) not in asked])

    def taken(self) -> list[str]:
        decided = [shown for choice in self.all() if (shown := self._shown(choice)) != choice]
        return list(dict.fromkeys(label for shown in decided for label in shown.values()))

    def learn(self, entries: Sequence[Entry], first: date, last: date) -> None:
        """From two weeks or more. One seen before stays while its courses do, since holidays leave fewer lessons."""
        if last - first < FORTNIGHT or not entries:
            return
        found, before = _at_the_same_hour(entries), self.all()
        listed = {name for entry in entries for name in (entry.course or entry.subject, entry.group)}
        found += [choice for choice in before if choice not in found and set(choice) <= listed]
        widest = [choice for choice in found if not any(set(choice) < set(other) for other in found)]
        if (widest := sorted(widest, key=list)[:MAX_CHOICES]) != before:
            self._db.put(SEEN, widest)

    def _shown(self, choice: Choice) -> Choice:
        hidden = self._own.all("skipped")
        return {name: label for name, label in choice.items() if fold(name) not in hidden}


def _at_the_same_hour(entries: Sequence[Entry]) -> list[Choice]:
    """On two days at least, so that an outing beside a lesson is no choice."""
    regular = [(entry.course or entry.subject, entry) for entry in entries if not entry.extra]
    groups: dict[str, set[str]] = defaultdict(set)
    for subject, entry in regular:
        groups[subject].add(entry.group)
    hours: dict[datetime, Choice] = defaultdict(dict)
    for subject, entry in regular:
        if len(groups[subject]) == 1:  # hiding the subject hides its exams and homework too
            hours[entry.start][subject] = subject
        elif entry.group:
            hours[entry.start][entry.group] = f"{subject} ({entry.group})"
    days = {(tuple(sorted(courses.items())), start.date()) for start, courses in hours.items()}
    counts = Counter(courses for courses, _ in days if 1 < len(courses) <= MAX_COURSES)
    return [dict(courses) for courses, count in counts.items() if count > 1]
