"""The party and its fight while one call changes them. Until they are saved, a refusal leaves nothing behind."""

from collections.abc import Sequence

from pydantic import BaseModel

from satchel.common.text.markdown import Markdown, join, lines
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Answer, BadArgument, Caller
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.fight import report, rounds
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.fight import Fight, Fighter
from satchel.toolservers.game.party.sheets import Sheet, acting
from satchel.toolservers.game.table.types import TableCard


class Done(BaseModel):
    done: str
    turn: str | None = None  # in a fight: whose it is now
    remark: str = ""  # what the game master cannot have foreseen, and so has to read


class Draft:
    def __init__(self, games: Games, caller: Caller) -> None:
        self.games, self.caller, self.say = games, caller, games.runtime.texts(__file__)
        self.campaign = games.campaign(caller)
        self.battle = Battle(games, self.campaign, caller)
        self.party = self.battle.party
        self._before = self.party.model_copy(deep=True)
        self._turn = self.fight.number, self.fight.turns
        self._could_act = self.battle.is_able(self.battle.on_turn)

    @property
    def fight(self) -> Fight:
        return self.battle.fight

    @property
    def fighters(self) -> list[Fighter]:
        return [*self.party.sheets.values(), *self.fight.foes]

    def fighter(self, name: str) -> Fighter:
        if not (found := self.battle.fighter(name)):
            raise BadArgument(f"No hero or foe has that name. There are: {[each.name for each in self.fighters]}")
        return found

    def acting(self, name: str) -> Sheet:
        return self.party.sheets[acting(self.games, self.caller, name).user]

    def save(self, told: Markdown, *, with_turn: bool = False) -> Answer[Done]:
        """As a change in play, after which a fight goes on. It can be undone, unless dice have fallen for it."""
        battle = self.battle
        rounds.go_on(battle)
        for user, sheet in self.party.sheets.items():
            sheet.played |= sheet != self._before.sheets[user]
        changes = join(" ", [told, *battle.changes])
        if battle.rolled or not changes:
            self._write(changes, self.caller.key)
        else:
            self.games.change(self.caller, changes, self.party, self.fight, *battle.changed_maps)
        return self.receipt(told, with_turn=with_turn)

    def save_for_good(self, told: Markdown, *, entry: str = "") -> Answer[Done]:
        """Who sits at the table is not for others to undo. The same `entry` replaces tonight's in the chronicle."""
        battle = self.battle
        if self._could_act and not battle.is_able(battle.on_turn):
            rounds.go_on(battle)
        key = f"{entry}:{battle.night.id}" if entry and battle.night else self.caller.key
        self._write(join(" ", [told, *battle.changes]), key, lasting=True)
        return self.receipt(told, with_turn=False)

    def receipt(self, told: Markdown, *, with_turn: bool) -> Answer[Done]:
        """With the fight's buttons, if it has moved on or they are asked for."""
        happened = [line for line in (told, *self.battle.lines) if line]
        has_moved = self.battle.lines or self._turn != (self.fight.number, self.fight.turns)
        shows_fight = has_moved or (with_turn and self.fight.running)
        card = report.answer(self.battle, happened) if shows_fight else Card(text=told)
        has_ended = has_moved and not self.fight.running
        remark = "These rolls have ended the fight." if self.battle.rolled and has_ended else ""
        return Answer(Done(done=plain_text(lines(*happened)), turn=self.fight.whose_turn, remark=remark), card)

    def show(self, note: str = "", menu: Sequence[list[Button]] = ()) -> Answer[Done]:
        """The fight's buttons, after a choice that has changed neither sheets nor fight."""
        card = report.answer(self.battle, [], note, menu)
        return Answer(Done(done=plain_text(Markdown(note)), turn=self.fight.whose_turn), card)

    def _write(self, told: Markdown, key: str, *, lasting: bool = False) -> None:
        self.games.state.write(self.campaign, self.party, self.fight, *self.battle.changed_maps, lasting=lasting)
        if told and (night := self.battle.night):
            self.games.chronicle.add(night, key, "change", plain_text(told))


def in_play(games: Games, caller: Caller) -> Draft:
    """Only during a night, so that the chronicle misses nothing."""
    games.night(caller)
    return Draft(games, caller)


def cued(answer: Answer[Done], cue: str) -> Answer[Done]:
    """The game master is told this, and goes on."""
    return Answer(answer.data, answer.card and TableCard.of(answer.card, cue=cue))
