"""What a fight does between presses: it keeps the pinned order current, and passes on a turn that nobody ends."""

import asyncio
import secrets

from satchel.common.text.markdown import Markdown
from satchel.common.tools.calls import GROUP, Caller
from satchel.common.tools.cards import Card
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.dice import awaited
from satchel.toolservers.game.fight import cards, rounds
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.fight.declaring import has_acted
from satchel.toolservers.game.games import Games, Send
from satchel.toolservers.game.party import fight
from satchel.toolservers.game.party.draft import Draft
from satchel.toolservers.game.party.sheets import Sheet
from satchel.toolservers.game.settings import GameSettings
from satchel.toolservers.game.state import Document

LOOK_SECONDS = 0.5
EDIT_SECONDS = 8  # between two edits of the pinned message, which count against the chat's limit
GRACE_SECONDS = 15  # after a start, for presses that were made while Satchel was down
AGAIN = 0.25  # of the wait, for a player who has missed his last turn too
LOOKED_AT = 20  # entries of the chronicle


class Pinned(Document):
    stored_as = "fight_pinned"
    is_story = False

    message: str = ""  # empty while none is up
    fight: int = 0
    text: str = ""
    at: float = 0


class Watch:
    def __init__(self, games: Games, send: Send) -> None:
        self._games, self._send, self._clock = games, send, games.runtime.clock
        self._started = self._clock.timestamp()
        self._paused_at: dict[int, float] = {}  # by night

    def look(self) -> bool:
        """False once no night is open."""
        playing = False
        for campaign in self._games.campaigns.all():
            if chat := campaign.chat:
                night = self._games.campaigns.tonight(campaign)
                if night and fight.current(self._games, campaign):
                    self._go_on(chat, night)
                is_on = night and fight.current(self._games, campaign)
                self._pin(campaign, chat, Battle(self._games, campaign) if is_on else None)
                playing |= bool(night)
        return playing

    def _go_on(self, chat: int, night: Night) -> None:
        """A turn rests with a foe only in a fight that an older release began, or after it has waited for players."""
        if night.paused:
            self._paused_at[night.id] = self._clock.timestamp()
            return
        draft = Draft(self._games, Caller(audience=GROUP, chat=chat, is_owner=False, via="code"))
        battle, told = draft.battle, Markdown()
        if not battle.can_roll or not any(map(battle.is_able, battle.party.present)):
            return
        if isinstance(sheet := battle.on_turn, Sheet) and battle.is_able(sheet):
            if self._was_ruled_on(battle, night, sheet):
                battle.panel.unanswered = 0
                rounds.finish_ruled(battle, sheet)
            elif self._has_run_out(battle, night, sheet):
                battle.panel.missed = list({*battle.panel.missed, sheet.user})
                battle.panel.unanswered += 1
                rounds.end_turn(battle)
                told = battle.say("ran_out", name=sheet.name)
            else:
                return
        with self._games.runtime.db.transaction():
            if card := draft.save(told).card:
                self._send(f"fight:{draft.caller.key}", chat, card)

    def _was_ruled_on(self, battle: Battle, night: Night, sheet: Sheet) -> bool:
        """The game master has told what came of his check or item, and has not ended his turn."""
        entries = self._games.chronicle.latest(night.campaign, LOOKED_AT)
        kinds = [each.kind for each in entries if each.kind in ("roll", "change", "narration")]
        is_told = kinds[-1:] == ["narration"] and not awaited.of_player(self._games, night, sheet.user)
        return is_told and has_acted(battle, sheet)

    def _has_run_out(self, battle: Battle, night: Night, sheet: Sheet) -> bool:
        """Never for the last player who might still be there, so a fight does not play itself to an empty room."""
        panel, now = battle.panel, self._clock.timestamp()
        seconds: float = self._games.runtime.settings.of(GameSettings).turn_seconds
        if not seconds or abs(now - self._started) < GRACE_SECONDS:
            return False
        if panel.unanswered >= sum(map(battle.is_able, battle.party.present)) - 1:
            return False
        entries = self._games.chronicle.latest(night.campaign, LOOKED_AT)
        spoke = [each.at for each in entries if each.speaker == sheet.name and each.at > panel.since]
        changed = [each.at for each in entries if each.kind == "change"]
        if sheet.user in panel.missed and not spoke:
            seconds *= AGAIN
        return now - max(panel.since, night.opened, self._paused_at.get(night.id, 0), *spoke, *changed) >= seconds

    def _pin(self, campaign: Campaign, chat: int, battle: Battle | None) -> None:
        pinned = self._games.state.read(campaign, Pinned)
        if pinned.message and not (battle and battle.fight.number == pinned.fight):
            waits = not battle and fight.current(self._games, campaign)
            text = self._games.runtime.texts(__file__)("board_waits" if waits else "board_closed")
            self._put_up(campaign, chat, Card(text=text, standing=pinned.message, pinned=False), Pinned())
        elif (
            battle
            and (text := cards.board(battle)) != pinned.text
            and not self._clock.is_recent(pinned.at, EDIT_SECONDS)
        ):
            name = pinned.message or secrets.token_hex(8)
            now = Pinned(message=name, fight=battle.fight.number, text=text, at=self._clock.timestamp())
            self._put_up(campaign, chat, Card(text=text, standing=name, pinned=True), now)

    def _put_up(self, campaign: Campaign, chat: int, card: Card, pinned: Pinned) -> None:
        with self._games.runtime.db.transaction():
            self._games.state.write(campaign, pinned)
            self._send(f"fight:{secrets.token_hex(8)}", chat, card)


async def run(games: Games, send: Send) -> None:
    watch = Watch(games, send)
    while watch.look():  # noqa: ASYNC110  # the clock and every writer of the state can make it due
        await asyncio.sleep(LOOK_SECONDS)
