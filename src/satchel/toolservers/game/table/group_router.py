"""What becomes of a message in a group. Only commands, presses and the players' actions are ever stored."""

import re

from satchel.bot.channels.channel import Incoming, topic_key
from satchel.bot.chat.access import is_owner
from satchel.bot.chat.inbox import State
from satchel.bot.conversation.notices import Notices
from satchel.bot.core import Core
from satchel.common.language.words import bare
from satchel.common.runtime import BOT_NAME
from satchel.common.tools.cards import Card
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.dice import unexplained
from satchel.toolservers.game.fight import typed
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.sheets import of_user
from satchel.toolservers.game.seats.relay import Relay, is_from_page
from satchel.toolservers.game.table import backlog

MAX_ACTION_CHARS = 1500
MAX_PURPOSE_CHARS = 150  # more is a move, and no answer to "what for?"
FOR_ANYBODY = ("help", "privacy", "rules", "map", "rolls")  # it does not matter who asks
NAMELESS = ("game_stop_scene", "game_skip_scene", "game_resume_scene")

_OUT_OF_CHARACTER = re.compile(r"\s*(?://|\(\(|ooc\b|\([^()]*\)\s*$|@(?!\w*bot\b)\w)", re.IGNORECASE)
_NOISE = re.compile(
    r"a?(?:h[aei]){2,}h?|lo+l+|lmf?ao+|rofl|xd+|omg+|wtf|bru+h+|bro+|gg|rip|oof|nice|wo+w|brb|afk|re|kek|sheesh"
    r"|digg(?:a+h?|er)|alte+r+|krass|geil|oha+|wild|cringe"
)
_SMILEY = re.compile(r"[:;]-?[dp3]+\b")


