"""Giving handles to the links in his messages, and telling the model of them."""

from collections.abc import Sequence

from satchel.bot.agent.prompt import data
from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.policy import Policy
from satchel.common.text.addresses import addresses_in
from satchel.common.text.markdown import shorten, unescape
from satchel.toolservers.lookup.links import MAX_URL_CHARS, Links
from satchel.toolservers.lookup.settings import LookupSettings

SKILL = "lookup"
MAX_LINKS = 10  # of a message, and in the prompt
SHOWN_CHARS = 120


class SentLinks(Policy):
    async def note(self, turn: Turn, messages: Sequence[Incoming]) -> str:
        if not self.core.runtime.settings.of(LookupSettings).enabled:
            return ""
        links = Links(self.core.runtime)
        for message in messages:
            if found := addresses_in(f"{message.text}\n{message.quoted}\n{message.links}")[:MAX_LINKS]:
                turn.skills.add(SKILL)
                sent = self._sent_by_him(message)
                for url in (url for url in found if len(url) <= MAX_URL_CHARS):
                    links.add(url, may_open=url in sent)
        if SKILL not in turn.skills | turn.carried or not (newest := links.newest(MAX_LINKS)):
            return ""
        listed = "\n".join(f"{link.handle}: {shorten(link.url, SHOWN_CHARS)}" for link in newest)
        return f"[Handles for `lookup_read`, the newest first] {data('shown', listed)}"

    def _sent_by_him(self, message: Incoming) -> list[str]:
        """Those that he could see. One that the model wrote does not become his by being quoted or forwarded."""
        typed = addresses_in(message.text)
        if not message.forwarded:
            return typed
        chat = self.core.history.recent(message.chat, self.core.runtime.settings.limits.history_tokens)
        ours = unescape("\n".join(line.text for line in chat if line.role != "user"))
        return [url for url in typed + addresses_in(message.quoted) if url.partition("://")[2] not in ours]


POLICIES = [SentLinks]
