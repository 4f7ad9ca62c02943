"""The dice tools: a player's /roll and buttons, /rolls, and the game master's."""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from satchel.common.text.markdown import Markdown, lines, paragraphs, shorten
from satchel.common.tools.calls import Answer, BadArgument, Caller, Command, Failure
from satchel.common.tools.cards import Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.dice import awaited, checks, protocol, roll_command, unexplained, withdrawal
from satchel.toolservers.game.dice.cards import Cards
from satchel.toolservers.game.dice.notation import D20, LIMITS, BadDice, Dice, Edge, parse
from satchel.toolservers.game.dice.protocol import Announcement, Roll
from satchel.toolservers.game.dice.roll_command import RollRequest, Unclear
from satchel.toolservers.game.games import Games, Tools, once
from satchel.toolservers.game.party import sheets
from satchel.toolservers.game.party.rules import Trait, name_of
from satchel.toolservers.game.table.types import TableCard

MAX_NAME = 64

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
Purpose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LIMITS["chars"])]
Target = Annotated[int, Field(ge=1, le=1000)]


class Rolled(BaseModel):
    """Empty if the player has been asked something first."""

    number: int | None = None
    total: int | None = None
    success: bool | None = None


class Asked(BaseModel):
    next: str


class Listed(BaseModel):
    rolls: int


def offer(server: ToolServer, games: Games) -> None:
    tools, say = DiceTools(games), games.runtime.texts(__file__).plain
    roll = Command(name="roll", about=say("about_roll"), argument="words")
    server.offer(tools.roll, writes=True, command=roll, only_by=["command", "button"])
    server.offer(tools.rolls, command=Command(name="rolls", about=say("about_rolls")), only_by=["command", "button"])
    server.offer(tools.decline_roll, writes=True, only_by=["button"])
    server.offer(tools.ask_roll, writes=True)
    server.offer(tools.withdraw_roll, writes=True)
    server.offer(tools.master_roll, writes=True, random=True)


