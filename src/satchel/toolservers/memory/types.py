"""What a memory is."""

import re
from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field

MAX_SEARCH_WORDS = 30
# For the model. The benchmark's search words were written from this wording.
ASK_FOR_SEARCH_WORDS = (
    "about 12 words that he might later ask for it with and that the text lacks: its key words in the other language "
    "(German, English), then synonyms and the general topic in both."
)


def _as_words(given: object) -> str:
    """Whatever a model makes of them, a list or too many, must not cost the fact."""
    parts = given if isinstance(given, list) else [given]
    words = re.findall(r"[\w'-]{1,60}", " ".join(part for part in parts if isinstance(part, str)))
    return " ".join(words[:MAX_SEARCH_WORDS])


SearchWords = Annotated[str, BeforeValidator(_as_words)]
AskedSearchWords = Annotated[SearchWords, Field(description=ASK_FOR_SEARCH_WORDS)]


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
    search_words: SearchWords = ""  # a model's guess at how he will ask; they lead to it, and are never shown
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
    search_words: SearchWords = ""
    replaces: str | None = None  # the id of a memory that this one makes the past
    lines: list[str] = []
    at: datetime | None = None


class Recalled(BaseModel):
    memories: list[Memory]
    meaning: bool  # whether the embedding model took part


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


class Noted(BaseModel):
    added: list[Brief]  # the record of a write outlasts a forgetting, which blanks only the text in it


class Found(BaseModel):
    memories: list[Brief]
    relations: list[Relation] = []


class Receipt(BaseModel):
    status: str
    id: str | None = None
