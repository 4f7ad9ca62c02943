"""What every part of the game is handed."""

import functools
import inspect
from collections.abc import Awaitable, Callable
from typing import Concatenate, Generic, ParamSpec, Protocol, TypeVar, get_args

from pydantic import BaseModel, SerializeAsAny

from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import OWNER, Answer, Caller, Data, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.game.campaigns import Campaign, Campaigns, Night
from satchel.toolservers.game.chronicle import Chronicle
from satchel.toolservers.game.state import Document, State


class Send(Protocol):
    """The way to a chat for the game's background workers."""

    def __call__(self, key: str, chat: int, card: Card, replaces_key: str | None = None) -> object:
        """Queues the card once for each key. With `replaces_key` it takes the place of that earlier message.

        The game master answers a card that has a cue.
        """


class _Kept(BaseModel, Generic[Data]):
    data: Data
    card: SerializeAsAny[Card] | None  # with the fields of a `TableCard`


class Games:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self._say = runtime, runtime.texts(__file__)
        self.campaigns, self.chronicle = Campaigns(runtime), Chronicle(runtime)
        self.state = State(runtime.db, self.campaigns)

    def campaign(self, caller: Caller) -> Campaign:
        """In a group the one that is played there, and never another. In private the one that he has chosen."""
        campaign = self.campaigns.chosen() if caller.audience == OWNER else self.campaigns.in_chat(caller.chat)
        if not campaign:
            raise Failure(self._say("no_campaign"))
        return campaign

    def night(self, caller: Caller) -> Night:
        if not (night := self.campaigns.tonight(self.campaign(caller))):
            raise Failure(self._say("no_night"))
        return night

    def once(self, caller: Caller, kind: type[Data], write: Callable[[], Answer[Data]]) -> Answer[Data]:
        """One transaction, made once for this call. If it raises, nothing has changed."""

        def keep() -> _Kept[Data]:
            with self.state.written_by(caller):
                answer = write()
            return kept_as(data=answer.data, card=answer.card)

        kept_as = _Kept[kind]  # type: ignore[valid-type]
        kept = self.runtime.db.once(caller.key, kept_as, keep)
        return Answer(kept.data, kept.card)

    def change(self, caller: Caller, told: Markdown, *documents: Document) -> Card:
        """A change in the open: it can be undone, and enters the chronicle. Returns its receipt."""
        campaign = self.campaign(caller)
        self.state.write(campaign, *documents, undoable_as=told)
        if caller.audience != OWNER and (night := self.campaigns.tonight(campaign)):
            self.chronicle.add(night, caller.key, "change", plain_text(told))
        return Card(text=told)


class Tools:
    """A class whose methods are tools. It speaks with the texts of its own folder."""

    def __init__(self, games: Games) -> None:
        self._games, self._say = games, games.runtime.texts(inspect.getfile(type(self)))


AnyTools = TypeVar("AnyTools", bound=Tools)
Arguments = ParamSpec("Arguments")


def once(
    write: Callable[Concatenate[AnyTools, Caller, Arguments], Answer[Data]],
) -> Callable[Concatenate[AnyTools, Caller, Arguments], Awaitable[Answer[Data]]]:
    """Makes a plain method a tool that runs within `Games.once`."""
    (kind,) = get_args(write.__annotations__["return"])

    async def tool(self: AnyTools, caller: Caller, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer[Data]:
        return self._games.once(caller, kind, lambda: write(self, caller, *args, **kwargs))

    functools.update_wrapper(tool, write)
    return tool  # type: ignore[return-value]  # the server passes `caller` by name, which Concatenate cannot say
