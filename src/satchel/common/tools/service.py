"""Asking an outside service for a tool: no answer and an unreadable one become failures in his words."""

import logging
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from satchel.common.process.http import Http, NoAnswer, Response, TooLarge
from satchel.common.tools.calls import Failure

log = logging.getLogger(__name__)
Reply = TypeVar("Reply")


@dataclass(frozen=True)
class Service:
    name: str  # for the log
    http: Http
    silent: str  # what he is told when there is no answer
    unreadable: str  # and when it is too large, or not of the expected shape
    seconds: float = 10
    max_bytes: int = 5_000_000

    async def fetch(self, method: str, url: str, **request: Any) -> Response:
        """Any status is a response, since each service means its own things by them."""
        try:
            response = await self.http.fetch(method, url, seconds=self.seconds, max_bytes=self.max_bytes, **request)
        except NoAnswer as error:
            log.warning("%s did not answer: %s", self.name, error)
            raise Failure(self.unreadable if isinstance(error, TooLarge) else self.silent, retry=True) from None
        if response.status != 200:
            log.warning("%s answered with %d", self.name, response.status)
        return response

    def read(self, shape: type[Reply], value: object) -> Reply:
        """From the bytes of JSON, or from a part of it that is parsed already."""
        adapter = TypeAdapter(shape)
        try:
            return adapter.validate_json(value) if isinstance(value, bytes) else adapter.validate_python(value)
        except ValidationError as error:  # its text would quote the reply, which may hold names or a key
            log.warning("%s sent something unreadable at %s", self.name, error.errors()[0]["loc"])
            raise Failure(self.unreadable, retry=True) from None
