"""The game master's part in a fight: starting and ending it, ruling on a turn, and overruling a foe."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from satchel.common.language.words import bare
from satchel.common.text.markdown import join
from satchel.common.tools.calls import Answer, BadArgument, Caller
from satchel.toolservers.game.fight import heroes, rounds
from satchel.toolservers.game.fight.declaring import declare
from satchel.toolservers.game.fight.panel import Action
from satchel.toolservers.game.games import Tools, once
from satchel.toolservers.game.party import names
from satchel.toolservers.game.party.draft import Done, Draft, in_play
from satchel.toolservers.game.party.fight import WAIT, Foe, Tactic
from satchel.toolservers.game.party.rules import Hindrance, name_of
from satchel.toolservers.game.party.sheets import Sheet, find
from satchel.toolservers.game.table.types import TableCaller

MAX_FOES = 12


class NewFoe(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=names.MAX_NAME)
    hp: int = Field(ge=1, le=200, description="4 weak, 10 tough, 25 a boss")
    agility: int = Field(0, ge=0, le=4)
    guard: int = Field(12, ge=8, le=20)
    attack: int = Field(2, ge=0, le=8)
    damage: str = Field("1d4", pattern=r"^[1-4]?[dwW](4|6|8|10|12)(\+[1-6])?$", description="1d4 to 2d6")
    ranged: bool = False
    inflicts: Hindrance | None = None
    tactic: Tactic = "nearest"


class Master(Tools):
    @once
    def start_fight(self, caller: Caller, foes: Annotated[list[NewFoe], Field(min_length=1)]) -> Answer[Done]:
        """Start a fight, or add foes. Code runs it."""
        return bring_in(in_play(self._games, caller), foes)

    @once
    def act(self, caller: Caller, who: str, target: str = "", ability: str = "", other: str = "") -> Answer[Done]:
        """A hero attacks, or uses `ability` (also "potion", "aid", "hide", "flee"), as the player asked. It is held
        if early, as is any `other` action, in the player's words.
        Or overrule a foe: target is a hero, "wait", "flee", or empty for its tactic."""
        draft = _fighting(in_play(self._games, caller))
        if foe := draft.fight.foe(who):
            return self._overrule(draft, foe, target)
        sheet = draft.party.sheets[find(self._games, draft.campaign, who).user]
        if sheet.user not in TableCaller.of(caller).speakers or _was_answered(draft, sheet):
            raise BadArgument(f"{sheet.name}'s player has not asked for this. Stop, and wait for the player.")
        action = Action(do="free", words=other) if other else _meant(draft, sheet, target, ability)
        if sheet is draft.battle.on_turn:
            if other:
                raise BadArgument(f"It is {sheet.name}'s turn, so rule on it now.")
            _answered(draft, sheet)
        return declare(draft, sheet, action)

    @once
    def next_turn(self, caller: Caller, done: str) -> Answer[Done]:
        """End the turn of the hero `done`, once you have ruled on a free action."""
        draft = in_play(self._games, caller)
        sheet = draft.party.hero(done)
        if not sheet or sheet is not draft.battle.on_turn or _was_answered(draft, sheet):
            # No refusal, which would cost the scene: code or a press has been quicker.
            return Answer(Done(done="That turn was over already.", turn=draft.fight.whose_turn))
        if not draft.fight.item_used:  # which he may have done by a button, without a word
            draft.acting(sheet.name)
        _answered(draft, sheet)
        rounds.finish_ruled(draft.battle, sheet)
        return draft.save(self._say("turn_done", name=sheet.name))

    @once
    def end_fight(self, caller: Caller, lost: bool = False) -> Answer[Done]:
        """End the fight early: a side flees, gives up or makes peace. lost: the heroes yield."""
        draft = _fighting(in_play(self._games, caller))
        return draft.save(rounds.end(draft.battle, won=not lost))

    def _overrule(self, draft: Draft, foe: Foe, target: str) -> Answer[Done]:
        if foe.knocked_out:
            raise BadArgument(f"{foe.name} is knocked out.")
        if hero := draft.party.hero(target):
            foe.told_to = hero.name
            return draft.save(self._say("foe_turns_on", name=foe.name, target=hero.name))
        if target == "flee":
            rounds.remove(draft.battle, foe)
            return draft.save(self._say("flees", name=foe.name))
        if target not in (WAIT, ""):
            raise BadArgument('For a foe, target is a hero, "wait", "flee" or empty.')
        foe.told_to = target
        return draft.save(self._say("foe_waits" if target else "foe_fights_on", name=foe.name))


def bring_in(draft: Draft, foes: list[NewFoe]) -> Answer[Done]:
    say = draft.battle.say
    if not any(sheet.can_act for sheet in draft.party.present):
        raise BadArgument("No hero is able to fight.")
    if len(draft.fight.foes) + len(foes) > MAX_FOES:
        raise BadArgument(f"A fight has at most {MAX_FOES} foes.")
    arrived = [_add_foe(draft, foe) for foe in foes]
    if draft.fight.running:
        draft.fight.order += arrived
        return draft.save(say("more_foes", names=join(", ", arrived)), with_turn=True)
    rounds.begin(draft.battle)
    return draft.save(say("fight_starts", order=join(" → ", draft.fight.order)))


def _fighting(draft: Draft) -> Draft:
    if not draft.fight.running:
        raise BadArgument("No fight is running.")
    return draft


def _add_foe(draft: Draft, foe: NewFoe) -> str:
    if not (name := names.tidy(foe.name)):
        raise BadArgument("A foe needs a name.")
    name = names.unique(name, (each.name for each in draft.fighters))
    draft.fight.foes.append(Foe(**foe.model_dump() | {"name": name, "max_hp": foe.hp}))
    return name


def _meant(draft: Draft, sheet: Sheet, target: str, ability: str) -> Action:
    possible = heroes.choices(draft.battle, sheet)
    fitting = [
        each
        for each in possible
        if bare(ability or "attack") in (bare(each.ability or each.do), bare(name_of(draft.games, each.ability)))
        and (not target or not each.target or bare(target) == bare(each.target))
    ]
    if len(fitting) != 1:
        raise BadArgument(f"{sheet.name} can: {'; '.join(heroes.label(draft.battle, each) for each in possible)}")
    return fitting[0]


def _answered(draft: Draft, sheet: Sheet) -> None:
    """The same messages must not give him another turn."""
    if draft.caller.lines:
        draft.fight.answered[sheet.user] = draft.caller.lines[-1]


def _was_answered(draft: Draft, sheet: Sheet) -> bool:
    return bool(draft.caller.lines) and draft.fight.answered.get(sheet.user) == draft.caller.lines[-1]
