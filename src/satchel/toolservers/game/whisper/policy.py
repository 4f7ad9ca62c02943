"""The game in a private chat: what a player may send there, and the commands that he has.

The game's own parts are loaded with the first message.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from satchel.bot.agent.prompt import read_persona
from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.access import start_link
from satchel.bot.chat.inbox import State
from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.notices import Notices
from satchel.bot.conversation.policy import Policy, Responder
from satchel.bot.core import Core
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, paragraphs
from satchel.common.tools.calls import GUEST
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game import seats
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.seats.feed import Feed
from satchel.toolservers.game.seats.invitations import Invitations
from satchel.toolservers.game.seats.policy import FETCH_COMMAND, answered_by
from satchel.toolservers.game.seats.relay import is_from_page
from satchel.toolservers.game.whisper.store import Whispers

if TYPE_CHECKING:
    from satchel.toolservers.game.whisper.seat import Seat

COMMAND = "whisper"
ERASE_BUTTON = "erase-whispers"
MAX_CHARS = 1500
MAX_A_MINUTE = 10  # messages, commands and presses of one player
MAX_A_NIGHT = 20  # answers to one player, which the whole group's budget pays for


async def invite(runtime: Runtime, message: Incoming) -> Card:
    """/whisper in the group."""
    from satchel.toolservers.game.party.sheets import of_user

    games, say = Games(runtime), runtime.texts(__file__)
    campaign = games.campaigns.in_chat(message.chat)
    if not (campaign and of_user(games, campaign, message.user)):
        return Card(text=say("no_hero"))
    button = Button(label=say.plain("open_chat"), url=start_link(runtime, COMMAND))
    return Card(text=say("not_secret" if message.text else "in_private"), buttons=[[button]])


class WhisperPolicy(Policy):
    audience = GUEST
    shared_commands = (COMMAND,)

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._runtime, self._say, self._whispers = core.runtime, core.runtime.texts(__file__), Whispers(core.runtime)
        self._persona = read_persona(core.runtime.home, "table-persona.md")
        self.commands = {COMMAND: self._whisper, "privacy": self._privacy, "help": self._help}
        self.buttons = {ERASE_BUTTON: self._erase}
        self.listed, self.texts = (*self.commands, "sos"), __file__
        # In no menu, since it takes an invitation.
        self.commands = {**self.commands, FETCH_COMMAND: answered_by(core, "fetch")}

    def knows(self, user: int) -> bool:
        return bool(Games(self._runtime).campaigns.all() and self._seat(user))

    def take(self, message: Incoming) -> State:
        """Words are stored only if the game master is going to answer them."""
        from satchel.toolservers.game.table.group_router import is_banter

        seat = self._seat(message.user, message.chat)
        is_move = message.command in (None, COMMAND) and not message.button
        is_playing = bool(seat and not seat.obstacle)
        heard = self.core.care.listen(message, in_character=is_move and is_playing and not is_banter(message.text))
        is_reaction = message.message_id is None and message.about is not None
        if (heard and heard.level == "card") or message.edited or is_reaction or self._is_too_fast(message):
            return "done"
        self._greet(message)
        if not is_move or (message.command and not message.text):
            if not message.button and message.command not in self.commands:
                message.command = "help"
            message.text = message.quoted = message.links = ""
            return "action"
        if reason := self._obstacle(seat) or _unfit(message, is_banter=is_banter(message.text)):
            if not self.core.outbox.state(f"{message.key}:ai"):  # "are you a real person?" has its answer
                self.core.outbox.queue(message.key, message.chat, Card(text=self._why_not(reason)))
            return "done"
        message.quoted, message.links, message.photo, message.file = "", "", None, None  # words only
        return "talk"

    async def claim(self, turn: Turn) -> Responder:
        await load(import_module, f"{__package__}.answer")
        from satchel.toolservers.game.whisper.answer import WhisperAnswer

        return WhisperAnswer(self.core, turn, self._persona)

    async def _whisper(self, message: Incoming) -> Card:
        """Without words, as the group's button sends it."""
        seat = self._seat(message.user, message.chat)
        if (reason := self._obstacle(seat)) or not seat:
            return Card(text=self._why_not(reason))
        how = "how_as_owner" if self._runtime.chats.is_his(message.chat) or is_from_page(message) else "how_as_friend"
        listening = self._say("listening", hero=seat.hero.name, campaign=seat.campaign.name)
        return Card(text=paragraphs(listening, self._say(how), self._say("hidden_rolls")))

    async def _help(self, message: Incoming) -> Card:
        return Card(text=self._say("help"))

    async def _privacy(self, message: Incoming) -> Card:
        erase = Button(label=self._say.plain("erase"), tool=ERASE_BUTTON)
        say = self._runtime.texts(seats.__file__) if is_from_page(message) else self._say
        return Card(text=say("privacy", days=self._runtime.settings.backups.keep_days), buttons=[[erase]])

    async def _erase(self, message: Incoming) -> Card:
        if self.core.journal.open_turn(message.chat) or self.core.outbox.waiting(message.chat, 1):
            return Card(text=self._say("erase_later"))
        self._whispers.erase_chat(message.chat)
        if invitation := Invitations(self._runtime).in_chat(message.chat):
            Feed(self._runtime).remove_private(invitation)
        return Card(text=self._say("erased"))

    def _seat(self, user: int, chat: int | None = None) -> "Seat | None":
        from satchel.toolservers.game.whisper.seat import seat_of

        return seat_of(Games(self._runtime), user, chat)

    def _obstacle(self, seat: "Seat | None") -> str:
        if not seat:
            return "no_hero"
        if seat.obstacle or not seat.night:
            return seat.obstacle
        if not self.core.model.names:
            return "no_model"
        return "enough" if self._whispers.count(seat.night, seat.hero.user) >= MAX_A_NIGHT else ""

    def _is_too_fast(self, message: Incoming) -> bool:
        db, key, minute = self._runtime.db, f"whisper.pace:{message.chat}", int(message.at // 60)
        last, count = db.get(key, (0, 0))
        db.put(key, (minute, count := count + 1 if last == minute else 1))
        if count == MAX_A_MINUTE + 1:
            self.core.outbox.queue(message.key, message.chat, Card(text=self._say("too_fast")))
        return count > MAX_A_MINUTE

    def _greet(self, message: Incoming) -> None:
        db, key = self._runtime.db, f"whisper.greeted:{message.chat}"
        if not (self._runtime.chats.is_his(message.chat) or is_from_page(message) or db.get(key)):
            db.put(key, True)
            self.core.outbox.queue(f"{message.key}:hello", message.chat, Card(text=self._say("hello")))
        Notices(self._runtime, self.core.outbox).offer_again(message)

    def _why_not(self, reason: str) -> Markdown:
        return self._say(reason, chars=MAX_CHARS, whispers=MAX_A_NIGHT)


def _unfit(message: Incoming, *, is_banter: bool) -> str:
    if message.forwarded or not message.text:
        return "words_only"
    return "too_long" if len(message.text) > MAX_CHARS else "no_move" if is_banter else ""
