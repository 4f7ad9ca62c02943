"""The players' part in a fight: its buttons, and /fight."""

from typing import Literal

from satchel.common.text.markdown import join
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.fight import cards, heroes, rounds, typed
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.fight.declaring import declare, take_part
from satchel.toolservers.game.fight.master import MAX_FOES, NewFoe, bring_in
from satchel.toolservers.game.fight.panel import Action
from satchel.toolservers.game.games import Tools, once
from satchel.toolservers.game.maps.view import GridView, players_view
from satchel.toolservers.game.party import items, names
from satchel.toolservers.game.party.draft import Done, Draft, in_play
from satchel.toolservers.game.party.sheets import Sheet, own

Menu = Literal["abilities", "moves", "items", "else", "fall_back", "never_mind"]
IN_MENU = {"abilities": ("ability", "aid"), "moves": ("hide", "flee"), "items": ("potion",), "else": ()}
PLAIN_FOE_HP = 6


class Players(Tools):
    @once
    def fight_action(self, caller: Caller, fight: int, seen: int, action: Action) -> Answer[Done]:
        """Do this, now or when one's turn comes."""
        draft, sheet = self._pressed(caller, fight, seen)
        return declare(draft, sheet, action)

    @once
    def fight_menu(self, caller: Caller, fight: int, seen: int, menu: Menu) -> Answer[Done]:
        """Show one's choices of a kind, or do what takes no turn."""
        draft, sheet = self._pressed(caller, fight, seen)
        take_part(battle := draft.battle, sheet)
        if menu == "fall_back":
            return self._fall_back(draft, sheet)
        if menu == "never_mind":
            battle.panel.held.pop(sheet.user, None)
            return draft.show()
        buttons = self._menu(battle, sheet, menu)
        key = "write_it" if menu == "else" else "choose" if buttons else f"no_{menu}"
        return draft.show(self._say(key, name=sheet.name), cards.for_one(sheet, buttons))

    @once
    def skip_turn(self, caller: Caller, fight: int, round: int, user: int) -> Answer[Done]:
        """Pass, or pass over a hero whose player does not answer."""
        draft = self._playing(caller)
        now, sheet = draft.fight, draft.party.sheets.get(user)
        presser = own(self._games, caller)
        if not sheet or (now.number, now.round, now.whose_turn) != (fight, round, sheet.name):
            raise Failure(self._say("turn_is_over"))
        draft.battle.panel.unanswered = 0
        rounds.end_turn(draft.battle)
        return draft.save(
            self._say("passes" if presser.user == user else "skipped", name=sheet.name, other=presser.name)
        )

    @once
    def fight(self, caller: Caller, words: str = "") -> Answer[Done]:
        """Bring the buttons back, or take a typed action. With no fight, the host may start one."""
        draft = self._playing(caller)
        if not draft.fight.running:
            return self._offer_fight(draft, words)
        if not words:
            return draft.show()
        battle, sheet = draft.battle, draft.party.sheets[own(self._games, caller).user]
        reading, free = typed.read(battle, sheet, words), Action(do="free", words=words)
        would_replace = sheet is not battle.on_turn and sheet.user in battle.panel.held  # and may be mere talk
        if reading.is_sure or not (reading.actions or would_replace):
            return declare(draft, sheet, next(iter(reading.actions), free))
        take_part(battle, sheet)
        buttons = [cards.action_button(battle, action) for action in reading.actions]
        buttons.append(cards.action_button(battle, free, self._say.plain("as_written") if reading.actions else ""))
        return draft.show(self._say("which", name=sheet.name), cards.for_one(sheet, buttons))

    @once
    def plain_fight(self, caller: Caller, after: int, foes: list[str]) -> Answer[Done]:
        """Start a fight without the game master. `after` is the number of the last one."""
        draft = self._playing(caller)
        if draft.fight.number != after:
            raise Failure(self._say("turn_is_over"))
        return bring_in(draft, [NewFoe(name=name, hp=PLAIN_FOE_HP) for name in foes])

    def _playing(self, caller: Caller) -> Draft:
        if self._games.night(caller).paused:
            raise Failure(self._say("paused"))
        return in_play(self._games, caller)

    def _pressed(self, caller: Caller, fight: int, seen: int) -> tuple[Draft, Sheet]:
        """A button of an earlier turn still counts, unless he has acted since. So a double tap acts once."""
        draft = self._playing(caller)
        sheet = draft.party.sheets[own(self._games, caller).user]
        if not draft.fight.running or draft.fight.number != fight:
            raise Failure(self._say("fight_over"))
        if draft.fight.acted.get(sheet.user, -1) >= seen:
            raise Failure(self._say("old_turn", name=sheet.name))
        return draft, sheet

    def _menu(self, battle: Battle, sheet: Sheet, menu: str) -> list[Button]:
        say = self._say.plain
        buttons = [
            cards.action_button(battle, each) for each in heroes.choices(battle, sheet) if each.do in IN_MENU[menu]
        ]
        if menu == "moves" and battle.field and sheet is battle.on_turn and not battle.fight.moved:
            buttons.insert(0, cards.button(battle, say("fall_back"), "game_fight_menu", menu="fall_back"))
        if menu == "items":
            for item in (each for each in sheet.items if not items.is_potion(each)):
                use = Action(do="free", words=say("i_use", item=item))
                buttons.append(cards.action_button(battle, use, battle.party_says.plain("use", item=item)))
        if menu == "else" and sheet.user in battle.panel.held:
            buttons.append(cards.button(battle, say("never_mind"), "game_fight_menu", menu="never_mind"))
        return buttons

    def _fall_back(self, draft: Draft, sheet: Sheet) -> Answer[Done]:
        battle = draft.battle
        if sheet is not battle.on_turn or battle.fight.moved or not (battle.field and battle.field.fall_back(sheet)):
            return draft.show(self._say("cornered", name=sheet.name))
        battle.fight.moved = True
        return draft.save(self._say("falls_back", name=sheet.name), with_turn=True)

    def _offer_fight(self, draft: Draft, words: str) -> Answer[Done]:
        """Against those whom he names, or else those in sight. It takes a press, as the words may be a late attack."""
        foes = [name[: names.MAX_NAME] for each in words.split(",") if (name := names.tidy(each))]
        if not foes and isinstance(view := players_view(self._games, draft.campaign), GridView):
            foes = [piece.name[: names.MAX_NAME] for piece in view.pieces if piece.kind == "foe"]
        if not draft.caller.is_owner or not draft.party.present:
            raise Failure(self._say("no_fight"))
        if not foes:
            raise Failure(join(" ", [self._say("no_fight"), self._say("name_the_foes")]))
        arguments = {"after": draft.fight.number, "foes": foes[:MAX_FOES]}
        start = Button(
            label=self._say.plain("start"), tool="game_plain_fight", arguments=arguments, only_for=draft.caller.user
        )
        text = self._say("start_against", names=join(", ", foes[:MAX_FOES]))
        return Answer(Done(done=""), Card(text=text, buttons=[[start]]))
