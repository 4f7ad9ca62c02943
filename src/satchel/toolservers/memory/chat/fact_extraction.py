"""When the conversation has gone quiet, one model call extracts lasting facts from his own words."""

import logging

from satchel.bot.agent.prompt import data
from satchel.common.models.chat import ChatModel
from satchel.common.models.messages import ModelError, Prompt, Said
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure, Tools, fetch
from satchel.toolservers.memory.chat.facts import INSTRUCTION, Proposal, ended_by, read_proposals
from satchel.toolservers.memory.chat.own_words import OwnLine, own_lines
from satchel.toolservers.memory.chat.pacing import Progress, is_quiet
from satchel.toolservers.memory.forgotten import EXTRACTED
from satchel.toolservers.memory.settings import MemorySettings
from satchel.toolservers.memory.types import ASK_FOR_SEARCH_WORDS, Fact, Noted, Recalled

log = logging.getLogger(__name__)


class FactExtraction:
    """Turns his new messages into memories, and notes how far it has got."""

    def __init__(self, runtime: Runtime, model: ChatModel, tools: Tools) -> None:
        self._runtime, self._db, self._model, self._tools = runtime, runtime.db, model, tools

    async def run_if_due(self) -> None:
        progress, now = Progress.model_validate(self._db.get(EXTRACTED, {})), self._runtime.clock.timestamp()
        if progress.waits(now) or not self._model.names or not is_quiet(self._runtime, progress.up_to):
            return
        lines, last = own_lines(self._runtime, progress.up_to)
        if lines and progress.has_tries_left:
            if self._model.usage.is_used_up("memory"):
                return
            try:
                await self._recall(lines[0].text)  # no model is paid while the store is down
                self._keep(progress.trying(now))
                await self._extract(lines)
            except (ModelError, Failure) as error:
                log.warning("No facts were extracted this time: %s", error)
                return
        self._keep(Progress(up_to=last))

    async def _extract(self, lines: list[OwnLine]) -> None:
        """The model is shown no memory, so it has none to copy back. Code finds the one that a fact replaces."""
        domains = ", ".join(self._runtime.settings.of(MemorySettings).domains)
        instruction = INSTRUCTION.format(domains=domains, search_words=ASK_FOR_SEARCH_WORDS)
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
            search_words=proposal.search_words,
            replaces=old.id if old else None,
            lines=[line.key],
            at=self._runtime.clock.at(line.at),
        )

    async def _recall(self, text: str) -> Recalled:
        return await fetch(self._tools, "memory_for_turn", Recalled, text=text)

    def _keep(self, progress: Progress) -> None:
        self._db.put(EXTRACTED, progress.model_dump())
