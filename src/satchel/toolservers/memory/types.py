"""What a memory is."""

from datetime import date, datetime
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
    mistaken: bool = False  # it was corrected, so it never was true; kept for the undo, and never recalled
    numeric_id: bool = False  # its file gave the id as a number, and gets it back as one


class Fact(BaseModel):
    """What is to be remembered."""

    text: str
    domain: str | None = None  # the first of the list, if left out
    about: list[Entity] = []
    relations: list[Relation] = []
    replaces: str | None = None  # the id of a memory that this one makes the past
    lines: list[str] = []
    at: datetime | None = None


class Recalled(BaseModel):
    memories: list[Memory]
    meaning: bool  # whether the embedding model took part


class Noted(BaseModel):
    added: list[Memory]


class FromLine(BaseModel):
    memories: list[Memory]


class Lines(BaseModel):
    """The chat server's answer about his messages: their keys, or their words."""

    lines: list[str]


class Brief(BaseModel):
    """A memory as the model reads it."""

    id: str
    text: str
    day: date | None = None
    speaker: str | None = None
    no_longer_true: bool = False


class Found(BaseModel):
    memories: list[Brief]
    relations: list[Relation] = []


class Receipt(BaseModel):
    status: str
    id: str | None = None
