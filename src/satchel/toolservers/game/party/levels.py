"""The choice that comes with each level. It is all buttons, and waits for as long as it takes."""

from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.toolservers.game.games import Tools, once
from satchel.toolservers.game.party import callings, cards, growth
from satchel.toolservers.game.party.abilities import Ability
from satchel.toolservers.game.party.draft import Done, Draft
from satchel.toolservers.game.party.rules import TRAITS, name_of
from satchel.toolservers.game.party.sheets import Choice, Gain, Sheet, own

_AMOUNTS = {"hp": growth.TOUGHER_BY, "more": growth.STRONGER_BY}


class Levels(Tools):
    async def show_choice(self, caller: Caller, learning: bool = False) -> Answer[Sheet]:
        """What one's hero can gain, or the abilities that he can learn."""
        sheet = own(self._games, caller)
        if not sheet.open_choices:
            raise Failure(self._say("no_choice", name=sheet.name))
        if not learning:
            return Answer(sheet, self._gains(sheet))
        abilities = self._learnable(caller, sheet)
        text = lines(self._say("learn_which", name=sheet.name), *(cards.ability_line(self._say, a) for a in abilities))
        buttons = [self._choice(sheet, name_of(self._games, a.name), gain="learn", ability=a.name) for a in abilities]
        buttons.append(self._button(sheet, self._say.plain("go_back"), "show_choice"))
        return Answer(sheet, Card(text=text, buttons=in_rows(buttons, 2)))

    @once
    def level_up(self, caller: Caller, made: int, gain: Gain, ability: str = "") -> Answer[Done]:
        """Make a choice. `made` counts the earlier ones, so that a double tap does not make the next one too."""
        draft = Draft(self._games, caller)
        sheet = draft.party.sheets[own(self._games, caller).user]
        learnt = next((each for each in self._learnable(caller, sheet) if each.name == ability), None)
        if made != len(sheet.choices) or gain not in growth.on_offer(sheet) or (gain == "learn") != bool(learnt):
            raise Failure(self._say("choice_is_made"))
        growth.choose(sheet, Choice(gain=gain, ability=learnt))
        chosen = name_of(self._games, learnt.name) if learnt else self._label(gain)
        told = self._say("has_chosen", name=sheet.name, level=len(sheet.choices) + 1, gain=chosen)
        draft.save_for_good(told)
        if sheet.open_choices:
            return Answer(Done(done=plain_text(told)), self._gains(sheet, told))
        return Answer(Done(done=plain_text(told)), Card(text=paragraphs(told, cards.sheet_text(self._say, sheet))))

    def _gains(self, sheet: Sheet, headline: Markdown | None = None) -> Card:
        buttons = [
            self._button(sheet, self._label(gain), "show_choice", learning=True)
            if gain == "learn"
            else self._choice(sheet, self._label(gain), gain=gain)
            for gain in growth.on_offer(sheet)
        ]
        question = self._say("choose_gain", name=sheet.name, level=len(sheet.choices) + 2)
        text = paragraphs(headline, cards.sheet_text(self._say, sheet), question)
        return Card(text=text, buttons=in_rows(buttons, 2))

    def _learnable(self, caller: Caller, sheet: Sheet) -> list[Ability]:
        """Each as the hero would use it: with what he is best at."""
        offered = callings.on_offer(self._games, self._games.campaign(caller))
        by_name = {each.ability.name: each.ability.model_copy(update={"trait": sheet.origin.best}) for each in offered}
        return [ability for name, ability in by_name.items() if name != sheet.origin.ability.name]

    def _label(self, gain: Gain) -> str:
        return f"{self._say.plain(gain)} +1" if gain in TRAITS else self._say.plain(f"gain_{gain}", **_AMOUNTS)

    def _choice(self, sheet: Sheet, label: str, **arguments: object) -> Button:
        return self._button(sheet, label, "level_up", made=len(sheet.choices), **arguments)

    def _button(self, sheet: Sheet, label: str, tool: str, **arguments: object) -> Button:
        return Button(
            label=label, tool=f"game_{tool}", arguments=arguments, only_for=sheet.user, in_place=True, reusable=True
        )
