"""Which of the library's models speaks to which provider. Slow to import, so `chat.py` loads it late."""

from collections.abc import AsyncIterator
from typing import Any, cast

from openai.types.chat import ChatCompletionChunk
from pydantic_ai.models import Model
from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel, OpenAIStreamedResponse
from pydantic_ai.models.openrouter import OpenRouterModel, OpenRouterStreamedResponse
from pydantic_ai.profiles.openai import OpenAIModelProfile
from pydantic_ai.providers.deepseek import DeepSeekProvider
from pydantic_ai.providers.openai import OpenAIProvider
from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider
from pydantic_ai.providers.openrouter import OpenRouterProvider
from pydantic_ai.settings import ModelSettings as LibrarySettings

from satchel.common.config.settings import ModelSettings

PLAIN_SERVER = OpenAIModelProfile(
    openai_chat_supports_max_completion_tokens=False,  # Ollama and Mistral read only `max_tokens`
    openai_supports_strict_tool_definition=False,
)


def build(settings: ModelSettings) -> Model:
    name, url = settings.name or "", settings.base_url
    # Never None, or the library would send a key that it found in the environment to this address.
    key = settings.api_key.get_secret_value() if settings.api_key else "none"

    model: Any
    match settings.protocol:
        case "anthropic":
            from pydantic_ai.models.anthropic import AnthropicModel  # 30 MiB that the others can do without
            from pydantic_ai.providers.anthropic import AnthropicProvider

            client = AnthropicProvider(api_key=key, base_url=url and url.removesuffix("/v1"))
            model = AnthropicModel(name, provider=client)
        case "openai":
            model = OpenAIResponsesModel(name, provider=OpenAIProvider(api_key=key, base_url=url))
        case "openrouter":
            model = _RouterModel(name, provider=OpenRouterProvider(api_key=key, base_url=url))
        case "deepseek":
            model = _ChatModel(name, provider=DeepSeekProvider(api_key=key, base_url=url))
        case "compatible":
            server = OpenAICompatibleProvider("compatible", base_url=url or "", api_key=key, profile=PLAIN_SERVER)
            model = _ChatModel(name, provider=server)
    model.client.max_retries = 0  # we retry ourselves, so that every attempt is on record
    return cast(Model, model)


def options(settings: ModelSettings, model: Model, *, max_tokens: int, cache: bool) -> LibrarySettings:
    """For one request. With `cache`, a breakpoint follows the tools and the system prompt; otherwise there is none."""
    # The client's timeout starts anew with every byte, so with the pings that the library never shows us too.
    chosen: dict[str, Any] = {"max_tokens": max_tokens, "timeout": settings.timeout_seconds}
    match settings.protocol:
        case "anthropic":
            chosen |= {"anthropic_effort": settings.effort, "anthropic_cache_instructions": cache}
        case "openrouter":
            chosen |= {"thinking": settings.effort, "openrouter_cache_instructions": cache}
        case "openai":
            chosen |= {"openai_reasoning_effort": settings.effort, "openai_store": False}
            if model.profile.get("openai_supports_prompt_cache_breakpoints"):  # those that charge for a write
                chosen |= {"openai_prompt_cache_options": {"mode": "explicit"}, "openai_cache_instructions": cache}
        case "deepseek" | "compatible":
            chosen |= {"openai_reasoning_effort": settings.effort}
    return cast(LibrarySettings, {name: value for name, value in chosen.items() if value is not None})


def is_claude(settings: ModelSettings) -> bool:
    return settings.protocol == "anthropic" or "claude" in (settings.name or "").lower()


class _ChatStream(OpenAIStreamedResponse):
    async def validate_chunks(self) -> AsyncIterator[ChatCompletionChunk]:
        """Servers repeat a call's name, give every call index 0, or give none. Number the calls afresh."""
        ids: list[str | None] = []
        by_index: dict[int | None, int] = {}
        async for chunk in super().validate_chunks():
            deltas = (choice.delta for choice in chunk.choices or [] if choice.delta)
            for call in (call for delta in deltas for call in delta.tool_calls or []):
                name = call.function and call.function.name
                starts = (
                    call.id not in ids if call.id else bool(name) and (call.index is None or call.index not in by_index)
                )
                if starts or not ids:
                    by_index[call.index] = len(ids)
                    ids.append(call.id)
                elif call.function:
                    call.function.name = None
                call.index = ids.index(call.id) if call.id else by_index.get(call.index, len(ids) - 1)
            yield chunk


class _RouterStream(_ChatStream, OpenRouterStreamedResponse):
    pass


class _ChatModel(OpenAIChatModel):
    @property
    def streamed_response_cls(self) -> type[OpenAIStreamedResponse]:
        return _ChatStream


class _RouterModel(OpenRouterModel):
    @property
    def streamed_response_cls(self) -> type[OpenRouterStreamedResponse]:
        return _RouterStream
