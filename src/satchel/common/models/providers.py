"""Which of the library's models speaks to which provider. Slow to import, so `chat.py` loads it late."""

from collections.abc import AsyncIterator
from typing import Any, cast
from urllib.parse import urlsplit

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

from satchel.common.setting_types import Provider
from satchel.common.settings import ModelSettings

# These speak chat completions, but need more than that protocol says for tool calls to work.
KNOWN_HOSTS: dict[str | None, Provider] = {
    "openrouter.ai": "openrouter",
    "api.deepseek.com": "deepseek",
    "api.openai.com": "openai",
}
PLAIN_SERVER = OpenAIModelProfile(
    openai_chat_supports_max_completion_tokens=False,  # Ollama and Mistral read only `max_tokens`
    openai_supports_strict_tool_definition=False,
)


def build(settings: ModelSettings) -> Model:
    name, url = settings.name or "", settings.base_url
    # Never None, or the library would send a key that it found in the environment to this address.
    key = settings.api_key.get_secret_value() if settings.api_key else "none"
    options: dict[str, Any] = {"max_tokens": settings.max_tokens}
    provider = settings.provider
    if provider == "compatible":
        provider = KNOWN_HOSTS.get(urlsplit(url or "").hostname, provider)

    model: Any
    match provider:
        case "anthropic":
            from pydantic_ai.models.anthropic import AnthropicModel  # 30 MiB that the others can do without
            from pydantic_ai.providers.anthropic import AnthropicProvider

            options["anthropic_cache"] = True
            client = AnthropicProvider(api_key=key, base_url=url and url.removesuffix("/v1"))
            model = AnthropicModel(name, provider=client, settings=cast(LibrarySettings, options))
        case "openai":
            options["openai_store"] = False
            own = OpenAIProvider(api_key=key, base_url=url)
            model = OpenAIResponsesModel(name, provider=own, settings=cast(LibrarySettings, options))
        case "openrouter":
            router = OpenRouterProvider(api_key=key, base_url=url)
            model = _RouterModel(name, provider=router, settings=cast(LibrarySettings, options))
        case "deepseek":
            deepseek = DeepSeekProvider(api_key=key, base_url=url)
            model = _ChatModel(name, provider=deepseek, settings=cast(LibrarySettings, options))
        case "compatible":
            server = OpenAICompatibleProvider("compatible", base_url=url or "", api_key=key, profile=PLAIN_SERVER)
            model = _ChatModel(name, provider=server, settings=cast(LibrarySettings, options))
    model.client.max_retries = 0  # we retry ourselves, so that every attempt is on record
    return cast(Model, model)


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
