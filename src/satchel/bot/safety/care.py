"""The answers that code gives whether or not a model is there: helplines, and that Satchel is an AI."""

from collections.abc import Callable
from itertools import takewhile

from satchel.bot.channels.channel import Incoming, topic_key
from satchel.bot.chat.outbox import Outbox
from satchel.bot.safety.helplines import Helplines
from satchel.common.language.distress import (
    About,
    Distress,
    asks_what_i_am,
    distress_in,
    plain_distress_in,
    speaks_of_himself,
)
from satchel.common.process.crises import AFTER_SECONDS
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown
from satchel.common.tools.cards import Card

SOS_COMMANDS = ("sos", "notfall", "hilfe")
TOGETHER_SECONDS = 120  # messages this close are one thought, and get one card
MAX_TOGETHER = 8
MAX_FRAGMENT_WORDS = 5
OFFER_SECONDS = 4 * 3600
ANSWERED, MAX_ANSWERED = "care.answered", 50


def just_shown(runtime: Runtime, chat: int | None, user: int | None, about: About) -> bool:
    """Whether code has queued this very card for this person a moment ago."""
    at, *last = runtime.db.get(f"care.shown:{chat}", [0])
    return last == [user, about] and runtime.clock.is_recent(at, TOGETHER_SECONDS)


