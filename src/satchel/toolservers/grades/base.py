"""What the grade book's tools share: reading his words, and refusing what does not fit."""

from fractions import Fraction

from pydantic import BaseModel

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.grades.averages import Mark
from satchel.toolservers.grades.book import Book
from satchel.toolservers.grades.cards import Cards
from satchel.toolservers.grades.manifest import ScaleName
from satchel.toolservers.grades.reading import Reader, Said, Typed, Unclear
from satchel.toolservers.grades.scales import SCALES

MAX_WEIGHT = 10


class Shown(BaseModel):
    """All that a caller gets. The marks are on the card alone."""

    shown: str


class Written(BaseModel):
    ids: list[int] = []


def shown(card: Card) -> Answer[Shown]:
    return Answer(Shown(shown="He is asked, and nothing has changed yet." if card.asks else "to him alone"), card)


class GradeTools:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._db, self._say = runtime, runtime.db, runtime.texts(__file__)
        self._book, self._cards = Book(runtime), Cards(runtime)

    def _read(self, *words: str, subject: str = "") -> Said:
        """A subject that is given apart is taken as one, whatever else its words could mean."""
        reader = Reader(self._runtime.clock.today(), self._runtime.settings.language, self._book.subjects())
        try:
            name = subject.strip() and reader.subject(subject)
            said = reader.read(" ".join(words), name)
        except Unclear as why:
            raise Failure(self._say(str(why))) from None
        if said.weight is not None and not Fraction(1, MAX_WEIGHT) <= said.weight <= MAX_WEIGHT:
            raise Failure(self._say("bad_weight", most=MAX_WEIGHT))
        return said

    def _fitting(self, typed: Typed, usual: ScaleName) -> ScaleName:
        """The scale of a mark: the one that its unit names, or else the usual one."""
        scale = SCALES[typed.scale or usual]
        if scale.value(typed.text) is None:
            raise Failure(self._say("no_such_mark", mark=typed.text, scale=self._cards.scale(scale)))
        return scale.name

    def _mark(self, id: int, *, removed: bool = False) -> Mark:
        if not (mark := self._book.get(id, removed=removed)):
            raise Failure(self._say("gone"))
        return mark
