"""What a memory is."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel


class Entity(BaseModel, frozen=True):
    """A person, school subject or thing that memories are about."""

    name: str
    kind: Literal["person", "subject", "thing"] = "thing"


class Relation(BaseModel, frozen=True):
    """Such as Lena, sister of, Jonas. It belongs to the memory that states it, and shares its domain."""

    source: str
    kind: str
    target: str


class Memory(BaseModel):
    id: str
    text: str
    domain: str
    source: Literal["told", "drawn", "imported"]  # he asked for it; it was drawn from his words; it came from a file
    at: datetime | None = None  # when it was said
    speaker: str | None = None
    thread: str | None = None  # the memories of a thread follow each other like the lines of a conversation
    about: list[Entity] = []
    relations: list[Relation] = []
    replaced_by: str | None = None  # the id of a newer fact; this one is then the past
    lines: list[str] = []  # the keys of the chat lines that it came from
