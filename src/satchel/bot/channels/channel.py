"""What the companion needs from a chat service."""

# ruff: noqa: B027  # a method that a channel may leave out does nothing

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from pathlib import PurePath
from typing import Literal, TypeVar

from pydantic import BaseModel, Field

from satchel.common.runtime import Runtime
from satchel.common.text.rendering import Part, convert
from satchel.common.tools.calls import GROUP, GUEST, OWNER, Location
from satchel.common.tools.cards import Attachment

MAX_TEXT_CHARS = 16_000  # Telegram's own limit is 4,096, but the terminal has none
MAX_QUOTE_CHARS = 1500


class Earlier(BaseModel):
    """What an edited message said when it was answered."""

    text: str
    sent: datetime  # its first version, in his zone
    only_typo: bool = False  # a guess


class Incoming(BaseModel, extra="allow"):
    """A message, a command or a press, in the same form from every channel.

    The inbox stores it as it is, with any fields that a feature's subclass has added.
    """

    key: str  # the same when the service delivers it again
    chat: int
    user: int
    at: float  # when it was sent
    private: bool = True
    as_guest: bool = False  # in private, but nothing of the owner's exists for it; set by the router
    name: str = ""
    device: str | None = None  # of the web app
    delayed: bool = False  # it has waited on his device, which may not have had our latest messages when he wrote it
    text: str = ""  # with a command, the words after it
    command: str | None = None
    button: str | None = None
    message_id: int | None = None  # its own, or that of the message that holds the pressed button
    checksum: int | None = None  # of what it says, to tell whether an edit has changed that
    about: int | None = None  # the id of the message that he replies or reacts to
    withdrawn: bool = False  # he has taken that reaction back
    quoted: str = ""  # the message that he replies to, or has forwarded
    author: str = ""  # who wrote that, if it was forwarded
    written: datetime | None = None  # when that was written, in his zone
    links: str = ""  # the addresses hidden in the text or the quotation, a line each
    location: Location | None = None  # his own
    pin: str = ""  # some other place, as `name @latitude,longitude`
    photo: str | None = None  # a file id, as are `voice` and `file`
    more_photos: list[str] = []  # a rich message can hold several
    album: str | None = None  # the same for photos or files that were sent together
    photo_is_quoted: bool = False  # it belongs to the message that he replies to
    voice: str | None = None
    file: str | None = None
    file_name: str = ""
    more_files: list[str] = []  # the names under which `more_photos` were kept, if they are his work
    forwarded: bool = False
    anonymous: bool = False  # in a group: sent in the name of the group or a channel, so `user` is nobody
    aside: bool = False  # in a group: a reply to another person, a poll or a checklist
    addressed: bool = False  # in a group: it mentions Satchel, or replies to it
    topic: int | None = None  # in a chat with topics
    moved_to: int | None = None  # the group has this id from now on
    edited: bool = False
    card_missed: bool = False  # code has answered it, and he has pressed for the model
    earlier: Earlier | None = None  # if the edit is a correction for the model
    unreadable: Literal["kind", "size"] | None = None

    @property
    def audience(self) -> str:
        return GROUP if not self.private else GUEST if self.as_guest else OWNER

    @property
    def mends_typo(self) -> bool:
        return bool(self.earlier and self.earlier.only_typo)

    @property
    def sent(self) -> set[str]:
        """What it holds besides words. A file also counts by its ending, such as `.csv`."""
        held = {"location": self.location or self.pin, "photo": self.photo, "file": self.file}
        held[PurePath(self.file_name).suffix.lower() or "file"] = self.file
        return {kind for kind, there in held.items() if there}


class Outgoing(BaseModel):
    """A card on its way out. The outbox stores it as it is, and a channel decides how it looks."""

    text: str = ""  # Markdown
    part: Part | None = None  # in place of `text` once a channel has split it, as Markdown cannot be cut just anywhere
    late: str = ""  # a line to stand above it, where there is room
    buttons: list[list[tuple[str, str]]] = []  # label, and an id or a link; see `is_link`
    replaces: int | None = None  # a message id
    standing: str = ""  # see `Card`. The outbox turns it into `replaces`.
    pinned: bool | None = None  # see `Card`
    file: Attachment | None = None
    for_model: str | None = None  # see `Card.for_model`
    urgent: bool = False
    unasked: bool = False  # such as a timer's or an alert. It follows him if he leaves the chat.
    lock_screen: bool = False  # see `Card`
    topic: int | None = None  # 0 for none. With None, the channel chooses.
    key: str = Field("", exclude=True)  # the outbox's, which begins with the turn or the message that it answers
    row: int = Field(0, exclude=True)  # of the outbox

    @property
    def shown(self) -> Part:
        """Its words as he reads them, and how they are styled."""
        words = self.part or convert(self.text)
        if not self.late:
            return words
        return convert(self.late).followed_by(words) if words.text else convert(self.late)

    @property
    def is_mere_text(self) -> bool:
        return not (self.buttons or self.file or self.replaces or self.standing) and self.topic is None