class GroupRouter:
    def __init__(self, core: Core) -> None:
        self._runtime, self._db, self._say = core.runtime, core.runtime.db, core.runtime.texts(__file__)
        self._games, self._outbox, self._care = Games(core.runtime), core.outbox, core.care
        self._inbox = core.inbox
        self._core = core

    def take(self, message: Incoming) -> State:
        campaign = self._games.campaigns.in_chat(message.chat)
        state: State = "done"
        if campaign and message.moved_to:
            self._games.campaigns.follow(message.chat, message.moved_to)
            self._outbox.move(message.chat, message.moved_to)
        elif self._must_wait(message, campaign):
            state = "held"
        elif self._is_cry_for_help(message, campaign) or message.edited:  # editing `/roll` must not roll again
            pass
        elif message.anonymous and not (campaign and message.command in FOR_ANYBODY):
            self._ask_for_a_name(message, campaign)
        elif message.command in ("game", "start") and self._is_owners(message):
            if message.command == "game":
                self._db.put(topic_key(message.chat), message.topic)
            state = "action" if self._has_room_for(message) else "done"
        elif not campaign:
            if message.command and self._is_owners(message):
                today = self._runtime.clock.now().date()
                self._say_once(message, today, "closed", bot=self._db.get(BOT_NAME))
        elif message.command or message.button:
            state = self._order(message)
        elif night := self._games.campaigns.tonight(campaign):
            state = self._words(message, campaign, night)
            if state != "done":
                Relay(self._core).copy_move(campaign, message)
        return state

    def _is_owners(self, message: Incoming) -> bool:
        return is_owner(self._runtime, message.user) and not message.anonymous

    def _must_wait(self, message: Incoming, campaign: Campaign | None) -> bool:
        """Whether a command or press that is still under way may change what becomes of it."""
        is_order = bool(message.command or message.button)
        if message.edited or message.moved_to or not (is_order or _may_be_a_move(message)):
            return False
        ahead = self._inbox.ahead_of(message)
        if any(each.command == "game" and self._is_owners(each) for each in ahead):
            return True
        if not campaign or message.button:
            return False
        # His press, his own held words, or a command that gives him a hero or asks what his dice are for.
        after_own = any(each.user == message.user and each.command in (None, "join", "roll") for each in ahead)
        if is_order:
            return after_own and not of_user(self._games, campaign, message.user)
        night = self._games.campaigns.tonight(campaign)
        return after_own or (bool(night and night.paused) and any(each.button for each in ahead))

    def _ask_for_a_name(self, message: Incoming, campaign: Campaign | None) -> None:
        """All anonymous admins share one id, so none of them is the host or has a hero."""
        if message.command == "game" or (campaign and message.command):
            self._say_once(message, message.at // 60, "anonymous")
        elif campaign and (night := self._games.campaigns.tonight(campaign)) and _may_be_a_move(message):
            self._say_once(message, f"night:{night.id}", "anonymous")

    def _is_cry_for_help(self, message: Incoming, campaign: Campaign | None) -> bool:
        """Then it is neither a move nor a command. Outside a night, only what is said to Satchel counts."""
        night = campaign and self._games.campaigns.tonight(campaign)
        playing = bool(night) and message.topic == self._db.get(topic_key(message.chat))
        if not (playing or message.command or message.addressed):
            return False
        out_of_character = is_banter(message.text) or (message.addressed and "@" in message.text)
        heard = self._care.listen(message, in_character=playing and not out_of_character)
        return bool(heard and heard.level == "card")

    def _order(self, message: Incoming) -> State:
        if not self._has_room_for(message):
            return "done"
        if not self._is_nameless(message):
            self._greet(message)
        return "action"

    def _is_nameless(self, order: Incoming) -> bool:
        """A greeting by name would tell who has pressed."""
        button = self._outbox.button(order.chat, order.button) if order.button else None
        return bool(button and button.tool in NAMELESS)

    def _has_room_for(self, order: Incoming) -> bool:
        if (verdict := backlog.judge(self._core, order)) == "too_many":
            self._say_once(order, order.at // 60, "too_fast")
        return verdict == "take"

    def _words(self, message: Incoming, campaign: Campaign, night: Night) -> State:
        if message.topic != self._db.get(topic_key(message.chat)):
            return "done"
        if night.paused or not _may_be_a_move(message):
            return "done"
        if len(message.text) <= MAX_PURPOSE_CHARS and unexplained.of_player(self._games, night, message.user):
            message.command, message.quoted, message.photo, message.file = "roll", "", None, None
            return self._order(message)
        if not of_user(self._games, campaign, message.user):
            self._say_once(message, f"{night.id}:{message.user}", "take_a_seat", name=message.name)
        elif len(message.text) > MAX_ACTION_CHARS:
            self._say_once(message, message.key, "too_long", name=message.name, limit=MAX_ACTION_CHARS)
        else:
            self._greet(message)
            message.quoted, message.photo, message.file = "", None, None  # the game master takes words only
            if typed.is_for_code(self._games, campaign, message.user, message.text):
                message.command = "fight"
            return "action" if message.command else "talk"
        return "done"

    def _greet(self, message: Incoming) -> None:
        """At the page a player is greeted as he comes in."""
        if not (is_owner(self._runtime, message.user) or is_from_page(message)):
            self._say_once(message, message.user, "hello", name=message.name)
        Notices(self._runtime, self._outbox).offer_again(message)

    def _say_once(self, message: Incoming, occasion: object, text: str, **values: object) -> None:
        self._outbox.queue(f"{text}:{message.chat}:{occasion}", message.chat, Card(text=self._say(text, **values)))


def _may_be_a_move(message: Incoming) -> bool:
    return not (message.aside or message.forwarded or is_banter(message.text))


def is_banter(text: str) -> bool:
    """Plainly not meant for the game master. "Yes", "no", a letter and a number may answer its question."""
    words = re.findall(r"\w+", _SMILEY.sub("", bare(text)))
    return bool(_OUT_OF_CHARACTER.match(text)) or all(len(word) < 40 and _NOISE.fullmatch(word) for word in words)
