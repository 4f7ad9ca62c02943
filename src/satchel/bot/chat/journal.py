"""A turn as a journal: each reply and each result is stored as it happens, so that it can resume after a crash."""

from typing import Literal

from pydantic import BaseModel

from satchel.common.language.spelling import words_of
from satchel.common.models.messages import Reply, ToolCall
from satchel.common.storage.database import Database
from satchel.common.tools.calls import Status
from satchel.common.tools.cards import Card

Then = Literal["continue", "stop", "hide"]  # what the model means to follow a call; see agent/then.py


class Result(BaseModel):
    status: Status
    text: str
    shown: bool = False  # he gets its card, at the latest when the turn ends
    held: Card | None = None  # until the turn ends: a receipt, or a look-up that the model has hidden
    wrote: bool = False
    offers: bool = False  # its card has a button with which he can make a change
    proposes: bool = False  # and that is a change which the call has named, unlike a button below a list
    repeated: bool = False  # the turn had made this write already, so it was not run
    from_web: bool = False  # see agent/web_text.py
    pictures: list[str] = []  # JPEG in Base64


class Step(BaseModel):
    reply: Reply
    results: dict[int, Result] = {}  # by the call's place in the reply
    then: dict[int, Then] = {}  # likewise
    objection: str = ""  # code held these last words back, and told the model this

    @property
    def outcomes(self) -> list[tuple[ToolCall, Result]]:
        return [(self.reply.calls[place], result) for place, result in self.results.items()]


class Turn(BaseModel, extra="allow"):
    """The answer to one or more messages: every step of the model so far, and what its calls returned.

    A feature that answers it may store fields of its own beside these.
    """

    id: int
    chat: int
    steps: list[Step] = []
    skills: set[str] = set()  # that the message called for or the model used
    carried: set[str] = set()  # skills in the prompt only from earlier turns or as a guess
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
    def outcomes(self) -> list[tuple[ToolCall, Result]]:
        return [outcome for step in self.steps for outcome in step.outcomes]

    def left_as(self, status: Status) -> list[ToolCall]:
        """The calls that ended so, and that no later step tried again. One call makes good one other at most."""
        left: list[ToolCall] = []
        for step in self.steps:
            for call, result in step.outcomes:
                tried = [earlier for earlier in left if not result.repeated and _tries_again(call, earlier)]
                if tried:
                    left.remove(max(tried, key=lambda earlier: _share_kept(call, earlier)))
            for call, result in step.outcomes:
                if result.status == status and not any(is_same(call, each) for each in left):
                    left.append(call)
        return left

    def first_step_with(self, call: ToolCall) -> int | None:
        same = (number for number, step in enumerate(self.steps) for each in step.reply.calls if is_same(call, each))
        return next(same, None)


def is_same(call: ToolCall, other: ToolCall) -> bool:
    return (call.name, call.arguments) == (other.name, other.arguments)


def _tries_again(call: ToolCall, earlier: ToolCall) -> bool:
    """As against another item for the same tool: a correction changes one value, or keeps most of the words."""
    values = list((call.arguments or {}).values())
    changed = sum(value not in values for value in (earlier.arguments or {}).values())
    return call.name == earlier.name and (changed <= 1 or _share_kept(call, earlier) > 0.5)


def _share_kept(call: ToolCall, earlier: ToolCall) -> float:
    now, then = ({*words_of(str(list((each.arguments or {}).values())))} for each in (call, earlier))
    return len(now & then) / max(len(then), 1)


def read_turn(db: Database, condition: str, *values: object) -> Turn | None:
    stored = db.value(f"SELECT journal FROM turns WHERE {condition} ORDER BY id LIMIT 1", *values)
    return Turn.model_validate_json(stored) if stored else None


class Journal:
    """Stores the turns, and finds those that are still open."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def begin(self, chat: int) -> Turn:
        number = self._db.value("INSERT INTO turns VALUES (NULL, ?, 'open', '') RETURNING id", chat)
        return self.save(Turn(id=number, chat=chat))

    def get(self, number: int) -> Turn | None:
        return read_turn(self._db, "id = ?", number)

    def open_turn(self, chat: int) -> Turn | None:
        return read_turn(self._db, "state = 'open' AND chat = ?", chat)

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
        if not (turn := read_turn(self._db, "state = 'failed' AND chat = ? AND id = ?", chat, number)):
            return False
        if turn.steps and not turn.steps[-1].reply.calls:
            turn.steps.pop()  # its last words were of no use
        for result in turn.results:
            if result.wrote:
                result.held = None  # it went out with the apology
        turn.starts, turn.retries, turn.committed = 0, turn.retries + 1, True
        self.save(turn)
        return True
