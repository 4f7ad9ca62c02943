"""The maps as they really are, secrets included."""

from collections.abc import Iterable
from typing import Literal, Protocol, TypeVar

from pydantic import BaseModel, Field

from satchel.common.language.words import fold
from satchel.toolservers.game.maps.squares import Square
from satchel.toolservers.game.state import Document

TokenKind = Literal["foe", "friend", "thing"]
PlaceKind = Literal[
    "village", "city", "castle", "tower", "temple", "mill", "hut", "camp", "ruin", "graveyard", "bridge",
    "mountain", "volcano", "cave", "forest", "swamp", "desert", "ice", "lake", "river",
    "sea", "ship", "island", "coast", "harbour", "lighthouse", "signpost",
]  # fmt: skip


class Token(BaseModel):
    name: str
    at: Square
    kind: TokenKind = "foe"
    note: str = ""  # for the game master, once it is seen


class Room(BaseModel):
    name: str
    corners: tuple[Square, Square]
    note: str = ""


class Grid(BaseModel):
    name: str
    rows: list[str] = []
    entrance: Square = (0, 0)
    rooms: list[Room] = []
    tokens: list[Token] = []
    heroes: dict[int, Square] = {}  # by user. One who is missing here stands at the entrance.
    remembered: list[str] = []  # the rows as the party last saw them
    remembered_things: list[Token] = []


class Place(BaseModel):
    name: str
    kind: PlaceKind = "village"  # a stored village leaves it out
    x: int = 50  # 0 to 100, eastward
    y: int = 50  # and southward
    known: bool = False
    visited: bool = False
    note: str = ""


class Atlas(Document):
    stored_as = "maps"
    drawings = ("rows", "remembered")

    grids: list[Grid] = Field(default_factory=list)
    current: str = ""  # the grid on which the party stands, if any
    world: str = ""  # its name
    places: list[Place] = Field(default_factory=list)
    roads: list[tuple[str, str]] = Field(default_factory=list)
    here: str = ""

    @property
    def grid(self) -> Grid | None:
        return next((grid for grid in self.grids if grid.name == self.current), None)


class _Named(Protocol):
    name: str


Named = TypeVar("Named", bound=_Named)


def called(name: str, among: Iterable[Named]) -> Named | None:
    return next((each for each in among if fold(each.name) == fold(name)), None)


def meant(words: str, among: Iterable[Named]) -> Named | None:
    """Also takes a part of a name, such as "library", where only one fits."""
    among = list(among)
    fitting = [each for each in among if words.strip() and f" {fold(words)} " in f" {fold(each.name)} "]
    return called(words, among) or (fitting[0] if len(fitting) == 1 else None)