class Care:
    """Reads each message before anything else does."""

    def __init__(self, runtime: Runtime, outbox: Outbox, owner_chat: Callable[[], int | None]) -> None:
        self._runtime, self._outbox, self._say = runtime, outbox, runtime.texts(__file__)
        self._helplines, self._owner_chat = Helplines(runtime), owner_chat
        self._latest: list[Incoming] = []  # never on disk: most of a group's talk is not stored

    def answer_sos(self, message: Incoming, *, is_his: bool) -> bool:
        """Anybody gets the numbers, in any chat. Others get them once a minute."""
        if message.command not in SOS_COMMANDS:
            return False
        if self._is_repeat(message):
            return True
        heard = plain_distress_in(message.text) if is_his or not message.private else None
        if heard and heard.level == "card" and self._show(message, heard.about):
            return True
        may_mean_help = is_his and message.command == "hilfe" and not distress_in(message.text)
        if is_his and not may_mean_help:
            self._helplines.go_quiet(message.at)
        card = self._helplines.asked_for(message.chat, self._say("looking_for_help") if may_mean_help else Markdown())
        key = f"{message.key}:sos" if is_his else f"sos:{message.chat}:{message.topic}:{message.at // 60:.0f}"
        self._answer(message, key, card)
        return True

    def listen(self, message: Incoming, *, in_character: bool = False) -> Distress | None:
        """Answer at once where code must. Returns what was heard, if that is to keep it from being filed or marked."""
        if asks_what_i_am(message.text) and not message.edited:
            self._answer(message, f"{message.key}:ai", Card(text=self._say("i_am_an_ai")))
        if not (heard := self._hear(message, in_character)):
            return None
        if heard.level == "card":
            self._latest = [each for each in self._latest if not _same_voice(each, message)]
            if not self._is_repeat(message):
                self._show(message, heard.about)
            return heard
        if self._offer(message, heard.about) or self._runtime.crises.ongoing:
            return heard
        insists = sum(each.text == message.text and _same_voice(each, message) for each in self._latest) > 1
        return None if insists else distress_in(message.text)  # sent again, it was an answer after all

    def keep_from_command(self, message: Incoming) -> None:
        """`/homework` or `/remember` would file the words."""
        if message.command:
            message.command = None
            self._outbox.queue(f"{message.key}:not-filed", message.chat, Card(text=self._say("not_filed")))

    def read_handwriting(self, key: str, handwriting: str) -> None:
        """A cry for help gets the card, once per key. By the patterns alone: the classifier knows no homework."""
        heard = plain_distress_in(" ".join(handwriting.split()))  # its lines end where the paper does
        if not heard or heard.level != "card" or (chat := self._owner_chat()) is None:
            return
        with self._runtime.db.transaction():
            if not self._outbox.state(f"{key}:crisis"):
                now, topic = self._runtime.clock.timestamp(), self._runtime.db.get(topic_key(chat))
                self._show(Incoming(key=key, chat=chat, user=chat, at=now, topic=topic), heard.about)

    async def show_helplines(self, message: Incoming, written_at: float) -> Card:
        """The offer's button. It may be pressed days later, and those days were ordinary ones."""
        since = written_at if message.at - written_at < AFTER_SECONDS else message.at
        return self._helplines.for_crisis(message.chat, message.user, since, "self")

    def _hear(self, message: Incoming, in_character: bool) -> Distress | None:
        if message.forwarded:  # a friend's last words, or a threat: not his own voice, so no more than an offer
            heard = None if in_character else distress_in(message.quoted)
            return heard and Distress("offer", heard.about)
        if not message.text:
            return None
        recent = [each for each in self._latest if abs(message.at - each.at) < TOGETHER_SECONDS]
        self._latest = [*recent, message.model_copy()][-10 * MAX_TOGETHER :]
        texts = [each.text for each in self._latest if _same_voice(each, message)][-MAX_TOGETHER:]
        if (heard := plain_distress_in("\n".join(texts), in_a_game=in_character)) and heard.level == "card":
            return heard
        is_prose = len(message.text.split()) > MAX_FRAGMENT_WORDS and not speaks_of_himself(message.text)
        in_lesson = not message.as_guest and self._runtime.questions.listeners() and not self._runtime.crises.ongoing
        if in_character or (is_prose and in_lesson):
            return None  # a move, or what a lesson has asked for: a chapter is full of trouble that is not his
        fragments = list(takewhile(lambda text: len(text.split()) <= MAX_FRAGMENT_WORDS, reversed(texts)))
        return distress_in(message.text) or (distress_in(" ".join(reversed(fragments))) if fragments[1:] else None)

    def _is_repeat(self, message: Incoming) -> bool:
        """Telegram reports a reaction as an edit, and a friend's heart must not bring the card again."""
        words, answered = [message.chat, message.message_id, message.checksum], self._runtime.db.get(ANSWERED, [])
        self._runtime.db.put(ANSWERED, [*answered, words][-MAX_ANSWERED:])
        return message.edited and words in answered

    def _show(self, message: Incoming, about: About) -> bool:
        """False if they have just had this card."""
        db, chat, user = self._runtime.db, message.chat, message.user
        elsewhere = message.topic != db.get(topic_key(chat))
        card = self._helplines.for_crisis(chat, user, message.at, about, in_other_topic=elsewhere)
        if just_shown(self._runtime, chat, user, about):
            return False
        self._answer(message, f"{message.key}:crisis", card)
        db.put(f"care.shown:{chat}", [self._runtime.clock.timestamp(), user, about])
        return True

    def _answer(self, message: Incoming, key: str, card: Card) -> None:
        """Where the words were written, which in a group need not be its usual topic."""
        self._outbox.queue(key, message.chat, card, topic=message.topic or 0)

    def _offer(self, message: Incoming, about: About) -> bool:
        """An emergency does not wait because something else was offered."""
        db, clock, is_medical = self._runtime.db, self._runtime.clock, about == "medical"
        key = f"care.offered:{message.chat}:{'medical' if is_medical else 'talk'}"
        has_the_card = self._runtime.chats.is_his(message.chat) and self._runtime.crises.ongoing and not is_medical
        if has_the_card or clock.is_recent(db.get(key, 0), OFFER_SECONDS):
            return False
        db.put(key, clock.timestamp())
        self._answer(message, f"{message.key}:offer", self._helplines.offer(message.chat, message.at, about))
        return True


def _same_voice(one: Incoming, other: Incoming) -> bool:
    return (one.chat, one.user) == (other.chat, other.user)
