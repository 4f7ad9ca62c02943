"""The profile in the conversation: it goes into each private prompt, and he is asked for it once."""

import asyncio
import logging
from collections.abc import Sequence

from satchel.bot.agent.prompt import data
from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.journal import Turn
from satchel.bot.core import Core
from satchel.common.tools.cards import Card
from satchel.toolservers.memory.chat.recall import Recall
from satchel.toolservers.memory.profile.cards import ProfileCards
from satchel.toolservers.memory.profile.items import Profile, class_is_stale, for_model, school_year
from satchel.toolservers.memory.profile.tools import current_profile

log = logging.getLogger(__name__)

ASKED = "profile.asked"  # in the database's state: the school year in which he was last asked
SECONDS = 0.3


class RecallWithProfile(Recall):
    """The profile stands behind his message, so not even a change to it touches what a provider has cached."""

    def __init__(self, core: Core) -> None:
        super().__init__(core)
        self._last_read: Profile = {}  # for `question`, which cannot wait for the store

    async def note(self, turn: Turn, messages: Sequence[Incoming]) -> str:
        profile, recalled = await asyncio.gather(self._read(), super().note(turn, messages))
        about = for_model(profile, self._runtime.clock)
        return "\n".join(filter(None, [about and data("earlier", f"His profile: {about}"), recalled]))

    async def warm_up(self) -> None:
        await super().warm_up()
        await self._read()

    def question(self, message: Incoming) -> Card | None:
        """For all of it once, and then for his class once in each school year, if he has given one."""
        runtime, cards = self._runtime, ProfileCards(self._runtime)
        asked, year = runtime.db.get(ASKED), school_year(runtime.clock.today())
        if asked is None:
            runtime.db.put(ASKED, year)
            if "name" not in self._last_read:  # an import may have brought it
                return cards.question("name", known=message.name.strip(), go_on=True, stays=True)
        elif asked != year and class_is_stale(self._last_read, runtime.clock):
            runtime.db.put(ASKED, year)
            return cards.question("class", text="new_year")
        return None

    async def _read(self) -> Profile:
        try:
            async with asyncio.timeout(SECONDS):
                self._last_read = await current_profile(self._memory)
        except Exception as error:
            log.warning("The profile was not read: %s", type(error).__name__)
            return {}
        return self._last_read
