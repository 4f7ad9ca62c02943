"""Audiobooks that were ordered in a chat. They take minutes, so they are made one by one in the background."""

import logging
from dataclasses import dataclass
from importlib import import_module

from satchel.common.models.messages import ModelError
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import MAX_OUTGOING_BYTES
from satchel.common.tools.cards import Attachment, Button, Card
from satchel.toolservers.game.games import Games, Send

log = logging.getLogger(__name__)

MAX_STARTS = 5  # an order that takes the process down must not run up a bill for ever
STEPS = 4  # of the progress bar: a group takes 20 messages a minute, and the game needs them


@dataclass(frozen=True)
class Order:
    key: str
    campaign: int
    chat: int
    again: str  # the button that orders it once more, as JSON
    starts: int


class Orders:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._bell = runtime.db, runtime.bell("audiobook")

    def place(self, key: str, campaign: int, chat: int, again: Button) -> bool:
        """False if this chat is already waiting for this book."""
        self._bell.set()
        sql = "INSERT OR IGNORE INTO audiobook_orders VALUES (?, ?, ?, ?, 0)"
        return bool(self._db.run(sql, f"audiobook:{key}", campaign, chat, again.model_dump_json()).rowcount)

    async def start_next(self) -> Order:
        while not (row := self._db.row("SELECT * FROM audiobook_orders ORDER BY rowid LIMIT 1")):
            self._bell.clear()
            await self._bell.wait()
        self._db.run("UPDATE audiobook_orders SET starts = starts + 1 WHERE key = ?", row["key"])
        return Order(**dict(row))

    def is_recording(self, campaign: int) -> bool:
        return bool(self._db.value("SELECT 1 FROM audiobook_orders WHERE campaign = ? AND starts", campaign))

    def close(self, order: Order) -> None:
        self._db.run("DELETE FROM audiobook_orders WHERE key = ?", order.key)


async def run(games: Games, send: Send) -> None:
    """For ever. An order that a restart cut off goes on with the chapter that it was in."""
    orders, say = Orders(games.runtime), games.runtime.texts(__file__)
    while True:
        order, fault = await orders.start_next(), None
        send(order.key, order.chat, _progress(games, 0))
        try:
            if order.starts < MAX_STARTS:
                await _deliver(games, order, send)
            else:
                fault = "audio_broke"
        except ModelError as error:
            log.warning("Speech failed for an audiobook: %s", error)
            fault = "speech_refused" if error.fault in ("key", "credit", "unknown_model") else "speech_failed"
        except Exception:
            log.exception("An audiobook broke")
            fault = "audio_broke"
        with games.runtime.db.transaction():
            if fault:
                send(f"{order.key}:end", order.chat, Card(text=say("stopped")), replaces_key=order.key)
                again = Button.model_validate_json(order.again)
                send(f"{order.key}:fault", order.chat, Card(text=say(fault), buttons=[[again]]))
            else:
                send(f"{order.key}:end", order.chat, Card(text=say("recorded")), replaces_key=order.key)
            orders.close(order)


async def _deliver(games: Games, order: Order, send: Send) -> None:
    await load(import_module, "satchel.toolservers.game.book.recording")
    from satchel.toolservers.game.book.manuscript import gather
    from satchel.toolservers.game.book.recording import record, track_name

    campaign, shown = games.campaigns.get(order.campaign), 0
    assert campaign
    book = await gather(games, campaign)

    def advance(share: float) -> None:
        nonlocal shown
        if shown < (step := int(share * STEPS)) < STEPS:
            shown = step
            send(f"{order.key}:step:{step}", order.chat, _progress(games, step), replaces_key=order.key)

    async for track in record(games, campaign, book, advance):
        if track.path.stat().st_size > MAX_OUTGOING_BYTES:
            card = Card(text=book.say("track_too_large", night=track.part.title))
        else:
            path = str(track.path.relative_to(book.home))
            file = Attachment(name=track_name(book, track.part), path=path, kind="audio")
            card = Card(text=book.say("track", title=book.title, night=track.part.title), file=file)
        send(f"{order.key}:night:{track.part.number}", order.chat, card)


def _progress(games: Games, step: int) -> Card:
    bar = "▰▰" * step + "▱▱" * (STEPS - step)
    return Card(text=games.runtime.texts(__file__)("recording", bar=bar, percent=100 * step // STEPS))
