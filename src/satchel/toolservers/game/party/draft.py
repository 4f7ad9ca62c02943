"""The party and its fight while one call changes them. Until they are saved, a refusal leaves nothing behind."""

from pydantic import BaseModel

from satchel.common.text.markdown import Markdown, join, lines
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Answer, BadArgument, Caller
from satchel.common.tools.cards import Card
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.party import cards
from satchel.toolservers.game.party.fight import Fight, Fighter, Foe
from satchel.toolservers.game.party.sheets import Party, Sheet, acting
from satchel.toolservers.game.table.types import TableCard


class Done(BaseModel):
    done: str
    turn: str | None = None  # in a fight: whose it is now


class Draft:
    def __init__(self, games: Games, caller: Caller) -> None:
        self.games, self.caller, self.say = games, caller, games.runtime.texts(__file__)
        self.campaign = games.campaign(caller)
        self.party, self.fight = games.state.read(self.campaign, Party), games.state.read(self.campaign, Fight)
        self._before = self.party.model_copy(deep=True)
        self._turn_is_new = False
        self._maps: list[Atlas] = []  # only if the end of a fight has changed them

    @property
    def fighters(self) -> list[Fighter]:
        return [*self.party.sheets.values(), *self.fight.foes]

    def fighter(self, name: str) -> Fighter:
        if not (found := self.party.hero(name) or self.fight.foe(name)):
            raise BadArgument(f"No hero or foe has that name. There are: {[each.name for each in self.fighters]}")
        return found

    def acting(self, name: str) -> Sheet:
        return self.party.sheets[acting(self.games, self.caller, name).user]

    def begin_turn(self, place: int) -> None:
        """At this place in the order, or at the next whose fighter can act."""
        fight = self.fight
        while not self.fighter(fight.order[place % len(fight.order)]).can_act:
            place += 1  # ends, since a fight lasts only while a foe can act
        laps, fight.turn = divmod(place, len(fight.order))
        fight.round += laps
        fight.item_used, self._turn_is_new = False, True

    def end_fight(self) -> Markdown:
        woken = [sheet for sheet in self.party.sheets.values() if sheet.knocked_out]
        for sheet in woken:
            sheet.hp = 1
        self._clear_the_map([foe for foe in self.fight.foes if foe.knocked_out])
        self.fight = Fight(number=self.fight.number)
        return join(" ", [self.say("fight_over"), *(self.say("wakes", name=sheet.name) for sheet in woken)])

    def save(self, told: Markdown) -> Answer[Done]:
        """As a change in play, which can be undone."""
        told = join(" ", [told, self._settle()])
        for user, sheet in self.party.sheets.items():
            sheet.played |= sheet != self._before.sheets[user]
        self.games.change(self.caller, told, self.party, self.fight, *self._maps)
        return self.receipt(told, with_turn=self._turn_is_new)

    def save_for_good(self, told: Markdown, *, entry: str = "") -> Answer[Done]:
        """Who sits at the table is not for others to undo. The same `entry` replaces tonight's in the chronicle."""
        told = join(" ", [told, self._settle()])
        self.games.state.write(self.campaign, self.party, self.fight, *self._maps)
        if night := self.games.campaigns.tonight(self.campaign):
            key = f"{entry}:{night.id}" if entry else self.caller.key
            self.games.chronicle.add(night, key, "change", plain_text(told))
        return self.receipt(told, with_turn=self._turn_is_new)

    def receipt(self, told: Markdown, *, with_turn: bool) -> Answer[Done]:
        card = Card(text=told)
        if with_turn and self.fight.running:
            card.text = lines(told, cards.turn_text(self.say, self.fight))
            card.buttons = cards.turn_buttons(self.say, self.party, self.fight)
        return Answer(Done(done=plain_text(told), turn=self.fight.whose_turn), card)

    def _clear_the_map(self, beaten: list[Foe]) -> None:
        """Once the fight is over, nothing would tell their tokens from those of foes on their feet."""
        atlas = self.games.state.read(self.campaign, Atlas)
        if beaten and (grid := atlas.grid):
            grid.tokens = [token for token in grid.tokens if not any(foe.is_called(token.name) for foe in beaten)]
            self._maps = [atlas]

    def _settle(self) -> Markdown:
        """A fight ends when one side is down, and the turn never rests with someone who cannot act."""
        if not (name := self.fight.whose_turn):
            return Markdown()
        if any(side and all(each.knocked_out for each in side) for side in (self.fight.foes, self.party.present)):
            return self.end_fight()
        if not self.fighter(name).can_act:
            self.begin_turn(self.fight.turn)
        return Markdown()


def in_play(games: Games, caller: Caller) -> Draft:
    """Only during a night, so that the chronicle misses nothing."""
    games.night(caller)
    return Draft(games, caller)


def cued(answer: Answer[Done], cue: str) -> Answer[Done]:
    """The game master is told this, and goes on."""
    if answer.data.turn:
        cue += f" It is {answer.data.turn}'s turn."
    return Answer(answer.data, answer.card and TableCard.of(answer.card, cue=cue))
