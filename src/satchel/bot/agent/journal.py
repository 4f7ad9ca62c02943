"""A turn as a journal: each reply and each result is stored as it happens, so that it can resume after a crash."""

from typing import Literal

from pydantic import BaseModel

from satchel.common.cards import Card
from satchel.common.database import Database
from satchel.common.models.messages import Reply, ToolCall

MIGRATIONS = [
    """
    CREATE TABLE turns (
        id INTEGER PRIMARY KEY AUTOINCREMENT, chat INTEGER NOT NULL, state TEXT NOT NULL, journal TEXT NOT NULL
    );
    CREATE INDEX open_turns ON turns (chat) WHERE state = 'open';
    """
]


class Result(BaseModel):
    status: Literal["ok", "invalid", "failed"]
    text: str
    shown: bool = False
    wrote: bool = False
    pictures: list[str] = []  # JPEG in Base64


class Step(BaseModel):
    reply: Reply
    results: dict[int, Result] = {}  # by the call's place in the reply
    objection: str = ""  # code held these last words back, and told the model this


class Turn(BaseModel):
    id: int
    chat: int
    steps: list[Step] = []
    skills: set[str] = set()  # that the message called for or the model used
    carried: set[str] = set()  # skills in the prompt only from earlier turns or as a guess
    held: list[Card] = []  # at the table: cards that go out with the narration
    recalled: bool = False  # its prompt holds memories
    committed: bool = False  # something was sent or changed, so it can no longer start again
    starts: int = 0  # since it was last opened; many mean that it takes the process down
    retries: int = 0  # presses of the retry button

    @property
    def calls(self) -> list[ToolCall]:
        return [call for step in self.steps for call in step.reply.calls]

    @property
    def results(self) -> list[Result]:
        return [result for step in self.steps for result in step.results.values()]

    @property
    def outcomes(self) -> list[tuple[str, str]]:
        """The tool and the status of each call that has run."""
        return [(step.reply.calls[n].name, result.status) for step in self.steps for n, result in step.results.items()]

    @property
    def left_invalid(self) -> list[str]:
        """Tools whose last call the model got wrong. Unlike a failure, that has no card."""
        return [name for name, status in dict(self.outcomes).items() if status == "invalid"]


class Journal:
    def __init__(self, db: Database) -> None:
        db.migrate("journal", MIGRATIONS)
        self._db = db

    def begin(self, chat: int) -> Turn:
        number = self._db.value("INSERT INTO turns VALUES (NULL, ?, 'open', '') RETURNING id", chat)
        return self.save(Turn(id=number, chat=chat))

    def get(self, number: int) -> Turn | None:
        stored = self._db.value("SELECT journal FROM turns WHERE id = ?", number)
        return Turn.model_validate_json(stored) if stored else None

    def open_turn(self, chat: int) -> Turn | None:
        stored = self._db.value("SELECT journal FROM turns WHERE state = 'open' AND chat = ? ORDER BY id LIMIT 1", chat)
        return Turn.model_validate_json(stored) if stored else None

    def open_chats(self) -> set[int]:
        return {row[0] for row in self._db.rows("SELECT chat FROM turns WHERE state = 'open'")}

    def save(self, turn: Turn, state: Literal["open", "done", "failed"] = "open") -> Turn:
        self._db.run("UPDATE turns SET state = ?, journal = ? WHERE id = ?", state, turn.model_dump_json(), turn.id)
        return turn

    def commit(self, turn: Turn) -> None:
        if not turn.committed:
            turn.committed = True
            self.save(turn)

    def reopen(self, chat: int, number: int) -> bool:
        """Have a failed turn go on from where it stopped. What it has already done is not done again."""
        stored = self._db.value(
            "SELECT journal FROM turns WHERE state = 'failed' AND chat = ? AND id = ?", chat, number
        )
        if not stored:
            return False
        turn = Turn.model_validate_json(stored)
        if turn.steps and not turn.steps[-1].reply.calls:
            turn.steps.pop()  # its last words were of no use
        turn.starts, turn.retries, turn.committed = 0, turn.retries + 1, True
        self.save(turn)
        return True
