"""The game master's tools in a whisper. Neither changes a sheet, a map or the story: the others would see that."""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from satchel.bot.chat.queries import turn_of
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, BadArgument, Caller
from satchel.common.tools.cards import Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.dice import checks, protocol
from satchel.toolservers.game.dice.cards import Cards
from satchel.toolservers.game.dice.notation import D20, Edge
from satchel.toolservers.game.games import Games, Tools, once
from satchel.toolservers.game.party.rules import Trait
from satchel.toolservers.game.whisper.seat import seat_of
from satchel.toolservers.game.whisper.store import Whisper, Whispers

Purpose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]
Fact = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class HiddenRollCard(Card):
    number: int | None = None


class Rolled(BaseModel):
    success: bool | None


class Noted(BaseModel):
    noted: bool = True


def build(runtime: Runtime) -> ToolServer:
    tools, server = WhisperTools(Games(runtime)), ToolServer("whisper")
    server.offer(tools.roll, writes=True, only_by=["model"])
    server.offer(tools.note, writes=True, receipt=False, only_by=["model"])
    return server


class WhisperTools(Tools):
    @once
    def roll(
        self,
        caller: Caller,
        purpose: Purpose,
        trait: Trait,
        target: Annotated[int, Field(ge=2, le=30)],
        edge: Edge | None = None,
    ) -> Answer[Rolled]:
        """A hidden check for the hero, thrown at once. Everyone reads its purpose at the night's end."""
        games, whisper = self._games, self._whisper(caller)
        seat = seat_of(games, whisper.user, whisper.chat)
        if not seat or not (night := seat.night) or night.id != whisper.night or seat.hero.knocked_out:
            raise BadArgument("This hero cannot act now.")
        if whisper.rolled:
            raise BadArgument("A whisper has one roll, and it stands.")
        if not protocol.can_hide(games, night) or protocol.count(games, night) >= protocol.MAX_ROLLS:
            raise BadArgument("There are no hidden rolls tonight. Say that a risk has to be taken in the open.")
        # To use up an inspiration would show on the sheet, so it does not count here.
        hero = seat.hero.model_copy(update={"conditions": [c for c in seat.hero.conditions if c != "inspired"]})
        dice = D20.plus(hero.bonus(trait)).with_edge(checks.edge_of(hero, trait, edge))
        announced = protocol.Announcement(
            who=hero.name,
            user=hero.user,
            purpose=" ".join(purpose.split()),
            dice=str(dice),
            trait=trait,
            target=target,
            hidden=True,
        )
        if failed := checks.standing_failure(games, night, announced):
            raise BadArgument(f"{failed.who} failed at {failed.purpose!r}, and that stands.")
        roll = protocol.append(games, night, announced)
        games.campaigns.touch(night.campaign)
        whisper.rolled = f"{roll.purpose}: {'success' if roll.success else 'failure'}"
        whisper.fact = ""  # what was noted before the dice fell may not have happened
        Whispers(games.runtime).save(whisper)
        return Answer(Rolled(success=roll.success), HiddenRollCard(text=Cards(games).result(roll), number=roll.number))

    @once
    def note(self, caller: Caller, fact: Fact) -> Answer[Noted]:
        """What has secretly happened, in one sentence with the hero's name, in the players' language."""
        Whispers(self._games.runtime).save(self._whisper(caller).model_copy(update={"fact": " ".join(fact.split())}))
        return Answer(Noted())

    def _whisper(self, caller: Caller) -> Whisper:
        """The one that this turn answers, so that the model can name neither a player nor a campaign."""
        if not (whisper := Whispers(self._games.runtime).of_turn(turn_of(caller.key))):
            raise BadArgument("This whisper is over.")
        return whisper
