"""Asking the chat model: one more try, then the fallback, and every attempt on record."""

import asyncio
import logging
from dataclasses import replace
from typing import TYPE_CHECKING

from satchel.common.imports import load
from satchel.common.models.messages import (
    Listener,
    ModelError,
    Prompt,
    Reply,
    Returned,
    Said,
    ToolSchema,
    estimate_tokens,
)
from satchel.common.models.usage import Usage
from satchel.common.runtime import Runtime
from satchel.common.settings import ModelSettings

if TYPE_CHECKING:
    from satchel.common.models.stream import Streamer

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
MAX_RETRY_SECONDS = 5  # past this he is better served by the fallback, or by being told


class ChatModel:
    def __init__(self, runtime: Runtime, *models: ModelSettings) -> None:
        """With no `models`, the configured one and its fallback."""
        settings = runtime.settings
        self._models = [model for model in models or (settings.model, settings.fallback) if model.name]
        self._redact = settings.redact
        self._streamers: dict[int, Streamer] = {}
        self.usage = Usage(runtime)

    @property
    def names(self) -> list[str]:
        return [str(model.name) for model in self._models]

    async def warm_up(self) -> None:
        if self._models:
            await self._streamer(0)

    async def ask(
        self, prompt: Prompt, purpose: str, *, turn: int | None = None, listener: Listener | None = None
    ) -> Reply:
        """Raises the first model's `ModelError` when none answers."""
        self._check_budget(purpose)
        faults = []
        for number, model in enumerate(self._models):
            if prompt.pictures and not model.sees:
                continue
            for last_try in (False, True):
                try:
                    return await self._attempt(number, prompt, purpose, turn, listener or Listener())
                except ModelError as error:
                    log.warning("%s failed: %s", model.name, error)
                    faults.append(error)
                    pause = error.retry_after or RETRY_SECONDS
                    if last_try or error.fault != "busy" or pause > MAX_RETRY_SECONDS:
                        break
                    await asyncio.sleep(pause)
        raise faults[0] if faults else ModelError("blind")

    async def ask_once(self, prompt: Prompt, purpose: str, *, max_tokens: int) -> Reply:
        """One request with a cap on its reply: no second try, and no fallback."""

        def hang_up_if_over(text: str) -> None:
            if estimate_tokens(text) > 2 * max_tokens:  # the server ignores the cap
                raise ModelError("refused", f"the reply runs past {max_tokens} tokens")

        self._check_budget(purpose)
        capped = replace(prompt, max_tokens=min(max_tokens, self._models[0].max_tokens))
        return await self._attempt(0, capped, purpose, None, Listener(on_text=hang_up_if_over))

    async def calls_tools(self) -> bool:
        """Ask the model for one real tool call: some servers drop the tools without a word."""
        schema = {"type": "object", "properties": {"destination": {"type": "string"}}, "required": ["destination"]}
        tool = ToolSchema("next_train", "Look up the next train to a destination.", schema)
        question = Said("user", "When is my next train to Hamburg?")
        reply = await self.ask(Prompt("Use the tool to answer.", [question], [tool]), "check")
        return any(call.name == tool.name and call.arguments for call in reply.calls)

    def _check_budget(self, purpose: str) -> None:
        if self.usage.is_used_up(purpose):
            raise ModelError("budget", "today's token budget (daily_tokens) is used up")

    async def _attempt(self, number: int, prompt: Prompt, purpose: str, turn: int | None, listener: Listener) -> Reply:
        streamer = await self._streamer(number)
        with self.usage.record(purpose, self.names[number], turn) as spent:
            spent.estimate = prompt.estimated_tokens()
            try:
                reply = await streamer.ask(prompt, listener)
            except ModelError as error:
                if error.fault != "silent":
                    spent.estimate = 0  # or an outage would use up the day's budget
                raise ModelError(error.fault, self._redact(str(error)), error.retry_after) from None
            spent.estimate += estimate_tokens(reply.text)
            spent.tokens_in, spent.tokens_out = reply.tokens_in, reply.tokens_out
            # After a tool's result there may be nothing to add.
            if not reply.text.strip() and not reply.calls and not isinstance(prompt.messages[-1], Returned):
                raise ModelError("busy", "the reply was empty")
            return reply

    async def _streamer(self, number: int) -> "Streamer":
        if number not in self._streamers:
            streamer = await load(_build_streamer, self._models[number])
            self._streamers.setdefault(number, streamer)
        return self._streamers[number]


def _build_streamer(settings: ModelSettings) -> "Streamer":
    from satchel.common.models.stream import Streamer

    return Streamer(settings)
