"""Starting a fight, going round its order, and ending it."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from satchel.common.text.markdown import join
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.toolservers.game.games import Tools, once
from satchel.toolservers.game.party import names
from satchel.toolservers.game.party.draft import Done, Draft, cued, in_play
from satchel.toolservers.game.party.fight import Fight, Foe
from satchel.toolservers.game.party.sheets import own

MAX_FOES = 12


class NewFoe(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=names.MAX_NAME)
    hp: int = Field(ge=1, le=200, description="4 weak, 10 tough, 25 a boss")
    agility: int = Field(0, ge=0, le=4)
    guard: int = Field(12, ge=8, le=20, description="Target for hitting it")


class Turns(Tools):
    @once
    def start_fight(self, caller: Caller, foes: Annotated[list[NewFoe], Field(min_length=1)]) -> Answer[Done]:
        """Start a fight, or add foes to the running one. It ends by itself when one side is knocked out."""
        draft = in_play(self._games, caller)
        if not any(sheet.can_act for sheet in draft.party.present):
            raise BadArgument("No hero is able to fight.")
        if len(draft.fight.foes) + len(foes) > MAX_FOES:
            raise BadArgument(f"A fight has at most {MAX_FOES} foes.")
        arrived = [_add_foe(draft, foe) for foe in foes]
        if draft.fight.running:
            draft.fight.order += arrived
            return draft.save(self._say("more_foes", names=join(", ", arrived)))
        agility = {sheet.name: sheet.traits["agility"] for sheet in draft.party.present}
        agility |= {foe.name: foe.agility for foe in draft.fight.foes}
        order = sorted(agility, key=lambda name: -agility[name])  # stable, so heroes win a tie
        draft.fight = Fight(number=draft.fight.number + 1, foes=draft.fight.foes, order=order, round=1)
        draft.begin_turn(0)
        return draft.save(self._say("fight_starts", order=join(" → ", order)))

    @once
    def next_turn(self, caller: Caller, done: str) -> Answer[Done]:
        """End the turn of `done`, the hero or foe who has just acted. Play a foe's turn; at a hero's, stop and wait."""
        draft = in_play(self._games, caller)
        fight = _running(draft)
        if (name := draft.fighter(done).name) != fight.whose_turn:
            raise BadArgument(f"It is {fight.whose_turn}'s turn.")
        if sheet := draft.party.hero(name):
            if not fight.item_used:  # which he may have done by a button, without a word
                draft.acting(name)
            sheet.played = True
            if caller.lines:
                fight.answered[sheet.user] = caller.lines[-1]
        draft.begin_turn(fight.turn + 1)
        return draft.save(self._say("turn_done", name=name))

    @once
    def skip_turn(self, caller: Caller, fight: int, round: int, user: int) -> Answer[Done]:
        """Pass over a hero whose player does not answer."""
        draft = in_play(self._games, caller)
        now, sheet = draft.fight, draft.party.sheets.get(user)
        presser = own(self._games, caller)
        if not sheet or (now.number, now.round, now.whose_turn) != (fight, round, sheet.name):
            raise Failure(self._say("turn_is_over"))
        draft.begin_turn(now.turn + 1)
        told = self._say("passes" if presser.user == user else "skipped", name=sheet.name, other=presser.name)
        return cued(draft.save(told), f"{sheet.name}'s turn was skipped.")

    @once
    def end_fight(self, caller: Caller) -> Answer[Done]:
        """End the fight early: a side flees, gives up or makes peace."""
        draft = in_play(self._games, caller)
        _running(draft)
        return draft.save(draft.end_fight())


def _running(draft: Draft) -> Fight:
    if not draft.fight.running:
        raise BadArgument("No fight is running.")
    return draft.fight


def _add_foe(draft: Draft, foe: NewFoe) -> str:
    if not (name := names.tidy(foe.name)):
        raise BadArgument("A foe needs a name.")
    name = names.unique(name, (each.name for each in draft.fighters))
    draft.fight.foes.append(Foe(name=name, hp=foe.hp, max_hp=foe.hp, agility=foe.agility, guard=foe.guard))
    return name
