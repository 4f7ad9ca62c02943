"""A real WebDAV server, WsgiDAV, behind a front that records requests and can be told to misbehave."""

import os
import threading
from http import HTTPStatus

from cheroot import wsgi
from wsgidav.wsgidav_app import WsgiDAVApp

USER, PASSWORD = "tim", "cloud-password-that-must-stay-secret"


class WebDav:
    """Serves `folder` at `prefix`."""

    def __init__(self, folder, prefix="/webdav"):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder, self.requests = folder, []  # each a method, a path and whether it carried a password
        self.answers = {}  # by path or by (method, path): a status, a body and perhaps headers
        self._app = WsgiDAVApp(
            {
                "provider_mapping": {prefix: {"root": str(folder), "readonly": True}},
                "simple_dc": {"user_mapping": {"*": {USER: {"password": PASSWORD}}}},
                "http_authenticator": {"accept_basic": True, "accept_digest": False, "default_to_digest": False},
                "dir_browser": {"enable": False},
                "logging": {"enable": False},
                "verbose": 0,
            }
        )
        self._server = wsgi.Server(("127.0.0.1", 0), self._front, numthreads=4, request_queue_size=64)
        self._server.expiration_interval = 0.01  # or stopping takes half a second
        self._server.prepare()
        self.origin = f"http://127.0.0.1:{self._server.bind_addr[1]}"
        self.url = self.origin + prefix
        threading.Thread(target=self._server.serve, daemon=True).start()

    def put(self, name, content=b"text", changed=None):
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        if changed:
            os.utime(path, (changed.timestamp(), changed.timestamp()))
        return path

    def asked(self, method):
        return [path for name, path, _ in self.requests if name == method]

    def _front(self, environ, respond):
        method, path = environ["REQUEST_METHOD"], environ["PATH_INFO"].encode("latin-1").decode()
        self.requests.append((method, path, "HTTP_AUTHORIZATION" in environ))
        if not (answer := self.answers.get((method, path)) or self.answers.get(path)):
            return self._app(environ, respond)
        status, body, headers = (*answer, {})[:3]
        respond(f"{status} {HTTPStatus(status).phrase}", [*headers.items(), ("Content-Length", str(len(body)))])
        return [body]

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._server.stop()
