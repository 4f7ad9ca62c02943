"""The Bot API client, over our own HTTP: capped, with one deadline, and clear about what may have arrived."""

from datetime import timedelta
from typing import Any

from telegram import Bot
from telegram.error import RetryAfter, TelegramError
from telegram.request import BaseRequest, RequestData

from satchel.common.config.settings import TelegramSettings
from satchel.common.process.http import Http, NoAnswer, NotSent

SECONDS = 30
MAX_REPLY_BYTES = 20_000_000  # a hundred updates of the greatest length stay below this


def make_bot(http: Http, settings: TelegramSettings) -> Bot:
    token, request = settings.token.get_secret_value() if settings.token else "", _Request(http)
    return Bot(token, f"{settings.api_url}/bot", f"{settings.api_url}/file/bot", request, request)


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def was_cut_off(error: TelegramError) -> bool:
    """The request went out and no answer came, so it may have arrived."""
    return isinstance(error.__cause__, NoAnswer) and not isinstance(error.__cause__, NotSent)


class _Request(BaseRequest):
    """The library hands on our `NoAnswer` as the cause of a `NetworkError`."""

    def __init__(self, http: Http) -> None:
        self._http = http

    @property
    def read_timeout(self) -> float:
        return SECONDS

    async def initialize(self) -> None:
        """The connections belong to `Http`."""

    async def shutdown(self) -> None:
        """The connections belong to `Http`."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: Any = None,
        write_timeout: Any = None,
        connect_timeout: Any = None,
        pool_timeout: Any = None,
    ) -> tuple[int, bytes]:
        response = await self._http.fetch(
            method,
            url,
            data=request_data and request_data.json_parameters,
            files=request_data and request_data.multipart_data,
            seconds=read_timeout if isinstance(read_timeout, int | float) else SECONDS,
            max_bytes=MAX_REPLY_BYTES,
        )
        return response.status, response.body
