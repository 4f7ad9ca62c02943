"""Finding the entry that he means by his own words."""

from dataclasses import dataclass

from satchel.common.language.days import Days
from satchel.common.language.stems import terms
from satchel.common.language.subjects import meant_subjects
from satchel.toolservers.study.homework.store import Homework

_ANY_HOMEWORK = set(terms("hausaufgabe hausaufgaben hausi hausis ha aufgabe aufgaben homework hw task assignment"))


@dataclass(frozen=True)
class Wanted:
    subject: str
    words: str
    due: Days | None

    def among(self, items: list[Homework]) -> tuple[list[Homework], bool]:
        """Those that fit all he said, and True. Or else those that come close, and False."""
        names = meant_subjects(self.subject, {item.subject for item in items})
        of_subject = [item for item in items if self._has_subject(item, names)]
        words = set(terms(self.words)) - _ANY_HOMEWORK
        if fitting := [item for item in of_subject if self._is_due(item) and _held(words, item) == words]:
            return fitting, True
        alike = [item for item in items if _held(words, item)]
        return (of_subject or alike if self.subject else alike or of_subject), False

    def _has_subject(self, item: Homework, names: set[str]) -> bool:
        """What he calls a subject, such as "Vokabeln", may be a word of the task."""
        if names or not self.subject:
            return item.subject in names or not self.subject
        words = set(terms(self.subject))
        return bool(words) and _held(words, item) == words

    def _is_due(self, item: Homework) -> bool:
        return not self.due or bool(item.due and self.due.first <= item.due <= self.due.last)


def _held(words: set[str], item: Homework) -> set[str]:
    """A longer word also counts within another: "Blatt" finds "Arbeitsblatt"."""
    own = terms(f"{item.subject} {item.text}")
    return {word for word in words if word in own or (len(word) > 3 and any(word in each for each in own))}
