"""The words that it takes to set a typed action as prose. They are in wordings.yaml, by language."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from satchel.common.storage.files import read_yaml

WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")

Words = Annotated[frozenset[str], BeforeValidator(str.split)]
Forms = Annotated[
    dict[str, str],
    BeforeValidator(lambda forms: {each: form for form, typed in forms.items() for each in typed.split()}),
]


class Wordings(BaseModel, extra="forbid"):
    noise: re.Pattern[str]  # dropped wherever it stands
    long: Forms  # of a short form
    or_no: Words = frozenset()  # short forms that mean "no" where they begin or end a clause
    verbs: Forms  # in the third person. None that claims a success, such as "kill", since it may have failed.
    reflexive: Forms
    mechanics: Words  # a message with one of these is about the game, and no part of the story
    filler: Words  # nor is one of nothing but these
    selves: Words  # "I", and "we"
    own: Words  # with these a sentence stays in the first person, since a hero's gender is not known
    saying: Words
    asking: Words
    joining: Words
    small: Words  # never a noun, a name or a verb of the hero's
    articles: Words = frozenset()
    pronouns: Words = frozenset()  # articles that can also stand alone
    prepositions: Words = frozenset()
    adjectives: Words = frozenset()
    clauses: Words = frozenset()  # a comma comes before them
    subjects: Words = frozenset()  # after a question word, they show that it begins a clause


@cache
def wordings(language: str) -> Wordings:
    return Wordings(**read_yaml(Path(__file__).with_suffix(".yaml"))[language])
