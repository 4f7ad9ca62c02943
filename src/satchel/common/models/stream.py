"""One streamed request to one model, through the library's direct API."""

import asyncio
import json
from typing import Any

import httpx2
from pydantic_ai import exceptions as errors
from pydantic_ai import messages as library
from pydantic_ai.direct import model_request_stream
from pydantic_ai.models import ModelRequestParameters
from pydantic_ai.settings import ModelSettings as LibrarySettings

from satchel.common.config.settings import ModelSettings
from satchel.common.models import providers
from satchel.common.models.messages import Fault, Listener, ModelError, Prompt, Reply, ToolCall
from satchel.common.models.request import RESPONSE, Request

MAX_REPLY_CHARS = 200_000  # for a server that ignores the cap on tokens
MAX_THINKING_SECONDS = 600  # with nothing but pings

FAULTS: list[tuple[type[Exception], Fault]] = [
    (errors.ModelAuthenticationError, "key"),
    (errors.ModelQuotaExceededError, "credit"),
    (errors.ModelNotFoundError, "unknown_model"),
    (errors.ModelRequestRejectedError, "refused"),
    (errors.ContentFilterError, "refused"),
    (TimeoutError, "silent"),
]
STATUSES: dict[int | None, Fault] = {400: "refused", 401: "key", 402: "credit", 403: "refused", 404: "unknown_model"}


class Streamer:
    def __init__(self, settings: ModelSettings) -> None:
        self._settings = settings
        self._model = providers.build(settings)
        self._id = f"{settings.provider} {settings.base_url} {settings.name}"

    async def ask(self, prompt: Prompt, listener: Listener, *, max_tokens: int, cache: bool) -> Reply:
        try:
            claude = providers.is_claude(self._settings)
            request = Request(prompt, self._id, binds_thinking=claude, cache_history=cache and claude)
            options = providers.options(self._settings, self._model, max_tokens=max_tokens, cache=cache)
            response = await self._stream(request, options, listener)
        except ModelError:
            raise
        except Exception as error:  # the clients below raise more kinds than the library wraps
            raise _explain(error, prompt) from None
        return self._reply(response, request)

    async def _stream(self, request: Request, options: LibrarySettings, listener: Listener) -> library.ModelResponse:
        parameters = ModelRequestParameters(function_tools=request.tools)
        opening = model_request_stream(
            self._model, request.messages, model_settings=options, model_request_parameters=parameters
        )
        patience, parts = max(MAX_THINKING_SECONDS, self._settings.timeout_seconds), _Parts(listener)
        async with asyncio.timeout(patience) as deadline, opening as stream:
            async for event in stream:
                deadline.reschedule(asyncio.get_running_loop().time() + patience)
                parts.take(event)
            return stream.get()

    def _reply(self, response: library.ModelResponse, request: Request) -> Reply:
        usage = response.usage
        counted = bool(usage.input_tokens or usage.output_tokens)
        # For chat completions the library makes up a finish reason, as some servers send only the usage.
        if not response.finish_reason or not (counted or (response.provider_details or {}).get("finish_reason")):
            raise ModelError("busy", "the stream stopped before its end")
        calls = [_call(part) for part in response.tool_calls]
        if response.finish_reason in ("content_filter", "error") and (calls or not response.text):
            raise ModelError("refused", f"the reply was stopped: {response.finish_reason}")
        thinking = any(isinstance(part, library.ThinkingPart) for part in response.parts)
        # A server refuses its own broken JSON when that is sent back.
        replayable = calls and all(call.arguments is not None for call in calls)
        return Reply(
            text=response.text or "",
            calls=calls,
            cut=response.finish_reason in ("length", "content_filter", "error"),
            thought=thinking or bool(usage.details.get("reasoning_tokens")),
            tokens_in=usage.input_tokens if counted else None,
            tokens_out=usage.output_tokens if counted else None,
            model=self._id,
            original=RESPONSE.dump_json(response).decode() if replayable else "",
            made_after=request.digest,
        )


class _Parts:
    """Follows the stream's events, and tells the listener of new text and of each call that is complete."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._parts: dict[int, Any] = {}
        self._announced: set[int] = set()

    def take(self, event: library.ModelResponseStreamEvent) -> None:
        match event:
            case library.PartStartEvent():
                part = self._parts[event.index] = event.part
            case library.PartDeltaEvent():
                part = self._parts[event.index] = event.delta.apply(self._parts[event.index])
            case _:
                return
        if len(str(getattr(part, "content", None) or getattr(part, "args", ""))) > MAX_REPLY_CHARS:
            raise ModelError("refused", f"the reply is longer than {MAX_REPLY_CHARS} characters")
        if isinstance(part, library.TextPart):
            self._listener.on_text("".join(p.content for p in self._parts.values() if isinstance(p, library.TextPart)))
        elif isinstance(part, library.ToolCallPart) and part.args and event.index not in self._announced:
            call = _call(part)
            if call.arguments is not None:
                self._announced.add(event.index)
                self._listener.on_call(call)


def _call(part: library.ToolCallPart) -> ToolCall:
    try:
        arguments = json.loads(part.args) if isinstance(part.args, str) and part.args else part.args or {}
    except (ValueError, RecursionError):
        arguments = None
    return ToolCall(
        id=part.tool_call_id, name=part.tool_name, arguments=arguments if isinstance(arguments, dict) else None
    )


def _explain(error: Exception, prompt: Prompt) -> ModelError:
    known = (fault for kind, fault in FAULTS if isinstance(error, kind))
    fault = next(known, STATUSES.get(getattr(error, "status_code", None), "busy"))
    if _fell_silent(error):
        fault = "silent"
    if prompt.pictures and any(word in str(error).lower() for word in ("image", "vision", "multimodal")):
        fault = "blind"
    return ModelError(fault, f"{type(error).__name__}: {error}"[:500], getattr(error, "retry_after", None))


def _fell_silent(error: BaseException | None) -> bool:
    """Each client wraps the timeout in errors of its own."""
    return error is not None and (isinstance(error, httpx2.ReadTimeout) or _fell_silent(error.__cause__))
