"""Joining the table, shaping a hero, looking at it, and sitting out."""

from satchel.common.language.words import bare
from satchel.common.text.markdown import Markdown, join, paragraphs
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.games import Tools, once
from satchel.toolservers.game.party import callings, cards, growth, items, names
from satchel.toolservers.game.party.draft import Done, Draft
from satchel.toolservers.game.party.rules import Trait, name_of
from satchel.toolservers.game.party.sheets import Sheet, own

MAX_PLAYERS = 6
MAX_SHEETS = 24  # with those who sit out


class Seats(Tools):
    @once
    def join(self, caller: Caller, name: str = "") -> Answer[Done]:
        """Take a seat with a ready hero, come back to it, or rename it."""
        draft = Draft(self._games, caller)
        if (user := caller.user) is None:
            raise Failure(self._say("anonymous"))
        sheet = draft.party.sheets.get(user)
        name = self._free_name(draft, name, sheet) if name.strip() else ""
        if (not sheet or sheet.away) and len(draft.party.present) >= MAX_PLAYERS:
            raise Failure(self._say("table_full", limit=MAX_PLAYERS))
        if sheet:
            return self._join_again(draft, sheet, name or sheet.name)
        if len(draft.party.sheets) >= MAX_SHEETS:
            raise Failure(self._say("campaign_full", limit=MAX_SHEETS))
        first_name = names.tidy(caller.name) or self._say.plain("nameless")
        name = name or names.unique(first_name, (each.name for each in draft.fighters))
        sheet = draft.party.sheets[user] = self._new_sheet(draft, user, name)
        _enter_fight(draft, sheet)
        return self._introduce(draft, sheet)

    async def join_table(self, caller: Caller) -> Answer[Done]:
        """Take a seat under one's first name."""
        return await self.join(caller)

    @once
    def shape_hero(self, caller: Caller, calling: str | None = None, best: Trait | None = None) -> Answer[Done]:
        """Choose a new hero's calling or best trait."""
        draft = Draft(self._games, caller)
        sheet = draft.party.sheets[own(self._games, caller).user]
        if is_settled(draft, sheet):
            raise Failure(self._say("settled", name=sheet.name))
        offered = callings.on_offer(self._games, draft.campaign)
        chosen = (calling and callings.named(self._games, offered, calling)) or sheet.origin
        growth.take_calling(sheet, chosen.best_at(best or chosen.best))
        sheet.items = items.at_the_start(self._say, chosen)
        return self._introduce(draft, sheet)

    @once
    def leave(self, caller: Caller, name: str = "") -> Answer[Done]:
        """Sit out, and keep the sheet. The host may name someone else."""
        draft = Draft(self._games, caller)
        sheet = self._meant(draft, name)
        if sheet.user != caller.user and not caller.is_owner:
            raise Failure(self._say("not_yours", name=sheet.name))
        if sheet.away:
            raise Failure(self._say("is_away", name=sheet.name))
        sheet.away = True
        return draft.save_for_good(self._say("left", name=sheet.name))

    async def sheet(self, caller: Caller, name: str = "") -> Answer[Sheet]:
        """A hero's sheet."""
        sheet = self._meant(Draft(self._games, caller), name)
        buttons = cards.sheet_buttons(self._say, sheet) if sheet.user == caller.user else []
        return Answer(sheet, Card(text=cards.sheet_text(self._say, sheet), buttons=buttons))

    def _join_again(self, draft: Draft, sheet: Sheet, name: str) -> Answer[Done]:
        news = []
        if name != sheet.name:
            if sheet is draft.battle.on_turn:  # his rolls know the turn by his name, so he would get a second one
                raise Failure(self._say("rename_after_turn"))
            news.append(self._say("renamed", old=sheet.name, name=name))
            draft.fight.order = [name if each == sheet.name else each for each in draft.fight.order]
            sheet.name = name
        if sheet.away:
            news.append(self._say("back", name=name))
            sheet.away = False
            _enter_fight(draft, sheet)
        if not news:
            return self._show(draft, sheet, self._say("seated_already"))
        draft.save_for_good(told := join(" ", news))
        return self._show(draft, sheet, told)

    def _introduce(self, draft: Draft, sheet: Sheet) -> Answer[Done]:
        told = self._say("joined", name=sheet.name, calling=name_of(self._games, sheet.calling))
        draft.save_for_good(told, entry=f"joined:{sheet.user}")
        return self._show(draft, sheet, self._say("welcome", name=sheet.name))

    def _show(self, draft: Draft, sheet: Sheet, headline: Markdown) -> Answer[Done]:
        if is_settled(draft, sheet):
            text = paragraphs(headline, cards.sheet_text(self._say, sheet))
            card = Card(text=text, buttons=cards.sheet_buttons(self._say, sheet))
        else:
            card = cards.choices(self._say, sheet, callings.on_offer(self._games, draft.campaign), headline)
        return Answer(Done(done=plain_text(headline)), card)

    def _free_name(self, draft: Draft, typed: str, sheet: Sheet | None) -> str:
        name = names.tidy(typed)
        if not 0 < len(name) <= names.MAX_NAME:
            raise Failure(self._say("name_too_long" if name else "name_unreadable", limit=names.MAX_NAME))
        if bare(name) in names.RESERVED or any(each.is_called(name) for each in draft.fighters if each is not sheet):
            raise Failure(self._say("name_taken", name=name))
        return name

    def _new_sheet(self, draft: Draft, user: int, name: str) -> Sheet:
        """Of the rarest calling, and as experienced as the others."""
        taken = [each.calling for each in draft.party.present]
        calling = min(callings.on_offer(self._games, draft.campaign), key=lambda each: taken.count(each.name))
        sheet = Sheet(user=user, name=name, calling=calling.name, origin=calling, traits={}, hp=1, max_hp=1)
        sheet.experience = max((each.experience for each in draft.party.sheets.values()), default=0)
        sheet.items = items.at_the_start(self._say, calling)
        growth.take_calling(sheet, calling)
        return sheet

    def _meant(self, draft: Draft, name: str) -> Sheet:
        """The caller's own hero, unless he names one."""
        if not name.strip():
            return draft.party.sheets[own(self._games, draft.caller).user]
        if not (sheet := draft.party.hero(names.tidy(name))):
            known = join(", ", (each.name for each in draft.party.sheets.values()))
            raise Failure(self._say("no_such_hero", names=known) if known else self._say("not_seated"))
        return sheet


def is_settled(draft: Draft, sheet: Sheet) -> bool:
    """A check counts too, or a hero could be best at whatever is asked next."""
    nights = draft.games.campaigns.nights(draft.campaign)
    rolls = (roll for night in nights for roll in protocol.rolls(draft.games, night))
    return sheet.played or any(roll.user == sheet.user and roll.trait for roll in rolls)


def _enter_fight(draft: Draft, sheet: Sheet) -> None:
    if draft.fight.running and sheet.name not in draft.fight.order:
        draft.fight.order.append(sheet.name)
