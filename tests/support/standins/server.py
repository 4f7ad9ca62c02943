"""A small threaded HTTP server that records what it is asked and can be told to misbehave."""

import json
import socket
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlsplit

PATIENCE = 30  # seconds; only a failing test waits this long


def eventually(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.005)
    return result


@dataclass
class Request:
    path: str
    query: dict
    headers: dict
    body: bytes
    at: float = field(default_factory=time.monotonic)


class HangUp(Exception):
    """Close the connection without finishing the answer."""


class Gate:
    """Holds a request until the test opens it."""

    def __init__(self):
        self._reached, self._open = threading.Event(), threading.Event()

    def hold(self):
        self._reached.set()
        self._open.wait(2 * PATIENCE)

    def await_arrival(self):
        assert self._reached.wait(PATIENCE), "nothing arrived at the gate"

    def open(self):
        self._open.set()


class StandIn:
    """`answer` returns a status and a body: JSON, bytes, or an iterator of bytes to stream. Headers may follow."""

    def __init__(self):
        self.requests = []
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            protocol_version = "HTTP/1.1"
            disable_nagle_algorithm = True

            def do_GET(self):
                url, body = urlsplit(self.path), self.rfile.read(length := int(self.headers.get("Content-Length", 0)))
                if len(body) < length:
                    raise ConnectionError("the other end was killed while it wrote")
                headers = {name.lower(): value for name, value in self.headers.items()}
                request = Request(unquote(url.path), dict(parse_qsl(url.query)), headers, body)
                stand_in.requests.append(request)
                try:
                    self.respond(*stand_in.answer(request))
                except (HangUp, ConnectionError):
                    self.close_connection = True
                    with suppress(OSError):
                        self.connection.shutdown(socket.SHUT_RDWR)

            do_POST = do_GET

            def respond(self, status, body, headers=None):
                self.send_response(status)
                usual = "text/event-stream" if isinstance(body, Iterator) else "application/json"
                for name, value in ({"Content-Type": usual} | (headers or {})).items():
                    self.send_header(name, value)
                if isinstance(body, Iterator):
                    self.send_header("Transfer-Encoding", "chunked")
                    self.end_headers()
                    for chunk in body:
                        self.wfile.write(f"{len(chunk):x}\r\n".encode() + chunk + b"\r\n")
                    self.wfile.write(b"0\r\n\r\n")
                else:
                    data = body if isinstance(body, bytes) else json.dumps(body).encode()
                    self.send_header("Content-Length", str(len(data)))
                    self.end_headers()
                    self.wfile.write(data)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

            def handle_error(self, *arguments):
                if not isinstance(sys.exception(), ConnectionError):  # tests kill the other end
                    super().handle_error(*arguments)

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()

    def answer(self, request):
        raise NotImplementedError

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()
