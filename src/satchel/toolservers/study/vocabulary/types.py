"""What the vocabulary tools return."""

from pydantic import BaseModel

from satchel.common.tools.cards import Card


class Standing(BaseModel):
    """Of the drill. It holds no word, so the model cannot give one away."""

    words: int = 0
    answered: int = 0
    right: int = 0


class Daily(BaseModel):
    """With no card, he is practising or has done so today."""

    card: Card | None = None
    has_words: bool = True


class UnitProgress(BaseModel):
    unit: str
    words: int
    known: int  # right the last time that they were asked
    due: int


class Overview(BaseModel):
    units: list[UnitProgress]
