"""When the conversation has gone quiet, one model call extracts lasting facts from his own words."""

import logging

from pydantic import BaseModel

from satchel.bot.agent.prompt import data
from satchel.bot.chat.queries import is_being_answered, last_written
from satchel.common.models.chat import ChatModel
from satchel.common.models.messages import ModelError, Prompt, Said
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure, Tools, fetch
from satchel.toolservers.memory.chat.facts import INSTRUCTION, Proposal, ended_by, read_proposals
from satchel.toolservers.memory.chat.own_words import OwnLine, own_lines
from satchel.toolservers.memory.forgotten import EXTRACTED
from satchel.toolservers.memory.settings import MemorySettings
from satchel.toolservers.memory.types import Fact, Noted, Recalled

log = logging.getLogger(__name__)

QUIET_SECONDS = 600
PAUSES = (900, 4 * 3600, 24 * 3600, 0)  # after each try that fails; then those lines are passed over


class Progress(BaseModel):
    up_to: int = 0  # the last line of the history that is dealt with
    tries: int = 0
    not_before: float = 0


class FactExtraction:
    """Turns his new messages into memories, and notes how far it has got."""

    def __init__(self, runtime: Runtime, model: ChatModel, tools: Tools) -> None:
        self._runtime, self._db, self._model, self._tools = runtime, runtime.db, model, tools

    async def run_if_due(self) -> None:
        progress, now = Progress.model_validate(self._db.get(EXTRACTED, {})), self._runtime.clock.timestamp()
        waits = 0 < progress.not_before - now <= max(PAUSES)  # any longer, and the clock was wrong
        if waits or not self._model.names or not self._is_quiet(progress.up_to):
            return
        lines, last = own_lines(self._runtime, progress.up_to)
        if lines and progress.tries < len(PAUSES):
            if self._model.usage.is_used_up("memory"):
                return
            try:
                await self._recall(lines[0].text)  # no model is paid while the store is down
                # Counted first, so that not even a crash can repeat the call without end.
                pause = PAUSES[progress.tries]
                self._keep(Progress(up_to=progress.up_to, tries=progress.tries + 1, not_before=now + pause))
                await self._extract(lines)
            except (ModelError, Failure) as error:
                log.warning("No facts were extracted this time: %s", error)
                return
        self._keep(Progress(up_to=last))

    def _is_quiet(self, after: int) -> bool:
        """He has written since that line, but not lately, and all of it is answered."""
        last = last_written(self._db, after)
        if last is None or self._runtime.clock.is_recent(last, QUIET_SECONDS):
            return False
        return not is_being_answered(self._db)

    async def _extract(self, lines: list[OwnLine]) -> None:
        """The model is shown no memory, so it has none to copy back. Code finds the one that a fact replaces."""
        instruction = INSTRUCTION.format(domains=", ".join(self._runtime.settings.of(MemorySettings).domains))
        numbered = "\n".join(f"{number}. {line.text}" for number, line in enumerate(lines, 1))
        reply = await self._model.ask(Prompt(instruction, [Said("user", data("lines", numbered))]), "memory")
        if facts := [await self._fact(proposal, line) for proposal, line in read_proposals(reply.text, lines)]:
            await fetch(self._tools, "memory_note", Noted, facts=facts)

    async def _fact(self, proposal: Proposal, line: OwnLine) -> Fact:
        domains = self._runtime.settings.of(MemorySettings).domains
        old = ended_by(proposal, line, (await self._recall(proposal.ends)).memories) if proposal.ends else None
        return Fact(
            text=proposal.text,
            domain=proposal.domain if proposal.domain in domains else None,
            about=proposal.about,
            relations=proposal.relations,
            replaces=old.id if old else None,
            lines=[line.key],
            at=self._runtime.clock.at(line.at),
        )

    async def _recall(self, text: str) -> Recalled:
        return await fetch(self._tools, "memory_for_turn", Recalled, text=text)

    def _keep(self, progress: Progress) -> None:
        self._db.put(EXTRACTED, progress.model_dump())
