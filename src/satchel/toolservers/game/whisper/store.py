"""What was whispered, a row for each turn. None of it is in the chronicle, of which the book and the page are made."""

from collections.abc import Sequence, Set

from pydantic import BaseModel

from satchel.bot.chat.access import is_owner
from satchel.bot.chat.erasing import remove_traces
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.queries import turns_in
from satchel.bot.chat.traces import Traces
from satchel.common.runtime import Runtime
from satchel.common.storage.chats import HIS_CHATS
from satchel.common.text.wording import Wording
from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.seats.feed import Feed


class Whisper(BaseModel):
    turn: int
    campaign: int
    night: int  # its id
    chat: int
    user: int
    at: float
    words: str
    answer: str = ""
    # These two are all that the game master of the group learns.
    rolled: str = ""  # what the hidden roll was for, and whether it worked
    fact: str = ""  # what has secretly happened


class Whispers:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._db = runtime, runtime.db

    def save(self, whisper: Whisper) -> None:
        self._db.run("REPLACE INTO whispers VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", *whisper.model_dump().values())

    def of_turn(self, turn: int | None) -> Whisper | None:
        return next(iter(self._select("turn = ?", turn)), None)

    def latest(self, campaign: int, user: int, count: int) -> list[Whisper]:
        """Oldest first."""
        return self._select("campaign = ? AND user = ? ORDER BY turn DESC LIMIT ?", campaign, user, count)[::-1]

    def secrets(self, campaign: int, count: int) -> list[Whisper]:
        """The latest in which something has happened, the newest first."""
        return self._select("campaign = ? AND rolled || fact != '' ORDER BY turn DESC LIMIT ?", campaign, count)

    def count(self, night: Night, user: int) -> int:
        return len(self._select("campaign = ? AND night = ? AND user = ?", night.campaign, night.id, user))

    def erase_campaign(self, campaign: int) -> None:
        self._erase({each.turn for each in self._select("campaign = ?", campaign)})

    def erase_chat(self, chat: int) -> None:
        """Of a guest, all of whose turns are whispers."""
        self._erase(turns_in(self._db, chat) | {each.turn for each in self._select("chat = ?", chat)})

    def forget(self, wordings: Sequence[Wording], turns: Set[int]) -> None:
        """His own alone: what he has forgotten gives him no hold on a friend's secrets."""
        self._erase(
            {
                each.turn
                for each in self._his()
                if each.turn in turns
                or any(wording.is_in(f"{each.words}\n{each.answer}\n{each.fact}") for wording in wordings)
            }
        )

    def _his(self) -> list[Whisper]:
        """Those from his own seat at the page too."""
        at_seats = self._select("chat IN (SELECT chat FROM invitations)")
        return self._select(HIS_CHATS) + [each for each in at_seats if is_owner(self._runtime, each.user)]

    def _erase(self, turns: set[int]) -> None:
        """With the copies that the chat's own tables and the page hold."""
        if not turns:
            return
        with self._db.transaction():
            lines = {message.key for turn in turns for message in Inbox(self._db).of_turn(turn)}
            for turn in turns:
                Feed(self._runtime).remove_turn(turn)
            remove_traces(self._db, Traces(lines=lines, turns=turns), note=lambda key, at: None)
            for turn in turns:
                self._db.run("DELETE FROM whispers WHERE turn = ?", turn)

    def _select(self, condition: str, *values: object) -> list[Whisper]:
        return [Whisper(**dict(row)) for row in self._db.rows(f"SELECT * FROM whispers WHERE {condition}", *values)]
