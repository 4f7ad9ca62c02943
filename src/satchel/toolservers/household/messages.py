"""Messages that others leave for him. Any process may drop one in; they go to the outbox outside quiet hours."""

import asyncio
import logging
import re
import sqlite3

from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, escape, lines
from satchel.common.tools.cards import Card
from satchel.toolservers.household.settings import HouseholdSettings

log = logging.getLogger(__name__)

MAX_CHARS = 2000
MAX_PER_DAY = 20  # for each sender
DAY = 86_400
LATE_SECONDS = 600
LOOK_SECONDS = 1

# Control characters, and those that turn the direction of writing around.
_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f\u202a-\u202e\u2066-\u2069\ufeff]")


class LeftMessages:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._db, self._say = runtime, runtime.db, runtime.texts(__file__)
        self._senders = runtime.settings.of(HouseholdSettings).senders

    def accept(self, sender: str, topic: str, text: str) -> None:
        """Whether it is refused depends on the settings and on this sender's own messages, never on him."""
        say, now = self._say.plain, self._runtime.clock.timestamp()
        sender, topic, text = sender.strip().lower(), topic.strip().lower(), _UNSEEN.sub("", text).strip()
        if not self._allows(sender, topic):
            raise SetupError(say("not_allowed"))
        if not 0 < len(text) <= MAX_CHARS:
            raise SetupError(say("bad_length", limit=MAX_CHARS))
        if re.search("[\ud800-\udfff]", text):  # what Python makes of such bytes in an argument
            raise SetupError(say("not_utf8"))
        with self._db.transaction():
            sent = self._db.value("SELECT count(*) FROM letters WHERE sender = ? AND abs(at - ?) < ?", sender, now, DAY)
            if sent >= MAX_PER_DAY:
                raise SetupError(say("too_many", limit=MAX_PER_DAY))
            self._db.run("DELETE FROM letters WHERE text IS NULL AND at <= ?", now - DAY)
            self._db.run("INSERT INTO letters VALUES (NULL, ?, ?, ?, ?)", now, sender, topic, text)

    async def run(self, outbox: OwnerOutbox) -> None:
        while self._senders:  # another process writes them, so there is no event to await
            try:
                self.pass_on(outbox)
            except sqlite3.Error:
                log.exception("Could not pass on a message")
            await asyncio.sleep(LOOK_SECONDS)

    def pass_on(self, outbox: OwnerOutbox) -> list[str]:
        """Returns the keys in the outbox."""
        waiting = self._db.rows("SELECT * FROM letters WHERE text NOT NULL ORDER BY id")
        if not waiting or not outbox.addressed or self._runtime.in_quiet_hours:
            return []
        keys = []
        with self._db.transaction():
            for letter in waiting:
                if self._allows(letter["sender"], letter["topic"]):  # the profile may have changed overnight
                    keys.append(key := f"letter:{letter['id']}")
                    outbox.send(key, self._card(letter))
                self._db.run("UPDATE letters SET text = NULL WHERE id = ?", letter["id"])
        return keys

    def _allows(self, sender: str, topic: str) -> bool:
        return sender in self._senders and topic in self._senders[sender].topics

    def _card(self, letter: sqlite3.Row) -> Card:
        clock, label = self._runtime.clock, self._senders[letter["sender"]].label or letter["sender"]
        head = self._say("letter", sender=label, topic=letter["topic"])
        written = clock.at(letter["at"])
        late = clock.timestamp() - letter["at"] > LATE_SECONDS
        when = late and self._say("written", when=clock.when(written))
        # As a quotation, so that no line of it can pass for Satchel's own or for another label.
        return Card(text=lines(head, when, *(Markdown(f"> {escape(line)}") for line in letter["text"].splitlines())))
