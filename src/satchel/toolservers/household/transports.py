"""The two ways to an outside server. Both cap what it can make us hold in memory."""

import contextlib
import os
import signal
import subprocess
from collections.abc import AsyncIterator, Callable
from pathlib import Path
from typing import Any

import anyio
import httpx2
from anyio.abc import ByteReceiveStream, ByteSendStream, ObjectReceiveStream, ObjectSendStream
from anyio.streams.buffered import BufferedByteReceiveStream
from mcp.client.streamable_http import streamable_http_client
from mcp.shared.message import SessionMessage
from mcp.types import jsonrpc_message_adapter
from pydantic import ValidationError

from satchel.toolservers.household.settings import OutsideServer

MAX_MESSAGE_BYTES = 2_000_000
INHERITED = ("PATH", "HOME")

Lose = Callable[[str], None]  # takes the key of the text that says why


@contextlib.asynccontextmanager
async def over_stdio(command: str, server: OutsideServer, lose: Lose) -> AsyncIterator[Any]:
    """The library's transport reads a line of any length, and spares the children of a server that has died."""
    environment = {name: os.environ[name] for name in INHERITED if name in os.environ}
    environment |= {name: value.get_secret_value() for name, value in server.environment.items()}
    try:
        process = await anyio.open_process(
            [Path(command).expanduser(), *server.arguments],  # noqa: ASYNC240
            env=environment,
            stderr=subprocess.DEVNULL,  # it may print its keys
            start_new_session=True,
        )
    except OSError:
        lose("no_program")
        raise
    assert process.stdin and process.stdout
    heard, incoming = anyio.create_memory_object_stream[SessionMessage | Exception]()
    outgoing, said = anyio.create_memory_object_stream[SessionMessage]()
    async with process, anyio.create_task_group() as pipes, heard, incoming, outgoing, said:
        pipes.start_soon(_read, process.stdout, heard, lose)
        pipes.start_soon(_write, said, process.stdin)
        try:
            yield incoming, outgoing
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)  # its own group; nothing is awaited, so no cancel can skip it
            pipes.cancel_scope.cancel()


async def _read(stdout: ByteReceiveStream, heard: ObjectSendStream[SessionMessage | Exception], lose: Lose) -> None:
    lines = BufferedByteReceiveStream(stdout)
    async with heard:
        try:
            while True:
                line = await lines.receive_until(b"\n", MAX_MESSAGE_BYTES)
                try:
                    await heard.send(SessionMessage(jsonrpc_message_adapter.validate_json(line, by_name=False)))
                except ValidationError:
                    await anyio.sleep(0.01)  # a banner is skipped, and a flood of them cannot keep us busy
        except anyio.DelimiterNotFound:
            lose("too_large")
        except (anyio.IncompleteRead, anyio.BrokenResourceError, anyio.ClosedResourceError):
            lose("ended")


async def _write(said: ObjectReceiveStream[SessionMessage], stdin: ByteSendStream) -> None:
    with contextlib.suppress(anyio.BrokenResourceError, anyio.ClosedResourceError, OSError):  # the reader reports it
        async for each in said:
            await stdin.send(each.message.model_dump_json(by_alias=True, exclude_unset=True).encode() + b"\n")


@contextlib.asynccontextmanager
async def over_http(url: str, server: OutsideServer, lose: Lose) -> AsyncIterator[Any]:
    async def inspect(response: httpx2.Response) -> None:
        if response.status_code in (401, 403):
            lose("key_refused")
        if response.headers.get("Content-Encoding", "identity") != "identity":
            raise httpx2.DecodingError("compressed, so its size is unknown")
        response.stream = _Capped(response.stream, lose)

    headers = {"Accept-Encoding": "identity"}
    if server.key:
        headers["Authorization"] = f"Bearer {server.key.get_secret_value()}"
    # Off the loop, as it reads the certificates. The link keeps the deadlines.
    client = await anyio.to_thread.run_sync(
        lambda: httpx2.AsyncClient(headers=headers, timeout=None, trust_env=False, event_hooks={"response": [inspect]})
    )
    async with client, streamable_http_client(url, http_client=client, terminate_on_close=False) as streams:
        yield streams


class _Capped(httpx2.AsyncByteStream):
    def __init__(self, stream: Any, lose: Lose) -> None:
        self._stream, self._lose = stream, lose

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self._stream:
            if (size := size + len(chunk)) > MAX_MESSAGE_BYTES:
                self._lose("too_large")
                raise httpx2.ReadError("too large")
            yield chunk

    async def aclose(self) -> None:
        await self._stream.aclose()
