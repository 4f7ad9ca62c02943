"""What play does to heroes and foes: hit points, conditions, items and rest, and taking it back."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from satchel.common.text.markdown import Markdown, join, paragraphs, struck
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.game.fight.declaring import declare_ability, declare_item
from satchel.toolservers.game.games import Tools, once
from satchel.toolservers.game.party import ability_use, cards, items, names
from satchel.toolservers.game.party.draft import Done, Draft, cued, in_play
from satchel.toolservers.game.party.fight import Fighter, shift_hp
from satchel.toolservers.game.party.rules import POTION_HEALS, Condition, Stat, name_of
from satchel.toolservers.game.party.sheets import Bonus, Sheet, find, own
from satchel.toolservers.game.table.types import TableCard

MAX_CHANGES = 20


class Change(BaseModel):
    model_config = ConfigDict(extra="forbid")

    who: str
    hp: int = Field(0, description="Negative for damage")
    item: str = Field("", max_length=names.MAX_ITEM_NAME)
    count: int = Field(1, description="Negative if lost")
    boosts: Stat | None = Field(None, description="While the item is carried")
    by: int = Field(1, ge=1, le=items.MAX_BONUS)
    add: Condition | None = None
    remove: Condition | None = None


class Changes(Tools):
    @once
    def update(
        self, caller: Caller, changes: Annotated[list[Change], Field(min_length=1, max_length=MAX_CHANGES)]
    ) -> Answer[Done]:
        """Damage, healing, conditions, items found or lost."""
        draft = in_play(self._games, caller)
        told = join(" ", (self._apply(draft.fighter(change.who), change) for change in changes))
        if not told:
            raise BadArgument("That changes nothing: it is so already.")
        return draft.save(told)

    @once
    def use_item(
        self, caller: Caller, hero: str, item: str, count: Annotated[int, Field(ge=1)] = 1, to: str = ""
    ) -> Answer[Done]:
        """A hero uses up or pays with an item, or uses an ability. `to`: whom it heals."""
        draft = in_play(self._games, caller)
        sheet = draft.acting(hero)
        if ability := ability_use.named(draft, sheet, item):
            return draft.save(ability_use.use(draft, sheet, ability, to))
        return draft.save(self._use_up(draft, sheet, item, count, to))

    @once
    def give_item(
        self, caller: Caller, hero: str, item: str, to: str, count: Annotated[int, Field(ge=1)] = 1
    ) -> Answer[Done]:
        """A hero hands an item to another."""
        draft = in_play(self._games, caller)
        giver, taker = draft.acting(hero), self._present(draft, to)
        if taker is giver:
            raise BadArgument("`to` has to be another hero.")
        bonus = giver.bonuses.get(items.held(self._say, giver, item))
        given = items.gain(self._say, taker, self._spend(draft, giver, item, count), count, bonus)
        return draft.save(self._say("gives", name=giver.name, other=taker.name, item=items.counted(given, count)))

    @once
    def tap_item(self, caller: Caller, item: str) -> Answer[Done]:
        """Drink a potion from one's sheet, or tell the game master that one reaches for something else."""
        draft = in_play(self._games, caller)
        if draft.fight.running:
            return declare_item(draft, draft.party.sheets[own(self._games, caller).user], item)
        sheet = draft.acting(own(self._games, caller).name)
        if items.is_potion(chosen := items.held(self._say, sheet, item)):
            draft.save(told := self._use_up(draft, sheet, chosen, 1))
            cue = f"{sheet.name} has drunk a healing potion, and the sheet shows it already."
        else:
            told = self._say("reaches_for", name=sheet.name, item=chosen)
            self._games.chronicle.add(
                self._games.night(caller), caller.key, "action", plain_text(told), speaker=sheet.name
            )
            cue = f"{sheet.name} wants to use this item: {chosen}. If it is not clear how, ask."
        text = paragraphs(told, cards.sheet_text(self._say, sheet))
        card = TableCard(text=text, buttons=cards.sheet_buttons(self._say, sheet), is_move=True)
        return cued(Answer(Done(done=plain_text(told), turn=draft.fight.whose_turn), card), cue)

    @once
    def tap_ability(self, caller: Caller, ability: str, to: str = "") -> Answer[Done]:
        """Use an ability from one's sheet, after saying for whom if there are several."""
        draft = in_play(self._games, caller)
        if draft.fight.running:
            return declare_ability(draft, draft.party.sheets[own(self._games, caller).user], ability)
        sheet = draft.acting(own(self._games, caller).name)
        if not (chosen := ability_use.named(draft, sheet, ability)):
            raise Failure(self._say("sheet_is_old"))
        ability_use.check(draft, sheet, chosen)
        helped = [each.name for each in ability_use.whom_it_helps(draft, sheet, chosen)]
        if to not in helped and (to or len(helped) > 1):
            question = self._say("for_whom", ability=name_of(self._games, chosen.name))
            buttons = cards.target_buttons(sheet, chosen, helped)
            return Answer(Done(done=plain_text(question)), Card(text=question, buttons=buttons, asks=True))
        draft.save(told := ability_use.use(draft, sheet, chosen, to))
        text = paragraphs(told, cards.sheet_text(self._say, sheet))
        card = TableCard(text=text, buttons=cards.sheet_buttons(self._say, sheet), is_move=True)
        cue = f"{plain_text(told)} The sheets show it already. If it is not clear what it is for, ask."
        return cued(Answer(Done(done=plain_text(told)), card), cue)

    @once
    def rest(self, caller: Caller) -> Answer[Done]:
        """The party rests in a safe place: full hit points and abilities, no conditions."""
        draft = in_play(self._games, caller)
        if draft.fight.running:
            raise Failure(self._say("no_rest"))
        for sheet in draft.party.sheets.values():
            sheet.hp, sheet.conditions = sheet.max_hp, []
            sheet.refresh("rest")
        return draft.save(self._say("rested"))

    @once
    def undo(self, caller: Caller) -> Answer[Done]:
        """Take back the last change to sheets, fight or map, if it was a mistake. Rolls stand."""
        before = in_play(self._games, caller)
        who = self._undoer(before)
        if not (change := self._games.state.undo(before.campaign)):
            raise Failure(self._say("nothing_to_undo"))
        told = self._say("undone", who=who, change=struck(plain_text(Markdown(change))))
        self._games.chronicle.add(self._games.night(caller), caller.key, "change", plain_text(told))
        after = Draft(self._games, caller)
        moved = (before.fight.round, before.fight.turn) != (after.fight.round, after.fight.turn)
        return after.receipt(told, with_turn=moved)

    def _undoer(self, draft: Draft) -> str:
        """The game master, the host and anyone with a hero may."""
        caller = draft.caller
        if caller.via == "model":
            return self._say.plain("game_master")
        if caller.is_owner and caller.user not in draft.party.sheets:
            return caller.name
        return own(self._games, caller).name

    def _apply(self, fighter: Fighter, change: Change) -> Markdown:
        is_gift = change.count > 0 and not (change.hp or change.add or change.remove)
        if isinstance(fighter, Sheet) and fighter.away and not is_gift:
            raise BadArgument(f"{fighter.name} sits out. Such a hero can only be given a share of the loot.")
        told = [shift_hp(self._say, fighter, change.hp)]
        if change.add and change.add not in fighter.conditions:
            fighter.conditions.append(change.add)
            told.append(self._say("is_now", name=fighter.name, condition=self._say(change.add)))
        if change.remove and change.remove in fighter.conditions:
            fighter.conditions.remove(change.remove)
            told.append(self._say("is_no_longer", name=fighter.name, condition=self._say(change.remove)))
        if change.item:
            told.append(self._shift_item(fighter, change))
        return join(" ", told)

    def _shift_item(self, fighter: Fighter, change: Change) -> Markdown:
        item, count = names.tidy(change.item), change.count
        if not isinstance(fighter, Sheet):
            raise BadArgument("Only heroes carry items.")
        if not items.without_bonus(item) or not count:
            raise BadArgument("An item needs a name, and a count other than 0.")
        if count < 0:
            lost = items.lose(self._say, fighter, item, -count)
            return self._say("loses", name=fighter.name, item=items.counted(lost, -count))
        if items.promises_bonus(item) and not change.boosts:
            raise BadArgument("A bonus in an item's name does nothing. Give `boosts` and `by`, or leave it out.")
        bonus = Bonus(on=change.boosts, by=change.by) if change.boosts else None
        gained = items.gain(self._say, fighter, item, count, bonus)
        return self._say("gains", name=fighter.name, item=items.counted(gained, count))

    def _use_up(self, draft: Draft, sheet: Sheet, item: str, count: int, to: str = "") -> Markdown:
        item = self._spend(draft, sheet, item, count)
        if not items.is_potion(item):
            return self._say("uses_up", name=sheet.name, item=items.counted(item, count))
        if count > 1:
            raise BadArgument("Healing potions are drunk one at a time.")
        patient = self._present(draft, to) if to else sheet
        if not (healed := shift_hp(self._say, patient, POTION_HEALS)):
            raise Failure(self._say("unhurt", name=patient.name))
        told = self._say("drinks" if patient is sheet else "pours", name=sheet.name, other=patient.name)
        return join(" ", [told, healed])

    def _spend(self, draft: Draft, sheet: Sheet, item: str, count: int) -> str:
        """In a fight, this is the one thing that a hero does in a turn."""
        item = items.lose(self._say, sheet, item, count)
        if draft.fight.item_used:
            raise Failure(self._say("one_thing", name=sheet.name))
        draft.fight.item_used = draft.fight.running
        return item

    def _present(self, draft: Draft, name: str) -> Sheet:
        sheet = draft.party.sheets[find(self._games, draft.campaign, name).user]
        if sheet.away:
            raise Failure(self._say("is_away", name=sheet.name))
        return sheet
