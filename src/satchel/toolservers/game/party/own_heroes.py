"""A hero as his player imagines him. The game master words the wish, code bounds it, and the player's press decides."""

from satchel.common.text.markdown import Markdown, join, lines, paragraphs
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.games import Tools, once
from satchel.toolservers.game.party import bounds, callings, cards, growth, items, names
from satchel.toolservers.game.party.bounds import Bounds, Does, wording
from satchel.toolservers.game.party.callings import Calling
from satchel.toolservers.game.party.draft import Done, Draft
from satchel.toolservers.game.party.joining import is_settled
from satchel.toolservers.game.party.rules import Trait, name_of
from satchel.toolservers.game.party.sheets import Sheet, find, own
from satchel.toolservers.game.table.types import TableCaller


class OwnHeroes(Tools):
    async def propose_hero(
        self,
        caller: Caller,
        hero: str,
        look: str = "",
        calling: str = "",
        best: Trait | None = None,
        knack: str = "",
        ability: str = "",
        does: Does | None = None,
        weapon: str = "",
    ) -> Answer[Done]:
        """Propose the look, class, ability or first weapon that a player wants, in his language. He confirms by
        button. Give only what changes; for a new `calling` fill in the rest yourself. knack: a few words on what it has
        advantage on. ability: a short name. does: blast hits several foes, help inspires a friend, a condition goes on
        a foe."""
        draft = Draft(self._games, caller)
        sheet = find(self._games, draft.campaign, hero)
        if sheet.user not in TableCaller.of(caller).speakers:
            raise BadArgument(f"Only {sheet.name}'s own player can wish for that.")
        look = look and wording(look, bounds.MAX_LOOK, "look")
        wished = self._wished(draft, sheet, calling, best, knack, ability, does)
        if weapon and not is_settled(draft, sheet):  # afterwards, gear is found in play
            wished.items[:1] = [wording(items.without_bonus(weapon), names.MAX_ITEM_NAME, "weapon")]
        wish = {"calling": wished.model_dump() if wished != sheet.origin else None, "look": look}
        if not any(wish.values()):
            raise BadArgument("That changes nothing: it is so already.")
        self._reshape(draft, sheet, wished, look)  # a copy, which is only shown
        if night := draft.battle.night:  # so that the game master can amend it, and the book can leave the talk out
            proposal = plain_text(join(" ", [self._say("on_offer"), cards.sheet_text(self._say, sheet)]))
            self._games.chronicle.add(night, caller.key, "proposal", proposal, speaker=sheet.name)
        label = self._say.plain("accept_hero")
        button = Button(label=label, tool="game_accept_hero", arguments=wish, only_for=sheet.user, in_place=True)
        heading = self._say("proposed", name=sheet.name)
        text = paragraphs(heading, cards.sheet_text(self._say, sheet), self._say("only_the_sheet_counts"))
        return Answer(Done(done="Proposed. It holds once the player presses."), Card(text=text, buttons=[[button]]))

    @once
    def accept_hero(self, caller: Caller, calling: Calling | None = None, look: str = "") -> Answer[Done]:
        """Take what was proposed for one's own hero."""
        draft = Draft(self._games, caller)
        sheet = draft.party.sheets[own(self._games, caller).user]
        self._reshape(draft, sheet, calling or sheet.origin, look)
        draft.save_for_good(told := self._told(sheet, calling, look))
        text = paragraphs(self._say("accepted", name=sheet.name), cards.sheet_text(self._say, sheet))
        return Answer(Done(done=plain_text(told)), Card(text=text))

    def _wished(
        self, draft: Draft, sheet: Sheet, name: str, best: Trait | None, knack: str, ability: str, does: Does | None
    ) -> Calling:
        """What the wish leaves out stays as it is, or as the calling of that name has it."""
        known = [sheet.origin, *callings.on_offer(self._games, draft.campaign)]
        start = callings.named(self._games, known, name) if name else sheet.origin
        if not start:
            if not (best and knack and ability):
                raise BadArgument("A new calling needs `best`, `knack`, `ability` and `does`.")
            alike = next(each for each in callings.CALLINGS.values() if each.best == best)
            start = alike.model_copy(update={"name": wording(name, names.MAX_NAME, "calling"), "hp": bounds.USUAL_HP})
        wished = start.best_at(best or start.best)
        if knack:
            wished.knack = wording(knack, bounds.MAX_KNACK, "knack")
        if ability:
            if not does:
                raise BadArgument("An ability needs `does`.")
            wished.ability = Bounds(self._say).ability(ability, wished.best, does)
        return wished

    def _reshape(self, draft: Draft, sheet: Sheet, calling: Calling, look: str) -> None:
        """A hero in the story changes once a level, or he could be best at whatever is asked next."""
        sheet.look = look or sheet.look
        if calling == sheet.origin:
            return
        if draft.fight.running:
            raise Failure(self._say("not_in_a_fight"))
        if not is_settled(draft, sheet):
            sheet.items = items.at_the_start(self._say, calling)
        elif sheet.reshaped_at == sheet.level:
            raise Failure(self._say("reshaped_already", name=sheet.name))
        else:
            sheet.reshaped_at = sheet.level
        growth.take_calling(sheet, calling)

    def _told(self, sheet: Sheet, calling: Calling | None, look: str) -> Markdown:
        words = {
            "calling": name_of(self._games, sheet.calling),
            "ability": name_of(self._games, sheet.abilities[0].name),
        }
        return lines(
            calling and self._say("has_calling", name=sheet.name, **words),
            look and self._say("has_look", name=sheet.name, look=look),
        )