class DiceTools(Tools):
    def __init__(self, games: Games) -> None:
        super().__init__(games)
        self._cards = Cards(games)

    @once
    def roll(self, caller: Caller, words: str = "", call: int | None = None) -> Answer[Rolled]:
        """A player's roll: the one that was called for, or one of his own."""
        night = self._night(caller)
        if call is not None:
            return self._answer_call(caller, night, self._pressed(caller, night, call))
        try:
            wish = self._wish(caller, night, words)
            own = self._own(caller, wish)
        except BadDice as error:
            part = error.part if isinstance(error, Unclear) else ""
            raise Failure(self._say(str(error), part=part, **LIMITS)) from None
        if (waiting := awaited.of_player(self._games, night, caller.user)) and _means(own, waiting.announced):
            differs = _contradicts(wish, own, waiting.announced)
            return self._answer_call(caller, night, waiting, self._cards.not_as_typed(own) if differs else None)
        if not wish.has_purpose:
            unexplained.keep(self._games, night, caller.user, own.dice)
            return Answer(Rolled(), self._cards.what_for(own))
        if wish.trait and not own.purpose:  # the protocol has no field for a trait
            own.purpose = name_of(self._games, wish.trait)
        cue = self._cards.cue(roll := self._throw(caller, night, own))
        if failed := checks.standing_failure(self._games, night, own):
            cue += " " + self._say.plain("cue_too_late", number=failed.number)
        return self._answer(roll, cue)

    @once
    def decline_roll(self, caller: Caller, call: int | None = None) -> Answer[Rolled]:
        """The player does not try after all: the roll that was called for, or else the dice that he has typed."""
        night = self._games.night(caller)
        if call is None:
            unexplained.drop(self._games, night, caller.user)
            return Answer(Rolled(), Card(text=self._say("put_away")))
        called = self._pressed(caller, night, call)
        told = withdrawal.withdraw(self._games, night, called, "player")
        cue = self._say.plain("cue_declined", **called.announced.model_dump())
        return Answer(Rolled(), TableCard(text=told, cue=cue, is_move=True))

    async def rolls(self, caller: Caller) -> Answer[Listed]:
        """The latest rolls and the protocol of tonight, or else of the last night."""
        if not (nights := self._games.campaigns.nights(self._games.campaign(caller))):
            return Answer(Listed(rolls=0), Card(text=self._say("no_rolls")))
        return Answer(Listed(rolls=protocol.count(self._games, nights[-1])), self._cards.latest(nights[-1]))

    @once
    def ask_roll(
        self,
        caller: Caller,
        who: Name,
        purpose: Purpose,
        trait: Trait | None = None,
        target: Target | None = None,
        dice: str | None = None,
        edge: Edge | None = None,
        reaction: bool = False,
    ) -> Answer[Asked]:
        """A player rolls, and you wait. Give trait and target, or dice (1d6). reaction: he dodges or resists."""
        games, night, campaign = self._games, self._night(caller), self._games.campaign(caller)
        if bool(trait) == bool(dice) or (trait and target is None):
            raise BadArgument("Give either trait and target, or dice.")
        acts = target is not None and not reaction
        sheet = sheets.acting(games, caller, who) if acts else sheets.find(games, campaign, who)
        if sheet.away:
            raise BadArgument(f"{sheet.name}'s player is sitting out and cannot roll.")
        if trait:
            thrown = D20.plus(sheet.bonus(trait)).with_edge(checks.edge_of(sheet, trait, edge))
        else:
            thrown = _models_dice(dice or "", edge)
        announced = self._announce(caller, sheet.name, purpose, thrown, sheet.user, trait, target)
        announced.inspired = bool(trait) and "inspired" in sheet.conditions
        waiting = awaited.of_player(games, night, sheet.user)
        if waiting and checks.same_round(waiting.announced, announced):  # else the player was skipped
            raise BadArgument(f"{sheet.name} has yet to roll for {waiting.announced.purpose!r}. Wait, or withdraw it.")
        self._refuse_second_try(night, announced)
        if acts and (earlier := checks.earlier_check(games, night, announced)):
            raise BadArgument(f"{sheet.name} has had this turn's check (roll {earlier.number}). End the turn.")
        lapsed = withdrawal.lapse(games, night, sheet.user)
        unexplained.drop(games, night, sheet.user)
        card = self._cards.call(announced, awaited.add(games, night, announced), may_decline=acts)
        card.text = paragraphs(lapsed, Markdown(card.text))
        return Answer(Asked(next="The player rolls, and you will be told the result. Leave it open."), card)

    @once
    def withdraw_roll(self, caller: Caller, who: Name) -> Answer[Asked]:
        """Take back the roll you asked of a hero. Everyone sees it."""
        night, sheet = self._games.night(caller), sheets.find(self._games, self._games.campaign(caller), who)
        if not (call := awaited.of_player(self._games, night, sheet.user)):
            raise BadArgument(f"No roll is asked of {sheet.name}. One that has been made stands.")
        told = withdrawal.withdraw(self._games, night, call, "master")
        return Answer(Asked(next="It was not tried, so it neither worked nor failed."), Card(text=told))

    @once
    def master_roll(
        self, caller: Caller, purpose: Purpose, dice: str, who: Name | None = None, target: Target | None = None
    ) -> Answer[Rolled]:
        """Roll in the open, for harm or chance. dice: like 1d6+1."""
        night, name = self._night(caller), who or self._say.plain("game_master")
        heroes = sheets.heroes(self._games, self._games.campaign(caller))
        if target is not None and any(hero.is_called(name) for hero in heroes):
            raise BadArgument("A hero's checks are rolled by the player. Use game_ask_roll.")
        announced = self._announce(caller, name, purpose, _models_dice(dice), target=target)
        self._refuse_second_try(night, announced)
        return self._answer(self._throw(caller, night, announced))

    def _night(self, caller: Caller) -> Night:
        night = self._games.night(caller)
        if not protocol.is_sealed(self._games, night):
            raise Failure(self._say("not_sealed"))
        if protocol.count(self._games, night) >= protocol.MAX_ROLLS:
            raise Failure(self._say("full", rolls=protocol.MAX_ROLLS))
        return night

    def _wish(self, caller: Caller, night: Night, words: str) -> RollRequest:
        wish, earlier = roll_command.read(words), unexplained.of_player(self._games, night, caller.user)
        may_answer_call = not wish.has_purpose and awaited.of_player(self._games, night, caller.user)
        return wish.after(parse(earlier)) if earlier and not may_answer_call else wish

    def _own(self, caller: Caller, wish: RollRequest) -> Announcement:
        dice = wish.dice(sheets.own(self._games, caller).bonus(wish.trait) if wish.trait else 0)
        sheet = sheets.of_user(self._games, self._games.campaign(caller), caller.user)
        who = sheet.name if sheet else shorten(caller.name, MAX_NAME) or "?"
        return self._announce(caller, who, wish.purpose, dice, caller.user, wish.trait)

    def _announce(
        self,
        caller: Caller,
        who: str,
        purpose: str,
        dice: Dice,
        user: int | None = None,
        trait: Trait | None = None,
        target: int | None = None,
    ) -> Announcement:
        turn = checks.turn(self._games, self._games.campaign(caller))
        who, purpose = " ".join(who.split()), " ".join(purpose.split())
        return Announcement(
            who=who, user=user, purpose=purpose, dice=str(dice), trait=trait or "", target=target, turn=turn
        )

    def _pressed(self, caller: Caller, night: Night, number: int) -> awaited.Call:
        if not (call := next((call for call in awaited.calls(self._games, night) if call.id == number), None)):
            raise Failure(self._say("call_over"))
        if call.announced.user != caller.user:
            raise Failure(self._say("not_yours", who=call.announced.who))
        return call

    def _refuse_second_try(self, night: Night, announced: Announcement) -> None:
        if failed := checks.standing_failure(self._games, night, announced):
            raise BadArgument(
                f"{failed.who} failed at {failed.purpose!r} (roll {failed.number}), and that stands. "
                "Tell what comes of it. Only someone else, or a different approach, gets a new roll."
            )

    def _answer_call(
        self, caller: Caller, night: Night, call: awaited.Call, note: Markdown | None = None
    ) -> Answer[Rolled]:
        awaited.close(self._games, call)
        if call.announced.inspired:
            checks.spend_inspiration(self._games, self._games.campaign(caller), sheets.own(self._games, caller))
        roll = self._throw(caller, night, call.announced)
        return self._answer(roll, self._cards.cue(roll), note)

    def _throw(self, caller: Caller, night: Night, announced: Announcement) -> Roll:
        roll = protocol.append(self._games, night, announced)
        unexplained.drop(self._games, night, announced.user)
        self._games.chronicle.add(night, caller.key, "roll", self._cards.sentence(roll), speaker=roll.who)
        self._games.campaigns.touch(night.campaign)
        return roll

    def _answer(self, roll: Roll, cue: str = "", note: Markdown | None = None) -> Answer[Rolled]:
        rolled = Rolled(number=roll.number, total=roll.total, success=roll.success)
        return Answer(
            rolled, TableCard(text=lines(self._cards.result(roll), note), at_once=True, cue=cue, is_move=True)
        )


def _means(own: Announcement, called: Announcement) -> bool:
    """Whether a /roll answers the call. If so, the announced dice count, and not the typed ones."""
    if own.trait and own.trait == called.trait:
        return True
    if own.purpose:
        return own.dice == called.dice != str(D20) or checks.same_purpose(own.purpose, called.purpose)
    if own.trait:
        return False
    return own.dice == str(D20) or parse(own.dice).pools[0].sides == parse(called.dice).pools[0].sides


def _contradicts(wish: RollRequest, own: Announcement, called: Announcement) -> bool:
    """Whether he has typed something that the called roll does not have. A bare d20 goes with any check."""
    says_more = wish.bonus or wish.edge or wish.named not in (None, D20) or wish.trait not in (None, called.trait)
    return bool(says_more) and own.dice != called.dice


def _models_dice(text: str, edge: Edge | None = None) -> Dice:
    try:
        return parse(text).with_edge(edge)
    except BadDice as error:
        raise BadArgument(f"dice: {error}. Expected notation such as 1d20+2, within {LIMITS}.") from None
