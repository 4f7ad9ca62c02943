"""The weekly self-review. Its server does the work, since that needs the skills and the journals."""

from pydantic import BaseModel

from satchel.common.tools.cards import Card


class Report(BaseModel):
    pending: bool = False  # the model is still writing
    card: Card | None = None  # none for a quiet week
    outcome: str = ""  # of the model call, if there was one
