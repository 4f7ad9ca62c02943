"""Long polling that confirms an update only once it is on disk, and notices when it has gone deaf."""

import asyncio
import contextlib
import logging
import sys
import warnings
from typing import Any

from telegram import Bot
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from satchel.bot.channels.channel import Incoming, Receive
from satchel.bot.channels.telegram.api import seconds_to_wait
from satchel.bot.channels.telegram.updates import ALLOWED, Me, read_update
from satchel.bot.chat import access
from satchel.common.process.errors import SetupError
from satchel.common.process.tasks import Tasks, backoff
from satchel.common.runtime import BOT_NAME, DEAF, Runtime
from satchel.common.tools.cards import Card

log = logging.getLogger(__name__)

RIVAL = "telegram:rival"
LONGEST_PAUSE = 30
RIVAL_CONFLICTS = 3  # one is normal, when our own last poll is still open
RIVAL_SECONDS = 600  # without a conflict, before it counts as gone


warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates'")  # `_poll` says why not


class Poller:
    """Fetches updates from Telegram, for as long as Satchel runs."""

    def __init__(self, runtime: Runtime, bot: Bot) -> None:
        self._runtime, self._bot, self._say = runtime, bot, runtime.texts(__file__)
        self._offset: int | None = None
        self._introduced = False
        self._conflicts: list[float] = []
        self._answers = Tasks()

    async def run(self, receive: Receive) -> None:
        failures = 0
        while True:
            try:
                if not self._introduced:
                    await self._introduce()
                await self._poll(receive)
                self._beat()
                failures = 0
            except InvalidToken:
                self._runtime.liveness.excuse("poll")
                raise SetupError(self._say.plain("bad_token")) from None
            except Exception as error:
                log.warning("Polling failed: %r", error, exc_info=not isinstance(error, TelegramError))
                failures += 1
                with contextlib.suppress(Exception):  # the disk may be what failed
                    self._report(error)
                pause = seconds_to_wait(error) if isinstance(error, RetryAfter) else backoff(failures, LONGEST_PAUSE)
                if isinstance(error, TelegramError):  # their fault, which no restart would mend
                    self._beat(pause)
                await asyncio.sleep(pause)

    async def _introduce(self) -> None:
        self._runtime.db.put(BOT_NAME, name := (await self._bot.get_me()).username)
        await self._bot.delete_webhook()  # polling is refused while there is one
        self._introduced = True
        self._beat()
        # Not logged: the link is as good as a password until it is used.
        paired = access.owner(self._runtime)
        link = "" if paired else access.invitation(self._runtime, "owner")
        print(self._say.plain("running" if paired else "pair", name=name, link=link), file=sys.stderr, flush=True)

    async def _poll(self, receive: Receive) -> None:
        seconds = self._runtime.settings.telegram.poll_seconds
        # Raw, because `get_updates` fails for a whole batch when it cannot read one update, and would do so for ever.
        updates: list[dict[str, Any]] = await self._bot.do_api_request(
            "getUpdates",
            {"offset": self._offset, "timeout": seconds, "allowed_updates": ALLOWED},
            read_timeout=1.4 * seconds + 1,
        )
        self._runtime.problems.clear(DEAF)
        if not self._recent_conflicts():
            self._runtime.problems.clear(RIVAL)
        if updates:
            messages = [message for update in updates if (message := self._read(update))]
            for group in {chat for each in messages if not each.private for chat in (each.chat, each.moved_to) if chat}:
                self._runtime.chats.add(group, access.TELEGRAM, "group")
            receive(messages)
        # Forgotten once it has been used: after a quiet week the ids may start again lower.
        self._offset = updates[-1]["update_id"] + 1 if updates else None
        for update in updates:
            if "callback_query" in update:
                self._answers.start(self._stop_spinner(update["callback_query"].get("id", "")))

    def _beat(self, pause: float = 0) -> None:
        self._runtime.liveness.beat("poll", pause + 2 * self._runtime.settings.telegram.poll_seconds)

    def _read(self, update: dict[str, Any]) -> Incoming | None:
        try:
            me = Me(int(self._bot.token.partition(":")[0]), self._runtime.db.get(BOT_NAME))
            return read_update(update, me, self._runtime.clock.now())
        except Exception as error:
            log.warning("Skipped update %s, which cannot be read (%s)", update["update_id"], type(error).__name__)
            return None

    async def _stop_spinner(self, query_id: str) -> None:
        with contextlib.suppress(TelegramError):
            await self._bot.answer_callback_query(query_id)

    def _report(self, error: Exception) -> None:
        problems = self._runtime.problems
        problems.report(DEAF, Card(text=self._say("deaf")), over=None)
        if isinstance(error, Conflict):
            self._conflicts = [*self._recent_conflicts(), self._runtime.clock.timestamp()]
            if len(self._conflicts) >= RIVAL_CONFLICTS:
                problems.report(RIVAL, Card(text=self._say("rival")), over=self._say("rival_gone"))

    def _recent_conflicts(self) -> list[float]:
        return [at for at in self._conflicts if self._runtime.clock.is_recent(at, RIVAL_SECONDS)]
