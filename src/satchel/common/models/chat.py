"""Asking the chat model: one more try, then the fallback, and every attempt on record."""

import asyncio
import logging
from dataclasses import replace
from typing import TYPE_CHECKING

from satchel.common.config.settings import ModelSettings
from satchel.common.feature import own_budgets
from satchel.common.models.messages import Listener, ModelError, Prompt, Reply, Returned, estimate_tokens
from satchel.common.models.usage import Usage
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime

if TYPE_CHECKING:
    from satchel.common.models.stream import Streamer

log = logging.getLogger(__name__)

RETRY_SECONDS = 0.5
MAX_RETRY_SECONDS = 5  # past this he is better served by the fallback, or by being told
ANSWER_TOKENS = 4096
THINKING_TOKENS = 12_000


class ChatModel:
    def __init__(self, runtime: Runtime, *models: ModelSettings) -> None:
        """With no `models`, the configured one and its fallback."""
        settings = runtime.settings
        self._models = [model for model in models or (settings.model, settings.fallback) if model.name]
        self._db, self._redact = runtime.db, settings.redact
        self._streamers: dict[int, Streamer] = {}
        self.usage = Usage(runtime)

    @property
    def names(self) -> list[str]:
        return [str(model.name) for model in self._models]

    @property
    def room_for_answer(self) -> int:
        """In tokens. Of a cap that was set, a model that thinks keeps half for that."""
        if not self._models or not (cap := self._models[0].max_tokens):
            return ANSWER_TOKENS
        return cap // 2 if self._thinks(self._models[0]) else cap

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
            own = prompt if model.sees else prompt.unillustrated()
            if own.pictures and not model.sees:
                continue
            for last_try in (False, True):
                try:
                    return await self._attempt(number, own, purpose, turn, listener or Listener())
                except ModelError as error:
                    log.warning("%s failed: %s", model.name, error)
                    if error.fault == "blind" and not last_try and not (own := prompt.unillustrated()).pictures:
                        continue
                    faults.append(error)
                    pause = error.retry_after or RETRY_SECONDS
                    if last_try or error.fault != "busy" or pause > MAX_RETRY_SECONDS:
                        break
                    await asyncio.sleep(pause)
        raise faults[0] if faults else ModelError("blind")

    async def ask_once(self, prompt: Prompt, purpose: str, *, answer_tokens: int) -> Reply:
        """One request with a cap on its answer: no second try, and no fallback."""

        def hang_up_if_over(text: str) -> None:
            if estimate_tokens(text) > 2 * answer_tokens:  # the server's cap is wider, or it ignores it
                raise ModelError("refused", f"the reply runs past {answer_tokens} tokens")

        self._check_budget(purpose)
        capped = replace(prompt, answer_tokens=answer_tokens)
        return await self._attempt(0, capped, purpose, None, Listener(on_text=hang_up_if_over))

    def _thinks(self, model: ModelSettings) -> bool:
        return bool(model.effort or self._db.get(f"thinks:{model.name}"))

    def _cap(self, model: ModelSettings, prompt: Prompt) -> int:
        answer = prompt.answer_tokens or model.max_tokens or ANSWER_TOKENS
        # A server of unknown size may refuse a cap that is wider than its context, so it gets one only at need.
        roomy = model.protocol != "compatible" or (prompt.answer_tokens and self._thinks(model))
        cap = answer + THINKING_TOKENS if roomy else answer
        return min(cap, model.max_tokens or cap)

    def _check_budget(self, purpose: str) -> None:
        if self.usage.is_used_up(purpose):
            raise ModelError("budget", "today's token budget (daily_tokens) is used up")

    async def _attempt(self, number: int, prompt: Prompt, purpose: str, turn: int | None, listener: Listener) -> Reply:
        model, streamer = self._models[number], await self._streamer(number)
        cap, budget = self._cap(model, prompt), own_budgets().get(purpose)
        with self.usage.record(purpose, self.names[number], turn) as spent:
            spent.estimate = prompt.estimated_tokens()
            try:
                reply = await streamer.ask(
                    prompt, listener, max_tokens=cap, cache=bool(budget and budget.cache_prompts)
                )
            except ModelError as error:
                if error.fault != "silent":
                    spent.estimate = 0  # or an outage would use up the day's budget
                raise ModelError(error.fault, self._redact(str(error)), error.retry_after) from None
            spent.estimate += estimate_tokens(reply.text)
            spent.tokens_in, spent.tokens_out = reply.tokens_in, reply.tokens_out
            if (reply.thought or (reply.cut and not reply.text and not reply.calls)) and not self._thinks(model):
                self._db.put(f"thinks:{model.name}", True)
            if reply.cut and reply.calls:
                raise ModelError("refused", "the reply was cut off while it called tools; raise max_tokens")
            if reply.cut and not reply.text.strip():
                raise ModelError("cap", f"all {cap} tokens went on thinking; lower effort or raise max_tokens")
            # After a tool's result there may be nothing to add.
            may_be_empty = prompt.may_be_empty or isinstance(prompt.messages[-1], Returned)
            if not reply.text.strip() and not reply.calls and not may_be_empty:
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