class TryLater(Exception):
    """The message has not arrived, and may be sent again."""

    def __init__(self, seconds: float | None = None) -> None:
        self.seconds = seconds


class Unconfirmed(Exception):
    """The message may or may not have arrived."""


class Refused(Exception):
    """The service will not do it, however often we ask."""


Receive = Callable[[Sequence[Incoming]], None]
Kind = TypeVar("Kind", bound="Channel")


class Channel(ABC):
    """A way to reach him, such as Telegram or the terminal. All that is particular to a service stays behind it.

    A channel must listen and send. It overrides the rest where its service has limits, or can do more.
    """

    name: str  # as the table of chats knows it
    # `send` only puts a message where a device fetches it, and may be repeated. The outbox then waits for a receipt.
    awaits_receipt = False
    draft_seconds = 1.0  # between two drafts; Telegram allows about one message a second in a chat

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    @abstractmethod
    async def listen(self, receive: Receive) -> None:
        """Hand over what comes in, once its chat is in `runtime.chats`. It is on disk when `receive` has returned."""

    @abstractmethod
    async def send(self, chat: int, message: Outgoing) -> int:
        """Return the message's id, or raise `TryLater`, `Unconfirmed` or `Refused`."""

    def owner_chat(self) -> int | None:
        """Where he gets what he has not asked for. None until the channel knows who he is."""
        return self._runtime.chats.his_in(self.name)

    def owner_chats(self) -> list[int]:
        """All in which he can be reached."""
        return [] if (chat := self.owner_chat()) is None else [chat]

    @property
    def is_deserted(self) -> bool:
        """He has not looked here for so long that any other channel is the better one."""
        return False

    def of(self, chat: int) -> "Channel":
        """The one that carries it, where this stands for several."""
        return self

    def find(self, kind: type[Kind]) -> Kind | None:
        return self if isinstance(self, kind) else None

    def serves(self, chat: int) -> bool:
        return self._runtime.chats.channel(chat) == self.name

    def split(self, chat: int, message: Outgoing) -> list[Outgoing]:
        """Its text and file in pieces that can each be sent in one go. The outbox keeps a state for each."""
        return [message]

    def bundle(self, chat: int, waiting: Sequence[Outgoing]) -> tuple[int, Outgoing]:
        """How many of those that wait go out next, and the one message that they make."""
        return 1, waiting[0]

    async def pace(self, chat: int, sent: int) -> None:
        """Wait until one more may go, after `sent` in a row. An urgent message does not ask."""

    async def show_typing(self, chat: int) -> None:
        """Like `show_draft` and `show_menus`, this may fail without a word."""

    async def show_draft(self, chat: int, draft_id: int, markdown: str) -> None:
        """`draft_id` is the id of the turn that is writing."""

    async def react(self, chat: int, message_id: int, emoji: str) -> bool:
        """Put an emoji on his message. False if that did not work."""
        return False

    async def show_menus(self, menus: Mapping[str, dict[str, str]]) -> None:
        """By audience, the commands with their descriptions. It may wait until it knows who he is."""

    async def is_deaf_in(self, group: int) -> bool:
        """Whether it is known that ordinary messages there are kept from us."""
        return False

    async def fetch_file(self, chat: int, file_id: str) -> bytes:
        """Raises `Refused` when the file cannot be had."""
        raise Refused(f"{self.name} carries no files")


def is_link(target: str) -> bool:
    """Of a button. No id holds a colon."""
    return ":" in target


def topic_key(chat: int) -> str:
    """In the database's state: the topic that a group has chosen, or in which he last wrote."""
    return f"topic:{chat}"


def split_command(text: str) -> tuple[str | None, str]:
    """`/next@bot Hbf` is the command `next` with the words `Hbf`."""
    first, *rest = text.split(maxsplit=1) or [""]
    name = first[1:].partition("@")[0]
    return (name.lower(), "".join(rest).strip()) if first.startswith("/") and name.isidentifier() else (None, text)
